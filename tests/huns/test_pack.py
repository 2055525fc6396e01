"""The pack reader names each mistake and its place."""

import pytest

from tablee import huns
from tests.huns.positions import FROZEN, pack_with

RAID = {"en": "Oxen", "deck": "raid", "effects": "gain 1 red"}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"effects": "gian 1 red"}, r"card 61 \(Oxen\), effects: 'gian' is not an effect; did you mean 'gain'"),
        ({"effects": "gain red"}, "expected a whole number"),
        ({"effects": "gain 100 red"}, "from 1 to 99"),
        ({"effects": "gain 1/2 red"}, "2/3/3"),
        ({"effects": "gain 1"}, "a colour is missing"),
        ({"effects": "gain 1 red twice"}, "'twice' is left over"),
        ({"effects": "gain 1 that"}, "has no die"),
        ({"effects": "more 1"}, "does not go with the trigger 'activate'"),
        ({"effects": "switch-off equipment"}, "curses only"),
        ({"effects": ""}, "effects: it is empty"),
        ({"effects": "gain 1 red, " * 9}, "more than 8"),
        ({"effects": "x" * 401}, "longer than 400"),
        ({"effects": 1.5}, "expected text or a whole number"),
        ({"condition": "most cows"}, "condition: 'cows'"),
        ({"deck": "riad"}, "did you mean 'raid'"),
        ({"trigger": "use"}, "trigger: 'use'"),
        ({"who": "opponent"}, "who: 'opponent'"),
        ({"slots": 2}, "only mercenaries and curses"),
        ({"players": 5}, "from 2 to 4"),
        ({"copies": 21}, "from 1 to 20"),
        ({"id": "forge"}, "another card has this id"),
        ({"id": "Oxen!"}, "an id is made of"),
        ({"en": "", "id": "oxen"}, "needs a name"),
        ({"efects": "lose 1"}, "did you mean 'effects'"),
    ],
)
def test_a_mistake_in_a_card(change, message):
    with pytest.raises(huns.PackError, match=message):
        pack_with({**RAID, **change})


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"wagons": [{"symbol": "cow", "slots": "5 red"}]}, "wagon 1, symbol"),
        ({"wagons": [{"symbol": "bow", "slots": "7 red, 6 blue"}]}, "1 to 12 slots"),
        ({"wagons": [{}] * 201}, "the limit is 200"),
        ({"cards": "many"}, "must be a list of tables"),
        ({"crads": []}, "did you mean 'cards'"),
    ],
)
def test_a_mistake_in_the_pack(change, message):
    with pytest.raises(huns.PackError, match=message):
        huns.Pack({**FROZEN.to_json(), **change})


def test_every_mistake_is_listed_once():
    with pytest.raises(huns.PackError) as error:
        pack_with({**RAID, "effects": "gian 1 red"}, {**RAID, "en": "Mules", "players": 9})
    assert [str(problem).split(":")[0] for problem in error.value.problems] == [
        "card 61 (Oxen), effects",
        "card 62 (Mules), players",
    ]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "No such file"),
        (b"name = ", "not TOML"),
        (b"\xff\xfea", "not UTF-16 text"),
        (b"a = " + b"[" * 100_000, "not TOML"),
        (b"#" * 1_000_001, "bytes at most"),
    ],
    ids=["missing", "cut short", "not text", "too deep", "too large"],
)
def test_a_file_that_is_no_pack(tmp_path, content, message):
    path = tmp_path / "pack.toml"
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(huns.PackError, match=f"pack.toml.*{message}"):
        huns.load_pack(path)


def test_numbers_by_player_count_and_copies():
    pack = pack_with({**RAID, "effects": "gain 1/2/3 red", "copies": 2})
    assert huns.Pack(pack.to_json()) == pack
    for players in (2, 3, 4):
        oxen = {card.id: card.effects[0].amount for card in pack.cards(players) if card.name_en == "Oxen"}
        assert oxen == {"oxen": players - 1, "oxen_2": players - 1}
