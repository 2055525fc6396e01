"""Hints during a game and a review after it, each judged on what the deciding seat could see."""

from tablee.huns.coach._hint import hint
from tablee.huns.coach._review import review

__all__ = ["hint", "review"]
