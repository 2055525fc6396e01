"""Huns, a dice-drafting game for 2 to 4 players."""

from tablee.huns._game import Game, IllegalAction, replay
from tablee.huns._pack import Pack, PackError, standard_pack
from tablee.huns._record import RecordError
from tablee.huns.bots import make_bot
from tablee.huns.packfiles import load_pack, pack_bytes, read_pack

__all__ = [
    "Game",
    "IllegalAction",
    "Pack",
    "PackError",
    "RecordError",
    "load_pack",
    "make_bot",
    "pack_bytes",
    "read_pack",
    "replay",
    "standard_pack",
]
