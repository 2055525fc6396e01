"""The puzzles that ship. The book holds its own copy of the pack, so tuning the standard one changes none of them."""

import base64
import json
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from tablee.huns._game import Game
from tablee.huns.packs import Pack
from tablee.huns.rules.state import State
from tablee.huns.states import state_of


class Entry(NamedTuple):
    grade: int  # from 1
    players: int
    seed: int  # of the game
    moves: list[str]  # from its deal to the puzzle
    best: int
    answer: list[str]


def written(pack: Pack, entries: list[Entry]) -> str:
    """A line for each puzzle. A move is one byte: its place in the book's own list of names."""
    names = sorted({name for entry in entries for name in entry.moves + entry.answer})

    def packed(moves: list[str]) -> str:
        return base64.b64encode(bytes(map(names.index, moves))).decode()

    def compact(value: object) -> str:
        return json.dumps(value, ensure_ascii=False, separators=(",", ":"))

    rows = ",\n".join(compact([*each[:3], packed(each.moves), each.best, packed(each.answer)]) for each in entries)
    return f'{{"pack":{compact(pack.to_json())},\n"names":{compact(names)},\n"puzzles":[\n{rows}\n]}}\n'


@cache
def _file() -> Any:
    return json.loads(files(__package__).joinpath("book.json").read_text("utf-8"))


@cache
def _pack() -> Pack:
    return Pack(_file()["pack"])


@cache
def entries() -> list[Entry]:
    """The easiest first. Players' progress goes by their numbers, from 1, so the order must stay."""

    def unpacked(text: str) -> list[str]:
        return [_file()["names"][index] for index in base64.b64decode(text)]

    return [
        Entry(grade, players, seed, unpacked(moves), best, unpacked(answer))
        for grade, players, seed, moves, best, answer in _file()["puzzles"]
    ]


def position(entry: Entry, pack: Pack | None = None) -> State:
    game = Game(entry.players, entry.seed, pack or _pack())
    for name in entry.moves:
        game.apply(game.parse_action(name))
    return state_of(game)
