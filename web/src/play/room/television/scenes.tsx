import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Evening, RoomInfo } from "../../../generated/rooms";
import { GAMES, isGame } from "../../games";
import { useRoomWords } from "../../i18n/room";
import { useTelevisionWords } from "../../i18n/television";
import { Podium } from "../../show/Podium";
import { Roll } from "../../show/Roll";
import { useRoomPeople } from "../people";
import { stillNews, useEveningGames } from "./results";
import { Tables } from "./Tables";
import css from "./television.module.css";

const TURN_MS = 12_000;

interface Scene {
  title: string;
  content: ComponentChildren;
}

function Overall({ info, evening }: { info: RoomInfo; evening: Evening }) {
  const words = useTelevisionWords().evening;
  const { who } = useRoomPeople(info);
  const { overall, winners } = evening;
  const waiting = info.members.filter(({ member, present }) => present && !overall.some((it) => it.member === member));
  const placings = [
    ...overall.map(({ member, place, wins }) =>
      wins > 0 ? { who: who(member), place, figure: words.wins(wins) } : { who: who(member) },
    ),
    ...waiting.map(({ member }) => ({ who: who(member) })),
  ];
  return (
    <section class={css.scene}>
      <h2>{winners.length > 0 ? words.winners(winners.length) : words.nobody}</h2>
      <Podium placings={placings} />
      <p class="shell-hint">{words.rule}</p>
    </section>
  );
}

const playedIn = (lines: { played: number }[] = []) => lines.reduce((sum, { played }) => sum + played, 0);

/** What there is to show, the most pressing first. The same `news` means that nothing has happened. */
function useScenes(info: RoomInfo): { scenes: Scene[]; news: string; isLive: boolean } {
  const words = { ...useRoomWords(), ...useTelevisionWords() };
  const { who } = useRoomPeople(info);
  const evening = info.evening?.is_now ? info.evening : undefined;
  const games = useEveningGames(info);
  const live = info.tables.filter((table) => table.live);
  const playing = live.flatMap((table) => table.playing);
  const results = stillNews(games, playing);
  const scenes: Scene[] = [];
  if (live.length + results.length > 0) {
    scenes.push({ title: words.tables, content: <Tables {...{ info, live, results }} /> });
  }
  if (evening) scenes.push({ title: words.thisEvening, content: <Overall info={info} evening={evening} /> });
  if (scenes.length === 0) {
    const here = info.members.filter(({ present }) => present).map(({ member }) => ({ who: who(member) }));
    scenes.push({ title: words.here(here.length), content: <Roll placings={here} /> });
  }
  for (const [game, lines] of Object.entries(info.standings)) {
    if (!isGame(game) || playedIn(lines) <= playedIn(evening?.standings[game])) continue;
    const title = `${GAMES[game].title} · ${words.allTime}`;
    const placings = lines.map(({ member, rating }) => ({
      who: who(member),
      place: lines.findIndex((line) => line.rating === rating) + 1,
      figure: rating,
    }));
    const content = (
      <section class={css.scene}>
        <h2>{title}</h2>
        <Podium placings={placings} />
        <p class="shell-hint">{words.how.rating}</p>
      </section>
    );
    scenes.push({ title, content });
  }
  return { scenes, news: [games.length, info.deals].join(), isLive: live.length > 0 };
}

/** Nobody holds a television, so its scenes take turns. A game under way holds the first; a choice holds until news. */
export function useTurns(info: RoomInfo) {
  const { scenes, news, isLive } = useScenes(info);
  const [turn, setTurn] = useState({ news, at: 0, isChosen: false });
  const { at, isChosen } = turn.news === news && turn.at < scenes.length ? turn : { at: 0, isChosen: false };
  useEffect(() => {
    if (isChosen || isLive) return;
    const timer = setTimeout(() => setTurn({ news, at: (at + 1) % scenes.length, isChosen: false }), TURN_MS);
    return () => clearTimeout(timer);
  }, [news, at, isChosen, isLive, scenes.length]);
  return { scenes, at, choose: (chosen: number) => setTurn({ news, at: chosen, isChosen: true }) };
}
