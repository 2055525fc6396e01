"""Huns for OpenSpiel. Importing this module registers the game `tablee_huns`."""

from tablee.adapters._extras import require

require("pyspiel", "openspiel")

import pyspiel

from tablee.adapters._ismcts import IsmctsBot
from tablee.adapters._spiel import GAME_TYPE, HunsGame

__all__ = ["IsmctsBot"]

pyspiel.register_game(GAME_TYPE, HunsGame)
