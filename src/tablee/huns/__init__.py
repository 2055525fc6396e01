"""Huns, a dice-drafting game for 2 to 4 players."""

from tablee.huns._batch import Batch
from tablee.huns._game import Game, IllegalAction, replay
from tablee.huns.bots import LEVELS, STYLES, make_bot
from tablee.huns.packs import Pack, PackError, standard_pack
from tablee.huns.packs.files import load_pack, pack_bytes, read_pack
from tablee.huns.records.format import RecordError

__all__ = [
    "LEVELS",
    "STYLES",
    "Batch",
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
