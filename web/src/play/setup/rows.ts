import { useState } from "preact/hooks";
import { facesFor, someLuck } from "../../kit/face/looks";
import { useFaceWords } from "../../kit/i18n/faces";
import { useShellWords } from "../../kit/i18n/shell";
import { BOT, usePeopleOf } from "../names";
import { type Guest, isBot } from "./plan";

/** By row of the form: who will join from this screen, their name if they type none, and how everyone is shown. */
export function useRows(rows: Guest[], seats: string[]) {
  const { seat } = useShellWords();
  const { characters } = useFaceWords();
  const [luck] = useState(someLuck);
  const present = rows.filter(({ who }) => who === "here");
  const wishes = present.map(({ face }) => face);
  const faces = facesFor(wishes, luck);
  const here = rows.map((row) => {
    const face = faces[present.indexOf(row)];
    return face && { name: row.name.trim() || characters[face.character], face };
  });
  const people = usePeopleOf()(
    rows.map((row, at) =>
      isBot(row)
        ? { ...BOT, bot: seats[at]?.slice("bot:".length) }
        : { kind: "person", twin: 1, name: seat(at + 1), face: null, ...here[at] },
    ),
  );
  return { here, people, unnamed: here.map((person) => person && characters[person.face.character]) };
}
