import { useEffect, useState } from "preact/hooks";
import type { Hint } from "../../generated/huns";
import type { TableInfo } from "../../generated/tables";
import { problemOf, type Refusal } from "../../kit/refusal";
import { call } from "../../link/call";
import { tokenOfSeat } from "../../play/room/proof";
import type { Asking } from "../ask/asking";
import { COLOURS, objectOf } from "../model";
import { hintedGames, shortId } from "../solo/progress";

/** Neither `hint` nor `problem` is set while the coach thinks. */
interface Answer {
  hint?: Hint;
  problem?: Refusal;
}

export interface Hinting {
  answer: Answer | undefined;
  ask(): void;
}

function allowsHints({ options, seats }: TableInfo): boolean {
  return Boolean(options.hints ?? seats.filter(({ kind }) => kind === "person").length === 1);
}

/** Lifts the hint's die, and marks its buttons for as long as the hint stands. */
function usePointer(action: string | undefined, asking: Asking | null): void {
  useEffect(() => {
    const table = document.querySelector('[data-part="table"]');
    if (!action || !table) return;
    const die = /^(draw|plunder) /.test(action) ? COLOURS.find((colour) => colour === objectOf(action)) : undefined;
    // Picking the lifted die puts it down, which uncovers the raids.
    const picked = die ?? asking?.die;
    if (picked && asking?.die !== die) asking?.pickDie(picked);
    const unmark = () => {
      for (const marked of table.querySelectorAll("[data-hinted]")) marked.removeAttribute("data-hinted");
    };
    // A button may be reused for another action, as when another die is lifted.
    const mark = () => {
      unmark();
      for (const button of table.querySelectorAll(
        `[data-action="${action}"], [data-action="${action} all"], [data-die="${die}"]`,
      )) {
        button.setAttribute("data-hinted", "");
      }
    };
    const redraws = new MutationObserver(mark);
    redraws.observe(table, { childList: true, subtree: true, attributeFilter: ["data-action"] });
    mark();
    table.querySelector("[data-hinted]")?.scrollIntoView({ block: "nearest" });
    return () => {
      redraws.disconnect();
      unmark();
    };
  }, [action]);
}

/** Undefined where no hint can be had. An answer holds for the version at which it was asked. */
export function useHinting(table: TableInfo, version: number, asking: Asking | null): Hinting | undefined {
  const [last, setLast] = useState<Answer & { version: number }>();
  const answer = asking && last?.version === version ? last : undefined;
  usePointer(answer?.hint?.move.action, asking);
  if (!asking || asking.previews.length < 2 || !allowsHints(table)) return undefined;
  const ask = () => {
    if (answer && !answer.hint && !answer.problem) return;
    const settle = (found: Answer) => setLast((now) => (now?.version === version ? { version, ...found } : now));
    setLast({ version });
    const { seat } = asking.question;
    const request = { id: table.id, token: tokenOfSeat(table, seat), version, seat };
    call("POST tables/{id}/hint", request).then(
      (hint) => {
        hintedGames.add([shortId(table)]);
        settle({ hint: hint as unknown as Hint });
      },
      (thrown) => settle({ problem: problemOf(thrown) }),
    );
  };
  return { answer, ask };
}
