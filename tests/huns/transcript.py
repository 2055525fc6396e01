"""Prints what the engine does from fixed seeds, and with odd arguments, for comparing its two builds."""

import copy
import json
import pickle
from hashlib import blake2b

import numpy

from tablee import huns
from tablee.huns.bots import NAMES
from tests.huns.playing import ODD_PACK, WIDE_PACK
from tests.huns.random_packs import random_pack

ODD_ARGUMENTS = [numpy.int64(1), numpy.uint8(3), numpy.float32(1), True, -1, 2**70, 1.0, "1", b"1", None, [1], {}]


class Named(huns.Game):
    name = "a user's own"


def digest(value):
    return blake2b(json.dumps(value).encode(), digest_size=8).hexdigest()


def copies(original):
    return [pickle.loads(pickle.dumps(original)), copy.deepcopy(original)]


def print_games():
    for seed, pack in enumerate([None, ODD_PACK] * 6 + [WIDE_PACK] * 6 + [*map(random_pack, range(12))]):
        game = huns.Game(2 + seed % 3, seed, pack)
        print(game.play_out(seed), game.scores(), digest(game.record()))
    for players, level in enumerate(NAMES):
        game, bot = Named(2 + players % 3, 2**64 - 1), huns.make_bot(level, 1, iterations=8)
        for _ in range(60):
            game.apply(bot.choose(game))
        print(level, game.name, digest(game.record()), [twin.choose(game) for twin in copies(bot)])
        for twin in [*copies(game), game.clone(), game.redeal(0, 1), *copies(game.redeal(1, 2))]:
            print(type(twin).__name__, twin.play_out(-5), digest(twin.view(0)))


def print_odd_calls():
    calls = {
        "players": lambda game, value: huns.Game(value, 1).players,
        "seed": lambda game, value: value is None or huns.Game(2, value).record(),
        "pack": lambda game, value: huns.Game(2, 1, value).players,
        "apply": lambda game, value: (game.apply(value), game.record()),
        "action_name": lambda game, value: game.action_name(value),
        "parse_action": lambda game, value: game.parse_action(value),
        "view": lambda game, value: game.view(value),
        "play_out": lambda game, value: value is None or game.play_out(value),
        "redeal": lambda game, value: game.redeal(value, 1).legal_actions(),
        "record": lambda game, value: huns.replay(value).players,
        "steps": lambda game, value: huns.replay(game.record(), value).view(),
        "level": lambda game, value: huns.make_bot(value, 1).choose(game),
        "bot's seed": lambda game, value: value is None or huns.make_bot("random", value).choose(game),
        "iterations": lambda game, value: huns.make_bot("normal", 1, iterations=value).choose(game),
        "seconds": lambda game, value: huns.make_bot("normal", 1, seconds=value).choose(game),
    }
    for name, call in calls.items():
        for value in ODD_ARGUMENTS:
            try:
                outcome = digest(call(huns.Game(2, 1), value))
            except (TypeError, ValueError) as error:
                outcome = repr(error)
            print(name, repr(value), outcome)


if __name__ == "__main__":
    print_games()
    print_odd_calls()
