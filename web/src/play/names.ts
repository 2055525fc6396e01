// What everyone is called and looks like, decided here for every screen.
import type { Face, SeatInfo } from "../generated/tables";
import { type Colour, type Figure, freeColour, ROBOTS, type Robot } from "../kit/face/looks";
import { type FaceWords, useFaceWords } from "../kit/i18n/faces";
import { type ShellWords, useShellWords } from "../kit/i18n/shell";
import { labelsOf, type Piece } from "../kit/label";

/** A seat, or a member of a room, who has no `kind`. */
export type Sitter = Pick<SeatInfo, "name" | "twin" | "face"> & Partial<Pick<SeatInfo, "kind" | "bot">>;

export const BOT: Sitter = { kind: "bot", name: null, twin: 1, face: null };

/** A person or a bot, as shown. `Person` draws one. */
export interface Someone {
  /** Users' text: inside a sentence, `isolate` it. */
  name: string;
  label: Piece[];
  /** Null for an open seat, and for someone who has left. */
  face: Face | Robot | Figure | null;
  /** Stands for them in a chart. It is their face's, unless someone before them has that. */
  colour: Colour;
}

/** Stored games have this for a player who gave no name. */
export const UNNAMED = /^(?:Player|Joueur) \d+$/;

type Words = Pick<ShellWords, "formerMember" | "openSeat" | "seat"> & Pick<FaceWords, "characters">;

function ownName({ kind, name, twin, face }: Sitter, words: Words): string {
  if (kind === "open") return words.openSeat;
  const called = face && UNNAMED.test(name ?? "") ? words.characters[face.character] : (name ?? words.formerMember);
  return twin > 1 ? `${called} (${twin})` : called;
}

/** Each game's `figureOf`, which `app/games.ts` adds. */
export const CASTS: ((bot: string) => Figure | undefined)[] = [];

/** A bot with a style is its game's figure. The others take the robots in order. None takes a name that is in use. */
function botsOf(sitters: Sitter[]): (Robot | Figure | undefined)[] {
  const names = sitters.map(({ name }) => name?.toLowerCase());
  const free = (Object.keys(ROBOTS) as Robot[]).filter((robot) => !names.includes(robot.toLowerCase()));
  return sitters.map(({ kind, bot }) => {
    if (kind !== "bot") return undefined;
    const figure = CASTS.flatMap((figureOf) => figureOf(bot ?? "") ?? [])[0];
    if (!figure || names.includes(figure.character.toLowerCase())) return free.shift();
    names.push(figure.character.toLowerCase());
    return figure;
  });
}

/** Undefined for a person's face. */
export const botName = (face: Someone["face"] | undefined) =>
  typeof face === "string" ? face : face && "load" in face ? face.character : undefined;

function coloursOf(faces: Someone["face"][]): Colour[] {
  const own = faces.map((face) => (typeof face === "string" ? undefined : face?.colour));
  const used = own.filter((colour) => colour !== undefined);
  return faces.map((face, at) => {
    const colour = own[at];
    if (colour && own.indexOf(colour) === at) return colour;
    const given = typeof face === "string" && !used.includes(ROBOTS[face]) ? ROBOTS[face] : freeColour(used, at);
    used.push(given);
    return given;
  });
}

/** Everyone at a table, by seat, or every member of a room. */
export function peopleOf(sitters: Sitter[], words: Words): Someone[] {
  const bots = botsOf(sitters);
  const called = sitters.map((sitter, at) => botName(bots[at]) ?? ownName(sitter, words));
  // Only the host numbers namesakes. Those whom it could not, as in a record's file, go by their seats.
  const names = called.map((name, at) =>
    sitters[at]?.kind === "person" && called.indexOf(name) !== called.lastIndexOf(name)
      ? `${name} (${words.seat(at + 1).toLowerCase()})`
      : name,
  );
  const faces = sitters.map(({ face }, at) => bots[at] ?? face);
  const [labels, colours] = [labelsOf(names), coloursOf(faces)];
  return names.map((name, at) => ({ name, label: labels[at], face: faces[at], colour: colours[at] }) as Someone);
}

/** `peopleOf`, in the reader's language. */
export function usePeopleOf(): (sitters: Sitter[]) => Someone[] {
  const words = { ...useShellWords(), ...useFaceWords() };
  return (sitters) => peopleOf(sitters, words);
}
