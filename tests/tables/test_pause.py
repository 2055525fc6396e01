"""Who may pause a race, and a pause across a crash."""

from tablee import topthat
from tests.support.client import catch_up, seated

QUICK = {"pause_ms": 0, "time_limit_ms": None}


def see_card(*clients, round=1):
    for client in clients:
        client.until(lambda client=client: client.view and client.view["card"] and client.view["round"] == round)


def call(client):
    client.do("call", round=client.view["round"], stack=str(topthat.solve(client.view["card"])[0]), elapsed_ms=1e9)


def test_a_pause_survives_a_restart_and_anyone_seated_ends_it(server):
    first, second = seated(server, "topthat", options=QUICK)
    see_card(first, second)
    second.do("pause")
    catch_up([first, second])
    call(first)
    first.until(lambda: first.view["phase"] == "result")
    server.kill()
    server.start()
    back = server.connect(first.table, first.token)
    assert (back.view["phase"], back.view["paused"], back.view["left_ms"]) == ("result", True, None)
    back.do("resume")
    see_card(back, round=2)


def test_a_hosting_screen_can_pause_and_other_spectators_cannot(server):
    table = server.create("topthat", ["bot:easy", "bot:easy"])
    host, guest = (
        server.connect(table, server.post(f"/api/tables/{table}/join", {"watch": True}).json()["token"]) for _ in "12"
    )
    assert host.refused("pause") == "not_started"
    host.do("start")
    host.do("pause")
    host.until(lambda: host.view["paused"])
    for spectator in guest, server.connect(table):
        assert spectator.refused("resume") == spectator.refused("progress", round=1, pieces=1) == "spectator"
