"""Huns, a dice-drafting game for 2 to 4 players."""

from tablee.huns._game import Game, IllegalAction, replay
from tablee.huns._pack import Pack, PackError, load_pack, standard_pack
from tablee.huns._record import RecordError
from tablee.huns.bots import make_bot

__all__ = [
    "Game",
    "IllegalAction",
    "Pack",
    "PackError",
    "RecordError",
    "load_pack",
    "make_bot",
    "replay",
    "standard_pack",
]
