"""All that the lab and the adapters use beyond `tablee.huns`. It is not public, and it never hands out a `State`."""

from tablee.huns.bots import NAMES as BOT_NAMES
from tablee.huns.bots import Bot as OurBot
from tablee.huns.engine._probe import DRAWS, PLUNDERS, Probe, Rerun
from tablee.huns.engine._trail import Trail
from tablee.huns.engine._trial import original, play_trial
from tablee.huns.rules.names import COLOURS, DECKS, PLAYERS, Colour
from tablee.huns.rules.score import rewards
from tablee.huns.views.shapes import Words
from tablee.huns.words import Card
from tablee.huns.words.text import card_text

__all__ = [
    "BOT_NAMES",
    "COLOURS",
    "DECKS",
    "DRAWS",
    "PLAYERS",
    "PLUNDERS",
    "Card",
    "Colour",
    "OurBot",
    "Probe",
    "Rerun",
    "Trail",
    "Words",
    "card_text",
    "original",
    "play_trial",
    "rewards",
]
