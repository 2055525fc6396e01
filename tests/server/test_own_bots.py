"""`tablee serve --bot`: a user's own bot at a table, and what happens when it fails."""

import random

import pytest

from tests.support.client import play_huns, seated
from tests.support.server import Server, run_tablee

BOTS = """
import os, sys, time

class Last:
    def choose(self, game): return game.legal_actions()[-1]
class Raises:
    def choose(self, game): raise RuntimeError("no idea")
class Exits:
    def choose(self, game): sys.exit()
class Dies:
    def choose(self, game): os._exit(1)
class Hangs:
    def choose(self, game): time.sleep(600)
class Cheats:
    def choose(self, game): return game.parse_action("flee")
"""
FAILING = ["Raises", "Exits", "Dies", "Hangs", "Cheats"]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bots")
    (folder / "mine.py").write_text(BOTS)
    return folder


@pytest.fixture(scope="module")
def server(folder):
    flags = [f"--bot={name}=mine:{name}" for name in ["Last", *FAILING]]
    patient = "from tablee.server._services import services; services.OWN_BOT_SECONDS = 8"
    before = f"import os; os.chdir({str(folder)!r}); {patient}"
    with Server(folder, *flags, before=before) as running:
        yield running


def test_it_is_offered_and_plays_a_whole_game(server):
    assert "Last" in server.get("/api/server").json()["games"][0]["bots"]
    (player,) = seated(server, seats=("bot:Last", "open"))
    play_huns([player], random.Random(1))
    record = server.get(f"/api/tables/{player.table}/record").json()
    assert (record["bots"], record["steps"][1]["action"]["moves"][0], player.notices) == (
        ["Last", None],
        "plunder yellow",
        [],
    )


@pytest.mark.parametrize("name", FAILING)
def test_normal_takes_over_and_the_table_is_told(server, name):
    (player,) = seated(server, seats=(f"bot:{name}", "open"))
    player.until(lambda: player.state["legal"])
    assert (player.notices, player.info["seats"][0]["bot"]) == ([("bot_failed", 0)], "normal")


def test_no_request_can_name_code(server):
    assert (
        server.post("/api/tables", {"game": "huns", "seats": ["open", "bot:mine:Last"]}).json()["code"] == "bad_seats"
    )


@pytest.mark.parametrize(
    ("flag", "cause"),
    [("mine:Last", "its own name"), ("easy=mine:Last", "our levels"), ("A=mine:Gone", "no class Gone")],
)
def test_a_bad_flag_names_its_cause(folder, flag, cause):
    refused = run_tablee("serve", "--port", "0", "--database", "sqlite:///other.db", "--bot", flag, cwd=folder)
    assert (refused.returncode != 0, cause in refused.stderr) == (True, True)
