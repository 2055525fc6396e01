import { useEffect, useRef, useState } from "preact/hooks";
import * as v from "valibot";
import type { FaultInfo, OwnWork } from "../../generated/topthat";
import { FormProblem } from "../../kit/Problem";
import { problemOf, type Refusal } from "../../kit/refusal";
import { playSound } from "../../kit/sound";
import { stored } from "../../kit/stored";
import { Waiting } from "../../play/Notices";
import { act } from "../../play/room/acting";
import { Glyph } from "../art/Glyph";
import { StackPicture } from "../art/StackPicture";
import stackCss from "../art/stack.module.css";
import { Builder } from "../builder/Builder";
import { SOLO_KEYS } from "../builder/keys";
import { Card } from "../Card";
import { Faults } from "../Faults";
import { useTopThatWords } from "../i18n/table";
import { Mute } from "../Mute";
import { readStack, stackNotation } from "../pieces";
import { useFirstFocus } from "../solo/focus";
import { AgreedStars } from "../stars";
import { useAsked } from "./asking";
import lessonCss from "./lesson.module.css";
import type { PageProps } from "./props";
import css from "./pupil.module.css";
import { useLessonWords } from "./words";

const FAULTS_SHOWN = 2;
const MAX_SECONDS = 3600;

/** By pupil and card of the latest set: for how many seconds this device has shown it, from what the home had counted. */
const spent = stored("topthat.lesson", v.object({ lesson: v.string(), seconds: v.record(v.string(), v.number()) }), {
  lesson: "",
  seconds: {},
});

function useStopwatch(lesson: string, key: string, counted: number): () => number {
  const kept = () => (spent.value.lesson === lesson ? spent.value.seconds : {});
  const read = () => Math.min(MAX_SECONDS, Math.max(counted, kept()[key] ?? 0));
  useEffect(() => {
    const tick = () => document.hidden || spent.set({ lesson, seconds: { ...kept(), [key]: read() + 1 } });
    const timer = setInterval(tick, 1000);
    return () => clearInterval(timer);
  }, [lesson, key]);
  return read;
}

/** The first that is left to solve after this one, going round; or -1. */
function nextAfter({ efforts }: OwnWork, card: number): number {
  const later = efforts.findIndex(({ solved }, at) => !solved && at > card);
  return later >= 0 ? later : efforts.findIndex(({ solved }) => !solved);
}

function Solved({ stack, onNext }: { stack?: string; onNext?(): void }) {
  const words = useLessonWords();
  const button = useFirstFocus<HTMLButtonElement>();
  return (
    <div class={css.solved}>
      <div class={stackCss.scene} data-part="scene">
        {stack && <StackPicture stack={readStack(stack)} opened motion="replay" />}
        <p class={css.cheer} role="alert">
          <Glyph name={onNext ? "tick" : "crown"} />
          {onNext ? words.solved : words.allSolved}
        </p>
      </div>
      {onNext && (
        <button ref={button} type="button" class="button primary big" onClick={onNext}>
          {words.nextCard}
          <Glyph name="next" />
        </button>
      )}
    </div>
  );
}

interface CardProps {
  lesson: string;
  member: string;
  work: OwnWork;
  at: number;
  send(stack: string, seconds: number): Promise<FaultInfo[]>;
  onNext?(): void;
}

/** The home counts a stack once, so a call whose answer was lost can simply be made again. */
function OneCard({ lesson, member, work, at, send, onNext }: CardProps) {
  const game = useTopThatWords();
  const words = useLessonWords();
  const { solved, seconds = 0 } = work.efforts[at] ?? {};
  const stopwatch = useStopwatch(lesson, `${member} ${at}`, seconds);
  const [standing, setStanding] = useState("");
  const [said, setSaid] = useState<{ stack: string; faults?: FaultInfo[]; problem?: Refusal }>();
  const awaited = useRef(new Set<string>()).current;

  async function call(stack: string) {
    if (awaited.has(stack)) return;
    awaited.add(stack);
    try {
      const faults = await send(stack, stopwatch());
      playSound(faults.length > 0 ? "bad" : "good");
      setSaid({ stack, faults });
    } catch (thrown) {
      setSaid({ stack, problem: problemOf(thrown) });
    }
    awaited.delete(stack);
  }

  const { faults, problem } = (!solved && said?.stack === standing && said) || {};
  return (
    <>
      <div class={css.brief}>
        <h2 class="visually-hidden" ref={useFirstFocus<HTMLHeadingElement>()} tabIndex={-1}>
          {words.card(at + 1)}
        </h2>
        <Card card={work.cards[at] ?? ""} />
        <div class={css.verdict} role="status" data-is-wrong={Boolean(faults?.length || problem)}>
          {faults && <Faults faults={faults.slice(0, FAULTS_SHOWN)} />}
          <FormProblem problem={problem} />
        </div>
      </div>
      <div class={css.draft}>
        {solved ? (
          <Solved stack={said?.faults?.length === 0 ? said.stack : undefined} onNext={onNext} />
        ) : (
          <Builder
            label={game.yourPieces}
            keys={SOLO_KEYS}
            faults={faults}
            onChange={({ stack }) => setStanding(stackNotation(stack))}
            onCall={call}
          />
        )}
      </div>
    </>
  );
}

/** It opens at the first card that is left, and the pupil may take them in any order. */
export function Pupil({ info, me, tools, lesson }: PageProps & { lesson: string }) {
  const words = useLessonWords();
  const { value: work, problem, set } = useAsked(lesson, () => act(info, me, "topthat/work", { lesson }));
  const [chosen, choose] = useState<number>();
  const current = useRef<HTMLButtonElement>(null);
  const at = chosen ?? (work && Math.max(0, nextAfter(work, -1)));
  useEffect(() => {
    choose(at);
    current.current?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [at]);
  if (!work || at === undefined) {
    return (
      <div class={lessonCss.bar}>
        {tools}
        {problem ? <FormProblem problem={problem} /> : <Waiting />}
      </div>
    );
  }

  const send = async (stack: string, seconds: number) => {
    const judged = await act(info, me, "topthat/try", { lesson, card: at, stack, seconds });
    set(judged);
    return judged.faults;
  };
  const next = nextAfter(work, at);
  return (
    <AgreedStars.Provider value={work.stars}>
      <div class={css.pupil}>
        <div class={css.top}>
          {tools}
          <nav aria-label={words.cards}>
            {work.efforts.map(({ solved }, card) => (
              <button
                key={card}
                ref={card === at ? current : undefined}
                type="button"
                class="button icon"
                aria-label={(solved ? words.solvedCard : words.card)(card + 1)}
                aria-current={card === at}
                data-solved={solved > 0}
                onClick={() => choose(card)}
              >
                {solved ? <Glyph name="tick" /> : card + 1}
              </button>
            ))}
          </nav>
          <Mute />
        </div>
        <OneCard
          key={at}
          member={me.member}
          {...{ lesson, work, at, send }}
          onNext={next < 0 ? undefined : () => choose(next)}
        />
      </div>
    </AgreedStars.Provider>
  );
}
