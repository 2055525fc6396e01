"""What a move is sure to do, as reasons for or against it. Nothing here reads a hidden card or a die to come."""

from collections.abc import Collection, Iterator

from tablee.huns.bots.outlook import Outlook
from tablee.huns.bots.policy import price
from tablee.huns.bots.rates import rates_of
from tablee.huns.coach.shapes import Deed, Fact
from tablee.huns.rules import codes as c
from tablee.huns.rules.cards import lacking
from tablee.huns.rules.cubes import may_load, room
from tablee.huns.rules.legal import list_legal
from tablee.huns.rules.names import COLOURS, SYMBOLS
from tablee.huns.rules.score import is_met, own_points
from tablee.huns.rules.state import State
from tablee.huns.views.foresight import Foresight, settled_scores
from tablee.huns.views.previews import gaps
from tablee.huns.views.shapes import Preview, Question, WagonFace
from tablee.huns.views.view import Views

_LAST_TURN = 4
_CLEARLY_BEST = 0.5  # points between a rival's best die and their next


def _carried_out(state: State, action: int) -> Foresight:
    """The move and all that follows. If its cubes can then fill a wagon, they go on the one that scores most."""
    sight = Foresight(state).load_all(action) if _is_load(state, action) else Foresight(state).play(action)
    after = sight.state
    if sight.departures or after.ask != c.ASK_PLACE or after.seat != state.seat or state.ask == c.ASK_PLACE:
        return sight
    loaded = [Foresight(state).play(action).load_all(each) for each in after.legal if _is_load(after, each)]
    sent = [each for each in loaded if each.departures]
    return max(sent, key=lambda each: settled_scores(each.state)[state.seat], default=sight)


def _is_load(state: State, action: int) -> bool:
    return c.LOAD <= action < state.pack.unload


def _dispatched(sight: Foresight) -> int | None:
    """The first of the mover's wagons to leave."""
    return next((wagon for seat, wagon in sight.departures if seat == sight.before.seat), None)


def _lead(scores: list[int], seat: int) -> int:
    return scores[seat] - max(scores[:seat] + scores[seat + 1 :])


def named(state: State, action: int) -> tuple[Question, Deed]:
    """What a page needs to put a move into words."""
    facts = Facts(state)
    return facts.question, facts.deed(action)


class Facts:
    """About the decision that `state` waits for. Lists put the weightiest fact first.

    A load stands for all that fits, as a tap on the wagon does. `enders` are the actions that a search found to make
    this round the last, beyond those whose previews show it.
    """

    def __init__(self, state: State, enders: Collection[int] = ()) -> None:
        self._state = state
        self._enders = enders
        self._outlook = Outlook(state, rates_of(state.pack))
        self._view = Views(state).of([state.seat])
        self._camp = self._view["seats"][state.seat]
        previews = [each.get("all", each) for each in self._view["previews"]]
        self._previews = dict(zip(state.legal, previews, strict=True))
        self._sights = {action: _carried_out(state, action) for action in state.legal}
        self._scores = settled_scores(state)
        self._best_rival = self._scores[state.seat] - _lead(self._scores, state.seat)

    @property
    def question(self) -> Question:
        question = self._view["question"]
        assert question is not None
        return question

    def deed(self, action: int) -> Deed:
        preview, name = self._previews[action], self._state.pack.action_names[action]
        verb, _, what = name.partition(" ")
        wagon: WagonFace | None = None
        if verb in ("load", "unload"):
            wagon = self._camp["wagons"][int(what)]
        elif verb == "wagon" and what != "pile":
            wagon = self._view["display"][int(what)]
        face: WagonFace | None = None if wagon is None else {"symbol": wagon["symbol"], "slots": wagon["slots"]}
        deed: Deed = {"action": name, "count": preview.get("count", 0), "wagon": face}
        if verb in ("load", "unload") and (nth := self._nth(int(what))):
            deed["nth"] = nth
        if "says" in preview:
            deed["says"] = preview["says"]
        return deed

    def merits(self, action: int) -> list[Fact]:
        preview = self._previews[action]
        found: list[Fact] = []
        if self.ends_ahead(action):
            found.append({"kind": "ends_ahead", "count": self._lead_after(action)})
        found += self._of_cubes(action)
        found += self._of_treasure(action)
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
        if self._lead_after(action) < 0 and self._ends_game(action):
            found.append({"kind": "ends_behind", "count": -self._lead_after(action)})
        if preview.get("points", 0) < 0 and self._deck_kept(preview) == c.MERCENARIES:
            found.append({"kind": "owes", "count": 1, "card": preview["action"].split()[1]})
        elif preview.get("points", 0) < 0:
            found.append({"kind": "costs", "count": -preview["points"]})
        if preview.get("wasted") or (verb == "plunder" and not count):
            found.append({"kind": "brings_nothing"})
        # Once a wagon has left, the rest of the handful may fit on the next.
        is_stuck = preview.get("fillable") == [] and not self._sights[action].departures
        if lost := preview.get("surplus", count - preview["fits"] if is_stuck else 0):
            found.append({"kind": "wastes", "count": lost})
        return found

    def more_obvious(self, action: int) -> int | None:
        """The move that scores the most at once, or else places the most cubes, if it outdoes this one at that."""

        def appeal(each: int) -> tuple[int, int]:
            points = settled_scores(self._sights[each].state)[self._state.seat] - self._scores[self._state.seat]
            return points, self._previews[each].get("fits", 0)

        obvious = max(self._state.legal, key=appeal)
        return obvious if appeal(obvious) > max(appeal(action), (0, 0)) else None

    def ends_ahead(self, action: int) -> bool:
        return self._lead_after(action) > 0 and self._ends_game(action)

    def _lead_after(self, action: int) -> int:
        return _lead(settled_scores(self._sights[action].state), self._state.seat)

    def _ends_game(self, action: int) -> bool:
        """Whether the move makes this round the last. Cubes that go straight back to the reserve would not."""
        if action in self._enders:
            return True
        preview = self._previews[action]
        if self._view["last_round"] is not None:
            return False
        is_plunder = preview["action"].startswith("plunder")
        return "last_round" in preview or (
            is_plunder and preview["fits"] == self._view["reserve"].get(preview["colour"])
        )

    def _of_cubes(self, action: int) -> Iterator[Fact]:
        state, preview, sight = self._state, self._previews[action], self._sights[action]
        camp = state.camps[state.seat]
        verb, _, what = preview["action"].partition(" ")
        if (wagon := _dispatched(sight)) is not None:
            points = settled_scores(sight.state)[state.seat] - self._scores[state.seat]
            fact: Fact = {"kind": "dispatches", "symbol": SYMBOLS[state.pack.symbols[wagon]], "count": points}
            nth = self._nth(camp.wagons.index(wagon)) if wagon in camp.wagons else None
            yield {**fact, "nth": nth} if nth else fact
        if verb == "fill":
            yield {"kind": "fills" if what in preview.get("fills", []) else "feeds", "card": what}
        if wagon is not None or "fits" not in preview or "colour" not in preview or not preview["count"]:
            return
        for card in preview.get("fillable", []):
            if preview["count"] >= self._gaps_on(card):
                yield {"kind": "fills", "card": card}
                return
        if verb == "load":
            yield {"kind": "nears", "count": gaps(state, camp, action - c.LOAD) - preview["fits"]}
        elif preview["fits"]:
            yield {"kind": "loads", "count": preview["fits"]}
        elif preview["fillable"]:
            yield {"kind": "feeds", "card": preview["fillable"][0]}

    def _of_verb(self, preview: Preview) -> Iterator[Fact]:
        verb, _, what = preview["action"].partition(" ")
        if verb == "draw":
            yield {"kind": "draws", "count": preview["count"], "colour": preview["colour"]}
            camp, deck = self._state.camps[self._state.seat], self._state.supply.decks[COLOURS.index(what)]
            best = max(sorted(deck), key=lambda card: self._outlook.kept(camp, card))
            yield {"kind": "hopes", "card": self._state.pack.cards[best].id}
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
            yield from self._of_wagon(int(what))

    def _deck_kept(self, preview: Preview) -> int:
        verb, _, card = preview["action"].partition(" ")
        return self._state.pack.cards[self._state.pack.card_numbers[card]].deck if verb == "keep" else c.NONE

    def _of_treasure(self, action: int) -> Iterator[Fact]:
        """It scores at the end only, whatever the running score shows."""
        preview, after = self._previews[action], self._sights[action].state
        if self._deck_kept(preview) != c.TREASURES:
            return
        state = self._state
        card = state.pack.card_numbers[preview["action"].split()[1]]
        camp = after.camps[state.seat]
        worth = own_points(after, camp, card) if state.pack.cards[card].points else state.pack.players
        if is_met(after, camp, card) and worth > 0:
            yield {"kind": "goal_met", "count": worth}
        elif not state.pack.cards[card].points:
            tenths = round(10 * self._outlook.power(state.camps[state.seat], card) / int(state.pack.players))
            if 5 <= tenths < 10:
                yield {"kind": "goal_likely", "count": 10 * tenths}

    def _nth(self, index: int) -> int | None:
        symbols = [wagon["symbol"] for wagon in self._camp["wagons"]]
        return symbols[: index + 1].count(symbols[index]) if symbols.count(symbols[index]) > 1 else None

    def _of_wagon(self, place: int) -> Iterator[Fact]:
        state, wagon = self._state, self._view["display"][place]
        camp, slots = state.camps[state.seat], [state.pack.slots[each] for each in state.supply.display]
        sizes = [max(1, c.size(each) - camp.slack) for each in slots]
        has_cubes = state.hand and state.ask == c.ASK_WAGON and may_load(state, camp, state.vacancy)
        if has_cubes and (fits := room(camp, slots[place], 0, state.colour)):
            yield {"kind": "loads", "count": min(state.hand, fits, sizes[place])}
        free = {slot["colour"] for own in self._camp["wagons"] for slot in own["layout"] if slot["cube"] is None}
        if new := [colour for colour in COLOURS if wagon["slots"].get(colour) and colour not in free]:
            yield {"kind": "widens", "colour": max(new, key=lambda colour: wagon["slots"].get(colour, 0))}
        if self._camp["dispatched"] and self._symbol_gain(wagon):
            yield {"kind": "symbol", "symbol": wagon["symbol"]}
        if sizes[place] == min(sizes) < max(sizes):
            yield {"kind": "small", "count": min(sizes)}

    def _symbol_gain(self, wagon: WagonFace) -> int:
        symbols, score = [*self._camp["dispatched"], wagon["symbol"]], self._camp["score"]
        before = max(score["same_symbol"], score["different_symbols"])
        return max(symbols.count(wagon["symbol"]), len(set(symbols)), before) - before

    def _denials(self, preview: Preview) -> Iterator[Fact]:
        """The die would have let the next player dispatch a wagon, or is clearly their best."""
        state = self._state
        if "face" not in preview or state.turn == _LAST_TURN or state.extras:
            return
        theirs = state.copy()
        rival = theirs.seat = theirs.active = (state.seat + 1) % state.pack.players
        theirs.turn += 1
        die = COLOURS.index(preview["action"].split()[1])
        plunder, legal = c.PLUNDER + die, list_legal(theirs)
        if plunder in legal and _dispatched(_carried_out(theirs, plunder)) is not None:
            yield {"kind": "denies", "seat": rival}
            return
        outlook = Outlook(theirs, rates_of(state.pack))
        prices = sorted((price(outlook, action), action % 5) for action in legal if action < c.END)
        others = [points for points, other in prices if other != die]
        if others and prices[-1][0] - others[-1] >= _CLEARLY_BEST:
            yield {"kind": "takes_best", "seat": rival}

    def _gaps_on(self, card: str) -> int:
        state = self._state
        number = state.pack.card_numbers[card]
        return lacking(state, state.camps[state.seat], number)
