import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { FaultInfo, Hint } from "../../generated/topthat";
import { playSound } from "../../kit/sound";
import { type Draft, EMPTY_DRAFT } from "../builder/draft";
import { stackNotation } from "../pieces";
import { useStars } from "../stars";
import { soloApi } from "./api";

const RETRY_MS = 1000;

export interface Solution {
  stack: string;
  /** When it was called, by `performance.now()`: the wait for the judge is not the player's. */
  calledAt: number;
}

export interface AttemptOptions {
  card: string;
  /** Every step is hinted, unasked. */
  guided?: boolean;
  /** What is on the stage at first. */
  begun?: Draft;
  onSolved(solution: Solution): void;
  onHint?(): void;
  /** After each wrong call, and each hint that was asked for. */
  onHelp?(): void;
}

interface Reply {
  hint?: Hint;
  faults?: FaultInfo[];
  unreachable?: true;
}

/** One try at a card. What the server says of a stack is shown only while that stack stands. */
export function useAttempt({ card, guided, begun = EMPTY_DRAFT, onSolved, onHint, onHelp }: AttemptOptions) {
  const stars = useStars();
  const [draft, setDraft] = useState(begun);
  const [said, setSaid] = useState<{ stack: string; reply: Reply }>();
  const flags = useRef({ over: false, charged: new Set<string>() }).current;
  const stack = stackNotation(draft.stack);
  const standing = useRef(stack);
  standing.current = stack;

  function say(about: string, reply: Reply) {
    if (about !== standing.current) return;
    // A guide keeps pointing after a wrong call.
    setSaid((last) => ({
      stack: about,
      reply: guided && last?.stack === about ? { hint: last.reply.hint, ...reply } : reply,
    }));
  }

  /** A double tap costs no more than a single one. */
  function charge(help: string) {
    if (!flags.over && !flags.charged.has(help)) onHelp?.();
    flags.charged.add(help);
  }

  /** Rides out a loss of network, for as long as the stack stands. */
  async function insist<Answer>(about: string, ask: () => Promise<Answer>): Promise<Answer | undefined> {
    do {
      const answer = await ask().catch(() => undefined);
      if (answer) return answer;
      say(about, { unreachable: true });
      await new Promise((again) => setTimeout(again, RETRY_MS));
    } while (about === standing.current && !flags.over);
  }

  async function askHint() {
    const hint = await insist(stack, () => soloApi.hint(card, stack, stars));
    if (!hint) return;
    say(stack, { hint });
    onHint?.();
    charge(`hint ${stack}`);
  }

  async function call(called: string) {
    const calledAt = performance.now();
    const faults = await insist(called, () => soloApi.faults(card, called, stars));
    if (flags.over || !faults) return;
    playSound(faults.length > 0 ? "bad" : "good");
    if (faults.length > 0) {
      say(called, { faults });
      return charge(`call ${called}`);
    }
    flags.over = true;
    onSolved({ stack: called, calledAt });
  }

  useLayoutEffect(() => {
    if (guided) askHint();
  }, [stack]);
  useLayoutEffect(
    () => () => {
      flags.over = true;
    },
    [],
  );

  return { draft, setDraft, reply: said?.stack === stack ? said.reply : undefined, askHint, call };
}
