import { useEffect, useRef, useState } from "preact/hooks";
import type { CardFace } from "../../generated/huns";
import { Dialog } from "../../kit/Dialog";
import { useLanguage } from "../../kit/i18n";
import { useLoaded } from "../../kit/loading";
import cardCss from "../card/card.module.css";
import { Picture } from "../card/Picture";
import { PICTURES } from "../card/pictures";
import { useEditorWords } from "../i18n/editor";
import { COLOURS } from "../model";
import { loadPack } from "../packs/pack";
import { PictureField } from "../pictures/PictureField";
import { Switch } from "../score/Switch";
import css from "./editor.module.css";
import { numbers, type Options, Select, Text, WordMenu } from "./fields";
import { Phrases } from "./Phrases";
import {
  changed,
  hasRules,
  MOST_LETTERS,
  nameOf,
  newCard,
  type Row,
  RULE_COLUMNS,
  triggerOf,
  withDeck,
  without,
  withTrigger,
} from "./rows";
import { colourOf, DECKS, find, spelled, titleOf, triggersFor } from "./vocabulary";

interface PicturesProps {
  face: CardFace;
  onPick(picture: string): void;
}

function Pictures({ face, onPick }: PicturesProps) {
  const words = useEditorWords();
  const language = useLanguage();
  const [open, setOpen] = useState(false);
  const standard = useLoaded("standard", () => loadPack(null)).value;
  const ownerOf = (picture: string) => standard?.cards.find((row) => row.picture === picture)?.[language];
  function pick(picture: string) {
    setOpen(false);
    onPick(picture);
  }
  return (
    <>
      <button type="button" class="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {words.pickPicture}
      </button>
      {open && (
        <Dialog title={words.pickPicture} onClose={() => setOpen(false)}>
          <div class={css.pictures}>
            {["", ...PICTURES.keys()].map((picture) => (
              <button
                key={picture}
                type="button"
                class={cardCss.card}
                data-part="card"
                data-hue={face.deck}
                aria-label={ownerOf(picture) ?? words.madeUp}
                aria-pressed={picture === face.picture}
                onClick={() => pick(picture)}
              >
                <Picture face={{ ...face, picture }} />
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}

interface Props {
  row: Row;
  face: CardFace | null | undefined;
  isNew?: boolean;
  onChange(row: Row, merge?: string): void;
}

export function CardForm({ row, face, isNew, onChange }: Props) {
  const words = useEditorWords();
  const language = useLanguage();
  const other = language === "en" ? "fr" : "en";
  const deck = colourOf(row.deck);
  const trigger = triggerOf(row);
  const when = find("triggers", trigger);
  const [slots = "", slotColour = ""] = row.slots?.split(" ") ?? [];
  const set =
    (column: string, unsaid = "") =>
    (cell: string) =>
      onChange(changed(row, { [column]: cell === unsaid ? "" : cell }));
  const typed = (column: string) => ({
    value: row[column],
    onChange: (cell: string) => onChange(changed(row, { [column]: cell }), column),
  });
  const colours: Options = [
    ["", words.anyColour],
    ...COLOURS.map((each): Options[0] => [each, spelled(each, language)]),
  ];
  const whose: Options = (when?.who ?? []).map((who) => [who, words.who[who as keyof typeof words.who]]);

  const form = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isNew && !nameOf(row, language)) form.current?.querySelector("input")?.focus();
  }, []);

  // Its menus stay while its last effect is being replaced, and its rules come back if it was made text by mistake.
  const [wantsRules, setWantsRules] = useState(hasRules(row));
  const isPlayable = wantsRules || hasRules(row);
  const ruled = useRef<Row>(undefined);
  function choose(playable: boolean) {
    if (playable === isPlayable) return;
    setWantsRules(playable);
    if (!playable) ruled.current = row;
    const source = ruled.current?.deck === row.deck ? ruled.current : newCard(row.deck ?? "", {});
    const rules = Object.fromEntries(RULE_COLUMNS.map((column) => [column, source?.[column] ?? ""]));
    onChange(playable ? changed(row, rules) : without(row, RULE_COLUMNS));
  }

  return (
    <div ref={form} class={`shell-stack ${css.cardForm}`}>
      <div class={css.fields}>
        <Text label={words.name} most={MOST_LETTERS.name} placeholder={row[other]} {...typed(language)} />
        <Select
          label={words.deck}
          value={row.deck ?? ""}
          options={DECKS.map((each) => [each, words.decks[colourOf(each)]])}
          onChange={(each) => onChange(withDeck(row, each))}
        />
        {slots && (
          <Select
            label={words.slots}
            value={slots}
            options={numbers(1, 12)}
            onChange={(count) => set("slots")(`${count} ${slotColour}`.trim())}
          />
        )}
        {slots && (
          <Select
            label={words.slotColour}
            value={slotColour}
            options={colours}
            onChange={(colour) => set("slots")(`${slots} ${colour}`.trim())}
          />
        )}
      </div>
      <Text
        label={isPlayable ? words.ownWording : words.wording}
        most={MOST_LETTERS.text}
        lines={isPlayable ? 2 : 3}
        {...typed(`text_${language}`)}
      />
      <Switch
        label={words.kind}
        options={[
          [true, words.playable],
          [false, words.onlyText],
        ]}
        value={isPlayable}
        onChange={choose}
      />
      {isPlayable && (
        <>
          {when && deck !== "yellow" && (
            <fieldset class="shell-stack">
              <legend>{words.shelves.triggers}</legend>
              <WordMenu
                title={words.shelves.triggers}
                words={triggersFor(deck)}
                class={css.word}
                onPick={({ id }) => onChange(withTrigger(row, id))}
              >
                {titleOf(when, language)}
              </WordMenu>
              {whose.length > 1 && (
                <Select
                  label={words.shelves.who}
                  value={row.who ?? "you"}
                  options={whose}
                  onChange={set("who", "you")}
                />
              )}
            </fieldset>
          )}
          <Phrases shelf="conditions" cell={row.condition} {...{ deck, trigger }} onChange={set("condition")} />
          <Phrases shelf="effects" cell={row.effects} {...{ deck, trigger }} onChange={set("effects")} />
        </>
      )}
      <fieldset class="shell-stack">
        <legend>{words.looks}</legend>
        {face && <Pictures face={face} onPick={set("picture")} />}
        <PictureField row={row} onPick={set("picture")} />
        <Text label={words.flavour} most={MOST_LETTERS.line} {...typed("flavour")} />
        <Text label={words.otherName} most={MOST_LETTERS.name} {...typed(other)} />
        <Text label={words.otherWording} most={MOST_LETTERS.text} lines={2} {...typed(`text_${other}`)} />
        <div class={css.fields}>
          <Select
            label={words.copies}
            value={row.copies ?? "1"}
            options={numbers(1, 20)}
            onChange={set("copies", "1")}
          />
          <Select
            label={words.fewestPlayers}
            value={row.players ?? "2"}
            options={numbers(2, 4)}
            onChange={set("players", "2")}
          />
        </div>
      </fieldset>
    </div>
  );
}
