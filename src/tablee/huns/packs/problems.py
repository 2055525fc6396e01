"""What is wrong with a pack, and where."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Final, NamedTuple

from tablee.core.i18n import Language
from tablee.huns.packs.messages import Message, translated

MAX_PROBLEMS: Final = 500


@dataclass(frozen=True)
class Problem:
    """`place` is a sheet, a file, `pack` or an entry such as `card 3 (Lasso)`. It is empty for a CSV file's rows."""

    place: str = ""
    row: int | None = None  # as a spreadsheet numbers it
    column: str | None = None
    message: str = ""
    suggestion: str | None = None  # what to write instead
    card: str | None = None  # the name in that row

    def __str__(self) -> str:
        return self._told("en")

    def _told(self, language: Language) -> str:
        row = self.row and Message(
            "row-with-name" if self.card else "row-number", number=self.row, name=self.card or ""
        )
        parts = (Message("pack") if self.place == "pack" else self.place, row, self.column)
        where = ", ".join(translated(part, language) for part in parts if part)
        told = self.message
        if self.suggestion:
            told = Message("with-suggestion", message=told, meant=self.suggestion)
        return translated(Message("with-place", place=where, message=told) if where else told, language)


class Entry(NamedTuple):
    """Where a card or a wagon stands in a list. It is put into words only once it has a mistake."""

    kind: str
    number: int
    name: str

    def place(self) -> Message:
        return Message("card-with-name" if self.name else f"{self.kind}-number", number=self.number, name=self.name)


class PackError(ValueError):
    """Lists every mistake found, each with its place."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class Mistake(ValueError):
    """One thing wrong, known to code that does not know where it is reading. The arguments are a `Message`'s."""

    def __init__(self, key: str, /, *, suggestion: str | None = None, **values: str | int) -> None:
        self.message = Message(key, **values)
        self.suggestion = suggestion
        super().__init__(self.message)

    def alone_in(self, place: str) -> PackError:
        return PackError([Problem(place, message=self.message)])


class Check:
    """Gathers mistakes, so that all are reported at once. It lets pass those whose message's key is in `allowed`.

    `is_verbatim` says that the rows are as a designer typed them, and so are quoted and never translated.
    """

    def __init__(self, allowed: Collection[str] = ()) -> None:
        self._allowed = allowed
        self.is_verbatim = False
        self._problems: dict[Problem, None] = {}

    def note(self, origin: Problem | Entry, column: str | None, mistake: Mistake) -> None:
        if mistake.message.key in self._allowed:
            return
        if isinstance(origin, Entry):
            origin = Problem(origin.place())
        self._problems[replace(origin, column=column, message=mistake.message, suggestion=mistake.suggestion)] = None
        if len(self._problems) > MAX_PROBLEMS:
            more = Message("more-mistakes", limit=MAX_PROBLEMS)
            raise PackError([*list(self._problems)[:MAX_PROBLEMS], Problem("pack", message=more)])

    @contextmanager
    def at(self, origin: Problem | Entry, column: str | None = None) -> Iterator[None]:
        try:
            yield
        except Mistake as mistake:
            self.note(origin, column, mistake)

    def finish(self) -> None:
        if self._problems:
            raise PackError(self._problems)
