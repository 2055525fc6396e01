"""One recorded game for each ending. After a deliberate change of rules: `python -m tests.huns.recorded`."""

import gzip
import json
from itertools import count, islice
from pathlib import Path

from tablee import huns
from tablee.core.match import Resign
from tests.huns.playing import people, random_play, started
from tests.huns.positions import FROZEN

ENDINGS = ("reserve", "deck", "rounds", "resigned")


def path_of(ending):
    return Path(__file__).with_name("records") / f"{ending}.json.gz"


def load(ending):
    return json.loads(gzip.decompress(path_of(ending).read_bytes()))


def _idle(game):
    """Uses as few cards and cubes as it can."""
    previews = game.view(game.to_move)["previews"]
    least = min(previews, key=lambda each: (each["action"].startswith("draw"), each.get("fits", 0)))
    return game.parse_action(least["action"])


def _played(ending):
    for seed in count():
        game = huns.Game({"reserve": 4, "deck": 3, "rounds": 2}[ending], seed, FROZEN)
        bot = huns.make_bot("normal" if ending == "reserve" else "random", seed=seed)
        while not game.is_over:
            game.apply(_idle(game) if ending == "rounds" else bot.choose(game))
        if game.view()["outcome"]["ending"]["reason"] == ending:
            return game.record()
    raise AssertionError


def _resigned():
    head, match, start = started(2, 0)
    steps = [start, *islice(random_play(match, 2, 0), 30)]
    steps.append(match.act(Resign(0, True), people(2)))
    result = {"scores": match.result.scores, "winners": match.result.winners}
    return {**head, "steps": [{"action": step.action, "events": step.events} for step in steps], "result": result}


if __name__ == "__main__":
    for name in ENDINGS:
        record = _resigned() if name == "resigned" else _played(name)
        path_of(name).write_bytes(gzip.compress(json.dumps(record).encode(), mtime=0))
