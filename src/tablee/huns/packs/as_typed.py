"""A row as its designer typed it, so that a mistake found in its one spelling is told in their own words."""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from tablee.huns.packs import french, spelling
from tablee.huns.packs.messages import Message, Spelled, shown
from tablee.huns.packs.problems import Mistake


class Typed(NamedTuple):
    headings: Mapping[str, str]  # by column
    cells: Mapping[str, object]
    is_verbatim: bool  # from a designer's file; the editor sends English words that it shows in the reader's language

    def heading(self, column: str) -> str:
        typed = self.headings.get(column)
        if typed is not None and (self.is_verbatim or typed != column):
            return shown(typed.strip())
        return self._offered(french.heading(column))

    def retold(self, mistake: Mistake, column: str) -> Mistake:
        values = {name: self._value(each, name, column) for name, each in mistake.message.values.items()}
        suggestion = mistake.suggestion and self._offered(mistake.suggestion)
        return Mistake(mistake.message.key, suggestion=suggestion, **values)

    def _value(self, value: str | int, name: str, column: str) -> str | int:
        if isinstance(value, Message):
            return Message(value.key, **{key: self._value(each, name, column) for key, each in value.values.items()})
        if not isinstance(value, Spelled):
            return value
        for source in () if name == "choices" else (name,) if name in ("deck", "trigger") else (column, "effects"):
            cell = self.cells.get(source)
            typed = _runs(source, cell[: spelling.MAX_CELL]).get(value) if isinstance(cell, str) else None
            if typed and (self.is_verbatim or typed != value):
                return shown(typed)
        return self._offered(value)

    def _offered(self, words: str) -> str:
        """A French file is offered French words, whatever the language of the message."""
        deck = spelling.keyword(str(self.cells.get("deck", "")))
        has_french_deck = deck in ("equipement", "razzia", "mercenaire", "fleau", "tresor", "chariot")
        is_french = has_french_deck or french.are_french(self.headings.values())
        return words.french if is_french and isinstance(words, Spelled) else words


@lru_cache(maxsize=64)
def _runs(column: str, cell: str) -> dict[str, str]:
    """The shortest run of the cell's first words that gives each spelling."""
    words, runs = cell.replace(",", " ").replace(";", " ").split()[:30], dict[str, str]()
    for size in range(1, 5):
        for at in range(len(words) - size + 1):
            with suppress(Mistake):
                runs.setdefault(spelling.cell(column, run := " ".join(words[at : at + size])), run)
    return runs
