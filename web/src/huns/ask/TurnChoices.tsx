import { Cube } from "../art/Cube";
import { Card } from "../card/Card";
import { CardBack } from "../card/CardBack";
import { type Colour, objectOf } from "../model";
import { useWording } from "../wording";
import css from "./ask.module.css";
import { type Asking, offered } from "./asking";
import { Choice } from "./Choice";

/** One of the seat's own cards, as the button that plays or picks it. */
export function CardChoice({ action, title }: { action: string; title(card: string): string }) {
  const wording = useWording();
  const face = wording.face(objectOf(action));
  return (
    <Choice
      action={action}
      picture={<Card face={face} size="mini" />}
      title={title(wording.card(face.id))}
      hint={face.text[wording.language]}
    />
  );
}

/** The raids to activate, and the cards to use. One that cannot be used now says why in its close-up. */
export function PlayableCards({ asking }: { asking: Asking }) {
  const { words } = useWording();
  return (
    <div class={css.choices} data-part="raids">
      {offered(asking, "raid").map((action) => (
        <CardChoice key={action} action={action} title={words.activate} />
      ))}
      {offered({ ...asking, unavailable: [] }, "use").map((action) => (
        <CardChoice key={action} action={action} title={words.use} />
      ))}
    </div>
  );
}

/** The two things that a die can do, then the other colours that a card lets it plunder. */
export function DieChoices({ asking, die }: { asking: Asking; die: Colour }) {
  const { words } = useWording();
  const count = (verb: string) => asking.previews.find(({ action }) => action === `${verb} ${die}`)?.count ?? 0;
  const heading = (verb: "draw" | "plunder") => (
    <>
      {words[verb]}
      <span class={css.yield}>
        {Array.from({ length: count(verb) }, (_, index) =>
          verb === "draw" ? <CardBack key={index} deck={die} /> : <Cube key={index} colour={die} />,
        )}
      </span>
    </>
  );
  return (
    <div class={`${css.choices} ${css.pair}`}>
      <Choice
        action={`draw ${die}`}
        title={heading("draw")}
        hint={words.drawn(count("draw"), die)}
        aside={words.gists[die]}
      />
      <Choice action={`plunder ${die}`} title={heading("plunder")} hint={words.cubes(count("plunder"), die)} />
      {asking.previews
        .filter(({ action }) => action.startsWith(`plunder ${die} as`))
        .map(({ action, colour = die, count = 0 }) => (
          <Choice key={action} action={action} title={words.plunderInstead(count, colour)} terse />
        ))}
    </div>
  );
}
