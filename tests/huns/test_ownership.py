"""Whatever the API returns is the caller's own."""

import copy
import json
import pickle

import pytest

from tablee import huns, topthat

ANSWERS = {
    "material": lambda game: game.material(),
    "view": lambda game: game.view(game.to_move),
    "record": lambda game: game.record(),
    "legal actions": lambda game: game.legal_actions(),
    "scores": lambda game: game.scores(),
    "pack": lambda game: game.pack.to_json(),
    "solutions": lambda _: topthat.solve(topthat.standard_deck()[0]),
    "deck": lambda _: topthat.standard_deck(),
}
COPIES = {"copy": copy.copy, "deepcopy": copy.deepcopy, "pickle": lambda game: pickle.loads(pickle.dumps(game))}


class Named(huns.Game):
    def __init__(self, name):
        super().__init__(2, 1)
        self.name = name


def wreck(value):
    if isinstance(value, dict | list):
        for inner in list(value.values() if isinstance(value, dict) else value):
            wreck(inner)
        value.clear()


def everything(game):
    return json.dumps([ask(game) for ask in ANSWERS.values()], default=str)


@pytest.mark.parametrize("name", ANSWERS)
def test_changing_an_answer_changes_no_game(name):
    game = huns.Game(2, 1)
    before = everything(game)
    wreck(ANSWERS[name](game))
    assert everything(game) == everything(huns.Game(2, 1)) == before


@pytest.mark.parametrize("way", COPIES)
def test_a_copy_is_independent_and_keeps_its_class_and_attributes(way):
    game = Named("mine")
    game.apply(game.legal_actions()[0])
    before, twin = everything(game), COPIES[way](game)
    assert (type(twin), twin.name, everything(twin)) == (Named, "mine", before)
    twin.play_out(1)
    assert everything(game) == before
    game.play_out(1)
    assert game.record() == twin.record()
