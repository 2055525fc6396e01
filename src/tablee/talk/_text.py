"""A message's text: one line, bounded, and otherwise kept as typed."""

from tablee.core.match import Refused
from tablee.tables.names import MAX_CODE_POINTS_EACH, Characters, is_blank, tidied

MAX_CHARACTERS = 280
MAX_CODE_POINTS = 1000


def clean_text(typed: str, characters_of: Characters) -> str:
    text = tidied(typed)
    if is_blank(text):
        raise Refused("talk_empty", "A message needs at least one visible character.")
    if len(text) <= MAX_CODE_POINTS:
        sizes = [*map(len, characters_of(text))]
        if len(sizes) <= MAX_CHARACTERS and max(sizes) <= MAX_CODE_POINTS_EACH:
            return text
    raise Refused("talk_too_long", f"A message has {MAX_CHARACTERS} characters at most.")
