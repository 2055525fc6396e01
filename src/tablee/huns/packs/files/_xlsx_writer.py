"""A pack as a workbook that is pleasant to edit."""

import io
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Final

from openpyxl import Workbook
from openpyxl.cell import Cell, MergedCell
from openpyxl.formatting.rule import FormulaRule
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from tablee.core.cells import guarded
from tablee.core.i18n import Language, Text
from tablee.huns.packs import MAX_CARDS
from tablee.huns.packs.files._glossary import glossary
from tablee.huns.packs.files._sheets import (
    CARD_SHEET,
    HELP_SHEET,
    NAME_HEADING,
    WAGON_SHEET,
    filled_rows,
    title,
    written,
)
from tablee.huns.packs.rows import CARD_COLUMNS, WAGON_COLUMNS
from tablee.huns.rules.names import DECKS, PLAYERS, SYMBOLS
from tablee.huns.words import TRIGGERS, WHO

_TEXT: Final = "@"  # the format in which `2/3/3` is not a date, nor `=1+1` a formula
_PACK_SHEET: Final = Text("Pack", "Paquet")
_NUMBERS: Final = ("copies", "players")
_WIDTHS: Final = {
    "deck": 13,
    "copies": 10,
    "players": 11,
    "slots": 9,
    "who": 11,
    "symbol": 11,
    "text_en": 40,
    "text_fr": 40,
}
_LISTS: Final[dict[str, Sequence[str]]] = {
    "deck": DECKS,
    "players": [str(players) for players in PLAYERS],
    "trigger": list(TRIGGERS),
    "who": list(WHO),
    "symbol": SYMBOLS,
}
_ADVICE: Final = (
    Text(
        "One row is one card or wagon. Check your work with: tablee huns pack check FILE",
        "Une ligne par carte ou par chariot. Chaque mot s’écrit en français ou en anglais.",
    ),
    Text(
        "A number may be 2/3/3, for 2, 3 and 4 players. Columns of your own are kept, and no game reads them.",
        "Un nombre peut s’écrire 2/3/3, pour 2, 3 et 4 joueurs. Vos propres colonnes sont conservées.",
    ),
)
_TINTS: Final = ("CFE0F7", "F7D2CD", "D3EBCF", "D9D9D9", "FBEFB8")  # in the order of the decks


def write(data: Mapping[str, Any], language: Language) -> bytes:
    book = Workbook()
    book.remove(book.worksheets[0])
    cards, wagons = filled_rows(data, language)
    own = data.get("own_columns", ())
    on_wagons = [column for column in own if any(column in row for row in wagons)]
    on_cards = [column for column in own if column not in on_wagons or any(column in row for row in cards)]
    sheet = _table(book.create_sheet(getattr(CARD_SHEET, language)), [*CARD_COLUMNS, *on_cards], cards, language)
    sheet.freeze_panes = "B2"
    sheet.auto_filter.ref = sheet.dimensions
    for deck, tint in zip(DECKS, _TINTS, strict=True):
        name = written({"deck": deck}, language)["deck"]
        rule = FormulaRule(formula=[f'$B2="{name}"'], fill=PatternFill(bgColor=tint))  # type: ignore[no-untyped-call]
        sheet.conditional_formatting.add(f"A2:B{MAX_CARDS + 1}", rule)
    _table(book.create_sheet(getattr(WAGON_SHEET, language)), [*WAGON_COLUMNS, *on_wagons], wagons, language)
    heading = getattr(NAME_HEADING, language)
    _table(book.create_sheet(getattr(_PACK_SHEET, language)), [heading], [{heading: data["name"]}], language)
    _help(book.create_sheet(getattr(HELP_SHEET, language)), language)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _table(sheet: Worksheet, columns: Sequence[str], rows: list[dict[str, str]], language: Language) -> Worksheet:
    _heading(sheet, 1, [title(column, language) for column in columns])
    sheet.freeze_panes = "A2"
    for at, column in enumerate(columns, 1):
        letter = get_column_letter(at)
        longest = max((len(row.get(column, "")) for row in rows), default=0)
        sheet.column_dimensions[letter].width = min(
            50, max(_WIDTHS.get(column, 18), longest + 2, len(title(column, language)) + 4)
        )
        if column not in _NUMBERS:
            sheet.column_dimensions[letter].number_format = _TEXT
        if column in _LISTS:
            words = written({column: ",".join(_LISTS[column])}, language)[column]
            choices = DataValidation(type="list", formula1=f'"{words}"', allow_blank=True)
            choices.add(f"{letter}2:{letter}{MAX_CARDS + 1}")
            sheet.add_data_validation(choices)
        for number, row in enumerate(rows, 2):
            if column in _NUMBERS and row[column].isdecimal():
                sheet.cell(number, at, int(row[column])).alignment = Alignment(horizontal="center")
            else:
                _put_text(sheet, number, at, row.get(column, ""))
    return sheet


def _put_text(sheet: Worksheet, row: int, column: int, text: str) -> Cell | MergedCell:
    # The reader takes off a CSV file's apostrophe, so one that was typed is doubled.
    cell = sheet.cell(row, column, (guarded(text) if text.startswith("'") else text) or None)
    cell.number_format = _TEXT
    if text:
        cell.data_type = "s"  # openpyxl takes `=1+1` for a formula and `#N/A` for an error
    return cell


def _heading(sheet: Worksheet, row: int, titles: Iterable[str]) -> None:
    for at, text in enumerate(titles, 1):
        cell = _put_text(sheet, row, at, text)
        cell.font = Font(name="Calibri", size=11, bold=True, color="FFFFFF")
        cell.fill = PatternFill("solid", fgColor="4A3728")


def _help(sheet: Worksheet, language: Language) -> None:
    for letter, width in zip("ABCD", (16 if language == "en" else 34, 66, 32, 50), strict=True):
        sheet.column_dimensions[letter].width = width
    sheet["A1"], sheet["A2"] = (getattr(line, language) for line in _ADVICE)
    number = 2
    for headings, entries in glossary(language):
        number += 2
        _heading(sheet, number, headings)
        for entry in entries:
            number += 1
            for at, text in enumerate(entry, 1):
                sheet.cell(number, at, text).alignment = Alignment(wrap_text=True, vertical="top")
