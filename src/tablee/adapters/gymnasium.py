"""Huns for Gymnasium: one learner against bots. Importing this module registers `tablee/Huns-v0`."""

from tablee.adapters._extras import require

require("gymnasium", "gymnasium")

from typing import cast

import gymnasium

from tablee.adapters._solo import Opponent, SoloEnv
from tablee.huns import Pack

__all__ = ["SoloEnv", "env"]

_NAME = "tablee/Huns-v0"

gymnasium.register(_NAME, f"{__name__}:SoloEnv")


def env(
    players: int = 2, opponent: Opponent = "normal", pack: Pack | None = None, render_mode: str | None = None
) -> SoloEnv:
    """With none of Gymnasium's wrappers. `opponent` plays the other seats."""
    made = gymnasium.make(_NAME, players=players, opponent=opponent, pack=pack, render_mode=render_mode)
    return cast(SoloEnv, made.unwrapped)
