"""Sums up seeded games on the packs that it is given as JSON. Any release can run it."""

import json
import random
import sys
from hashlib import blake2b

from tablee import huns


def summary(pack):
    """For each player count: each position's legal moves by name, the moves and chance that follow, and the scores."""
    found = {}
    for players in (2, 3, 4):
        digest = blake2b(digest_size=12)
        for seed in range(4):
            game, rng = huns.Game(players, seed, pack.without(pack.unplayable)), random.Random(seed)
            while not game.is_over:
                legal = {game.action_name(each): each for each in game.legal_actions()}
                names = sorted(legal)
                digest.update(json.dumps(names).encode())
                game.apply(legal[names[int(rng.random() * len(names))]])
            digest.update(json.dumps([game.scores(), [step["action"] for step in game.record()["steps"]]]).encode())
        found[str(players)] = digest.hexdigest()
    return found


if __name__ == "__main__":
    print(json.dumps([summary(huns.Pack(rows)) for rows in json.load(sys.stdin)], indent=1))
