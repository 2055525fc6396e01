import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { PackView } from "../../generated/huns";
import { useLoaded } from "../../kit/loading";
import { FormProblem } from "../../kit/Problem";
import { CutSheets } from "../../kit/print/CutSheets";
import { Printable } from "../../kit/print/Printable";
import { SaveImages } from "../../kit/print/SaveImages";
import { useParameter } from "../../kit/router";
import { Waiting } from "../../play/Notices";
import { offer } from "../../play/progress/disk";
import { fetchPicture } from "../card/fetched";
import { ownPictures, pictureId } from "../card/own";
import { usePackWords } from "../i18n/packs";
import { usePrintWords } from "../i18n/paper";
import { LanguageChoice, PlayersChoice, usePaperChoices } from "./choices";
import { PackName } from "./PackName";
import { Back, Front } from "./Paper";
import { PrintPicker } from "./PrintPicker";
import { designOf, designsOf, loadPack } from "./pack";
import packsCss from "./packs.module.css";
import css from "./paper.module.css";
import { markPrinted, type Piece, piecesOf, printed, without } from "./prints";

/** Poker size, which fits the usual sleeves; a wagon is half of it. */
const CARD = { width: 63, height: 88 };
const WAGON = { width: 63, height: 44 };
/** The most that leaves three rows on Letter. */
const MARGIN = 7.5;
const BLEED = 3;

const sizeOf = (piece: Piece) => ("face" in piece ? CARD : WAGON);

/** A browser does not say whether its dialog printed or was cancelled, so the reader is asked. */
function MarkPrinted({ pieces }: { pieces: Piece[] }) {
  const words = usePrintWords();
  const [sent, setSent] = useState<Piece[]>([]);
  useLayoutEffect(() => {
    const note = () => setSent(pieces);
    addEventListener("afterprint", note);
    return () => removeEventListener("afterprint", note);
  }, [pieces]);
  return without(sent, printed.value).length === 0 ? null : (
    <div class="shell-note shell-stack" role="status">
      {words.cameOut}
      <button type="button" class="button" onClick={() => markPrinted(sent)}>
        {words.markPrinted}
      </button>
    </div>
  );
}

function Sheets({ pack, standard, asked }: { pack: PackView; standard: PackView; asked?: string[] }) {
  const words = { ...usePackWords(), ...usePrintWords() };
  type Scope = keyof typeof words.scopes;
  const [{ language, players, withBacks, withBleed }, choose] = usePaperChoices();
  const every = useMemo(() => piecesOf(pack, players, language), [pack, players, language]);
  const [scope, setScope] = useState<Scope>(asked ? "chosen" : "all");
  const [chosen, setChosen] = useState(() =>
    piecesOf(pack, 0, language).flatMap((piece) =>
      "face" in piece && (asked?.includes(piece.id) || asked?.includes(designOf(piece.face))) ? [piece.id] : [],
    ),
  );
  const [isPicking, setPicking] = useState(false);
  const pieces = {
    all: () => every,
    unprinted: () => without(every, printed.value),
    own: () =>
      without(
        every,
        piecesOf(standard, players, language).map(({ mark }) => mark),
      ),
    chosen: () => every.filter(({ id }) => chosen.includes(id)),
  }[scope]();
  const cards = pieces.filter((piece) => "face" in piece);
  const pictures = cards.flatMap(({ face }) => pictureId(face.picture) ?? []);
  const bleed = withBleed ? BLEED : 0;
  const front = (piece: Piece) => <Front key={piece.mark} piece={piece} bleeds={withBleed} language={language} />;
  const back = (piece: Piece) => <Back key={piece.mark} piece={piece} bleeds={withBleed} />;

  const backs = new Map(pieces.map((piece) => ["face" in piece ? words.decks[piece.face.deck] : words.wagons, piece]));
  const images = [
    ...pieces.map((piece) => ({
      name:
        "face" in piece
          ? [piece.face.names[language], ...piece.counts.map((count) => `${count}p`)].join(" ")
          : words.wagon(piece.number),
      size: sizeOf(piece),
      drawing: front(piece),
    })),
    ...[...(withBacks ? backs : [])].map(([kind, piece]) => ({
      name: `${words.back} ${kind}`,
      size: sizeOf(piece),
      drawing: back(piece),
    })),
  ];

  const choices = (
    <>
      <p role="status">
        <b>
          <PackName pack={pack} />
        </b>
        <br />
        {pieces.length > 0 ? words.contents(cards.length, pieces.length - cards.length) : words.nothing[scope]}
      </p>
      {pictures.some((id) => !ownPictures.value[id]) && <p class="shell-note">{words.lostPictures}</p>}
      <div class={css.pair}>
        <LanguageChoice value={language} onChange={(language) => choose({ language })} />
        <PlayersChoice value={players} onChange={(players) => choose({ players })} any={words.anyPlayers} />
      </div>
      {cards.some(({ counts }) => counts.length > 0) && <p>{words.marks}</p>}
      <label class="field">
        {words.which}
        <select class="input" value={scope} onChange={({ currentTarget }) => setScope(currentTarget.value as Scope)}>
          {Object.entries(words.scopes).map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <button type="button" class="button" onClick={() => setPicking(true)}>
        {words.choose}
      </button>
      {isPicking && (
        <PrintPicker
          pieces={every}
          language={language}
          initial={scope === "all" || scope === "chosen" ? chosen : pieces.map(({ id }) => id)}
          onClose={(ids) => {
            setPicking(false);
            setChosen(ids);
            if (ids.length > 0) setScope("chosen");
          }}
        />
      )}
      <div class={css.pair}>
        <label class={packsCss.check}>
          <input type="checkbox" checked={withBacks} onChange={() => choose({ withBacks: !withBacks })} />
          {words.withBacks}
        </label>
        <label class={packsCss.check}>
          <input type="checkbox" checked={withBleed} onChange={() => choose({ withBleed: !withBleed })} />
          {words.withBleed}
        </label>
      </div>
    </>
  );
  const actions = (
    <>
      <MarkPrinted pieces={pieces} />
      <SaveImages title={pack.name || "huns"} images={images} bleed={bleed} onMade={(file) => offer(file, file.name)} />
    </>
  );
  return (
    <Printable
      title={words.printTitle}
      choices={choices}
      actions={actions}
      advice={withBacks ? words.bothSides : undefined}
    >
      {pieces.length > 0 &&
        [CARD, WAGON].map((size) => {
          const alike = pieces.filter((piece) => sizeOf(piece) === size);
          return (
            <CutSheets
              key={size}
              size={size}
              margin={MARGIN}
              bleed={bleed}
              cards={alike.map(front)}
              backs={withBacks ? alike.map(back) : undefined}
            />
          );
        })}
    </Printable>
  );
}

/** The pictures come first, so that no card is printed with the drawing that stands in for one. */
async function loadWithPictures(id: string | null): Promise<PackView> {
  const pack = await loadPack(id);
  await Promise.all(
    designsOf(pack)
      .flatMap(({ picture }) => pictureId(picture) ?? [])
      .map(fetchPicture),
  );
  return pack;
}

/** The pack that the address names, or the standard one, to print and cut out. `cards=id,id` chooses some of it. */
export function PrintPage() {
  const id = useParameter("pack");
  const cards = useParameter("cards");
  const { value: packs, problem } = useLoaded(id ?? "", () => Promise.all([loadWithPictures(id), loadPack(null)]));
  if (packs) return <Sheets key={cards} pack={packs[0]} standard={packs[1]} asked={cards?.split(",")} />;
  return <div class="shell-page">{problem ? <FormProblem problem={problem} /> : <Waiting />}</div>;
}
