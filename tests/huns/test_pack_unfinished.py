"""A pack under construction is read, written and shown, and only playing refuses it."""

import random

import pytest
from click.testing import CliRunner

from tablee import huns
from tablee.core.match import Refused
from tablee.huns.packs.files import FORMATS
from tablee.huns.table.pack_options import checked_pack
from tablee.huns.views.pack import view_of_pack
from tablee.huns.workshop._pack_commands import check
from tablee.lab import Study

FERRY = {"deck": "raid", "en": "Ferry", "effects": "gain 2 red"}
ONE = huns.Pack({"cards": [FERRY]})
STANDARD = huns.standard_pack().to_json()


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("pack", [ONE, huns.Pack({})])
def test_a_pack_with_one_card_or_none_comes_back_from_its_file(pack, format, language):
    assert huns.read_pack(huns.pack_bytes(pack, format, language), f"a.{format}") == pack


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", "deck,en,effects\nraid,Ferry,gain 2 red"),
        ("a.toml", '[[cards]]\ndeck = "raid"\nen = "Ferry"\neffects = "gain 2 red"'),
        ("a.json", '{"cards": [{"deck": "raid", "en": "Ferry", "effects": "gain 2 red"}]}'),
    ],
)
def test_a_file_with_one_card_opens_with_the_standard_wagons(name, text):
    pack = huns.read_pack(text.encode(), name)
    assert (pack, pack.wagons) == (ONE, huns.standard_pack().wagons)


def test_a_header_row_alone_is_an_empty_pack_and_any_other_table_is_no_pack():
    assert huns.read_pack(b"pioche;nom;effets", "a.csv") == huns.Pack({})
    with pytest.raises(huns.PackError, match="found no cards"):
        huns.read_pack(b"eggs,flour\n2,300", "a.csv")


def test_playing_names_every_missing_deck():
    assert view_of_pack(ONE, None)["missing"] == ["blue", "green", "black", "yellow"]
    for play in (lambda: huns.Game(2, 0, ONE), lambda: Study(ONE), lambda: checked_pack({"pack": ONE.to_json()})):
        with pytest.raises((huns.PackError, Refused), match=r"(?s)equipment.*mercenary.*curse.*treasure"):
            play()


def test_a_deck_needs_a_card_that_plays_with_two_players():
    cards = [{**FERRY, "players": 3}, {"deck": "raid", "en": "Song", "text_en": "Sing."}]
    assert "red" in huns.Pack({"cards": cards}).missing


def test_playing_needs_twelve_wagons():
    pack = huns.Pack({**STANDARD, "wagons": [{"symbol": "bow", "slots": "5 red"}] * 11})
    with pytest.raises(huns.PackError, match="11 wagons and needs at least 12"):
        huns.Game(2, 0, pack)
    with pytest.raises(Refused, match="needs 12 wagons, and this pack has 11"):
        checked_pack({"pack": pack.to_json()})


def test_check_says_what_is_missing(tmp_path):
    (tmp_path / "a.csv").write_bytes(huns.pack_bytes(ONE, "csv"))
    result = CliRunner().invoke(check, [str(tmp_path / "a.csv")])
    assert result.exit_code == 0
    assert "not played yet:\n  the equipment deck has no card" in result.output


def test_an_owners_wording_is_shown_and_changes_nothing_in_play():
    worded = huns.Pack({**STANDARD, "cards": [{**row, "text_fr": "À moi."} for row in STANDARD["cards"]]})
    assert worded.unplayable == ()
    faces = [view_of_pack(pack, None)["games"][0]["cards"] for pack in (worded, huns.standard_pack())]
    assert faces[0] == [{**face, "wording": {"en": "À moi.", "fr": "À moi."}} for face in faces[1]]
    game, usual, rng = huns.Game(2, 1, worded), huns.Game(2, 1), random.Random(1)
    while actions := game.legal_actions():
        assert actions == usual.legal_actions()
        action = rng.choice(actions)
        game.apply(action)
        usual.apply(action)
    assert game.scores() == usual.scores()
