"""Studies that play many games: matches between Huns bots."""

from tablee.lab._arena import Contest, Standing, play_contest
from tablee.lab._entrants import BotError
from tablee.lab._statistics import wilson

__all__ = ["BotError", "Contest", "Standing", "play_contest", "wilson"]
