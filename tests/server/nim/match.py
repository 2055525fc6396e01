from dataclasses import dataclass, replace
from functools import partial

from tablee.core.match import RECORD_FORMAT, Move, Refused, Resign, Result, Rules, Start, Step, TurnBased
from tablee.core.rng import Rng


def best_move(sticks):
    return f"take {sticks % 4 or 1}"


@dataclass
class NimMatch(TurnBased):
    sticks: int
    seat: int = 0
    winner: int | None = None

    @property
    def result(self):
        return None if self.winner is None else Result([int(seat == self.winner) for seat in (0, 1)], [self.winner])

    @property
    def to_move(self):
        return self.seat if self.winner is None else None

    @property
    def turn(self):
        return self.sticks

    def copy(self):
        return replace(self)

    def legal(self, seats):
        return [f"take {count}" for count in (1, 2, 3) if count <= self.sticks and self.to_move in seats]

    def act(self, request, moment):
        match request:
            case Start():
                action = {}
            case Resign(seat):
                action = {"resign": seat}
            case Move(seat, name) if name in self.legal([seat]):
                action = {"take": int(name[-1])}
            case _:
                raise Refused("illegal_move", "Take one to three sticks, on your turn.")
        return Step(action, self.replay(action))

    def replay(self, action):
        if "resign" in action:
            self.winner = 1 - action["resign"]
        elif "take" in action:
            self.sticks -= action["take"]
            self.winner = None if self.sticks else self.seat
            self.seat = 1 - self.seat
        return [{"type": "left", "sticks": self.sticks}]

    def view(self, seats, now_ms):
        return {"sticks": self.sticks}

    def bot_job(self, level, seed):
        return partial(best_move, self.sticks)


class Nim(Rules):
    name = "nim"
    players = range(2, 3)
    bots = ("normal",)

    def options(self, given):
        if given:
            raise Refused("bad_options", "Nim has no options.")
        return {}

    def setup(self, players, options, seed, carry):
        return {"format": RECORD_FORMAT, "game": "nim", "rules": 1, "players": players, "options": {}, "seed": seed}

    def open(self, setup):
        return NimMatch(sticks=12 + 4 * Rng(setup["seed"]).below(3))

    def agrees(self, stored, replayed):
        return stored[0]["sticks"] == replayed[0]["sticks"]

    def material(self, setup):
        return {}


RULES = Nim()
