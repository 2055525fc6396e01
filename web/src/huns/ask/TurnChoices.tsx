import { Cube } from "../art/Cube";
import { CardBack } from "../board/CardBack";
import { Card } from "../card/Card";
import { type Colour, objectOf } from "../model";
import { useWording } from "../wording";
import { type Asking, offered } from "./asking";
import { Choice } from "./Choice";

export function RaidChoices({ asking }: { asking: Asking }) {
  const wording = useWording();
  return offered(asking, "raid").map((action) => {
    const face = wording.face(objectOf(action));
    return (
      <Choice
        key={action}
        action={action}
        picture={<Card face={face} size="mini" />}
        title={wording.words.activate(wording.card(face.id))}
        hint={face.text[wording.language]}
      />
    );
  });
}

/** The two things that a die can do. */
export function DieChoices({ asking, die }: { asking: Asking; die: Colour }) {
  const { words } = useWording();
  const count = (verb: string) => asking.previews.find(({ action }) => action === `${verb} ${die}`)?.count ?? 0;
  const heading = (verb: "draw" | "plunder") => (
    <>
      {words[verb]}
      <span class="h-yield">
        {Array.from({ length: count(verb) }, (_, index) =>
          verb === "draw" ? <CardBack key={index} deck={die} /> : <Cube key={index} colour={die} />,
        )}
      </span>
    </>
  );
  return (
    <div class="h-choices h-pair">
      <Choice
        action={`draw ${die}`}
        title={heading("draw")}
        hint={words.drawn(count("draw"), die)}
        aside={words.gists[die]}
      />
      <Choice action={`plunder ${die}`} title={heading("plunder")} hint={words.cubes(count("plunder"), die)} />
    </div>
  );
}
