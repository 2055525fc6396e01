import type { GameOptions } from "../../play/game";
import { Ruling } from "../../play/Ruling";
import { DemandArt } from "../art/DemandArt";
import { PieceIcon } from "../art/PieceArt";
import { StackPicture } from "../art/StackPicture";
import stackCss from "../art/stack.module.css";
import { Card } from "../Card";
import { useRulesWords } from "../i18n/rules";
import { dropOf, PIECES, readStack } from "../pieces";
import { AgreedStars, useStars } from "../stars";
import { KeyTable } from "./KeyTable";
import css from "./rules.module.css";

const SIGNS = [
  ["visible", { piece: "cup", grey: false, starred: false }],
  ["hidden", { piece: "rabbit", grey: true, starred: false }],
  ["full", { piece: "hat", grey: false, starred: true }],
  ["absent", { piece: "coin", grey: false, starred: false, badge: "cross" }],
] as const;

const EXAMPLES = [
  ["into", "hat:up rabbit"],
  ["over", "tube cup:down"],
  ["onTop", "tube coin rabbit"],
  ["topples", "rabbit coin"],
] as const;

function Scene({ stack }: { stack: string }) {
  return (
    <span class={stackCss.scene} data-part="scene" data-stack={stack}>
      <StackPicture stack={readStack(stack)} opened />
    </span>
  );
}

function Sections() {
  const stars = useStars();
  const { goal, card, stacking, call, end, ways, fair, controls } = useRulesWords();
  return (
    <div class={css.rules}>
      <h2>{goal.title}</h2>
      <p>{goal.text}</p>
      <ul class={css.cast} data-part="cast">
        {PIECES.map((piece) => (
          <li key={piece}>
            <PieceIcon {...dropOf(piece)} />
            {goal.pieces[piece]}
          </li>
        ))}
      </ul>
      <Ruling>{goal.many}</Ruling>

      <h2>{card.title}</h2>
      <ul class={css.signs}>
        {SIGNS.map(([sign, demand]) => (
          <li key={sign}>
            <DemandArt {...demand} />
            {card[sign === "full" ? stars : sign]}
          </li>
        ))}
      </ul>
      <p>{card.editions[stars]}</p>
      <p>{card.order}</p>
      <div class={`${css.examples} ${css.worked}`} data-part="worked-example">
        <Card card={stars === "full" ? "hat cup* ~tube rabbit" : "hat* cup ~tube rabbit"} />
        <Scene stack="hat:down tube cup:down rabbit" />
      </div>
      <Ruling>{card.ruling}</Ruling>

      <h2>{stacking.title}</h2>
      <Ruling>
        {stacking.ruling}
        <span class={css.examples}>
          {EXAMPLES.map(([example, stack]) => (
            <span key={example}>
              <Scene stack={stack} />
              {stacking[example]}
            </span>
          ))}
        </span>
      </Ruling>

      <h2>{call.title}</h2>
      <p>{call.text}</p>
      <Ruling>{call.timing}</Ruling>
      <Ruling>{call.unwon}</Ruling>

      <h2>{end.title}</h2>
      <p>{end.text}</p>
      <Ruling>{end.ruling}</Ruling>

      <h2>{ways.title}</h2>
      <Ruling>{ways.everyone}</Ruling>
      <Ruling>{ways.real}</Ruling>
      <Ruling>{ways.both}</Ruling>
      <Ruling>{ways.ready}</Ruling>

      <h2>{fair.title}</h2>
      <Ruling>{fair.headStart}</Ruling>
      <Ruling>{fair.handicap}</Ruling>

      <h2>{controls.title}</h2>
      <p>{controls.text}</p>
      <p>{controls.others}</p>
      <p>{controls.shared}</p>
      <p>{controls.buzzers}</p>
      <KeyTable />
    </div>
  );
}

export function Rules({ options }: { options?: GameOptions }) {
  return (
    <AgreedStars.Provider value={options && (options.stars ?? "full")}>
      <Sections />
    </AgreedStars.Provider>
  );
}
