import { signal } from "@preact/signals";

/** The address of each own picture that this page has, by its id. */
export const ownPictures = signal<Record<string, string | undefined>>({});

/** A `picture` cell that names an own picture is `file@id`, so a card needs nothing else to draw it. */
export const pictureId = (cell = "") => /@([0-9a-f]{32})$/.exec(cell)?.[1];
