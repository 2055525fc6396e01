"""Computer players for Huns."""

from tablee.huns.bots._levels import LEVELS, NAMES, STYLES, Bot, make_bot

__all__ = ["LEVELS", "NAMES", "STYLES", "Bot", "make_bot"]
