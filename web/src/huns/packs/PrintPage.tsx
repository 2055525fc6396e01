import type { PackView } from "../../generated/huns";
import type { Language } from "../../kit/i18n";
import { useLoaded } from "../../kit/loading";
import { FormProblem } from "../../kit/Problem";
import { CutSheets } from "../../kit/print/CutSheets";
import { Printable } from "../../kit/print/Printable";
import { useParameter } from "../../kit/router";
import { Waiting } from "../../play/Notices";
import { Icon } from "../art/Icon";
import { Wagon } from "../art/Wagon";
import { Card } from "../card/Card";
import { DECK_ICONS } from "../card/signs";
import { usePackWords } from "../i18n/packs";
import { emptySlots } from "../model";
import { LanguageChoice, PlayersChoice, usePaperChoices } from "./choices";
import { PackName } from "./PackName";
import { loadPack } from "./pack";
import packsCss from "./packs.module.css";
import css from "./paper.module.css";
import { type Print, printsOf } from "./prints";

/** Poker size, which fits the usual sleeves; a wagon is half of it. */
const CARD = { width: 63, height: 88 };
const WAGON = { width: 63, height: 44 };
/** The most that leaves three rows on Letter. */
const MARGIN = 7.5;

function PaperCard({ print: { face, counts }, language }: { print: Print; language: Language }) {
  return (
    <div class={css.paper} data-part="paper-card" data-card={face.id}>
      <Card face={face} size="full" language={language}>
        {counts.length > 0 && (
          <span class={css.counts} data-part="player-counts">
            <Icon name="everyone" />
            {counts.join() === "3,4" ? "3+" : counts.join(", ")}
          </span>
        )}
      </Card>
    </div>
  );
}

function Sheets({ pack }: { pack: PackView }) {
  const words = usePackWords();
  const [{ language, players, withBacks }, choose] = usePaperChoices();
  const prints = printsOf(pack.games.filter((game) => !players || game.players === players));
  const wagons = pack.games[0]?.wagons ?? [];
  const choices = (
    <>
      <p role="status">
        <b>
          <PackName pack={pack} />
        </b>
        <br />
        {words.contents(prints.length, wagons.length)}
      </p>
      <LanguageChoice value={language} onChange={(language) => choose({ language })} />
      <PlayersChoice value={players} onChange={(players) => choose({ players })} any={words.anyPlayers} />
      {prints.some(({ counts }) => counts.length > 0) && <p>{words.marks}</p>}
      <label class={packsCss.check}>
        <input type="checkbox" checked={withBacks} onChange={() => choose({ withBacks: !withBacks })} />
        {words.withBacks}
      </label>
    </>
  );
  const cardBacks = prints.map(({ face: { deck } }, index) => (
    <div key={index} class={css.paper} data-back={deck}>
      <span class={css.back} data-hue={deck}>
        <Icon name={DECK_ICONS[deck]} />
      </span>
    </div>
  ));
  const wagonBacks = wagons.map((_, index) => (
    <div key={index} class={css.paper} data-back="wagon">
      <Wagon symbol={null} slots={[]} />
    </div>
  ));
  return (
    <Printable title={words.printTitle} choices={choices} advice={withBacks ? words.bothSides : undefined}>
      <CutSheets
        size={CARD}
        margin={MARGIN}
        cards={prints.map((print, index) => <PaperCard key={index} print={print} language={language} />)}
        backs={withBacks ? cardBacks : undefined}
      />
      <CutSheets
        size={WAGON}
        margin={MARGIN}
        cards={wagons.map((wagon, index) => (
          <div key={index} class={css.paper} data-part="paper-wagon">
            <Wagon symbol={wagon.symbol} slots={emptySlots(wagon)} />
          </div>
        ))}
        backs={withBacks ? wagonBacks : undefined}
      />
    </Printable>
  );
}

/** The pack that the address names, or the standard one, to print and cut out. */
export function PrintPage() {
  const id = useParameter("pack");
  const { value: pack, problem } = useLoaded(id ?? "", () => loadPack(id));
  if (pack) return <Sheets pack={pack} />;
  return <div class="shell-page">{problem ? <FormProblem problem={problem} /> : <Waiting />}</div>;
}
