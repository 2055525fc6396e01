"""With a pack of the first vocabulary, a seed gives the moves and scores that it gave when released."""

import gzip
import json
from pathlib import Path

import pytest

from tablee import huns
from tests.compatibility.released_games import summary

FIXTURES = Path(__file__).parents[1] / "fixtures"
PACKS = [each["pack"] for each in json.loads(gzip.decompress((FIXTURES / "seeded-games.json.gz").read_bytes()))]
GAMES = json.loads((FIXTURES / "seeded-moves.json").read_bytes())


@pytest.mark.parametrize(("pack", "games"), list(zip(PACKS, GAMES, strict=True)))
def test_a_seed_gives_the_same_moves_and_scores(pack, games):
    assert summary(huns.Pack(pack)) == games


def test_the_first_edition_is_the_released_standard_pack():
    assert huns.standard_pack(1) == huns.Pack({**PACKS[0], "name": "First edition"})
