import * as v from "valibot";
import { type Language, useLanguage } from "../../kit/i18n";
import { stored } from "../../kit/stored";
import { useCatalogueWords } from "../i18n/catalogue";
import { usePackWords } from "../i18n/packs";

const PLAYER_COUNTS = [2, 3, 4];

const LANGUAGES = { en: "English", fr: "Français" };

const PaperChoices = v.object({
  language: v.picklist(["en", "fr"]),
  /** 0 for every count at once. */
  players: v.picklist([0, ...PLAYER_COUNTS]),
  withBacks: v.boolean(),
  withBleed: v.boolean(),
});
type PaperChoices = v.InferOutput<typeof PaperChoices>;

const chosen = stored("huns.paper", v.partial(PaperChoices), {});

/** How cards are shown in the workshop and printed, which this device remembers. */
export function usePaperChoices(): [PaperChoices, (changes: Partial<PaperChoices>) => void] {
  const own = useLanguage();
  const { language = own, players = 0, withBacks = false, withBleed = false } = chosen.value;
  return [{ language, players, withBacks, withBleed }, (changes) => chosen.set({ ...chosen.value, ...changes })];
}

export function LanguageChoice({ value, onChange }: { value: Language; onChange(language: Language): void }) {
  return (
    <label class="field">
      {usePackWords().language}
      <select class="input" value={value} onChange={({ currentTarget }) => onChange(currentTarget.value as Language)}>
        {Object.entries(LANGUAGES).map(([language, name]) => (
          <option key={language} value={language} lang={language}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

interface PlayersProps {
  value: number;
  onChange(players: number): void;
  /** The name of one more choice, 0, for every count at once. */
  any?: string;
}

export function PlayersChoice({ value, onChange, any }: PlayersProps) {
  const words = useCatalogueWords();
  return (
    <label class="field">
      {words.playerCount}
      <select class="input" value={value} onChange={({ currentTarget }) => onChange(Number(currentTarget.value))}>
        {any && <option value={0}>{any}</option>}
        {PLAYER_COUNTS.map((count) => (
          <option key={count} value={count}>
            {words.players(count)}
          </option>
        ))}
      </select>
    </label>
  );
}
