"""Undo, as a device at a table meets it."""

from tablee import huns
from tests.support.client import catch_up, seated


def undo_is_refused(client):
    return not client.view["can_undo"] and client.refused("move", version=client.version, move="undo") == "illegal_move"


def play_until(clients, wanted):
    """Fills wagons until a player has a move for which `wanted` holds. Returns both."""
    while True:
        catch_up(clients)
        mover = next(client for client in clients if client.state["legal"])
        previews = mover.view["previews"]
        if found := [each["action"] for each in previews if wanted(each)]:
            return mover, found[0]
        mover.move(max(previews, key=lambda each: each.get("fits", -1))["action"])


def test_undo_never_crosses_drawn_cards_the_pile_or_the_end_of_a_turn(server):
    clients = seated(server)
    mover, action = play_until(clients, lambda each: each["action"] == "wagon pile")
    assert mover.view["can_undo"]
    mover.move(action)
    assert undo_is_refused(mover)

    mover, action = play_until(clients, lambda each: each["action"].startswith("draw") and each["count"] == 3)
    mover.move(action)
    assert undo_is_refused(mover)
    mover.move()
    assert undo_is_refused(mover)

    mover, action = play_until(clients, lambda each: each["action"] == "end")
    mover.move(action)
    catch_up(clients)
    assert all(undo_is_refused(client) for client in clients)


def test_an_undo_is_one_more_entry_and_survives_a_kill(server):
    player, rival = seated(server)
    fresh, version = player.view, player.version
    plunder = "plunder red"
    player.move(plunder)
    catch_up([player, rival])
    assert undo_is_refused(rival)
    player.move("undo")
    assert (player.view, player.version) == (fresh, version + 2)
    player.move(plunder)

    server.kill()
    server.start()
    player = server.connect(player.table, player.token)
    player.move("undo")
    assert player.view == fresh
    assert undo_is_refused(player)

    player.do("resign")
    record = server.get(f"/api/tables/{player.table}/record").json()
    assert [step["action"] for step in record["steps"]].count({"undo": 0}) == 2
    assert huns.replay(record).winners() == [1]
