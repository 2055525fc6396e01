"""A game that the server has never heard of needs its own folder and one line in the registry."""

from tests.support.client import seated
from tests.support.server import Server

REGISTRATION = "from tablee.games import GAMES, Game; GAMES.append(Game('nim', 'tests.server.nim.match'))"


def test_nim_is_played_against_a_bot_across_a_restart_to_its_end(tmp_path):
    with Server(tmp_path, before=REGISTRATION) as server:
        assert server.get("/api/server").json()["games"][-1]["name"] == "nim"
        [player] = seated(server, "nim", ("open", "bot:normal"))
        sticks = player.view["sticks"]
        assert player.refused("move", version=player.version, move="take 4") == "illegal_move"
        player.move("take 1")
        player.until(lambda: player.state["legal"])
        assert player.view == {"sticks": sticks - 4}, "the bot's own choice, not the first legal move"

        server.kill()
        server.start()
        player = server.connect(player.table, player.token)
        assert player.view == {"sticks": sticks - 4}
        while not player.is_over:
            player.move("take 2")
            player.until(lambda: player.state["legal"] or player.is_over)
        record = server.get(f"/api/tables/{player.table}/record").json()
    assert (record["game"], record["result"]) == ("nim", {"scores": [0, 1], "winners": [1]})
    assert "Traceback" not in server.log.read_text()
