"""Huns for Gymnasium: one learner against bots."""

from tablee.adapters._extras import require

require("gymnasium", "gymnasium")

from gymnasium.envs.registration import EnvSpec

from tablee.adapters._solo import SoloEnv
from tablee.huns import Pack

__all__ = ["SoloEnv", "env"]


def env(players: int = 2, opponent: str = "normal", pack: Pack | None = None) -> SoloEnv:
    """`opponent` is the level of the bots in the other seats."""
    made = SoloEnv(players, opponent, pack)
    made.spec = EnvSpec(
        "tablee/Huns-v0", f"{__name__}:SoloEnv", kwargs={"players": players, "opponent": opponent, "pack": pack}
    )
    return made
