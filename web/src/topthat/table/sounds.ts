import { useLayoutEffect, useRef } from "preact/hooks";
import { playSound, type Tune } from "../../kit/sound";
import type { Props } from "./props";

/** Plays `tune` each time `moment` changes, but not for the one that the page opened on. */
export function useSoundAt(moment: string | number, tune: Tune | undefined): void {
  const last = useRef(moment);
  useLayoutEffect(() => {
    if (moment !== last.current && tune) playSound(tune);
    last.current = moment;
  }, [moment]);
}

function phaseTune({ view: { phase, winners, outcome }, you: { seats } }: Props): Tune | undefined {
  // A television cheers for everyone.
  const isOurs = (seat: number | null) => seat !== null && (seats.length === 0 || seats.includes(seat));
  if (phase === "over") return winners.some(isOurs) ? "win" : "turn";
  if (outcome) return isOurs(outcome.winner) ? "card" : "turn";
  if (phase === "checking") return "turn";
  return phase === "countdown" ? "tick" : undefined;
}

export function useTableSounds(props: Props): void {
  const { round, phase, card, calls, rulings = [] } = props.view;
  const ours = calls.filter(({ seat }) => props.you.seats.includes(seat));
  const right = ours.filter(({ faults }) => faults.length === 0).length + rulings.filter((it) => it.right).length;
  const wrong = [...ours, ...rulings].reduce((sum, { tries = 1 }) => sum + tries, 0) - right;
  const isRace = phase === "building";
  useSoundAt(`${round} ${card !== null}`, card !== null && isRace ? "go" : undefined);
  useSoundAt(`${round} ${wrong}`, wrong > 0 ? "bad" : undefined);
  useSoundAt(`${round} ${right}`, right > 0 && isRace ? "good" : undefined);
  useSoundAt(`${round} ${phase}`, phaseTune(props));
}
