"""Chosen positions of Huns, written straight into a server's database."""

import asyncio
import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache

from playwright.sync_api import expect

from tablee.core.match import Move, Start
from tablee.huns import Game, Pack, standard_pack
from tablee.server import services_on
from tablee.storage import SqlStore
from tablee.tables import Tables
from tablee.tables.acts import seating
from tests.huns.positions import FROZEN
from tests.support.browser import drawn, visit

SEEDS = 30


@dataclass(frozen=True)
class Position:
    players: int
    seed: int
    moves: tuple[tuple[int, str], ...]
    view: dict
    pack: Pack

    @property
    def seat(self):
        return self.view["to_move"]


def _favourite(game, chooser):
    """Plunders more than it draws, so that camps fill with both cubes and cards."""
    names = [game.action_name(action) for action in game.legal_actions()]
    return chooser.choices(names, [2 if name.startswith(("plunder", "accept")) else 1 for name in names])[0]


@cache
def _decisions(players, seed, pack):
    game, chooser, moves, found = Game(players, seed, pack), random.Random(seed), [], []
    while not game.is_over:
        found.append(Position(players, seed, tuple(moves), game.view(game.to_move), pack))
        moves.append((game.to_move, _favourite(game, chooser)))
        game.apply(game.parse_action(moves[-1][1]))
    return found


def position(players, wanted, pack=FROZEN):
    """The first decision, in a fixed series of games, whose view is `wanted`. Tuning moves none of `FROZEN`'s."""
    for seed in range(SEEDS):
        for each in _decisions(players, seed, pack):
            if wanted(each.view):
                return each
    raise AssertionError(f"no such position in {SEEDS} games")


def asking(kind, from_round=0):
    return lambda view: view["question"]["kind"] == kind and view["round"] >= from_round


def _illustrated(pack):
    """With the standard pack's pictures, which the frozen one lacks."""
    data = pack.to_json()
    pictures = {row["id"]: row["picture"] for row in standard_pack().to_json()["cards"]}
    return {**data, "cards": [{**row, "picture": pictures.get(row["id"], "")} for row in data["cards"]]}


async def _lay(database, chosen, name):
    tables = Tables(services_on(SqlStore(f"sqlite:///{database}")))
    async with tables.running():
        seats = ["open" if seat == chosen.seat else "bot:normal" for seat in range(chosen.players)]
        table = await tables.table(await tables.create("huns", seats, {}))
        async with table.lock:  # which keeps the bots from playing
            _, token = await seating.join(table, name, None, False, None, None)
            state = table.state.copy()
            state.status = "playing"
            setup = table.rules.setup(chosen.players, {"pack": _illustrated(chosen.pack)}, chosen.seed, {})
            await table.act(Start(), state, {"setup": setup})
            for seat, move in chosen.moves:
                if move != "end" or table.match.legal([seat])[:1] == ["end"]:  # a bot's lone end is played for it
                    await table.act(Move(seat, move))
        return table.id, token


def sit_at(server, page, chosen, name="Zoé"):
    """Opens the position on the page, in the seat that must decide, against bots."""
    with ThreadPoolExecutor(1) as thread:  # Playwright holds this thread's event loop
        table, token = thread.submit(asyncio.run, _lay(server.database, chosen, name)).result()
    visit(page, table, token)
    expect(page.locator('[data-part=prompt][data-mine="true"]')).to_be_visible()
    drawn(page)
    return table
