import json

import pytest
from click.testing import CliRunner

from tablee import huns
from tablee.cli import main
from tablee.lab import wilson
from tests.support.server import run_tablee

MINE = """
import os, random

class Chatty:
    def __init__(self, iterations):
        self.simulations, self.each = 0, iterations

    def choose(self, game):
        print("thinking")
        self.simulations += self.each
        action = random.choice(game.legal_actions())
        game.apply(action)  # the copy is its own to spoil
        return action

class Seats:
    def choose(self, game):
        with open("seats", "a") as file:
            file.write(str(game.to_move))
        return game.legal_actions()[-1]

class Peeks:
    def choose(self, game):
        return game.record()

class Crashes:
    def choose(self, game):
        return 1 / 0

class Cheats:
    def choose(self, game):
        return game.parse_action("flee")

class Dies:
    def choose(self, game):
        os._exit(3)

class Mute:
    pass
"""


@pytest.fixture
def arena(tmp_path):
    (tmp_path / "mine.py").write_text(MINE)
    (tmp_path / "broken.py").write_text("def (")

    return lambda arguments: run_tablee("huns", "arena", *arguments.split(), cwd=tmp_path)


def test_a_seed_gives_the_same_report_with_any_number_of_workers(arena):
    match = "hard mine:Chatty easy --games 3 --iterations 6 --json"
    one, three, other = [arena(f"{match} {more}").stdout for more in ("--workers 1", "--workers 3", "--seed 1")]
    assert one == three
    hard, mine, easy = bots = json.loads(one)["bots"]
    assert bots != json.loads(other)["bots"]
    assert hard["mean_points"] > mine["mean_points"]
    assert 0 < hard["simulations_a_decision"] <= 6
    assert (mine["simulations_a_decision"], easy["simulations_a_decision"]) == (6, None)


def test_seats_rotate_and_wins_follow_the_bot(arena, tmp_path):
    table = arena("mine:Seats random normal --games 3 --workers 1").stdout
    assert list(dict.fromkeys((tmp_path / "seats").read_text())) == ["0", "1", "2"]
    assert next(line for line in table.splitlines() if "normal" in line).split()[1:5] == [
        "100.0%",
        "43.9",
        "to",
        "100.0",
    ]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("mine:Crashes easy", ["mine:Crashes crashed in game 1: ZeroDivisionError", "mine.py, line 27"]),
        ("easy mine:Cheats", ["mine:Cheats chose an illegal action in game 1: 'flee' is not legal now"]),
        ("mine:Peeks easy", ["a copy that was dealt again has no record"]),
        ("mine:Dies easy", ["a process died"]),
        ("mine:Mute easy", ["mine:Mute has no method choose(game)"]),
        ("mine:Nobody easy", ["mine has no class Nobody"]),
        ("mine.py:Mute easy", ["names a file"]),
        ("broken:Bot easy", ["could not be imported", "SyntaxError"]),
        ("expert easy", ["'expert'", "random, beginner, easy", "module:Class"]),
        ("easy", ["2 to 4 bots"]),
        ("easy easy --seconds nan", ["seconds must be a number above 0"]),
        ("easy easy --pack missing.toml", ["missing.toml"]),
    ],
)
def test_a_mistake_gets_one_clear_message(arena, arguments, words):
    run = arena(f"{arguments} --workers 1")
    assert (run.returncode, run.stdout) == (1, "")
    [message] = run.stderr.splitlines()
    assert [word for word in words if word not in message] == []


def test_wilson_intervals():
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)
    assert wilson(20, 20) == pytest.approx((0.8389, 1), abs=1e-4)


def test_saved_games_replay_and_name_their_bots(tmp_path):
    saved = tmp_path / "games.jsonl"
    report = run_tablee("huns", "arena", "normal", "random", "--games", "4", "--json", "--save", str(saved)).stdout
    records = [json.loads(line) for line in saved.read_text().splitlines()]
    assert [record["bots"].index("normal") for record in records] == [0, 1, 0, 1]
    points = [huns.replay(record).scores()[record["bots"].index("normal")] for record in records]
    assert sum(points) / 4 == json.loads(report)["bots"][0]["mean_points"]


def test_saved_games_are_replaced_only_by_force(tmp_path):
    (saved := tmp_path / "games.jsonl").write_text("earlier")
    command = ["huns", "arena", "random", "random", "--games", "1", "--save", str(saved)]
    assert "already exists" in CliRunner().invoke(main, command).stderr
    assert saved.read_text() == "earlier"
    assert CliRunner().invoke(main, [*command, "--force"]).exit_code == 0
    assert json.loads(saved.read_text())["bots"] == ["random", "random"]
