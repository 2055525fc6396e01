import { useMemo, useState } from "preact/hooks";
import type { LessonLevel, ListedLesson, Stars } from "../../generated/topthat";
import { useLoaded } from "../../kit/loading";
import { FormProblem } from "../../kit/Problem";
import { useSubmit } from "../../kit/submit";
import { newSecret } from "../../link/secret";
import { act } from "../../play/room/acting";
import { playableDecks } from "../deck/playable";
import { useTopThatWords } from "../i18n/table";
import { chosenStars, deckKey, decks, MEANINGS } from "../kept";
import type { MemberProps } from "./props";
import { useLessonWords } from "./words";

const COUNTS = [5, 10, 15, 20];

interface FieldProps {
  label: string;
  value: string | number;
  choices: [value: string | number, text: string][];
  onChange(value: string): void;
}

function Field({ label, value, choices, onChange }: FieldProps) {
  return (
    <label class="field">
      {label}
      <select class="input" value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {choices.map(([each, text]) => (
          <option key={each} value={each}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

export function GiveForm({ info, me, onGiven }: MemberProps & { onGiven(lessons: ListedLesson[]): void }) {
  const words = useLessonWords().give;
  const { options, cards } = useTopThatWords();
  const own = useLoaded(decks.value.map(deckKey).join("/"), playableDecks).value ?? [];
  // A level, or the place of a deck.
  const [which, setWhich] = useState("mixed");
  const [count, setCount] = useState(10);
  const deck = own[Number(which)];
  const wanted = deck ?? { level: which as LessonLevel, count, stars: chosenStars.value };
  const retry = useMemo(newSecret, [JSON.stringify(wanted)]);
  const { submit, busy, problem } = useSubmit(async () =>
    onGiven(await act(info, me, "topthat/give", { ...wanted, retry })),
  );
  const ownChoices = own.flatMap(({ cards: { length } }, place): FieldProps["choices"] =>
    length > 0 ? [[place, options.yourDeck(place + 1, length)]] : [],
  );
  return (
    <form class="shell-stack" onSubmit={submit}>
      <p>{words.pitch}</p>
      <Field
        label={words.which}
        value={which}
        choices={[...Object.entries(words.levels), ...ownChoices]}
        onChange={setWhich}
      />
      {ownChoices.length === 0 && <p class="shell-hint">{words.makeDeck}</p>}
      {!deck && (
        <Field
          label={words.count}
          value={count}
          choices={COUNTS.map((each) => [each, cards(each)])}
          onChange={(each) => setCount(Number(each))}
        />
      )}
      <Field
        label={options.stars}
        value={wanted.stars}
        choices={(deck ? [deck.stars] : MEANINGS).map((each) => [each, options.meanings[each]])}
        onChange={(each) => chosenStars.set(each as Stars)}
      />
      {info.assignment && <p class="shell-note">{words.keepsLast}</p>}
      <button type="submit" class="button primary big" aria-disabled={busy}>
        {words.submit}
      </button>
      <FormProblem problem={problem} />
    </form>
  );
}
