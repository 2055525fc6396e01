import { useEffect, useRef, useState } from "preact/hooks";
import * as v from "valibot";
import type { Continuation, Recording } from "../../generated/huns";
import { Dialog } from "../../kit/Dialog";
import { FormProblem } from "../../kit/Problem";
import { problemOf, type Refusal } from "../../kit/refusal";
import { stored } from "../../kit/stored";
import { BotOptions } from "../../play/setup/controls";
import { continued, upTo } from "../coach/analysing";
import { useAnalysisWords } from "../i18n/analysis";
import { useLightLevels } from "../solo/light";
import { LEVELS, type Level } from "../solo/rating";
import { Aside } from "./Aside";
import { Moves } from "./Moves";

/** Where it leaves the game, whose seat the reader takes, and their first move. */
export interface Branch {
  step: number;
  seat: number;
  move: string;
}

const chosenLevel = stored("huns.variation", v.picklist(LEVELS), "normal");

/** Another move, and the rest of the game against bots, with new dice. Only this page holds it. */
export function Variation({ recording, branch, onClose }: { recording: Recording; branch: Branch; onClose(): void }) {
  const words = useAnalysisWords();
  const { step, seat } = branch;
  const level = chosenLevel.value;
  const light = useLightLevels();
  const [seed] = useState(() => Math.floor(Math.random() * 2 ** 31));
  const [{ line, steps, position }, setGame] = useState({
    line: upTo(recording.line, step),
    steps: recording.steps.slice(0, step),
    position: undefined as Continuation | undefined,
  });
  const [failure, setFailure] = useState<{ problem: Refusal; retry(): void }>();
  const [valuing, setValuing] = useState(false);
  const isAsking = useRef(false);

  async function go(next: { move?: string; level?: string }) {
    if (isAsking.current) return;
    isAsking.current = true;
    setFailure(undefined);
    setValuing(false);
    try {
      const reached = await continued(line, { seat, seed, ...next });
      const actions = [...line.actions, reached.action ?? {}];
      setGame({ line: { ...line, actions }, steps: [...steps, reached.events], position: reached });
    } catch (thrown) {
      setFailure({ problem: problemOf(thrown), retry: () => go(next) });
    }
    isAsking.current = false;
  }

  const mover = position?.view.to_move;
  useEffect(() => {
    if (!position) go({ move: branch.move });
    else if (mover !== null && mover !== seat) go({ level });
  }, [position]);

  const tools = (
    <>
      <select
        class="input"
        aria-label={words.rivals}
        value={`bot:${level}`}
        onChange={(event) => chosenLevel.set(event.currentTarget.value.slice("bot:".length) as Level)}
      >
        <BotOptions info={{ bots: [...LEVELS], light }} />
      </select>
      <button
        type="button"
        class="button"
        aria-haspopup="dialog"
        disabled={mover !== seat}
        onClick={() => setValuing(true)}
      >
        {words.moves}
      </button>
    </>
  );
  return (
    <Aside
      {...{ tools, steps, position, seat, onClose }}
      title={words.variation}
      material={recording.material}
      version={steps.length}
      onMove={(move) => go({ move })}
    >
      {valuing && (
        <Dialog title={words.everyMove} class="shell-narrow" onClose={() => setValuing(false)}>
          <Moves line={line} onTry={(move) => go({ move })} />
        </Dialog>
      )}
      {failure && (
        <Dialog title={words.variation} class="shell-narrow" onClose={onClose}>
          <div class="shell-stack">
            <FormProblem problem={failure.problem} />
            <button type="button" class="button primary" onClick={failure.retry}>
              {words.tryAgain}
            </button>
          </div>
        </Dialog>
      )}
    </Aside>
  );
}
