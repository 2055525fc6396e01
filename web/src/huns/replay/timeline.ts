import type { Board, Event, Outcome } from "../../generated/huns";
import { fold } from "../story/fold";
import { cardsOf, type PublicEvent, seatOf } from "../story/story";

export type Stride = "move" | "turn" | "round";

/** The table once a step has happened. */
export interface Frame {
  board: Board;
  /** The story before the step, and with it. */
  before: PublicEvent[];
  story: PublicEvent[];
  actor: number;
  lit: string[];
  /** The cards that the step draws or chooses among. */
  drawn: string[];
  kept: string | undefined;
}

const seen = (steps: Event[][]): PublicEvent[] => steps.flat().filter((event) => event.type !== "drawn");

/** A record's stored events, by step from 1. */
export class Timeline {
  readonly length: number;
  readonly outcome: Outcome | undefined;

  constructor(private readonly steps: Event[][]) {
    this.length = steps.length;
    this.outcome = steps.at(-1)?.find((event) => event.type === "over")?.outcome;
  }

  /** The nearest step that exists. */
  clamp(step: number): number {
    return Math.min(this.length, Math.max(1, Math.trunc(step) || 1));
  }

  /** The next step that way which starts a move, a turn or a round; else the first or the last. */
  seek(from: number, stride: Stride, way: 1 | -1): number {
    let step = from + way;
    while (stride !== "move" && this.steps[step - 1]?.every(({ type }) => type !== stride)) step += way;
    return this.clamp(step);
  }

  frame(step: number): Frame {
    const before = seen(this.steps.slice(0, step - 1));
    const now = seen(this.steps.slice(step - 1, step));
    const story = [...before, ...now];
    const board = fold(story);
    if (!board) throw new Error("This record has no deal.");
    const kept = now.findLast((event) => event.type === "keep")?.card;
    const draw = this.steps
      .slice(0, step)
      .flat()
      .findLast((event) => event.type === "drawn");
    const handful = Object.keys(board.holding).length ? story.findLast((event) => event.type === "cubes") : undefined;
    const actor = handful?.seat ?? now.map(seatOf).find((seat) => seat !== undefined) ?? board.active;
    const drawn = kept || board.looking ? (draw?.cards ?? []) : [];
    return { board, before, story, actor, lit: now.flatMap(cardsOf), drawn, kept };
  }
}
