"""With a pack of the first vocabulary, a seed gives what it gave in version 0.1.0, byte for byte."""

import gzip
import json
from pathlib import Path

import pytest

from tablee import huns
from tests.compatibility.released_games import summary

STORED = json.loads(gzip.decompress((Path(__file__).parents[1] / "fixtures/seeded-games.json.gz").read_bytes()))


@pytest.mark.parametrize("stored", STORED)
def test_the_games_the_action_numbers_and_the_observations_are_the_same(stored):
    assert summary(huns.Pack(stored["pack"])) == stored["games"]


def test_the_first_edition_is_the_released_standard_pack():
    assert huns.standard_pack(1) == huns.Pack({**STORED[0]["pack"], "name": "First edition"})
