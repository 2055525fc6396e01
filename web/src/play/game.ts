import type { ComponentChildren, ComponentType } from "preact";
import type { ClientMessage } from "../generated/operations";
import type { LogEntry, Progress, TableInfo, You } from "../generated/tables";
import type { Figure } from "../kit/face/looks";
import type { Language } from "../kit/i18n";
import type { Someone } from "./names";
import type { ProgressPart } from "./progress/part";
import type { Room } from "./room/connection";

export type GameLogEntry<Event> = Omit<LogEntry, "events"> & { events: Event[] };

/** What the shell hands a game once it has started. */
export interface TableProps<View, Material, Event> {
  view: View;
  legal: string[];
  material: Material;
  /** The whole log, oldest first. */
  log: GameLogEntry<Event>[];
  version: number;
  table: TableInfo;
  you: You;
  /** By seat. */
  people: Someone[];
  present: boolean[];
  /** In a race, the last that was heard of each seat, which may be from an earlier round. */
  progress?: Progress[];
  online: boolean;
  /** The last refusal, a new object each time, until the next message is sent. The shell shows it. */
  error: { code: string } | null;
  /** While offline, a move waits for the connection and anything else is refused. */
  send(message: ClientMessage): void;
  /** The view that this device found when it last connected. A new object each time. */
  arrival?: View | null;
  /** The shell's end-of-game buttons, to place in the result screen. */
  after: ComponentChildren;
}

export type GameOptions = Record<string, unknown>;

export interface OptionsProps {
  /** The server's defaults, with the host's changes. */
  options: GameOptions;
  /** Each `open` or `bot:LEVEL`. */
  seats: string[];
  /** By seat, as far as they are known. Users' text. */
  names: string[];
  /** The reader may look, but not choose. */
  locked: boolean;
  onChange(options: GameOptions): void;
}

export interface PackProps extends Pick<OptionsProps, "options" | "locked" | "onChange"> {
  players: number;
}

/** The part of a game that is loaded for a table, a new table or the rules. */
export interface GameModule<View = never, Material = never, Event = never> {
  // The bare `GameModule` is any game's: the shell never looks inside a view.
  // biome-ignore lint/suspicious/noExplicitAny: see above
  Table: ComponentType<[View] extends [never] ? any : TableProps<View, Material, Event>>;
  /** Sections from `h2` down: the shell gives the title, on a page or in a dialog. `options` are the table's. */
  Rules: ComponentType<{ options?: GameOptions }>;
  /** A button for the top bar, once the game has started. */
  // biome-ignore lint/suspicious/noExplicitAny: as for `Table`
  Tool?: ComponentType<[Material] extends [never] ? any : { material: Material }>;
  /** By seat, in a game under way. */
  // biome-ignore lint/suspicious/noExplicitAny: as for `Table`
  scores?(view: [View] extends [never] ? any : View): number[];
  /** The reader's own choices for this game, in the table's menu. */
  Settings?: ComponentType;
  /** The few choices that make it another game, which are never folded away with `Options`. */
  Ways?: ComponentType<Pick<OptionsProps, "options" | "seats" | "onChange">>;
  Options?: ComponentType<OptionsProps>;
  /** Last time's options, brought into line with what the game now keeps on this device, such as a deck. */
  upToDate?(options: GameOptions): Promise<GameOptions>;
  /** The choice of a pack. Unlike `Options`, it is not disabled for guests, who may open it. */
  Pack?: ComponentType<PackProps>;
}

export interface AssignmentProps {
  /** This device holds a host, or the room has an open assignment. */
  room: Room;
  onClose(): void;
}

export interface DealPackProps extends Pick<OptionsProps, "options" | "onChange"> {
  room: Room;
  /** The options now take account of this edition of the room's pack, so the deal may go ahead. */
  onSettled(edition: string | undefined): void;
}

export interface ExtraPage {
  /** The path of a line drawing in a 24 × 24 box. A page with none is not listed: another page leads to it. */
  icon: string | null;
  /** The page has its own `h1`, and fills `main`. */
  load(): Promise<ComponentType>;
}

interface GameWords<Path extends string> {
  facts: string;
  pitch: string;
  author: string;
  /** A word or two for each page, for its links and its tab. */
  pages: Record<Path, string>;
  /** On the room's button that leads to its `assignment`. */
  assignment?: string;
  /** On the room's page: the button that opens its own pack, and what is said after a game. */
  roomPack?: { title: string; invitation: string };
  /** By the code of a refusal that only this game makes. */
  errors: Record<string, string>;
}

/** What a game's folder registers. It is part of every first load, so each `load` is a dynamic import. */
export interface Game<Path extends string = string> {
  title: string;
  Cover: ComponentType;
  hasTurns: boolean;
  /** Where a table made from the pages differs from the server's defaults. */
  options?: GameOptions;
  /** The options that hold a number for each seat. The form keeps each number with its person. */
  personal?: string[];
  /** Whether a bot can play with these options. Without it, one always can. */
  takesBots?(options: GameOptions): boolean;
  /** The level of bot that suits this device's owner. */
  suggestedBot?(): string;
  /** Who plays in the style of this bot, such as `easy:racer`. */
  figureOf?(bot: string): Figure | undefined;
  /** The seats of a game against bots alone, with a style for each bot. */
  cast?(seats: string[]): string[];
  /** What waits for this device's owner, on the home page. Room is kept for `count` errands while they load. */
  errands?: { count(): number; load(): Promise<ComponentType> };
  progress?(): Promise<ProgressPart[]>;
  /** The page on which a room's host gives everyone work, and on which they do it. It fills `main`. */
  assignment?(): Promise<ComponentType<AssignmentProps>>;
  /** A room's own pack: the dialog in which members add to it, and its place in a deal. */
  roomPack?: {
    dialog(): Promise<ComponentType<AssignmentProps>>;
    choice(): Promise<ComponentType<DealPackProps>>;
  };
  /** What a file must carry for the pictures that a text names, and the way back. */
  pictures?(): Promise<{
    gather(text: string): Promise<Record<string, string>>;
    restore(text: string, pictures: Record<string, string>): Promise<string>;
  }>;
  /** The address of a finished table's replay. */
  replay?(table: string): string;
  words: Record<Language, GameWords<Path>>;
  load(): Promise<GameModule>;
  /** Served at `/<game>/<path>`, and listed in this order. A room offers the one at `pad`, as `pad?room=KEY`. */
  pages: Record<Path, ExtraPage>;
}
