"""How often a bot in the traveller's seat wins each stage of the road to the Khan. The argument is the number of runs.

uv run python benchmarks/huns_road.py 100
"""

import random
import sys
from collections import defaultdict
from statistics import mean, median

from tablee import huns
from tablee.core.match import Moment, Occupant, Start
from tablee.huns.road.shapes import RoadGame
from tablee.huns.road.stages import stages_of
from tablee.huns.table.match import RULES

TRAVELLERS = ("casual", "normal")
MOST_HELP = 3


def play(road: RoadGame, traveller: str, rng: random.Random) -> huns.Game:
    names = [traveller, *stages_of(road["seed"])[road["stage"]]["rivals"]]
    head = RULES.setup(len(names), RULES.options({"road": road}), rng.getrandbits(48), {})
    deal = RULES.open(head).act(Start(), Moment(0, [Occupant()] * len(names)))
    game = huns.replay({**head, "steps": [{"action": deal.action, "events": deal.events}]})
    bots = [huns.make_bot(level, rng.getrandbits(48), *style) for level, *style in (name.split(":") for name in names)]
    while game.to_move is not None:
        game.apply(bots[game.to_move].choose(game))
    return game


def report(traveller: str, runs: int) -> None:
    """The traveller keeps a card of its camp at random, and takes all the help that its losses earn."""
    rng, lengths, rounds = random.Random(0), [], []
    firsts: dict[int | str, list[bool]] = defaultdict(list)
    for seed in range(runs):
        card, games = None, 0
        for number, stage in enumerate(stages_of(seed)):
            losses = 0
            while True:
                game = play(RoadGame(seed=seed, stage=number, card=card, help=min(losses, MOST_HELP)), traveller, rng)
                view, has_won = game.view(0), 0 in game.winners()
                rounds.append(view["round"])
                if not losses:
                    firsts[number].append(has_won)
                    firsts[stage["twist"]].append(has_won)
                if has_won:
                    break
                losses += 1
            games += losses + 1
            held = [each["id"].partition("_")[0] for each in view["seats"][0]["cards"] if each["deck"] != "black"]
            card = rng.choice(held) if held else None
        lengths.append(games)
    print(f"{traveller}: {median(lengths)} games a run (at most {max(lengths)}), {mean(rounds):.1f} rounds a game")
    for kind in (int, str):
        print("  first tries:", ", ".join(f"{key} {mean(won):.0%}" for key, won in firsts.items() if type(key) is kind))


if __name__ == "__main__":
    for level in TRAVELLERS:
        report(level, int(sys.argv[1]) if sys.argv[1:] else 100)
