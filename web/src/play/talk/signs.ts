import { signal } from "@preact/signals";
import type { VNode } from "preact";
import type { Someone } from "../names";

/** By character, which nobody else at a table or in a room has. */
export const signs = signal<Record<string, VNode | undefined>>({});

/** What that person has just done, to go inside their `Face`. */
export const signOn = (face: Someone["face"] | undefined) =>
  face && typeof face !== "string" && signs.value[face.character];
