"""A pack's rows, checked and read into cards and wagons. `files` gets those rows from files."""

from tablee.huns.packs.pack import EDITIONS, MAX_CARDS, Pack, standard_pack
from tablee.huns.packs.problems import PackError

__all__ = ["EDITIONS", "MAX_CARDS", "Pack", "PackError", "standard_pack"]
