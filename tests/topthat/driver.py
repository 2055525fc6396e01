"""A table in miniature: a match, a clock that tests move, and the steps so far."""

import json

import pytest

from tablee import topthat
from tablee.core.match import Buzz, Call, Moment, Occupant, Refused, Rule, Start, Tick
from tablee.topthat.table.match import RULES

PERSON = Occupant(allowance_ms=300, device=0)
ABSENT = Occupant(present=False, device=0)
WRONG = "rabbit coin"


def bot(level="normal", watched=False):
    return Occupant(bot=level, present=watched)


def stand_in(level="normal"):
    return Occupant(bot=level, present=False, device=0)


def stored(value):
    return json.loads(json.dumps(value, allow_nan=False))


class Table:
    def __init__(self, *occupants, seed=1, cards=55, **options):
        self.occupants = list(occupants or (PERSON, PERSON))
        self.setup = stored(RULES.setup(len(self.occupants), RULES.options(options), seed, {}))
        del self.setup["deck"][cards:]
        self.match = RULES.open(self.setup)
        self.now = self.card_at = 1_000_000
        self.steps = []
        self.act(Start())

    def act(self, request):
        was_timing = self.match.timed_round
        step = self.match.act(request, Moment(self.now, self.occupants))
        if self.match.timed_round not in (None, was_timing):
            self.card_at = self.now
        if step:
            self.steps.append(stored({"action": step.action, "events": step.events}))
        return step

    def view(self, *seats):
        return self.match.view(seats, self.now)

    def sees(self, *keys):
        return tuple(self.view()[key] for key in keys)

    def wake(self):
        self.now = max(self.now, self.match.wakes_at)
        assert self.act(Tick()), "a match that wakes for nothing would spin"

    def wait(self, ms):
        until = self.now + ms
        while self.match.wakes_at is not None and self.match.wakes_at <= until:
            self.wake()
        self.now = until

    def until(self, *phases):
        while self.view()["phase"] not in phases:
            self.wake()
        return self

    def sit(self, seat, occupant):
        self.occupants[seat] = occupant
        self.act(Tick())

    def call(self, seat, stack=None, claims=None, round=None):
        """A right stack, honestly timed, unless told otherwise."""
        view, observed = self.view(), self.now - self.card_at
        stack = str(topthat.solve(view["card"])[-1]) if stack is None else stack
        return self.act(Call(seat, round or view["round"], stack, observed if claims is None else claims, observed))

    def buzz(self, seat, claims=None):
        observed = self.now - self.card_at
        return self.act(Buzz(seat, self.view()["round"], observed if claims is None else claims, observed))

    def rule(self, *, right):
        return self.act(Rule(self.view()["round"], right))

    def win(self, seat):
        self.until("building").wait(1000)
        self.call(seat)
        self.until("result", "over")

    def refuses(self, code, action, *arguments, **named):
        before = self.match.copy()
        with pytest.raises(Refused) as refusal:
            action(*arguments, **named)
        assert (refusal.value.code, self.match) == (code, before)
        return refusal.value.message
