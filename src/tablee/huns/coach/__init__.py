"""Hints during a game, and its analysis afterwards. A move is judged on what the deciding seat could see."""

from tablee.huns.coach._curve import curve
from tablee.huns.coach._facts import named
from tablee.huns.coach._hint import hint, valuation
from tablee.huns.coach._review import review, review_of_line

__all__ = ["curve", "hint", "named", "review", "review_of_line", "valuation"]
