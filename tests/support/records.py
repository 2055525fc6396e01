"""Real games of Huns, as records and as finished tables."""

import copy
import random

from tablee import huns
from tests.huns.positions import FROZEN
from tests.support.client import play_huns, seated


def played_game(players, seed):
    game, rng = huns.Game(players=players, seed=seed, pack=FROZEN), random.Random(seed)
    while not game.is_over:
        game.apply(rng.choice(game.legal_actions()))
    return game


def finished_table(server, bots=1):
    """The client who played it, and took some moves back."""
    (client,) = seated(server, seats=("open", *["bot:random"] * bots))
    rng = random.Random(1)
    while not client.is_over:
        play_huns([client], rng, moves=5)
        if client.view["can_undo"]:
            client.move("undo")
    client.close()
    return client


def from_a_later_version(record):
    """The same game of either kind, with events, keys and an option that this version has never heard of."""
    later = copy.deepcopy(record)
    for step in later["steps"]:
        for part in (step, step["action"], *step["events"]):
            part["glow"] = "<img src=x>"
        step["events"] = [{"type": "fanfare", "seat": 99}, *step["events"], {"type": "encore"}]
        for event in step["events"]:
            if event["type"] == "undo":
                event["events"] += 2
    for part in (later, later["options"], later["result"]):
        part["glow"] = True
    return later
