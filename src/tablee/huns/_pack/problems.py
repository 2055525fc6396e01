"""What is wrong with a pack, and where."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Final

MAX_PROBLEMS: Final = 500


@dataclass(frozen=True)
class Problem:
    """`place` is a sheet, a file, `pack` or an entry such as `card 3 (lasso)`. It is empty for a CSV file's rows."""

    place: str = ""
    row: int | None = None  # as a spreadsheet numbers it
    column: str | None = None
    message: str = ""
    suggestion: str | None = None  # what to write instead

    def __str__(self) -> str:
        where = ", ".join(part for part in (self.place, self.row and f"row {self.row}", self.column) if part)
        hint = f"; did you mean '{self.suggestion}'?" if self.suggestion else ""
        return f"{where}: {self.message}{hint}"


class PackError(ValueError):
    """Lists every mistake found, each with its place."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class Mistake(ValueError):
    """One thing wrong, raised by code that does not know where it is reading."""

    def __init__(self, message: str, suggestion: str | None = None) -> None:
        super().__init__(message)
        self.suggestion = suggestion


class Check:
    """Gathers mistakes, so that all are reported at once."""

    def __init__(self) -> None:
        self._problems: dict[Problem, None] = {}

    def note(self, origin: Problem, column: str | None, message: str, suggestion: str | None = None) -> None:
        self._problems[replace(origin, column=column, message=message, suggestion=suggestion)] = None
        if len(self._problems) > MAX_PROBLEMS:
            more = Problem("pack", message=f"there are more mistakes; these are the first {MAX_PROBLEMS}")
            raise PackError([*list(self._problems)[:MAX_PROBLEMS], more])

    @contextmanager
    def at(self, origin: Problem, column: str | None = None) -> Iterator[None]:
        try:
            yield
        except Mistake as mistake:
            self.note(origin, column, str(mistake), mistake.suggestion)

    def finish(self) -> None:
        if self._problems:
            raise PackError(self._problems)
