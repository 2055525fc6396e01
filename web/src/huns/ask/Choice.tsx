import type { ComponentChildren } from "preact";
import { useWording } from "../wording";
import css from "./ask.module.css";
import { useAsking } from "./asking";
import { foresee } from "./foresee";

interface Props {
  action: string;
  /** `row` has its picture on the left; the others have it on top. */
  variant?: "row" | "tile" | "wagon" | "card" | "primary";
  picture?: ComponentChildren;
  title?: ComponentChildren;
  /** Shown while the action is legal, before what its preview says. */
  hint?: string;
  /** Shown last while the action is legal: a reminder for those who are new to the game. */
  aside?: string;
  /** The button is narrow, so its preview takes few words. */
  terse?: boolean;
}

/** The button for one action, with what it would do; or, if it is not legal, why not. */
export function Choice({ action, variant = "row", picture, title, hint = "", aside, terse = false }: Props) {
  const wording = useWording();
  const asking = useAsking();
  const preview = asking?.previews.find((offer) => offer.action === action);
  const refusal = asking?.unavailable.find((offer) => offer.action === action);
  const width = terse ? "terse" : variant === "row" || variant === "primary" ? "wide" : "narrow";
  const notes =
    asking && preview
      ? [hint, ...foresee(preview, wording, asking.rivalWith, width)]
      : [refusal ? wording.refusal(refusal) : ""];
  return (
    <button
      type="button"
      class={css.choice}
      data-variant={variant}
      data-action={preview && action}
      aria-disabled={!preview}
      onClick={() => preview && asking?.play(action)}
    >
      {picture && <span class={css.choicePicture}>{picture}</span>}
      <span class={css.choiceWords}>
        {title && <b>{title}</b>}
        {notes.filter(Boolean).map((note) => (
          <small key={note}>{note}</small>
        ))}
        {preview?.wasted && <small class={css.warning}>{wording.words.wasted}</small>}
        {preview?.stops?.length ? (
          <small class={css.warning}>{wording.words.stops(wording.cards(preview.stops))}</small>
        ) : null}
        {preview && aside && (
          <small class={css.aside} data-part="aside">
            {aside}
          </small>
        )}
      </span>
      {preview?.points ? (
        <span class={css.points} data-part="points" data-loss={preview.points < 0}>
          {preview.points > 0 && "+"}
          {wording.words.pts(preview.points)}
        </span>
      ) : null}
    </button>
  );
}
