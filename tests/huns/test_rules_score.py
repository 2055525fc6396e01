import pytest

from tests.huns.positions import Position


@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_line_of_the_score(players):
    def points(cards="", dispatched=""):
        return Position(players, cards={0: cards}, dispatched={0: dispatched}, stash={0: {"bow": "1 red"}}).scores[0]

    assert points() == points("lasso") == points("fog") == points("fog:lifted") == points("jade") == 0
    assert points("forge") == points("forge:used") == points("smith") == 1
    assert points("smith:waiting") == points("smith:waiting:1") == -1
    assert points("garnet") == players
    assert points("fog:fled") == -players
    assert points(dispatched="bow") == players + 1


@pytest.mark.parametrize(
    ("wagons", "bonus"),
    [
        ("", 0),
        ("bow, bow, bow, sun", 3),
        ("bow, sun, yurt, horse, sun", 4),
        ("bow, bow, sun", 2),
        ("sun, sun, sun, sun, sun, bow, yurt, horse", 5),
    ],
)
def test_the_larger_symbol_count_is_added_once(wagons, bonus):
    assert Position(dispatched={0: wagons}).scores[0] == 2 * len(wagons.split()) + bonus


def test_the_rulebooks_example_scores_seventeen():
    p = Position(
        3,
        cards={0: "forge, mint:used, smith, archer:waiting, sword-of-mars, fog:fled"},
        dispatched={0: "bow, bow, horse, sun"},
    )
    assert p.scores == [17, 0, 0]
    assert [line["points"] for line in p.game.view(None)["seats"][0]["score"]["lines"]] == [2, 1, -1, 3, 12, -3, 3]


def test_cubes_score_nothing_by_themselves():
    assert Position(wagons={0: ["5 red: 4 red", "5 blue"]}, stash={0: {"bow": "9 red"}}).scores == [0, 0]


@pytest.mark.parametrize(
    ("cards", "winners"), [({1: "forge"}, [1]), ({0: "mint", 2: "forge"}, [0, 2]), ({}, [0, 1, 2])]
)
def test_most_points_wins_and_equal_points_share(cards, winners):
    p = Position(3, dice="1 red", turn=4, reserve="0 red", cards=cards).play("plunder red")
    assert p.game.winners() == []
    assert p.play("end").game.winners() == winners
