"""What whoever runs the server can do when people are locked out."""

import pytest

from tests.support.rooms import Room
from tests.support.server import run_tablee


@pytest.mark.every_database
def test_the_command_lists_rooms_and_makes_a_link_for_a_host_while_the_server_runs(own_server):
    def rooms(*arguments):
        return run_tablee("rooms", *arguments, "--database", own_server.database_url)

    assert rooms().stdout == "There are no rooms.\n"
    room = Room(own_server, "Zoé", "Max")
    room.play("Zoé", "Max")
    assert f"{room.id}  Jeudi\n    hosted by Zoé; members: 2; games: 1;" in rooms().stdout
    for wanted in ("jeudi", room.id, f"{own_server.url}/r/{room.id}"):
        page, _, room.tokens["laptop"] = rooms("link", wanted).stdout.strip().partition("#member=")
        assert page == f"{own_server.url}/r/{room.info()['key']}"
        assert room.do("laptop", "member")["you"] == room.do("Zoé", "member")["you"]
    empty = Room(own_server)
    for wanted, cause in [("Jeudi", "2 rooms have that name"), ("Lundi", "no such room"), (empty.id, "Nobody has")]:
        refused = rooms("link", wanted)
        assert (refused.returncode, refused.stdout, cause in refused.stderr) == (1, "", True)


def test_a_server_says_when_its_address_has_changed(own_server):
    Room(own_server, "Zoé")
    own_server.stop()
    before = own_server.start().url
    own_server.stop()
    assert "has changed" not in own_server.log.read_text()
    own_server.args = ("--public-url", "https://games.test")
    own_server.start().stop()
    own_server.args = ()
    own_server.start()
    assert f"it was https://games.test/ and is now {before}/" in own_server.log.read_text()
    assert "tablee rooms link" in own_server.log.read_text()
