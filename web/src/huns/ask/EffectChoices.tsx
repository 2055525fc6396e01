import { Die } from "../art/Die";
import { Emblem } from "../art/Emblem";
import { objectOf, type WagonSymbol } from "../model";
import { useWording } from "../wording";
import css from "./ask.module.css";
import { type Asking, offered } from "./asking";
import { Choice } from "./Choice";
import { deedOf } from "./kinds";
import { CardChoice } from "./TurnChoices";

interface Props {
  asking: Asking;
}

export function EitherChoices({ asking }: Props) {
  const { language } = useWording();
  return (
    <div class={css.choices}>
      {asking.previews.map(({ action, says }) => (
        <Choice key={action} action={action} title={says?.[language]} />
      ))}
    </div>
  );
}

export function OwnCardChoices({ asking }: Props) {
  const deed = deedOf(asking.question, useWording().language);
  return (
    <div class={css.choices}>
      {offered(asking, "card").map((action) => (
        <CardChoice key={action} action={action} title={(card) => `${deed} ${card}`} />
      ))}
    </div>
  );
}

export function FaceChoices({ asking }: Props) {
  const { words } = useWording();
  const colour = asking.question.colour ?? "blue";
  return (
    <div class={`${css.choices} ${css.abreast}`}>
      {[1, 2, 3].map((face) => (
        <Choice
          key={face}
          action={`face ${face}`}
          variant="tile"
          picture={
            <span role="img" aria-label={words.die(colour, face)}>
              <Die colour={colour} value={face} />
            </span>
          }
        />
      ))}
    </div>
  );
}

export function ZoneChoices({ asking }: Props) {
  const { words } = useWording();
  return (
    <div class={`${css.choices} ${css.abreast}`}>
      {offered(asking, "zone").map((action) => {
        const symbol = objectOf(action) as WagonSymbol;
        const picture = <Emblem symbol={symbol} />;
        return <Choice key={action} action={action} variant="tile" picture={picture} title={words.symbols[symbol]} />;
      })}
    </div>
  );
}
