import type { Colour, Written, WrittenPart } from "../../generated/huns";
import { useLanguage } from "../../kit/i18n";
import { RemoveButton } from "../../play/setup/controls";
import { useEditorWords } from "../i18n/editor";
import { COLOURS } from "../model";
import css from "./editor.module.css";
import { numbers, type Options, Select, Ticks, WordMenu } from "./fields";
import { cellOf, phrasesOf, sample } from "./phrase";
import { DECK_WORDS, find, fitting, picksFor, titleOf, VOCABULARY, type Word, wordOf } from "./vocabulary";

const MOST_PHRASES = 8;
const MOST_OFFERED = 20;

interface PartProps {
  word: Word | undefined;
  part: WrittenPart;
  trigger: string;
  onChange(values: string[]): void;
}

function Part({ word, part, trigger, onChange }: PartProps) {
  const words = useEditorWords();
  const language = useLanguage();
  const named = (list: (Word | undefined)[]): Options =>
    list.flatMap((each) => (each ? [[each.id, titleOf(each, language)]] : []));
  const colours = named(COLOURS.map((colour) => find("measures", colour)));
  const decks = named(
    COLOURS.map((colour, at) => (word?.decks?.includes(colour) ? find("measures", DECK_WORDS[at]) : undefined)),
  );
  const measures: Options = VOCABULARY.measures.map(({ id, help }) => [id, help[language].replace(/\.$/, "")]);
  const menus = {
    NUMBER: numbers(word?.least ?? 1, MOST_OFFERED),
    NUMBERS: numbers(1, 4),
    FACE: numbers(1, 3),
    MEASURE: measures,
    COLOURS: colours,
    DECK: decks,
    DECKS: decks,
    CUBE: [...colours, ...named(picksFor(trigger))],
    per: measures,
    max: numbers(1, MOST_OFFERED),
  };
  const kind = part.kind as keyof typeof menus;
  const common = { label: words.parts[kind], options: menus[kind] };
  const { words: values, is_optional } = part;
  if (part.between) {
    const strays = values.filter((value) => !common.options.some(([each]) => each === value));
    common.options = [...common.options, ...strays.map((each): Options[0] => [each, each])];
    return <Ticks {...common} values={values} mayBeEmpty={is_optional} onChange={onChange} />;
  }
  if (is_optional) common.options = [["", kind === "FACE" ? words.anyFace : "—"], ...common.options];
  return <Select {...common} value={values[0] ?? ""} onChange={(value) => onChange(value ? [value] : [])} />;
}

interface LineProps {
  phrase: Written;
  title: string;
  offered: Word[];
  trigger: string;
  /** It is the second half of a choice. */
  isOther?: boolean;
  onChange(phrase: Written | null): void;
}

function Line({ phrase, title, offered, trigger, isOther, onChange }: LineProps) {
  const words = useEditorWords();
  const language = useLanguage();
  const { parts, rest, otherwise } = phrase;
  const word = wordOf(phrase);
  const choices = offered.filter(({ is_choice }) => is_choice);
  const name = `${word ? titleOf(word, language) : phrase.word} ${rest}`.trim();
  const isScaled = parts.some(({ before, words }) => before && words.length > 0);
  const put = (part: WrittenPart, values: string[]) =>
    onChange({ ...phrase, parts: parts.map((each) => (each === part ? { ...part, words: values } : each)) });
  return (
    <div class={css.phrase}>
      <div class="shell-row">
        {isOther && <b>{words.or}</b>}
        <WordMenu
          title={title}
          words={otherwise ? choices : offered}
          class={css.word}
          onPick={(picked) => onChange({ ...sample(picked), otherwise })}
        >
          {name}
        </WordMenu>
        {word?.is_choice && !otherwise && !isOther && (
          <WordMenu
            title={title}
            words={choices}
            class="quiet"
            onPick={(picked) => onChange({ ...phrase, otherwise: sample(picked) })}
          >
            {words.or}…
          </WordMenu>
        )}
        <RemoveButton label={words.removeWord(name)} onClick={() => onChange(otherwise)} />
      </div>
      <div class={css.fields}>
        {parts
          .filter(({ kind }) => kind !== "max" || isScaled)
          .map((part) => (
            <Part key={part.kind} {...{ word, part, trigger }} onChange={(values) => put(part, values)} />
          ))}
      </div>
      {otherwise && (
        <Line
          {...{ title, trigger }}
          phrase={otherwise}
          offered={choices}
          isOther
          onChange={(other) => onChange({ ...phrase, otherwise: other })}
        />
      )}
    </div>
  );
}

interface Props {
  shelf: "conditions" | "effects";
  cell: string | undefined;
  deck: Colour;
  trigger: string;
  onChange(cell: string): void;
}

/** A card's conditions or its effects, as menus that offer only what fits. */
export function Phrases({ shelf, cell, deck, trigger, onChange }: Props) {
  const words = useEditorWords();
  const phrases = phrasesOf(cell);
  const offered = fitting(shelf, deck, trigger);
  const title = words.shelves[shelf];
  const put = (at: number, phrase: Written | null) =>
    onChange(cellOf([...phrases.slice(0, at), ...(phrase ? [phrase] : []), ...phrases.slice(at + 1)]));
  if (offered.length === 0) return null;
  return (
    <fieldset class="shell-stack">
      <legend>{title}</legend>
      {phrases.map((phrase, at) => (
        <Line key={at} {...{ phrase, title, offered, trigger }} onChange={(changed) => put(at, changed)} />
      ))}
      {phrases.length < MOST_PHRASES && (
        <WordMenu
          title={title}
          words={offered}
          class={css.addWord}
          onPick={(word) => put(phrases.length, sample(word))}
        >
          + {words.add[shelf]}
        </WordMenu>
      )}
    </fieldset>
  );
}
