"""Computer players for Huns."""

from tablee.huns.bots._levels import LEVELS, Bot, make_bot

__all__ = ["LEVELS", "Bot", "make_bot"]
