"""Sums up seeded games on packs of the first vocabulary. Any release can run it."""

import json
import random
import sys
from hashlib import blake2b

from tablee import huns
from tablee.adapters import pettingzoo


def summary(pack):
    """For each player count: the actions' names, then each position's legal actions and observations."""
    found = {}
    for players in (2, 3, 4):
        env, digest = pettingzoo.env(players, pack.without(pack.unplayable)), blake2b(digest_size=12)
        for seed in range(4):
            env.reset(seed=seed)
            game, rng = env.game, random.Random(seed)
            digest.update(json.dumps([game.action_name(each) for each in range(game.action_count)]).encode())
            while not game.is_over:
                for agent in env.possible_agents:
                    digest.update(b"".join(part.tobytes() for part in env.observe(agent).values()))
                legal = game.legal_actions()
                env.step(legal[int(rng.random() * len(legal))])
            digest.update(json.dumps([game.scores(), [step["action"] for step in game.record()["steps"]]]).encode())
        found[str(players)] = digest.hexdigest()
    return found


if __name__ == "__main__":
    print(json.dumps([{"pack": rows, "games": summary(huns.Pack(rows))} for rows in json.load(sys.stdin)]))
