"""A card's text, in English and French."""

from tablee.huns.words.text.sentences import card_text

__all__ = ["card_text"]
