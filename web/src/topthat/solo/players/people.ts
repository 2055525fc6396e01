import { type Someone, usePeopleOf } from "../../../play/names";
import { usePlayerWords } from "../../i18n/soloPlayers";
import { roster } from "./roster";

export type Listed = Someone & { id: string };

/** The roster as it is shown, with namesakes told apart as at a table. */
export function usePeople(): Listed[] {
  const { noName } = usePlayerWords();
  const players = roster();
  const sitters = players.map(({ name, face }, at) => ({
    name: name ?? noName,
    face,
    twin: players.slice(0, at + 1).filter((each) => each.name === name).length,
  }));
  return usePeopleOf()(sitters).map((who, at) => ({ ...who, id: players[at]?.id as string }));
}
