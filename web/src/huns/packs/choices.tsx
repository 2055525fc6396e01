import { type Language, useLanguage } from "../../shell/i18n";
import { useSetting } from "../../shell/setting";
import { useCatalogueWords } from "../cards/words";
import { usePackWords } from "./words";

const PLAYER_COUNTS = [2, 3, 4];

const LANGUAGES = { en: "English", fr: "Français" };

interface PaperChoices {
  language: Language;
  /** 0 for every count at once. */
  players: number;
  withBacks: boolean;
}

/** How cards are shown in the workshop and printed, which this device remembers. */
export function usePaperChoices(): [PaperChoices, (changes: Partial<PaperChoices>) => void] {
  const own = useLanguage();
  const [stored, store] = useSetting<Partial<PaperChoices>>("huns.paper", {});
  const language = stored.language === "en" || stored.language === "fr" ? stored.language : own;
  const players = PLAYER_COUNTS.find((count) => count === stored.players) ?? 0;
  return [{ language, players, withBacks: stored.withBacks === true }, (changes) => store({ ...stored, ...changes })];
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
