"""Turns what the rules report into the events of `shapes`."""

from typing import Literal

from tablee.core.i18n import Text
from tablee.huns.events.shapes import CubesEvent, DieEvent, DrawEvent, Event, Spot, UndoEvent
from tablee.huns.rules import codes as c
from tablee.huns.rules.cards import cause
from tablee.huns.rules.legal import BLIND_WAGONS
from tablee.huns.rules.names import COLOURS, SYMBOLS
from tablee.huns.rules.reporter import News
from tablee.huns.rules.state import State
from tablee.huns.views import board
from tablee.huns.words.kinds import acting
from tablee.huns.words.text import news_text

Why = Literal["setup", "plunder", "gain", "steal", "lose", "load", "fill", "return"]


class EventWriter:
    def __init__(self, state: State, standings: list[board.Standing]) -> None:
        self.events: list[Event] = []
        self.standings = standings
        self._state = state

    def started(self) -> None:
        self.events.append({"type": "start", "board": board.board_of(self._state, self.standings)})

    def rolled(self) -> None:
        state = self._state
        dice = board.counts(state.supply.dice)
        self.events.append({"type": "round", "round": state.round, "first": state.first, "dice": dice})

    def began_turn(self) -> None:
        self.events.append({"type": "turn", "seat": self._state.active, "turn": self._state.turn})

    def ended_round(self) -> None:
        scores = [standing.score["total"] for standing in self.standings]
        self.events.append({"type": "round_end", "round": self._state.round, "scores": scores})

    def resigned(self, seat: int) -> None:
        self.events.append({"type": "resign", "seat": seat})

    def undid(self, events: int, *, with_board: bool) -> None:
        event: UndoEvent = {"type": "undo", "seat": self._state.seat, "events": events}
        if with_board:
            event["board"] = board.board_of(self._state, self.standings)
        self.events.append(event)

    def finished(self) -> None:
        self.events.append({"type": "over", "outcome": board.outcome_of(self._state, self.standings)})

    def took_die(self, face: int, cubes: int, count: int, changes: list[tuple[int, int]]) -> None:
        state = self._state
        event: DieEvent = {
            "type": "die",
            "seat": state.active,
            "colour": COLOURS[state.die_colour],
            "face": face,
            "use": "draw" if cubes == c.NONE else "plunder",
            "count": count,
            "changes": board.changes_by_card(state, changes),
        }
        if cubes not in (c.NONE, state.die_colour):
            event["plundered"] = COLOURS[cubes]
        if state.extras:
            event["card"] = self._id(state.extras[0])
        self.events.append(event)

    def turned(self, die: int, before: int, rolled: bool) -> None:
        state = self._state
        self.events.append(
            {
                "type": "die_turned",
                "seat": state.seat,
                "colour": COLOURS[die],
                "before": before,
                "face": state.supply.dice[die],
                "rolled": rolled,
                "card": self._id(state.source),
            }
        )

    def took(self, why: Why) -> None:
        self._cubes(why, self._state.hand, {"at": "reserve"}, {"at": "hand"})

    def stole(self, victim: int, index: int, count: int) -> None:
        self._cubes("steal", count, {"at": "wagon", "seat": victim, "index": index}, {"at": "hand"})

    def lost(self, index: int) -> None:
        self._cubes("lose", 1, {"at": "wagon", "seat": self._state.seat, "index": index}, {"at": "reserve"})

    def loaded(self, index: int) -> None:
        self._cubes("load", 1, {"at": "hand"}, {"at": "wagon", "seat": self._state.seat, "index": index})

    def laid(self, card: int, count: int) -> None:
        self._cubes("fill", count, {"at": "hand"}, {"at": "card", "seat": self._state.seat, "card": self._id(card)})
        self.restate()

    def returning(self) -> None:
        """Called just before the change, while the handful can still be counted."""
        self._cubes("return", self._state.hand, {"at": "hand"}, {"at": "reserve"})

    def dispatched(self, index: int, wagon: int, cubes: int) -> None:
        full = board.loaded_wagon(self._state.pack, wagon, cubes)
        self.events.append({"type": "dispatch", "seat": self._state.seat, "index": index, "wagon": full})
        self.restate()

    def took_wagon(self, shown_at: int) -> None:
        state = self._state
        camp = state.camps[state.seat]
        forced_by = cause(state, camp, BLIND_WAGONS) if shown_at == c.NONE else c.NONE
        self.events.append(
            {
                "type": "wagon_taken",
                "seat": state.seat,
                "index": state.vacancy,
                "display": None if shown_at == c.NONE else shown_at,
                "wagon": board.loaded_wagon(state.pack, camp.wagons[state.vacancy], 0),
                "card": board.card_id(state, board.wagon_giver(state) if forced_by == c.NONE else forced_by),
            }
        )

    def swapped(self, index: int, shown_at: int, returned: int) -> None:
        state = self._state
        camp = state.camps[state.seat]
        self.events.append(
            {
                "type": "swap",
                "seat": state.seat,
                "index": index,
                "display": shown_at,
                "wagon": board.loaded_wagon(state.pack, camp.wagons[index], camp.loads[index]),
                "given": board.wagon_face(state.pack, state.supply.display[shown_at]),
                "returned": board.heap_counts(returned),
                "card": self._id(state.source),
            }
        )

    def moved_stash(self, source: int, target: int, count: int) -> None:
        state = self._state
        self.events.append(
            {
                "type": "stash",
                "seat": state.seat,
                "colour": COLOURS[state.colour],
                "count": count,
                "source": SYMBOLS[source],
                "target": SYMBOLS[target],
                "card": self._id(state.source),
            }
        )
        self.restate()

    def showed_wagon(self) -> None:
        state = self._state
        face = board.wagon_face(state.pack, state.supply.display[state.gap])
        self.events.append({"type": "wagon_shown", "index": state.gap, "wagon": face})

    def drew(self) -> None:
        state = self._state
        seat, cards = state.seat, [self._id(card) for card in state.drawn]
        event: DrawEvent = {"type": "draw", "seat": seat, "deck": COLOURS[state.deck], "count": len(cards)}
        if state.source != c.NONE:
            event["card"] = self._id(state.source)
        self.events.append(event)
        self.events.append({"type": "drawn", "only": seat, "seat": seat, "cards": cards})

    def kept(self, card: int, returned: int) -> None:
        state = self._state
        now = board.standings_of(state)
        self.events.append(
            {
                "type": "keep",
                "seat": state.seat,
                "card": self._id(card),
                "deck": COLOURS[state.deck],
                "returned": returned,
                "placed": None if card == state.curse else now[state.seat].cards[-1],
            }
        )
        self.restate(now)

    def cursed(self) -> None:
        state = self._state
        now = board.standings_of(state)
        giver, placed = state.giver[state.curse], now[state.seat].cards[-1]
        self.events.append(
            {"type": "curse", "seat": giver, "victim": state.seat, "card": placed["id"], "placed": placed}
        )
        self.restate(now)

    def passed(self, card: int) -> None:
        self.events.append({"type": "passed", "seat": self._state.seat, "card": self._id(card)})
        self.restate()

    def did(self, news: Text, values: dict[str, int]) -> None:
        state = self._state
        self.restate()
        self.events.append(
            {
                "type": "news",
                "seat": state.seat,
                "card": self._id(state.source),
                "says": {
                    "en": news_text(acting(state), news, values, "en"),
                    "fr": news_text(acting(state), news, values, "fr"),
                },
                "board": board.board_of(state, self.standings),
            }
        )

    def note(self, news: News, seat: int, card: int) -> None:
        self.events.append({"type": news, "seat": seat, "card": self._id(card)})

    def changed(self, news: News, seat: int, card: int) -> None:
        """News that may change a status or a score."""
        self.note(news, seat, card)
        self.restate()

    def _id(self, card: int) -> str:
        return self._state.pack.cards[card].id

    def _cubes(self, why: Why, count: int, source: Spot, target: Spot) -> None:
        if not count:
            return
        state = self._state
        event: CubesEvent = {
            "type": "cubes",
            "why": why,
            "seat": state.seat,
            "colour": COLOURS[state.colour],
            "count": count,
            "source": source,
            "target": target,
            "card": board.card_id(state, state.source),
        }
        for spot in (source, target):
            if spot["at"] == "wagon":
                camp, index = state.camps[spot["seat"]], spot["index"]
                event["wagon"] = board.loaded_wagon(state.pack, camp.wagons[index], camp.loads[index])
        self.events.append(event)

    def restate(self, standings: list[board.Standing] | None = None) -> None:
        """Tells of each status and score that has changed. New cards, and cubes on cards, have their own events."""
        standings = standings or board.standings_of(self._state)
        for seat, (before, now) in enumerate(zip(self.standings, standings, strict=True)):
            known = {card["id"]: card for card in before.cards}
            for new in now.cards:
                old = known.get(new["id"], new)
                if old != new and old["cubes"] == new["cubes"]:
                    self.events.append({"type": "status", "seat": seat, "placed": new})
            if before.score != now.score:
                self.events.append({"type": "score", "seat": seat, "score": now.score})
        self.standings = standings
