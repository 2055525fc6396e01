"""The grid as CSV: a row for each pupil, then one for the class."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from tablee.core.cells import as_text, sheet_of
from tablee.core.i18n import Language, Translator
from tablee.topthat.lessons._marking import summed
from tablee.topthat.lessons.shapes import CardEffort, Effort, LessonGrid
from tablee.topthat.shapes import Stars
from tablee.topthat.stacking.notation import Card
from tablee.topthat.stacking.pieces import PIECES

_COLUMNS = ("solved", "tries", "seconds", "mistake")


def as_csv(grid: LessonGrid, names: Mapping[str, str], language: Language) -> bytes:
    say = Translator(__package__, language)
    return sheet_of(_rows(grid, names, say), say("separator"))


def _rows(grid: LessonGrid, names: Mapping[str, str], say: Translator) -> Iterator[Sequence[str | int | None]]:
    @cache
    def in_words(kind: str, piece: str) -> str:
        return say(f"{kind}.of", piece=say(piece))

    def row(name: str, total: Effort, mistake: str | None, cards: list[CardEffort]) -> list[str | int | None]:
        cells: list[str | int | None] = [name, total["solved"], total["tries"], total["seconds"], mistake]
        for it in cards:
            fault, seconds = it["mistake"], it["seconds"] if it["tries"] else None
            cells += [it["solved"], it["tries"], seconds, in_words(fault["kind"], fault["piece"]) if fault else None]
        return cells

    header = [say(column) for column in ("name", *_COLUMNS)]
    for number, card in enumerate(grid["cards"], 1):
        first, *others = (say("of-card", number=number, column=say(column)) for column in _COLUMNS)
        header += [f"{first} ({_described(Card.parse(card), grid['stars'], say)})", *others]
    yield header
    for it in grid["pupils"]:
        yield row(as_text(names[it["member"]]), it, say(it["mistake"]) if it["mistake"] else None, it["cards"])
    yield row(say("everyone"), summed(grid["totals"]), None, grid["totals"])


def _described(card: Card, stars: Stars, say: Translator) -> str:
    demands = {"hidden": card.grey, stars: card.starred}
    return " + ".join(
        " ".join([say(piece), *(say(demand, piece=piece) for demand, pieces in demands.items() if piece in pieces)])
        for piece in PIECES
        if piece in card.pieces
    )
