import { faceAmong } from "../../kit/face/looks";
import { useFaceWords } from "../../kit/i18n/faces";
import { BOT, type Sitter, UNNAMED } from "../names";

export type Recorded = Record<"names" | "bots", (string | null)[]>;

/** The players of a record's file, which holds no faces. Only those with no name are lent one, to go by. */
export function useRecordedSeats(): (record: Recorded) => Sitter[] {
  const { characters } = useFaceWords();
  return ({ names, bots }) =>
    names.map((given, seat) => {
      const name = given?.trim();
      if (name && !UNNAMED.test(name)) return { kind: "person", name, twin: 1, face: null };
      if (bots[seat]) return { ...BOT, bot: bots[seat] };
      const face = faceAmong([], null, seat);
      return { kind: "person", name: characters[face.character], twin: 1, face };
    });
}
