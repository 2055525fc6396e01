"""The score pad's sheets add up as the engine does."""

from collections import Counter

import pytest

from tablee.huns.table.match import RULES
from tests.support.records import played_game
from tests.support.rooms import BLANK_SHEET


@pytest.mark.parametrize("players", [2, 3, 4])
def test_sheets_give_the_scores_and_winners_of_the_game(players):
    for seed in range(5):
        game = played_game(players, seed=seed)
        sheets = [
            BLANK_SHEET | {line["kind"]: line["count"] for line in camp["score"]["lines"]} | Counter(camp["dispatched"])
            for camp in game.view(None)["seats"]
        ]
        result = RULES.tally(sheets)
        assert (result.scores, result.winners) == (game.scores(), game.winners())
