import type { Options as Chosen } from "../generated/topthat";
import { useLoaded } from "../kit/loading";
import { isolate } from "../kit/Name";
import type { OptionsProps } from "../play/game";
import { placeOf, playableDecks } from "./deck/playable";
import { useTopThatWords } from "./i18n/table";
import { chosenStars, deckKey, decks, MEANINGS } from "./kept";
import css from "./options.module.css";
import { DECK_SIZE } from "./pieces";
import { soloApi } from "./solo/api";
import { USUAL_TARGETS } from "./Ways";

const TARGETS = Array.from({ length: DECK_SIZE }, (_, index) => index + 1);
const TIME_LIMITS = [15_000, 30_000, 60_000, 120_000, 300_000, null];
const DIFFICULTIES = ["1-5", "1-2", "1-3", "3-5", "4-5"];
const HEAD_STARTS = [0, 1000, 2000, 3000, 5000, 8000, 12_000, 20_000, 30_000];
const PAUSES = [3000, 5000, 7000, 10_000, 15_000, 30_000];

interface ChoiceProps<Value> {
  name: string;
  label: string;
  value: Value;
  values: Value[];
  text(value: Value): string;
  onChange(value: Value): void;
}

function Choice<Value>({ name, label, value, values, text, onChange }: ChoiceProps<Value>) {
  const offered = values.includes(value) ? values : [value, ...values];
  return (
    <label class="field">
      {label}
      <select
        class="input"
        name={name}
        value={String(value)}
        onChange={(event) => onChange(offered[event.currentTarget.selectedIndex] as Value)}
      >
        {offered.map((each) => (
          <option key={String(each)} value={String(each)}>
            {text(each)}
          </option>
        ))}
      </select>
    </label>
  );
}

interface SwitchProps {
  label: string;
  hint: string;
  isOn: boolean;
  onChange(isOn: boolean): void;
}

function Switch({ label, hint, isOn, onChange }: SwitchProps) {
  return (
    <label class={css.switch}>
      <input type="checkbox" checked={isOn} onChange={(event) => onChange(event.currentTarget.checked)} />
      <span>
        {label}
        <small>{hint}</small>
      </span>
    </label>
  );
}

function Handicaps({ options, names, onChange }: OptionsProps) {
  const words = useTopThatWords().options;
  const { head_starts_ms, auto_handicap } = options as unknown as Chosen;
  const starts = names.map((_, seat) => head_starts_ms[seat] ?? 0);
  return (
    <fieldset class={`${css.options} ${css.handicaps}`}>
      <legend>{words.handicaps}</legend>
      <Switch
        label={words.autoHandicap}
        hint={words.autoHandicapHint}
        isOn={auto_handicap}
        onChange={(isOn) => onChange({ ...options, auto_handicap: isOn })}
      />
      {starts.map((start, seat) => (
        <Choice
          key={seat}
          name={`head_start_${seat}`}
          label={words.headStartOf(isolate(names[seat]))}
          value={start}
          values={HEAD_STARTS}
          text={(ms) => (ms === 0 ? words.noHeadStart : words.duration(ms))}
          onChange={(ms) => onChange({ ...options, head_starts_ms: starts.map((old, at) => (at === seat ? ms : old)) })}
        />
      ))}
    </fieldset>
  );
}

/** A range of the standard cards, or one of this device's decks, which says itself what its stars mean. */
function Cards({ options, locked, onChange }: OptionsProps) {
  const words = useTopThatWords().options;
  const { min_difficulty, max_difficulty, stars, deck } = options as unknown as Chosen;
  const own = useLoaded(decks.value.map(deckKey).join("/"), playableDecks).value ?? [];
  const choices = new Map<string, { text: string; changes?: Partial<Chosen> }>();
  for (const range of DIFFICULTIES) {
    const [min_difficulty, max_difficulty] = range.split("-").map(Number);
    const changes = { deck: null, stars: deck ? chosenStars.value : stars, min_difficulty, max_difficulty };
    choices.set(range, { text: words.difficulties[range] ?? range, changes });
  }
  for (const [place, { cards, stars }] of locked ? [] : own.entries()) {
    const text = words.yourDeck(place + 1, cards.length);
    if (cards.length > 0) choices.set(`deck ${place}`, { text, changes: { deck: cards, stars } });
  }
  const chosen = deck ? `deck ${placeOf(own, options)}` : `${min_difficulty}-${max_difficulty}`;
  return (
    <>
      <Choice
        name="difficulty"
        label={words.deckChoice}
        value={chosen}
        values={[...choices.keys()]}
        text={(each) => choices.get(each)?.text ?? (deck ? words.ownDeck(deck.length) : words.difficultyRange(each))}
        onChange={(each) => onChange({ ...options, ...choices.get(each)?.changes })}
      />
      <Choice
        name="stars"
        label={words.stars}
        value={stars}
        values={deck ? [] : [...MEANINGS]}
        text={(each) => words.meanings[each]}
        onChange={(each) => {
          chosenStars.set(each);
          onChange({ ...options, stars: each });
        }}
      />
    </>
  );
}

export function Options(props: OptionsProps) {
  const { options, onChange } = props;
  const { options: words, cards, points } = useTopThatWords();
  const {
    target: wanted,
    time_limit_ms,
    pause_ms,
    min_difficulty,
    max_difficulty,
    stars,
    deck: own,
    scoring = "first",
    wait_for_ready,
  } = options as unknown as Chosen;
  const change = (changed: Partial<Chosen>) => onChange({ ...options, ...changed });
  const deck = useLoaded(stars, () => soloApi.puzzles(stars)).value?.deck;
  const size =
    own?.length ??
    deck?.filter(({ difficulty }) => min_difficulty <= difficulty && difficulty <= max_difficulty).length ??
    DECK_SIZE;
  const inPoints = scoring === "everyone";
  const [unit, usual] = [inPoints ? words.inPoints : words, USUAL_TARGETS[scoring]];
  const endings = { standard: usual, custom: inPoints ? 6 : 3, deck: null };
  const most = size * (inPoints ? 2 : 1);
  // A game asks for no more than its deck can give. The choice itself stays, for a larger deck.
  const target = wanted === null ? null : Math.min(wanted, most || wanted);
  const ending = target === null ? "deck" : target === usual ? "standard" : "custom";
  return (
    <div class={css.options}>
      <Choice<keyof typeof endings>
        name="ending"
        label={words.ending}
        value={ending}
        values={["standard", "custom", "deck"]}
        text={(each) => (each === "standard" ? unit.standard(usual) : each === "custom" ? unit.custom : words.deck)}
        onChange={(each) => change({ target: endings[each] })}
      />
      {target !== null && ending === "custom" && (
        <Choice
          name="target"
          label={unit.target}
          value={target}
          values={TARGETS.filter((count) => count !== usual && count <= most)}
          text={inPoints ? points : cards}
          onChange={(count) => change({ target: count })}
        />
      )}
      <Cards {...props} />
      <Choice
        name="time_limit_ms"
        label={words.timeLimit}
        value={time_limit_ms}
        values={TIME_LIMITS}
        text={(ms) => (ms === null ? words.noLimit : words.duration(ms))}
        onChange={(ms) => change({ time_limit_ms: ms })}
      />
      <Choice
        name="pause_ms"
        label={words.pause}
        value={pause_ms}
        values={PAUSES}
        text={words.duration}
        onChange={(ms) => change({ pause_ms: ms })}
      />
      <Switch
        label={words.waitForReady}
        hint={words.waitForReadyHint}
        isOn={wait_for_ready}
        onChange={(isOn) => change({ wait_for_ready: isOn })}
      />
      <Handicaps {...props} />
    </div>
  );
}
