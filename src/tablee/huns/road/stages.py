"""The seven stages of a run: the cards that each brings in, its rivals and its twist."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Final, NamedTuple

from tablee.core.match import Refused
from tablee.core.rng import Rng
from tablee.huns.packs import Pack, standard_pack
from tablee.huns.records.shapes import Opening, OpeningCamp
from tablee.huns.road.shapes import RoadGame, RoadStage, Twist
from tablee.huns.rules.names import COLOURS, SYMBOLS, Colour

_EDITION: Final = 2  # of the standard pack, so that a run under way keeps its cards
_RESERVE: Final = 12
_DECK: Final = 5  # a deck of fewer cards is made up with copies

# For each deck, the plain cards, which come first, then the others. A stage brings in one more of each deck.
_LESSONS: Final = (
    ("saddlebags sickle torch", "scouts-horn felt-covers third-yoke lasso scales spare-wheel war-drum"),
    ("pasture mint market-day", "night-raid tribute forge barrow caravan ambush long-ride"),
    ("quartermaster herdsman cutpurse", "tax-collector archer smith outrider wainwright trader shaman"),
    ("drought famine rats", "fog rust mutiny lame-horses broken-axle blizzard toll"),
    ("golden-cup hoard sword-of-mars", "four-winds warlords-helm mosaic"),
)
_GEMS: Final = ("sapphire", "garnet", "jade", "onyx")  # one idea, so the first stage has them all


class _Rule(NamedTuple):
    """A twist. Each card is named by its deck and the stage that brought it in."""

    own: Sequence[tuple[Colour, int]] = ()
    theirs: Sequence[tuple[Colour, int]] = ()  # for each rival
    ahead: int = 0  # wagons that each rival has dispatched
    reserve: int = _RESERVE
    yellow: int | None = None  # in the reserve
    light: bool = False  # every wagon has a slot fewer


_TWISTS: Final[dict[Twist, _Rule]] = {
    "heirloom": _Rule(own=[("blue", 0)]),
    "light": _Rule(own=[("red", 0)], light=True),
    "lean": _Rule(reserve=8),
    "scarce": _Rule(yellow=6),
    "raiders": _Rule(own=[("red", 1), ("red", 2)], theirs=[("red", 1), ("red", 2)]),
    "escort": _Rule(theirs=[("green", 2)]),
    "cursed": _Rule(own=[("black", 2)]),
    "plague": _Rule(own=[("black", 1)], theirs=[("black", 1)]),
    "crowd": _Rule(light=True, reserve=14),
    "feud": _Rule(own=[("black", 0)], theirs=[("black", 0)], reserve=14),
    "ahead": _Rule(ahead=1),
    "hoard": _Rule(theirs=[("yellow", 1), ("yellow", 2)]),
    "guard": _Rule(theirs=[("blue", 0), ("green", 0)], reserve=14),
    "wrath": _Rule(own=[("black", 0)], ahead=1, reserve=14),
}

# Each stage's two twists, with their rivals. None of them searches, so they are as strong in a browser.
_STAGES: Final[Sequence[dict[Twist, str]]] = (
    {"heirloom": "beginner:glutton", "light": "beginner:racer"},
    {"lean": "easy:tinker", "scarce": "easy:hoarder"},
    {"raiders": "easy:raider", "escort": "easy:recruiter"},
    {"cursed": "casual:hexer", "plague": "casual:hexer"},
    {"crowd": "casual:racer casual:glutton", "feud": "casual:raider casual:tinker"},
    {"ahead": "steady:racer", "hoard": "steady:hoarder"},
    {"guard": "normal:spoiler", "wrath": "normal:spoiler"},
)


@lru_cache(maxsize=16)
def stages_of(seed: int) -> list[RoadStage]:
    """Nobody may change them. The next seed meets the other twist at every stage."""
    rng, orders = Rng(seed), []
    for tiers in _LESSONS:
        plain, others = (tier.split() for tier in tiers)
        rng.shuffle(plain)
        rng.shuffle(others)
        orders.append(plain + others)
    orders[-1].insert(0, _GEMS[0])
    stages, coins = [], Rng(seed // 2)
    for number, twists in enumerate(_STAGES):
        twist, rivals = [*twists.items()][(coins.below(2) + seed) % 2]
        given = dict.fromkeys([*_TWISTS[twist].own, *_TWISTS[twist].theirs])
        stages.append(
            RoadStage(
                twist=twist,
                twist_cards=[orders[COLOURS.index(deck)][stage] for deck, stage in given],
                new_cards=[order[number] for order in orders] + ([] if number else [*_GEMS[1:]]),
                rivals=rivals.split(),
            )
        )
    return stages


def set_up(game: RoadGame) -> tuple[Pack, Opening]:
    """Raises `Refused` for a card that cannot have been kept."""
    stages = stages_of(game["seed"])[: game["stage"] + 1]
    rule, known = _TWISTS[stages[-1]["twist"]], [id for stage in stages for id in stage["new_cards"]]
    standard = standard_pack(_EDITION).to_json()
    rows = [row for row in standard["cards"] if row["id"] in known]
    keepable = [row["id"] for row in rows if row["deck"] != "curse" and row["id"] not in stages[-1]["new_cards"]]
    if game["card"] not in (None, *keepable):
        raise Refused("bad_options", "road: the card must come from an earlier stage, and cannot be a curse.")

    given: Counter[str] = Counter()

    def camp(cards: Sequence[tuple[Colour, int]], kept: str | None, wagons: int) -> OpeningCamp:
        ids = []
        for id in [stages[stage]["new_cards"][COLOURS.index(deck)] for deck, stage in cards] + ([kept] if kept else []):
            given[id] += 1
            ids.append(id if given[id] == 1 else f"{id}_{given[id]}")
        return {"cards": ids, "dispatched": [*SYMBOLS[:wagons]]}

    camps = [camp(rule.own, game["card"], game["help"])]
    camps += [camp(rule.theirs, None, rule.ahead) for _ in stages[-1]["rivals"]]
    kinds = Counter(row["deck"] for row in rows)
    for row in rows:
        # Treasures have no copies in their deck: one that is met would score again at each draw.
        in_deck = 1 if row["deck"] == "treasure" else -(-_DECK // kinds[row["deck"]])
        row["copies"] = str(in_deck + given[row["id"]])
    wagons = [_lighter(row) for row in standard["wagons"]] if rule.light else standard["wagons"]
    reserve = dict.fromkeys(COLOURS, rule.reserve)
    reserve["yellow"] = rule.yellow or rule.reserve
    return Pack({"name": "Road", "cards": rows, "wagons": wagons}), {"camps": camps, "reserve": reserve}


def _lighter(wagon: dict[str, str]) -> dict[str, str]:
    """With a slot fewer of the colour that it has most of."""
    slots = Counter({colour: int(count) for count, colour in map(str.split, wagon["slots"].split(","))})
    slots[slots.most_common(1)[0][0]] -= 1
    return {**wagon, "slots": ", ".join(f"{count} {colour}" for colour, count in slots.items())}
