import { useMemo, useState } from "preact/hooks";
import type { Tutorial as Script } from "../../generated/huns";
import { Dialog } from "../../kit/Dialog";
import { faceAmong } from "../../kit/face/looks";
import { useLoaded } from "../../kit/loading";
import { FormProblem } from "../../kit/Problem";
import { call } from "../../link/call";
import { Waiting } from "../../play/Notices";
import { usePeopleOf } from "../../play/names";
import { useOwner } from "../../play/owner";
import { useTutorialWords } from "../i18n/tutorial";
import { NO_TABLE } from "../noTable";
import { tutorialPlace } from "../solo/progress";
import { Table } from "../table/Table";
import { Farewell } from "./Farewell";
import { Guide } from "./Guide";
import css from "./tutorial.module.css";

const YOU = { seats: [0], host: true };

function Lessons({ material, scenes }: Script) {
  const words = useTutorialWords();
  const [step, setStep] = useState(() => {
    const left = tutorialPlace.value;
    return scenes[left]?.lesson ? left : 0;
  });
  const [welcomed, setWelcomed] = useState(false);
  // A table's story only grows, so going back lays a new table.
  const [take, setTake] = useState(0);
  const goTo = (next: number) => {
    if (next <= step) setTake(take + 1);
    setStep(next);
    tutorialPlace.set(next);
  };
  const begin = (at: number) => {
    setWelcomed(true);
    goTo(at);
  };

  const owner = useOwner();
  const rival = { name: words.rival, face: faceAmong([owner.face], { character: "horse", colour: "red" }) };
  const people = usePeopleOf()([owner, rival].map((each) => ({ ...each, kind: "person", twin: 1 })));
  const log = useMemo(
    () => scenes.slice(0, step + 1).map(({ events }, version) => ({ version, events, notice: null })),
    [scenes, step],
  );
  const scene = scenes[step];
  if (!scene) return null;
  const { view, legal, lesson, move } = scene;
  return (
    <>
      <Table
        key={take}
        {...{ view, legal, material, log, people }}
        version={step}
        table={NO_TABLE}
        you={YOU}
        present={[true, true]}
        online
        error={null}
        send={(message) => message.type === "move" && message.move === move && goTo(step + 1)}
        guide={
          lesson &&
          move && <Guide key={step} {...{ lesson, move, step }} steps={scenes.length} back={() => goTo(step - 1)} />
        }
        after={<Farewell restart={() => goTo(0)} />}
      />
      {!welcomed && (
        <Dialog class={css.welcome} title={words.title} onClose={() => begin(step)}>
          <p>{words.welcome}</p>
          <p>{words.promise}</p>
          <button type="button" class="button primary big" autofocus onClick={() => begin(step)}>
            {step > 0 ? words.resume : words.start}
          </button>
          {step > 0 && (
            <button type="button" class="button quiet" onClick={() => begin(0)}>
              {words.restart}
            </button>
          )}
        </Dialog>
      )}
    </>
  );
}

/** A scripted game on the real table: the server's engine has played it, and the page lets it out scene by scene. */
export function Tutorial() {
  const words = useTutorialWords();
  const { value: script, problem } = useLoaded("tutorial", () => call("GET huns/tutorial", {}));
  return (
    <div class={css.tutorial}>
      <h1 class="visually-hidden">{words.title}</h1>
      {script ? <Lessons {...script} /> : problem ? <FormProblem problem={problem} /> : <Waiting />}
    </div>
  );
}
