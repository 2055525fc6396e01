"""Huns for PettingZoo."""

from tablee.adapters._extras import require

require("pettingzoo", "pettingzoo")

from tablee.adapters._aec import HunsEnv
from tablee.huns import Pack

__all__ = ["HunsEnv", "env"]


def env(players: int = 2, pack: Pack | None = None, render_mode: str | None = None) -> HunsEnv:
    """An AEC environment. It checks its own input, so it needs none of PettingZoo's wrappers."""
    return HunsEnv(players, pack, render_mode)
