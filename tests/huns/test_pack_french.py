"""A French designer writes, is answered and is given files in French."""

import io
import json
import re
from importlib.resources import files

import openpyxl
import pytest
from click.testing import CliRunner

from tablee import huns
from tablee.core.match import Refused
from tablee.huns.packs.french import HEADINGS
from tablee.huns.packs.spelling import cell, french_words
from tablee.huns.table.pack_options import checked_pack
from tablee.huns.workshop._pack_commands import check
from tablee.huns.workshop._pack_jobs import read_upload, sketches
from tests.support.packs import designed

SPELLINGS = {**french_words(), **HEADINGS, "cards": "cartes", "name": "nom"}
ENGLISH = set(SPELLINGS) - set(SPELLINGS.values()) - {"en"}  # which is a French word too
FERRY = {"Pioche": "Razzia", "Nom": "Bac", "Effets": "gagner 1 rouge"}
TREASURE = {"Pioche": "Trésor", "Effets": ""}
MISTAKES = [
    ({**TREASURE, "Condition": "le plus de vaches"}, "Condition", "« vaches » n’est pas une chose à compter"),
    ({**TREASURE, "Condition": "le plus de"}, "Condition", "« de » n’est pas une chose à compter"),
    ({**TREASURE, "Condition": "Dé 3"}, "Condition", "« Dé » ne va pas avec le déclencheur « fin-de-partie »"),
    ({"Effets": "gagner 2 Chariots"}, "Effets", "« Chariots » n’est pas une couleur"),
    ({"Effets": "gagner rouge"}, "Effets", "« rouge » ; il faut un nombre entier"),
    ({"Effets": "gagner 2"}, "Effets", "il manque une couleur ; choisissez parmi : bleu"),
    ({"Effets": "gagner 2 rouges et bleues"}, "Effets", "« et bleues » est en trop après « gagner »"),
    ({"Effets": "ganger 2 rouge"}, "Effets", "« ganger » n’est pas un effet"),
    ({**TREASURE, "Effets": "le plus de rouge"}, "Effets", "« le plus » est une condition, pas un effet"),
    ({**TREASURE, "Condition": "gagner 1 rouge"}, "Condition", "« gagner » est un effet, pas une condition"),
    ({"Effets": "xyz"}, "Effets", "choisissez parmi"),
    ({"Effets": "gagner 1 couleur du dé"}, "Effets", "le déclencheur « activation » n’a pas de dé"),
    ({"Effets": "lever ou relancer ou lever"}, "Effets", "« ou » relie deux effets"),
    ({"Effets": "lever ou points 2"}, "Effets", "ne peut pas faire partie d’un choix"),
    ({"Effets": "Désactiver trésors"}, "Effets", "« Désactiver » est réservé aux fléaux"),
    ({"Effets": "remplir trésors"}, "Effets", "« trésors » n’est pas une pioche que cet effet accepte"),
    ({"Effets": ""}, "Effets", "rien n’est indiqué"),
    ({"Déclencheur": "À volonté"}, "Déclencheur", "« À volonté » ne va pas avec la pioche « Razzia »"),
    ({"Déclencheur": "le matin"}, "Déclencheur", "« le matin » n’est pas un déclencheur"),
    ({"Pioche": "Équipement"}, "déclencheur", "« gagner » demande l’un de ceux-ci"),
    ({"Pioche": "Sortilège"}, "Pioche", "« Sortilège » n’est pas une pioche"),
    ({"Qui": "Adversaire"}, "Qui", "« Adversaire » ne va pas avec le déclencheur « activation »"),
    ({"Cases": "2"}, "Cases", "seuls les mercenaires"),
    ({"Exemplaires": "bleu"}, "Exemplaires", "« bleu » ; il faut un nombre entier"),
    ({"Nom": ""}, "Nom", "il faut un nom"),
]


def english_in(*texts):
    return ENGLISH & {word for text in texts for word in re.findall(r"[\w-]+", str(text))}


def spaced(text):
    return " ".join(text.split())


def mistakes(text, name, language="fr"):
    with pytest.raises(Refused) as refused:
        read_upload(text.encode(), name, language)
    return refused.value.problem["mistakes"]


def csv_of(row):
    return f"{';'.join(row)}\n{';'.join(row.values())}"


def toml_of(row):
    return "[[cartes]]\n" + "\n".join(f'{key} = "{value}"' for key, value in row.items())


@pytest.mark.parametrize(("write", "name"), [(csv_of, "a.csv"), (toml_of, "a.toml")])
@pytest.mark.parametrize(("change", "column", "said"), MISTAKES)
def test_a_mistake_is_told_in_the_designers_words(change, column, said, write, name):
    row = {**FERRY, **change}
    (found,) = mistakes(write(row), name)
    assert (found["column"], said in spaced(found["message"])) == (column, True), found["message"]
    assert row["Nom"] in (found["card"] or found["place"] or "")
    assert not english_in(*found.values())


@pytest.mark.parametrize("change", [each[0] for each in MISTAKES])
def test_the_editor_is_answered_in_french_about_the_english_words_that_it_sends(change):
    columns = {french: column for column, french in HEADINGS.items()}
    row = {columns[key.lower()]: cell(columns[key.lower()], value) for key, value in {**FERRY, **change}.items()}
    content = json.dumps({"cards": [row]})
    (sketch,) = sketches(json.loads, content.encode(), "fr")
    (found,) = mistakes(content, "draft.json")
    assert len(sketch["mistakes"]) == 1
    assert not english_in(*sketch["mistakes"], *found.values())


def test_a_tables_refusal_names_the_cards_and_the_decks_in_french():
    pack = {"cards": [{"deck": "raid", "en": "Song", "fr": "Chant", "text_fr": "Chantez."}]}
    for banned, names in (([], "Chant"), (["song"], "équipement, razzia, mercenaire, fléau, trésor")):
        with pytest.raises(Refused) as refused:
            checked_pack({"pack": pack, "banned": banned})
        assert refused.value.problem["names"]["fr"] == names


def test_no_french_message_holds_an_english_keyword():
    source = files("tablee.huns.packs").joinpath("fr.ftl").read_text(encoding="utf-8")
    assert not english_in(re.sub(r"(?m)^#.*|^[\w-]+ =|\{[^}\n]*\}?", "", source))


def test_a_french_file_is_offered_french_words_in_an_english_page():
    (found,) = mistakes(csv_of({**FERRY, "Effets": "gagner 2 Chariots"}), "a.csv", "en")
    assert found["message"].startswith("'Chariots' is not a colour; expected one of: bleu, rouge")


@pytest.mark.parametrize(
    ("text", "name", "said"),
    [
        ("pioche;nom;efets;qui\nrazzia;Bac;lever;", "a.csv", "« efets » n’est pas une colonne effets"),
        ("pioche;nom;effet;Effets\nrazzia;Bac;lever;", "a.csv", "Effets deux colonnes"),
        ("pioche;nom;effets;Symbole\nrazzia;Bac;lever;arc", "a.csv", "Symbole cette cellule reste vide"),
        ("pioche,nom,Effets\nrazzia,Bac,lever, relancer", "a.csv", "Effets la ligne a une cellule de trop"),
        ("symbole;cases\nvache;2 bleu", "a.csv", "symbole « vache » n’est pas un symbole"),
        ("[[cartes]]\nnom = Bac", "a.toml", "vérifiez la ligne 2, colonne 7"),
        ("cartes = 3", "a.toml", "sous [[cartes]]"),
    ],
)
def test_a_mistake_in_the_layout_is_told_in_french(text, name, said):
    first = mistakes(text, name)[0]
    told = spaced(" ".join(first[key] or "" for key in ("column", "message", "suggestion")))
    assert (said in told, english_in(told)) == (True, set()), told


def test_notices_and_the_command_name_a_card_and_a_deck_in_french(tmp_path):
    row = {**FERRY, "Nom anglais": "Ferry", "Condition": "au moins 5 zones"}
    (tmp_path / "a.csv").write_text(csv_of(row), encoding="utf-8")
    said = spaced(CliRunner().invoke(check, [str(tmp_path / "a.csv"), "--language", "fr"]).output)
    assert "La carte « Bac » ne pourra jamais agir" in said
    assert "1 carte et 32 chariots" in said
    assert "la pioche « fléau » n’a aucune carte" in said
    assert not english_in(said)


@pytest.mark.parametrize(
    ("column", "typed", "meant"),
    [
        ("condition", "le plus de rouge", "most red"),
        ("condition", "Avoir le plus de richesses bleues", "most blue"),
        ("condition", "le moins d’équipements", "fewest equipment"),
        ("condition", "au moins trois chariots et au plus 0 fléau", "at-least 3 wagons, at-most 0 curses"),
        ("condition", "dé rouge ou noir", "colour red or black"),
        ("condition", "dé 2 ou 3", "die 2 or 3"),
        ("condition", "the most red cubes", "most red"),
        ("effects", "Gagnez 2 richesses d’une même couleur au choix.", "gain 2 any"),
        ("effects", "volez une richesse de la couleur du dé", "steal 1 that"),
        ("effects", "perdez 1 richesse, puis gagnez 3 cubes verts", "lose 1, gain 3 green"),
        ("effects", "gagner 1 jaune par chariot", "gain 1 yellow per wagons"),
        ("effects", "2 points par razzia", "points 2 per raids"),
        ("effects", "1 de plus", "more 1"),
        ("effects", "joker rouge et vert", "wild red and green"),
        ("trigger", "Après avoir pillé", "after-plunder"),
        ("who", "un adversaire", "opponent"),
    ],
)
def test_natural_french_is_read_where_it_has_one_meaning(column, typed, meant):
    assert cell(column, typed) == meant == cell(column, meant)


@pytest.mark.parametrize("format", ["csv", "xlsx"])
def test_a_french_export_reads_back_equal(format):
    for pack in (huns.standard_pack(), huns.standard_pack(1), huns.read_pack(designed(), "a.csv")):
        assert huns.read_pack(huns.pack_bytes(pack, format, "fr"), f"a.{format}") == pack


def test_a_french_workbook_has_french_sheets_headings_values_and_lists():
    book = openpyxl.load_workbook(io.BytesIO(huns.pack_bytes(huns.standard_pack(), "xlsx", "fr")))
    assert book.sheetnames == ["Cartes", "Chariots", "Paquet", "Aide"]
    headings, *rows = book["Cartes"].values
    worded = [at for at, each in enumerate(headings) if each not in ("identifiant", "nom anglais", "nom", "image")]
    lists = [each.formula1 for sheet in book for each in sheet.data_validations.dataValidation]
    others = [each for name in ("Chariots", "Aide") for row in book[name].values for each in row]
    assert not english_in(*headings, *(row[at] for row in rows for at in worded), *lists, *others)


def test_a_french_csv_file_has_the_semicolons_that_its_spreadsheet_expects():
    lines = huns.pack_bytes(huns.standard_pack(), "csv", "fr").decode("utf-8-sig").splitlines()
    assert lines[0].startswith("identifiant;pioche;nom anglais;nom;exemplaires;")
    assert ";au-pillage;;dé 1;plus 2;" in lines[1]


def test_the_editors_labels_stand_for_the_columns_that_a_sheet_lacks():
    card = "Sacoches;Équipement;au pillage;dé 1;plus 2"
    usual = huns.read_pack(f"Nom;Pioche;Déclencheur;Condition;Effets\n{card}".encode(), "a.csv")
    for labels in ("Quand;Seulement si;Ce qu’elle fait", "When;Only if;What it does"):
        assert huns.read_pack(f"Nom;Pioche;{labels}\n{card}".encode(), "a.csv").to_draft() == usual.to_draft()
    few = huns.read_pack(f"Nom;Pioche;Quand;Seulement si;Effets;Joueurs, au moins\n{card};3".encode(), "a.csv")
    assert few.to_draft()["cards"][0]["players"] == "3"
    box = huns.read_pack(b"Name,Deck,When,Text\nLasso,raid,After a feast,Catch a horse", "a.csv")
    assert box.to_draft()["own_columns"] == ["When"]
    dated = huns.read_pack(f"Quand;Nom;Pioche;Déclencheur;Condition;Effets\nNoël;{card}".encode(), "a.csv")
    assert (dated.to_draft()["own_columns"], dated.to_json()) == (["Quand"], usual.to_json())
