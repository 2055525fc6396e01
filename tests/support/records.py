"""Real games of Huns, as records and as finished tables."""

import random

from tablee import huns
from tests.support.client import play_huns, seated


def played_game(players, seed):
    game, rng = huns.Game(players=players, seed=seed), random.Random(seed)
    while not game.is_over:
        game.apply(rng.choice(game.legal_actions()))
    return game


def finished_table(server, bots=1):
    """The client who played it."""
    (client,) = seated(server, seats=("open", *["bot:random"] * bots))
    play_huns([client], random.Random(1))
    client.close()
    return client
