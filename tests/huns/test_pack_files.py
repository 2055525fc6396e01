"""Pack files, as people save them and as nobody should."""

import csv
import datetime
import io
import itertools
import json
import pickle
import zipfile
from contextlib import suppress

import openpyxl
import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from tablee import huns
from tablee.cli import main
from tablee.huns.packs.files._text import text_of
from tablee.huns.packs.problems import Mistake
from tablee.huns.packs.rows import CARD_COLUMNS
from tablee.huns.words.text import card_text
from tests.huns.positions import FROZEN, pack_with
from tests.huns.random_packs import NAMES

FORMATS = ["toml", "csv", "xlsx"]
FILES = {format: huns.pack_bytes(FROZEN, format) for format in FORMATS}
CSV = FILES["csv"].decode("utf-8-sig")
CSV_IN_ASCII = CSV.encode("ascii", "ignore").decode().replace("\r", "")
ROWS = list(csv.reader(io.StringIO(CSV)))
SHEET = "xl/worksheets/sheet1.xml"
SWAP = {"fr": "Troc", "deck": "raid", "text_fr": "Échangez deux dés\u00a0: l’un, puis l’autre."}
FUZZ = settings(max_examples=60, derandomize=True, deadline=None, database=None)


def as_csv(rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()


def workbook(change):
    book = openpyxl.load_workbook(io.BytesIO(FILES["xlsx"]))
    change(book)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def with_cells(**cells):
    return workbook(lambda book: [book["Cards"].__setitem__(at, value) for at, value in cells.items()])


def repacked(change, part=SHEET):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(FILES["xlsx"])) as old, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name == part else old.read(name))
    return file.getvalue()


def with_rows(xml):
    return repacked(lambda sheet: sheet.replace(b"</sheetData>", xml + b"</sheetData>"))


def problems(content, name):
    with pytest.raises(huns.PackError) as error:
        huns.read_pack(content, name)
    return error.value.problems


def in_french(text):
    for english, french in (
        (
            "id,deck,en,fr,copies,players,slots,trigger",
            "ID,Paquet,Anglais,Français,Exemplaires,Joueurs,Cases,Déclencheur",
        ),
        (",curse,", ",Fléau,"),
        (",treasure,", ",jaune,"),
        (",wagon,", ",Chariot,"),
        (" red", " Rouge"),
        ("3 green", "3 vertes"),
        (",bow\r", ",Arc\r"),
    ):
        assert english in text
        text = text.replace(english, french)
    return text


SAVED = {
    "no mark": CSV.encode(),
    "UTF-16": CSV.encode("utf-16"),
    "UTF-16 with no mark": CSV.encode("utf-16-be"),
    "UTF-32": CSV.encode("utf-32"),
    "UTF-32 with no mark": CSV.encode("utf-32-le"),
    "an end mark from DOS": CSV.encode() + b"\x1a",
    "Windows-1252": CSV.encode("cp1252"),
    "an old Mac": CSV.replace("\r\n", "\r").encode("mac-roman"),
    "semicolons": as_csv(ROWS, ";").encode(),
    "tabs": as_csv(ROWS, "\t").encode("utf-16"),
    "sep=": ("sep=;\r\n" + as_csv(ROWS, ";")).encode(),
    "a title": as_csv([["Our cards, second draft, by Zoé"], [], *ROWS], ";").encode(),
    "empty rows": as_csv([each for row in ROWS for each in (row, [], [""] * 20)]).encode(),
    "section titles": as_csv([ROWS[0], ["Equipment"], *ROWS[1:], ["# to do", "more raids"]]).encode(),
    "stray spaces": as_csv([[f" {cell.replace(' ', '  ')}\u00a0" for cell in row] for row in ROWS]).encode(),
    "capitals": as_csv(
        [[cell if at in (2, 3) else cell.upper() for at, cell in enumerate(row)] for row in ROWS]
    ).encode(),
    "3.0": as_csv([[f"{cell}.0" if cell.isdigit() else cell for cell in row] for row in ROWS]).encode(),
    "3,0": as_csv([[f"{cell},0" if cell.isdigit() else cell for cell in row] for row in ROWS], ";").encode(),
    "1.00E+00": as_csv([[f"{int(cell):.2E}" if cell.isdigit() else cell for cell in row] for row in ROWS]).encode(),
    "other order": as_csv([["", *reversed(row)] for row in ROWS]).encode(),
    "French": in_french(CSV).encode("cp1252"),
    "no dashes": CSV.replace("when-plunder", "When plunder").replace("at-least", "at least").encode(),
    "wagon slots": CSV.replace("2 blue, 2 red, 1 green", "green; red 2; 2 blue").encode(),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_csv_file_reads_the_same_however_it_was_saved(how):
    assert json.dumps(huns.read_pack(SAVED[how], "Pack.CSV").to_json()) == json.dumps(FROZEN.to_json())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_toml_file_too(encoding):
    text = (
        FILES["toml"]
        .decode()
        .replace("slots = 3", "Slots\u00a0= 3.0")
        .replace('"raid"', '" Rouge"\ntrigger = "activate"')
    )
    assert huns.read_pack(text.replace("\n", "\r\n").encode(encoding), "pack.toml") == FROZEN


FRENCH = [row["fr"] for row in FROZEN.to_json()["cards"] if not row["fr"].isascii()]


def small_pack(names):
    decks = [
        "equipment,,no-theft,",
        "raid,,gain 1 any,",
        "mercenary,2,no-theft,",
        "curse,2,no-raids,",
        "treasure,,,most red",
    ]
    rows = [f"c{at},{name},{deck}" for at, (name, deck) in enumerate(zip(itertools.cycle(names), decks))]
    return "\n".join(["id,nom,pioche,cases,effets,condition,symbole,exemplaires", *rows, ",,chariot,2 bleu,,,arc,12"])


def names_in(content):
    return {row["fr"] for row in huns.read_pack(content, "pack.csv").to_json()["cards"]}


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman"])
def test_a_small_french_file_keeps_its_accents(encoding):
    for start in range(len(FRENCH) - 4):
        names = FRENCH[start : start + 5]
        assert names_in(small_pack(names).encode(encoding)) == set(names)


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman"])
@pytest.mark.parametrize("name", ["L’arc", "Bœuf", "Œil", "Zoé", "Müller", "It’s", "A – B", "Niño"])
def test_a_lone_accent_is_read_as_saved_or_refused(name, encoding):
    rows = "".join(f"{each},raid,gain 1 any\n" for each in (name, "Horde"))
    for text in (small_pack([name, "a", "b", "c", "d"]), f"en,deck,effects\n{rows}", CSV_IN_ASCII + rows):
        try:
            outcome = text_of(text.encode(encoding))
        except Mistake as mistake:
            outcome = mistake.message.key
        assert outcome in (text, "unsure-encoding")


def test_a_file_whose_encoding_is_unsure_is_refused_with_the_way_to_save_it():
    (problem,) = problems(small_pack(["Žižka", "Horde", "Camp", "Tribut", "Lasso"]).encode("cp1252"), "pack.csv")
    assert "CSV UTF-8" in problem.message


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman"])
def test_a_whole_pack_with_only_french_names_keeps_its_accents(encoding):
    data = huns.standard_pack().to_json()
    pack = huns.Pack({**data, "cards": [{**row, "en": ""} for row in data["cards"]]})
    assert huns.read_pack(huns.pack_bytes(pack, "csv").decode("utf-8-sig").encode(encoding), "pack.csv") == pack


def test_utf_8_is_never_taken_for_another_encoding():
    letters = "àâæçéèêëîïôœùûüÿÀÂÆÇÉÈÊËÎÏÔŒÙÛÜŸ’«»€…"
    for name in [*FRENCH, *(form.format(letter) for letter in letters for form in ("{}", "{0}{0}", "l{}", "{}a b"))]:
        assert names_in(small_pack([name, "a", "b", "c", "d"]).encode()) >= {name}


def test_utf_8_is_known_by_an_accent_at_the_end_of_a_long_file():
    assert names_in((("#" * 999 + "\n") * 900 + small_pack(["Zoé"])).encode()) == {"Zoé"}


def test_titles_notes_and_other_sheets_change_nothing_and_are_named():
    def annotate(book):
        book["Cards"]["P1"], book["Cards"]["P2"] = "Notes", "too strong?"
        book["Cards"].insert_rows(1, 2)
        book["Cards"]["A1"] = "Our cards"
        book.create_sheet("Ideas", 0)["A1"] = "more camels"

    notices = []
    assert huns.read_pack(workbook(annotate), "pack.xlsx", notices) == FROZEN
    assert ["'Notes'" in notices[0], "'Ideas'" in notices[1], len(notices)] == [True, True, 2]


def test_every_mistake_comes_at_once_with_its_row_column_and_suggestion():
    content = with_cells(H14="activat", K14="gian 1 red", B20="riad", E20=0, K20="gain 1 rde", J1="condtion")
    found = [(each.place, each.row, each.column, each.suggestion) for each in problems(content, "pack.xlsx")]
    assert found == [
        ("Cards", 1, "column 10", "condition"),
        ("Cards", 14, "trigger", "activate"),
        ("Cards", 14, "effects", "gain"),
        ("Cards", 20, "copies", None),
        ("Cards", 20, "deck", "raid"),
        ("Cards", 20, "effects", "red"),
    ]


def test_a_csv_row_has_the_number_that_a_spreadsheet_shows():
    content = ("Our cards\n\n" + CSV.replace("when-plunder", "when-plundr", 1)).encode()
    error = pickle.loads(pickle.dumps(huns.PackError(problems(content, "pack.csv"))))
    assert str(error) == "row 4 (Saddlebags), trigger: 'when-plundr' is not a trigger; did you mean 'when-plunder'?"


@pytest.mark.parametrize("date", [datetime.datetime(2003, 2, 3), "02/03/2003", "02/03/03", "2003-03-02"])
def test_slots_that_became_a_date_are_named_as_such(date):
    (problem,) = problems(with_cells(G26=date), "pack.xlsx")
    assert (problem.row, problem.column) == (26, "slots")
    assert "into a date; format the cell as text" in problem.message


def test_an_exported_csv_file_still_reads_once_saved_as_a_workbook():
    card = {"deck": "mercenary", "slots": "2/3/3", "effects": "no-theft", "flavour": "- Il pleut"}
    pack = pack_with(*({**card, "id": f"x{at}", "en": name} for at, name in enumerate(["'- a", "=1", "'Tis"])))
    book, file = openpyxl.Workbook(), io.BytesIO()
    text = huns.pack_bytes(pack, "csv").decode("utf-8-sig")
    assert ",'" in text
    for row in csv.reader(io.StringIO(text)):
        book.active.append(row)
    book.save(file)
    assert huns.read_pack(file.getvalue(), "pack.xlsx") == pack


@pytest.mark.parametrize("format", FORMATS)
def test_names_stay_text_and_come_back_unchanged(format):
    card = {"deck": "mercenary", "slots": "2/3/3", "effects": "no-theft"}
    pack = pack_with(SWAP, *({**card, "id": f"x{at}", "en": name} for at, name in enumerate(NAMES)))
    content = huns.pack_bytes(pack, format)
    assert [row["en"] for row in huns.read_pack(content, f"pack.{format}").to_json()["cards"][61:]] == NAMES
    if format == "csv":
        cells = {cell for row in csv.reader(io.StringIO(content.decode())) for cell in row}
        assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@", "2/3"))]
    if format == "xlsx":
        rows = openpyxl.load_workbook(io.BytesIO(content))["Cards"].iter_rows(min_row=63)
        assert {(row[at].data_type, row[at].number_format) for row in rows for at in (2, 6)} == {("s", "@")}


def test_a_formula_counts_for_its_saved_result_or_else_as_text():
    assert huns.read_pack(with_cells(C2="=1+1"), "pack.xlsx").cards(2)[0].name_en == "=1+1"
    content = repacked(lambda xml: xml.replace(b"<v>1</v>", b"<f>1+1</f><v>2</v>", 1))
    assert huns.read_pack(content, "pack.xlsx").to_json()["cards"][0]["copies"] == "2"


def test_a_formula_with_an_error_or_with_no_result_is_refused():
    for cell, value, cause in (("C2", "#REF!", "error '#REF!'"), ("A2", "#N/A", "error"), ("C2", "=A2", "no result")):
        (problem,) = problems(with_cells(**{cell: value}), "pack.xlsx")
        assert (problem.row, cause in problem.message) == (2, True)


def test_an_error_that_opens_a_csv_row_makes_no_comment_of_it():
    (problem,) = problems(CSV.replace("lasso,", "#N/A,", 1).encode(), "pack.csv")
    assert (problem.row, problem.column) == (3, "id")


@pytest.mark.parametrize(
    ("header", "row", "column"),
    [
        ("deck,en,effects", "raid,Ferry,lose 1, pay 1", "effects"),
        ("deck,en,effects,picture", "raid,Ferry,lose 1, pay 1", "effects"),
        ("deck,en,effects,picture", "raid,Ferry,lose 1,reroll", "effects"),
        ("deck,en,effects,flavour", "raid,Ferry,lose 1,voler 1 rouge", "effects"),
        ("deck,en,effects,Notes", "raid,Ferry,lose 1, pay 1", "effects"),
        ("deck,en,effects,Notes", "raid,Ferry,lose 1,pay 1,", "effects"),
        ("deck;en;effects;Notes", "raid;Ferry;lose 1; pay 1", "effects"),
        ("deck,en,condition,Notes", "treasure,Cup,most red, most blue", "condition"),
        ("symbol,slots,Notes", "bow,2 blue, 3 red", "slots"),
        ("deck,en,effects,flavour,Notes", "raid,Ferry,lose 1,It squeaks, loudly,", "flavour"),
        (",".join(ROWS[0]), ",raid,Ferry,,,,,,,,lose 1, pay 1,,,", "effects"),
    ],
)
def test_a_csv_cell_that_lacks_its_quotation_marks_is_refused(header, row, column):
    first = problems(f"{header}\n{row}".encode(), "pack.csv")[0]
    assert (first.row, first.column, "quotation marks" in first.message) == (2, column, True)


@pytest.mark.parametrize(
    "rows",
    [
        "deck,en,effects,Before\nraid,Ferry,lose 1,pay 1",
        "deck,effects,en\nraid,lose 1,Reroll",
        "deck, en, effects, flavour\nraid, Ferry, lose 1, pay no heed, , ",
        'deck, en, flavour, effects\nraid, Ferry, "Row, row, ""row""", lose 1',
    ],
)
def test_a_cell_that_was_meant_is_no_spill(rows):
    pack = huns.read_pack(f"{CSV}{rows}".encode(), "pack.csv")
    assert pack.to_json()["cards"][-1]["effects"] == "lose 1"


@pytest.mark.parametrize("picture", ["lift", "pay-1"])
def test_a_stored_pack_whose_picture_reads_as_an_effect_opens_and_exports(picture):
    pack = pack_with({"deck": "raid", "en": "Ferry", "effects": "lose 1", "picture": picture})
    assert huns.read_pack(huns.pack_bytes(pack, "csv"), "pack.csv") == pack


def test_a_workbook_is_ready_to_edit():
    book = openpyxl.load_workbook(io.BytesIO(FILES["xlsx"]))
    cards = book["Cards"]
    assert (book.sheetnames, cards.freeze_panes) == (["Cards", "Wagons", "Pack", "Help"], "B2")
    lists = {str(each.sqref): each.formula1 for each in cards.data_validations.dataValidation}
    assert "after-flee" in lists["H2:H301"]
    assert max(map(len, lists.values())) <= 255  # Excel calls a workbook with a longer list damaged
    assert cards.column_dimensions["G"].number_format == "@"


def test_a_card_that_is_only_text_is_printed_but_not_played():
    pack = pack_with(SWAP)
    assert (pack.unplayable, pack.cards(2)) == (("troc",), FROZEN.cards(2))
    (card,) = set(pack.cards(2, unplayable=True)) - set(pack.cards(2))
    assert card_text(card, "en") == card_text(card, "fr") == SWAP["text_fr"]
    with pytest.raises(huns.PackError, match="'Troc' is only text"):
        huns.Game(2, 0, pack)
    assert pack.without(["troc"]) == FROZEN


def test_a_ban_needs_a_known_card_and_leaves_every_deck():
    with pytest.raises(huns.PackError, match="did you mean 'lasso'"):
        FROZEN.without(["laso"])
    with pytest.raises(huns.PackError, match="the raid deck has no card"):
        huns.Game(2, 0, FROZEN.without(card.id for card in FROZEN.cards(2) if card.deck == "red"))


ENTITIES = b'<!DOCTYPE a [<!ENTITY a "ha"><!ENTITY b "&a;&a;&a;&a;&a;&a;&a;&a;">]>'
REFUSED = [
    ("pack.xlsx", lambda: repacked(lambda xml: xml + b" " * 20_000_000), "unpacks to more than 8,000,000"),
    ("pack.xlsx", lambda: repacked(lambda xml: ENTITIES + xml), "XML entities"),
    ("pack.xlsx", lambda: repacked(lambda xml: (ENTITIES + xml).decode().encode("utf-16")), "XML entities"),
    ("pack.xlsx", lambda: with_rows(b'<row r="999999999"><c><v>1</v></c></row>'), "row 999,999,999"),
    ("pack.xlsx", lambda: with_rows(b'<row r="99"><c r="XFD99"><v>1</v></c></row>'), "100 columns at most"),
    ("pack.xlsx", lambda: with_rows(b"<row/>" * 200_000), "100,000 XML elements"),
    ("pack.xlsx", lambda: with_rows(b"<a>" * 1000), "nested more than 40"),
    ("pack.xlsx", lambda: workbook(lambda book: [book.create_sheet() for _ in range(20)]), "more than 20 sheets"),
    ("pack.xlsx", lambda: FILES["xlsx"][:-50], "damaged"),
    ("pack.xlsx", lambda: repacked(lambda xml: xml[:9000]), "damaged"),
    ("pack.xlsx", lambda: with_rows(b"<row><c><f>" + b"1+" * 600_000 + b"1</f></c></row>"), "long formulas"),
    (
        "pack.xlsx",
        lambda: workbook(lambda book: setattr(book["Cards"]["A2"], "number_format", "[" * 256)),
        "number format",
    ),
    ("pack.xlsx", lambda: workbook(lambda book: book["Wagons"].append(["bow"])), "Wagons, row 34, slots"),
    ("pack.csv", lambda: as_csv(ROWS + ROWS[:1] * 20).encode(), "more than 20 times"),
    ("pack.csv", lambda: FILES["csv"] + b'"x,raid', "row 95 opens a quotation mark"),
    (
        "pack.csv",
        lambda: CSV.replace('"fewer 1, minimum 1"', "fewer 1, minimum 1").encode(),
        'quotation marks: "fewer 1, minimum 1"',
    ),
    ("pack.xls", lambda: b"\xd0\xcf\x11\xe0", "save it as .xlsx"),
    ("pack.pdf", lambda: b"%PDF", "ends in .toml, .csv, .xlsx, .ods or .zip"),
    ("pack.csv", lambda: b"", "empty"),
    ("pack.csv", lambda: CSV.replace("Lasso", "Lasso\0").encode(), "text file; save it as UTF-8"),
    ("pack.csv", lambda: b"\x89PNG\r\n\x1a\n\0\xff", "not a text file"),
    ("pack.csv", lambda: b"a,b\n1,2\n", "header row"),
    ("pack.csv", lambda: FILES["csv"] + b"a\n" * 2000, "more than 2,000 rows"),
    ("pack.csv", lambda: FILES["csv"] + b"a," * 200, "more than 100 columns"),
    ("pack.csv", lambda: as_csv(ROWS + ROWS[1:2] * 300).encode(), "360 cards; the limit is 300"),
    ("pack.csv", lambda: CSV.replace("Lasso,", '"Lasso,', 1).encode(), "row 3 opens a quotation mark"),
    ("pack.csv", lambda: CSV.encode() + "é".encode("cp1252"), "line 95 is not UTF-8"),
    ("pack.csv", lambda: CSV.replace("picture", "effets").encode(), "two columns"),
    ("pack.toml", lambda: b"a." * 400_000 + b"a = 1", "2,000 dots"),
    ("pack.toml", lambda: FILES["toml"].replace(b"Lasso", b"\\u001b[2J"), "control character"),
]


@pytest.mark.parametrize(("name", "content", "message"), REFUSED, ids=[message for *_, message in REFUSED])
def test_a_file_past_a_limit_or_beyond_repair_is_refused_with_its_cause(name, content, message):
    with pytest.raises(huns.PackError, match=message):
        huns.read_pack(content(), name)


def test_a_sheet_that_only_declares_a_huge_size_is_read():
    def enlarge(xml):
        assert b'"A1:O61"' in xml
        return xml.replace(b'"A1:O61"', b'"A1:XFD1048576"').replace(b"</sheetData>", b'<row r="1048576"/></sheetData>')

    assert huns.read_pack(repacked(enlarge), "pack.xlsx") == FROZEN


SPLICES = st.lists(
    st.tuples(
        st.floats(0, 1),
        st.integers(0, 12),
        st.binary(max_size=6) | st.text("\"',;\n\r/.=<>[]-09é ", max_size=6).map(str.encode),
    ),
    min_size=1,
    max_size=3,
)


def spliced(content, splices):
    for where, length, patch in splices:
        at = int(where * len(content))
        content = content[:at] + patch + content[at + length :]
    return content


@pytest.mark.slow
@pytest.mark.parametrize("target", [*FORMATS, SHEET, "xl/workbook.xml"])
@FUZZ
@given(splices=SPLICES)
def test_a_damaged_file_gives_a_pack_or_a_pack_error(target, splices):
    content = (
        spliced(FILES[target], splices) if target in FILES else repacked(lambda xml: spliced(xml, splices), target)
    )
    try:
        pack = huns.read_pack(content, f"pack.{target if target in FILES else 'xlsx'}")
    except huns.PackError as error:
        assert all(problem.message for problem in error.problems)  # noqa: PT017 - either outcome is right
    else:
        assert huns.Pack(pack.to_json()) == pack


@FUZZ
@given(column=st.sampled_from([*CARD_COLUMNS, "en", "fr"]), value=st.text() | st.integers() | st.floats() | st.dates())
def test_any_cell_that_is_accepted_survives_an_export(column, value):
    with suppress(huns.PackError):
        pack = None
        pack = pack_with({"id": "x", "en": "X", "deck": "curse", "slots": 2, "effects": "no-raids", column: value})
    for format in ("toml", "csv") if pack else ():
        assert huns.read_pack(huns.pack_bytes(pack, format), f"pack.{format}") == pack


def run(*arguments):
    return CliRunner().invoke(main, ["huns", "pack", *map(str, arguments)], catch_exceptions=False)


@pytest.mark.parametrize("format", FORMATS)
def test_export_then_check_gives_the_standard_pack(tmp_path, format):
    path = tmp_path / f"pack.{format}"
    assert run("export", path).exit_code == 0
    assert json.loads(run("check", path, "--json").stdout) == huns.standard_pack().to_json()
    assert "60 cards and 32 wagons, and no mistakes" in run("check", path).stdout


def test_export_replaces_a_file_only_when_told_to(tmp_path):
    source, path = tmp_path / "mine.toml", tmp_path / "mine.csv"
    source.write_bytes(huns.pack_bytes(pack_with(SWAP), "toml"))
    path.write_text("a week of work")
    refusal = run("export", path)
    assert (refusal.exit_code, "--force" in refusal.stderr, path.read_text()) == (1, True, "a week of work")
    assert run("export", path, "--force", "--pack", source).exit_code == 0
    assert "printed but not played: troc." in run("check", path).stdout


def test_a_mistake_on_the_command_line_is_one_message(tmp_path):
    (tmp_path / "bad.csv").write_text(CSV.replace("gain 3", "gian 3"), encoding="utf-8")
    for arguments, message in (
        (["check", tmp_path / "bad.csv", "--json"], "4 mistakes"),
        (["check", tmp_path / "none.csv"], "No such file"),
        (["export", tmp_path / "none" / "pack.csv"], "No such file"),
        (["export", tmp_path / "pack.doc"], ".toml, .csv, .xlsx or .zip"),
    ):
        result = run(*arguments)
        assert (result.exit_code, result.stdout) == (1, "")
        assert message in result.stderr
