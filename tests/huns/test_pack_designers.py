"""What new designers really type and save."""

import csv
import io
import shutil
import subprocess
import zipfile

import openpyxl
import pytest

from tablee import huns
from tablee.huns.packs.files import read_draft
from tablee.huns.packs.messages import translated
from tablee.huns.packs.spelling import cell, french_words
from tests.support.needs import need
from tests.support.packs import designed

STANDARD = huns.standard_pack()
CARDS = STANDARD.to_json()["cards"]
ODS = """<office:document-content xmlns:office="o" xmlns:table="t" xmlns:text="x"><office:body><office:spreadsheet>
<table:table table:name="Cards">{}</table:table></office:spreadsheet></office:body></office:document-content>"""
VALUE = '<table:table-cell office:value-type="string" {}><text:p>{}</text:p></table:table-cell>'


def read(*rows, notices=None):
    """The standard pack's file, with these rows after its own."""
    file = io.StringIO(huns.pack_bytes(STANDARD, "csv").decode("utf-8-sig"))
    writer = csv.DictWriter(file, next(csv.reader(file)))
    file.seek(0, io.SEEK_END)
    writer.writerows(rows)
    return huns.read_pack(file.getvalue().encode(), "mine.csv", notices)


def added(**cells):
    return read({"deck": "raid", "en": "Mine", **cells}).to_json()["cards"][-1]


def only_problem(reading):
    with pytest.raises(huns.PackError) as error:
        reading()
    (problem,) = error.value.problems
    return problem


@pytest.fixture(scope="module")
def save_as(tmp_path_factory):
    """Opens a file in LibreOffice, and saves it in another format."""
    need("office")
    if not shutil.which("soffice"):
        pytest.skip("LibreOffice is not installed")
    folder = tmp_path_factory.mktemp("office")

    def save(content, name, format):
        (folder / name).write_bytes(content)
        profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
        command = ["soffice", profile, "--headless", "--convert-to", format, "--outdir", "saved", name]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
        return (folder / "saved" / name).with_suffix("." + format.partition(":")[0]).read_bytes()

    return save


@pytest.mark.slow
@pytest.mark.parametrize("format", ["ods", "xlsx"])
def test_libreoffice_saves_a_workbook_with_nothing_lost(save_as, format):
    workbook = designed("xlsx")
    assert huns.read_pack(save_as(workbook, "a.xlsx", format), f"a.{format}") == huns.read_pack(workbook, "a.xlsx")


@pytest.mark.slow
@pytest.mark.parametrize("format", ["ods", "xlsx"])
def test_formulas_and_merged_cells_count_as_libreoffice_shows_them(save_as, format):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in (
        ["deck", "en", "condition", "effects", "flavour"],
        ["raid", "Empty", '=IF(A62="","",1)', "lose 1", '=IF(A62="","",1)'],
        ["raid", "Failed", "=NA()", "lose 1"],
        [None, "Merged", None, "lose 1"],
        [],
        ["raid", "Last", None, "lose 1", "=1/0"],
    ):
        book.active.append(row)
    book.active.merge_cells("A3:A4")
    book.save(file)
    with pytest.raises(huns.PackError) as error:
        read_draft(save_as(file.getvalue(), "a.xlsx", format), f"a.{format}", [])
    assert [(each.row, each.column, each.message.partition(";")[0]) for each in error.value.problems] == [
        (3, "condition", "the cell shows the error '#N/A'"),
        (6, "flavour", "the cell shows the error '#DIV/0!'"),
    ]


@pytest.mark.slow
def test_libreoffice_saves_one_sheet_as_csv_which_takes_the_standard_wagons(save_as):
    notices = []
    saved = save_as(huns.pack_bytes(STANDARD, "xlsx", "fr"), "a.xlsx", "csv:Text - txt - csv (StarCalc):59,34,76")
    pack = huns.read_pack(saved, "a.csv", notices)
    assert {**pack.to_json(), "name": STANDARD.name} == STANDARD.to_json()
    assert notices == ["The file has no wagons, so the pack takes the standard ones."]


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (f'<table:table-row table:number-rows-repeated="999999999">{VALUE.format("", "a")}</table:table-row>', "row"),
        (
            f"""<table:table-row>{VALUE.format('table:number-columns-repeated="999999"', "a")}</table:table-row>""",
            "column",
        ),
        (f"""<table:table-row>{VALUE.format("", '<text:s text:c="2000000000"/>')}</table:table-row>""", "unpack"),
    ],
    ids=["rows", "cells", "spaces"],
)
def test_an_ods_file_that_repeats_without_end_is_refused(rows, cause):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("content.xml", ODS.format(rows))
    assert cause in only_problem(lambda: huns.read_pack(file.getvalue(), "a.ods")).message


def test_cells_are_read_as_meant():
    row = added(en="Night_x000D_\nowl_x000D_", effects="Gain 2 red.")
    assert (row["en"], row["effects"]) == ("Night owl", "gain 2 red")
    wagon = read({"deck": "chariot", "symbol": "arc.", "slots": "2 bleu 3 rouge"}).to_json()["wagons"][-1]
    assert wagon == {"symbol": "bow", "slots": "2 blue, 3 red"}


def test_a_card_can_be_written_in_french():
    assert added(effects="voler 2 rouge")["effects"] == "steal 2 red"
    french = french_words()
    for row in CARDS:
        for column in ("trigger", "who", "condition", "effects", "deck"):
            written = row.get(column, "")
            words = [french.get(word, word) for word in written.replace(",", " ,").split()]
            assert cell(column, " ".join(words)) == written


def test_suggestions_and_help_come_in_french():
    assert only_problem(lambda: added(effects="voler 2 rouje")).suggestion == "rouge"
    book = openpyxl.load_workbook(io.BytesIO(huns.pack_bytes(STANDARD, "xlsx", "fr")))
    said = " ".join(str(each) for row in book.worksheets[-1].values for each in row)
    assert "voler" in said
    assert " the " not in said


@pytest.mark.parametrize(
    ("cells", "notice"),
    [
        ({"condition": "colour red, colour green"}, "can never act"),
        ({"condition": "die 1, die 2"}, "can never act"),
        ({"condition": "at-least 5 zones"}, "can never act"),
        ({"condition": "at-least 3 wagons, at-most 2 wagons"}, "can never act"),
        ({"picture": "goose.jpg"}, "does not have"),
        ({"condition": "colour red green, colour green, at-least 4 zones", "picture": "camel"}, None),
    ],
)
def test_a_doubtful_card_loads_with_a_notice(cells, notice):
    notices = []
    read({"deck": "equipment", "en": "Odd", "trigger": "after-draw", "effects": "gain 1 red", **cells}, notices=notices)
    assert [notice in each and translated(each, "fr") != each for each in notices] == ([True] if notice else [])


def test_a_mistake_names_its_real_cause():
    problem = only_problem(lambda: added(deck="equipment", effects="gain 1 red"))
    assert (problem.column, problem.message[:11]) == ("trigger", "it is empty")
    headless = huns.pack_bytes(STANDARD, "csv").partition(b"\n")[2]
    assert "header row is missing" in only_problem(lambda: huns.read_pack(headless, "a.csv")).message
