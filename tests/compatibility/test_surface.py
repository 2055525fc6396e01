"""The public surface: its names against a snapshot, and programs that use nothing else."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tablee import huns, topthat
from tests.support.client import Client
from tests.support.server import Server, seed  # noqa: F401

HERE = Path(__file__).parent


def test_the_surface_is_its_snapshot():
    command = [sys.executable, "-m", "tests.compatibility.surface"]
    run = subprocess.run(command, cwd=HERE.parents[1], capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stderr
    promised, found = (HERE / "surface.txt").read_text(encoding="utf-8").splitlines(), run.stdout.splitlines()
    assert [line for line in promised if line not in found] == [], "promised in docs/reference/compatibility.md"
    assert found == promised, "to promise what is new, run: python -m tests.compatibility.surface --write"


def test_a_program_plays_huns():
    game = huns.Game(players=3, seed=7)
    twin, before = game.clone(), game.view(None)
    with pytest.raises(huns.IllegalAction):
        game.apply(game.parse_action("flee"))
    for level in ("random", "easy", "normal", "hard"):
        assert huns.make_bot(level, seed=1, iterations=10).choose(game) in game.legal_actions()
    assert game.view(None) == before
    while not game.is_over:
        action = game.legal_actions()[0]
        assert game.parse_action(game.action_name(action)) == action
        game.apply(action)
        twin.apply(action)
    assert json.dumps(twin.view(0)) == json.dumps(game.view(0))
    assert {game.scores()[seat] for seat in game.winners()} == {max(game.scores())}


def test_a_program_judges_a_stack():
    assert topthat.judge("hat cup* ~tube", "tube cup:down hat:up").ok
    assert topthat.judge("hat cup* ~tube", "tube cup:down").faults == [topthat.Fault("missing", "hat")]
    assert "tube cup:down hat:up" in map(str, topthat.solve("hat cup* ~tube"))
    assert len({str(card) for card in topthat.standard_deck()}) == 55


def test_a_program_plays_with_only_the_fields_that_are_required(tmp_path):
    with Server(tmp_path) as server:
        table = server.create("huns", ["open", "bot:hard"])
        joined = server.post(f"/api/tables/{table}/join", {"name": "Zoé"}).json()
        client = Client(server, table, joined["token"])
        assert (joined["seat"], client.view, client.state["legal"]) == (0, None, [])
        client.do("start")
        client.until(lambda: client.state["legal"])
        stale = {"version": client.version, "move": client.state["legal"][0]}
        client.do("move", **stale)
        assert client.refused("move", **stale) == "stale"
        assert server.get(f"/api/tables/{table}/record").status_code == 409


@pytest.mark.parametrize(
    ("mistake", "error", "words"),
    [
        (lambda pack: huns.Pack("mine.toml"), TypeError, "load_pack"),
        (lambda pack: pack.without("lasso"), TypeError, r"such as \['lasso'\]"),
        (lambda pack: pack.cards(5), ValueError, "2 to 4 players"),
    ],
)
def test_a_misused_pack_names_the_mistake(mistake, error, words):
    with pytest.raises(error, match=words):
        mistake(huns.standard_pack())
