import { useRef } from "preact/hooks";
import type { PastGame, RoomInfo } from "../../../generated/rooms";
import { useLoaded } from "../../../kit/loading";
import { call } from "../../../link/call";

/**
 * Of the evening's games, the latest first, those that are still news: each is told until one of its people has
 * gone on to another. `playing` are the members who are at a table now.
 */
export function stillNews(games: PastGame[], playing: string[]): PastGame[] {
  const goneOn = new Set(playing);
  const news = games.filter(({ seats, voided }) => {
    const members = voided ? [] : seats.flatMap(({ member }) => member ?? []);
    const isNews = members.length > 0 && !members.some((member) => goneOn.has(member));
    for (const member of members) goneOn.add(member);
    return isNews;
  });
  return news.reverse();
}

/** This evening's games, with or without a table. The old ones stay while they are read again. */
export function useEveningGames({ id, evening, games_played, games_voided, members }: RoomInfo): PastGame[] {
  const key = [games_played, games_voided, members.length].join();
  const { value } = useLoaded(key, async () =>
    games_played ? (await call("GET rooms/{id}/games", { id })).games : [],
  );
  const last = useRef(value);
  last.current = value ?? last.current;
  return evening?.is_now ? (last.current ?? []).filter(({ at_ms }) => at_ms >= evening.began_ms) : [];
}
