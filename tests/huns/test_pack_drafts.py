"""What a file holds besides a playable pack: the designer's own columns, and cards that are not finished."""

import csv
import datetime
import io
import json
from contextlib import suppress

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablee import huns
from tablee.huns.packs.files import FORMATS, draft_bytes, read_draft
from tests.support.packs import CARDS, WAGONS

OWN = ["Notes", "=Coût", "Illustrator", "Still empty", "effects before", "#"]
NOTES = {"Notes": 'Too strong?\nAsk Zoé, or "Léa".', "=Coût": "=1+1", "effects before": "pay 1", "#": "'- 2/3/3"}
DATA = {
    "name": "Mine",
    "own_columns": OWN,
    "cards": [{**CARDS[0], **NOTES}, *CARDS[1:]],
    "wagons": [{**WAGONS[0], "Illustrator": "Zoé", "Notes": "+2"}],
}
PACK = huns.Pack(DATA)


def own(pack):
    data = pack.to_draft()
    cells = [{key: row[key] for key in data["own_columns"] if key in row} for row in data["cards"] + data["wagons"]]
    return sorted(data["own_columns"]), cells


def test_own_columns_go_through_every_format():
    pack = PACK
    for format in (*FORMATS, "csv", "toml"):
        pack = huns.read_pack(huns.pack_bytes(pack, format), f"a.{format}")
        assert own(pack) == (sorted(OWN), [NOTES, *[{}] * 7, {"Illustrator": "Zoé", "Notes": "+2"}])
    assert own(pack.without(["song"]))[1][0] == NOTES


def test_own_columns_stay_text_in_a_spreadsheet():
    cells = [cell for row in csv.reader(io.StringIO(huns.pack_bytes(PACK, "csv").decode())) for cell in row]
    assert [cell for cell in cells if cell.startswith(("=", "+"))] == []
    sheet = openpyxl.load_workbook(io.BytesIO(huns.pack_bytes(PACK, "xlsx")))["Cards"]
    assert [(cell.value, cell.data_type) for cell in sheet["Q"][:2]] == [("=Coût", "s"), ("=1+1", "s")]


def test_own_columns_reach_no_record():
    record = json.dumps(huns.Game(2, 0, PACK.without(["song"])).record())
    assert ("Mine" in record, "Notes" in record, "strong" in record) == (True, False, False)


def test_any_cell_of_a_workbook_is_kept_even_under_a_repeated_heading_or_none():
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["No.", "deck", "en", "effects", "Notes", "Notes", None, 2027])
    book.active.append(["#12", "raid", "Ferry", "lose 1", 2.5, datetime.date(2026, 5, 1), True, "#N/A"])
    book.save(file)
    (row,) = read_draft(file.getvalue(), "a.xlsx", [])["cards"]
    kept = {"No.": "#12", "Notes": "2.5", "Notes (6)": "2026-05-01", "column 7": "TRUE", "2027": "#N/A"}
    assert row == {"id": "ferry", "deck": "raid", "en": "Ferry", "effects": "lose 1", **kept}


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(heading=st.text(min_size=1), cell=st.text() | st.text("'=-,;\"\n #1/"))
def test_any_own_cell_that_is_accepted_survives_an_export(heading, cell):
    pack = None
    with suppress(huns.PackError):
        pack = huns.Pack({"own_columns": [heading], "cards": CARDS, "wagons": [{**WAGONS[0], heading: cell}]})
    for format in ("toml", "csv") if pack else ():
        assert own(huns.read_pack(huns.pack_bytes(pack, format), f"a.{format}")) == own(pack)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"own_columns": "Notes"}, "a list of headings"),
        ({"own_columns": ["Nom"]}, "another name"),
        ({"own_columns": [f"n{at}" for at in range(81)]}, "more than 80 columns"),
        ({"cards": [{**CARDS[0], "Notes": "a" * 4001}]}, "Notes: it is longer than 4,000"),
        ({"cards": [{**CARDS[0], "Notes": "a" * 4000}] * 51}, "more than 200,000"),
    ],
)
def test_own_columns_past_a_limit_are_refused(changes, cause):
    with pytest.raises(huns.PackError, match=cause):
        huns.Pack({**DATA, **changes})


@pytest.mark.parametrize("format", FORMATS)
def test_an_unfinished_draft_comes_back_from_its_file_and_is_no_pack_yet(format):
    cards = [
        {"id": "card-1", "deck": "raid"},
        {"id": "card-2", "deck": "treasure", "en": "Cup", "Notes": "Needs a condition"},
        {"id": "card-3", "deck": "equipment", "fr": "Arc", "trigger": "use", "effects": "gain 1 that"},
    ]
    draft = {"name": "", "own_columns": ["Notes"], "cards": cards, "wagons": [{"symbol": "bow", "slots": "2 red"}]}
    content = draft_bytes(draft, format, "en")
    assert read_draft(content, f"a.{format}", []) == draft
    with pytest.raises(huns.PackError, match="needs a name"):
        huns.read_pack(content, f"a.{format}")


def test_a_word_that_the_editor_could_not_show_is_still_refused():
    with pytest.raises(huns.PackError, match="did you mean 'gain'"):
        read_draft(b"deck,en,effects\nraid,Ferry,gian 1 red", "a.csv", [])


def test_a_comment_row_is_not_dropped_without_a_word():
    header, rows = huns.pack_bytes(huns.standard_pack(), "csv").split(b"\n", 1)
    notices = []
    huns.read_pack(b"\n".join([header, b"# more raids", rows]), "pack.csv", notices)
    assert [each for each in notices if each.startswith("Row 2 is a comment")]


def test_cards_that_may_join_a_pack_do_not_claim_to_change_its_wagons():
    content, as_pack, as_draft = b"deck,en,effects\nraid,Ferry,gain 1 red", [], []
    huns.read_pack(content, "a.csv", as_pack)
    read_draft(content, "a.csv", as_draft)
    assert (len(as_pack), as_draft) == (1, [])
