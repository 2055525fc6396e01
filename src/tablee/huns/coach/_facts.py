"""What a move is sure to do, as reasons for or against it. Nothing here reads a hidden card or a die to come."""

from collections.abc import Iterator

from tablee.huns.rules import codes as c
from tablee.huns.rules.cards import lacking
from tablee.huns.rules.cubes import empty_slots, free_slots
from tablee.huns.rules.legal import list_legal
from tablee.huns.rules.names import COLOURS
from tablee.huns.rules.state import State
from tablee.huns.shapes import Deed, Fact, Preview, Question, Wagon, WagonFace
from tablee.huns.views.previews import preview_of
from tablee.huns.views.view import Views

_LAST_TURN = 4


class Facts:
    """About the decision that `state` waits for. Lists put the weightiest fact first."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._view = Views(state).of([state.seat])
        self._camp = self._view["seats"][state.seat]
        self._previews = dict(zip(state.legal, self._view["previews"], strict=True))
        totals = [camp["score"]["total"] for camp in self._view["seats"]]
        self._best_rival = max(total for seat, total in enumerate(totals) if seat != state.seat)
        self._lead = totals[state.seat] - self._best_rival

    @property
    def question(self) -> Question:
        question = self._view["question"]
        assert question is not None
        return question

    def deed(self, action: int) -> Deed:
        preview = self._previews[action]
        verb, _, what = preview["action"].partition(" ")
        wagon: WagonFace | None = None
        if verb in ("load", "unload"):
            wagon = self._camp["wagons"][int(what)]
        elif verb == "wagon" and what != "pile":
            wagon = self._view["display"][int(what)]
        face: WagonFace | None = None if wagon is None else {"symbol": wagon["symbol"], "slots": wagon["slots"]}
        deed: Deed = {"action": preview["action"], "count": preview.get("count", 0), "wagon": face}
        if "says" in preview:
            deed["says"] = preview["says"]
        return deed

    def merits(self, action: int) -> list[Fact]:
        preview = self._previews[action]
        found: list[Fact] = []
        if self.ends_ahead(action):
            found.append({"kind": "ends_ahead", "count": self._lead})
        found += self._of_cubes(preview)
        if not found and preview.get("points", 0) > 0:
            found.append({"kind": "scores", "count": preview["points"]})
        found += self._of_verb(preview)
        found += self._denials(preview)
        own = {card["id"] for card in self._camp["cards"]}
        for card in preview.get("sets_off", []):
            if card in own and self._state.pack.cards[self._state.pack.card_numbers[card]].deck != c.CURSES:
                found.append({"kind": "sets_off", "card": card})
        return found

    def flaws(self, action: int) -> list[Fact]:
        preview = self._previews[action]
        verb, count = preview["action"].partition(" ")[0], preview.get("count", 0)
        found: list[Fact] = []
        if self._lead < 0 and self._ends_game(preview):
            found.append({"kind": "ends_behind", "count": -self._lead})
        if preview.get("points", 0) < 0:
            found.append({"kind": "costs", "count": -preview["points"]})
        if preview.get("wasted") or (verb == "plunder" and not count):
            found.append({"kind": "brings_nothing"})
        lost = count - preview["fits"] if preview.get("fillable") == [] else preview.get("surplus", 0)
        if lost := count if verb == "return" else lost:
            found.append({"kind": "wastes", "count": lost})
        return found

    def ends_ahead(self, action: int) -> bool:
        return self._lead > 0 and self._ends_game(self._previews[action])

    def _ends_game(self, preview: Preview) -> bool:
        """Whether the move makes this round the last. Cubes that go straight back to the reserve would not."""
        verb = preview["action"].partition(" ")[0]
        if self._view["last_round"] is not None or verb not in ("draw", "plunder"):
            return False
        if verb == "draw":
            return self._view["decks"].get(preview["colour"]) == 1
        return preview["fits"] == self._view["reserve"].get(preview["colour"])

    def _of_cubes(self, preview: Preview) -> Iterator[Fact]:
        verb, _, what = preview["action"].partition(" ")
        if verb == "fill":
            yield {"kind": "fills" if preview["completes"] else "feeds", "card": what}
        if "fits" not in preview or "colour" not in preview or not preview["count"]:
            return
        wagon = self._completed(self._state.seat, preview, int(what) if verb == "load" else None)
        if wagon is not None:
            points = preview.get("points") or self._state.pack.players + self._symbol_gain(wagon)
            yield {"kind": "dispatches", "symbol": wagon["symbol"], "count": points}
            return
        for card in preview.get("fillable", []):
            if preview["count"] >= self._gaps_on(card):
                yield {"kind": "fills", "card": card}
                return
        if verb == "load":
            yield {"kind": "nears", "count": self._gaps(self._state.seat, int(what)) - preview["fits"]}
        elif preview["fits"]:
            yield {"kind": "loads", "count": preview["fits"]}
        elif preview["fillable"]:
            yield {"kind": "feeds", "card": preview["fillable"][0]}

    def _of_verb(self, preview: Preview) -> Iterator[Fact]:
        verb, _, what = preview["action"].partition(" ")
        if verb == "draw":
            yield {"kind": "draws", "count": preview["count"], "colour": preview["colour"]}
        elif verb == "keep":
            yield {"kind": "effect", "card": what}
        elif verb in ("raid", "use") and not preview.get("wasted"):
            yield {"kind": "hauls", "count": preview["count"]} if preview["count"] else {"kind": "effect", "card": what}
        elif verb == "end" and any(each["action"].startswith("raid") for each in self._previews.values()):
            yield {"kind": "saves_raid"}
        elif verb == "accept":
            yield {"kind": "spares", "count": self._state.pack.players}
        elif verb == "flee" and (curse := self.question["card"]) is not None:
            yield {"kind": "escapes", "card": curse}
        elif verb in ("curse", "seat") and self._view["seats"][int(what)]["score"]["total"] == self._best_rival:
            yield {"kind": "hits_rival", "seat": int(what)}
        elif verb == "wagon" and what != "pile":
            yield from self._of_wagon(self._view["display"][int(what)])

    def _of_wagon(self, wagon: WagonFace) -> Iterator[Fact]:
        free = {slot["colour"] for own in self._camp["wagons"] for slot in own["layout"] if slot["cube"] is None}
        if new := [colour for colour in COLOURS if wagon["slots"].get(colour) and colour not in free]:
            yield {"kind": "widens", "colour": max(new, key=lambda colour: wagon["slots"].get(colour, 0))}
        if self._camp["dispatched"] and self._symbol_gain(wagon):
            yield {"kind": "symbol", "symbol": wagon["symbol"]}

    def _symbol_gain(self, wagon: WagonFace) -> int:
        symbols, score = [*self._camp["dispatched"], wagon["symbol"]], self._camp["score"]
        before = max(score["same_symbol"], score["different_symbols"])
        return max(symbols.count(wagon["symbol"]), len(set(symbols)), before) - before

    def _denials(self, preview: Preview) -> Iterator[Fact]:
        """The die would have let the next player dispatch a wagon."""
        state = self._state
        if "face" not in preview or state.turn == _LAST_TURN or state.extras:
            return
        theirs = state.copy()
        rival = theirs.seat = theirs.active = (state.seat + 1) % state.pack.players
        theirs.turn += 1
        plunder = c.PLUNDER + COLOURS.index(preview["action"].split()[1])
        if plunder in list_legal(theirs) and self._completed(rival, preview_of(theirs, plunder), None) is not None:
            yield {"kind": "denies", "seat": rival}

    def _completed(self, seat: int, handful: Preview, only: int | None) -> Wagon | None:
        """A wagon of that seat which the handful can fill."""
        state, colour = self._state, COLOURS.index(handful["colour"])
        for index, wagon in enumerate(self._view["seats"][seat]["wagons"]):
            fits = min(handful["fits"], free_slots(state, state.camps[seat], index, colour))
            if only in (None, index) and fits >= self._gaps(seat, index):
                return wagon
        return None

    def _gaps_on(self, card: str) -> int:
        state = self._state
        number = state.pack.card_numbers[card]
        return lacking(state, state.camps[state.seat], number)

    def _gaps(self, seat: int, index: int) -> int:
        """The cubes that the wagon needs to leave."""
        camp = self._state.camps[seat]
        return max(1, empty_slots(self._state, camp, index) - camp.slack)
