import { useShellWords } from "../../kit/i18n/shell";
import { useLoaded } from "../../kit/loading";
import { GAMES } from "../../play/games";
import css from "./home.module.css";

/** What each game has waiting. Their room is kept from the first paint, so that nothing moves when they come. */
export function Errands() {
  const words = useShellWords();
  const due = Object.values(GAMES).flatMap(({ errands }) => (errands?.count() ? errands : []));
  const count = due.reduce((sum, errands) => sum + errands.count(), 0);
  const { value: lists } = useLoaded(String(due.length), () => Promise.all(due.map(({ load }) => load())));
  if (count === 0) return null;
  return (
    <nav class={css.errands} aria-label={words.errands}>
      {lists?.map((List, at) => <List key={at} />) ?? Array.from({ length: count }, (_, at) => <span key={at} />)}
    </nav>
  );
}
