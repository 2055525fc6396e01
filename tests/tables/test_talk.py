"""Talk, in any home."""

import pytest

from tests.support.client import seated
from tests.support.rooms import Room
from tests.support.talk import heard, hears, say


def test_a_message_reaches_the_players_and_leaves_the_game_alone(server):
    first, second = seated(server)
    version, onlooker = first.version, server.connect(first.table)
    say(first, "  <b>Good</b>\n\u202eluck\0 ")
    hears(second, ("Player 0", "<b>Good</b> luck"))
    second.send("react", reaction="bravo")
    onlooker.until(lambda: hasattr(onlooker, "reaction"))
    assert (onlooker.reaction["speaker"]["name"], onlooker.reaction["reaction"]) == ("Player 1", "bravo")
    assert [onlooker.refused("say", text="Hi"), onlooker.refused("react", reaction="wow")] == ["spectator"] * 2
    assert "luck" not in str(onlooker.raw)
    assert first.version == second.version == version
    first.do("resign")
    assert "luck" not in server.get(f"/api/tables/{first.table}/record").raise_for_status().text


@pytest.mark.parametrize(
    ("text", "code"),
    [(" \u200b", "talk_empty"), ("a" * 281, "talk_too_long"), ("x" + "\u0301" * 30, "talk_too_long")],
    ids=["blank", "long", "piled"],
)
def test_a_bad_message_is_refused_and_the_socket_stays(server, text, code):
    player, _ = seated(server, start=False)
    assert player.refused("say", text=text) == code
    assert player.errors[0]["about"] == "talk"
    say(player, "é" * 280)


def test_the_rate_is_a_persons_whatever_their_sockets(server):
    room = Room(server, "Zoé", "Max")
    sockets = [room.attend("Zoé"), room.attend("Zoé")]
    for socket in sockets:
        for number in range(8):
            socket.send("say", text=str(number))
    sockets[1].until(lambda: any(each.errors for each in sockets))
    assert {error["code"] for each in sockets for error in each.errors} == {"talk_too_fast"}
    say(room.attend("Max"), "Calm down")
    sockets[1].until(lambda: ("Max", "Calm down") in heard(sockets[1]))


def test_the_latest_fifty_wait_for_whoever_comes_later(server):
    room = Room(server, *"ABCDEFG")
    said = [(name, f"{name}{number}") for name in "ABCDEF" for number in range(9)]
    for name in "ABCDEF":
        device = room.attend(name)
        for number in range(9):
            say(device, f"{name}{number}")
        assert not device.talk["fresh"]
        device.close()
    hears(room.attend("G"), *said[-50:])


def test_a_shared_device_names_who_speaks(server):
    room = Room(server, "Zoé", "Max", "Léa")
    shared, stranger = room.attend("Zoé", "Max"), room.attend()
    assert shared.refused("say", text="Hi") == "member_needed"
    assert shared.refused("say", text="Hi", member=room.ids["Léa"]) == "not_member"
    say(shared, "Hi", member=room.ids["Max"])
    assert stranger.refused("say", text="Hi") == "spectator"
    assert (heard(shared), heard(stranger)) == ([("Max", "Hi")], [])
    (table,) = room.deal("huns", "Zoé", "Max")
    seats, watcher = room.at(table, "Zoé", "Max"), room.at(table, "Léa")
    assert seats.refused("say", text="Go") == "seat_needed"
    say(seats, "Go", seat=table["members"].index(room.ids["Zoé"]))
    assert watcher.refused("say", text="Go") == "spectator"
    assert (heard(seats), heard(watcher)) == ([("Zoé", "Go")], [])


def test_a_host_turns_talk_off_for_a_room_and_its_tables(server):
    room = Room(server, "Zoé", "Max")
    host, player = room.attend("Zoé"), room.sit(room.deal("huns")[0])["Max"]
    say(player, "Hi")
    assert player.refused("allow_talk", on=False) == "not_host"
    host.send("allow_talk", on=False)
    player.until(lambda: not player.talk["on"])
    assert [player.refused("say", text="Hi"), player.refused("react", reaction="wow")] == ["talk_off"] * 2
    assert host.refused("say", text="Hi") == "talk_off"
    assert heard(player) == []
    host.send("allow_talk", on=True)
    hears(player, ("Max", "Hi"))


def test_talk_stays_off_for_a_rematch(server):
    host, guest = seated(server)
    host.send("allow_talk", on=False)
    host.do("resign")
    host.do("rematch")
    assert server.connect(host.info["rematch"], guest.token).refused("say", text="Hi") == "talk_off"


def test_words_follow_a_merge_and_go_with_the_name(server):
    room = Room(server, "Zoé", "Max", "Maxime")
    players = room.sit(room.deal("huns", "Zoé", "Max")[0])
    host = room.attend("Zoé")
    say(players["Max"], "At the table")
    say(players["Zoé"], "Mine")
    say(room.attend("Max"), "In the room")
    room.do("Zoé", "merge", member=room.ids["Maxime"], other=room.ids["Max"])
    hears(host, ("Maxime", "In the room"))
    assert host.talk["lines"][0]["speaker"]["ids"] == [room.ids["Maxime"], room.ids["Max"]]
    room.do("Zoé", "remove", member=room.ids["Maxime"])
    hears(host)
    hears(players["Zoé"], ("Zoé", "Mine"))


def test_a_table_that_a_room_takes_in_loses_its_talk(server):
    host, guest = seated(server)
    say(guest, "Hi")
    host.do("resign")
    server.post(f"/api/tables/{host.table}/room", {"token": host.token, "name": "Jeudi"}).raise_for_status()
    hears(guest)


def test_the_games_before_it_lose_their_talk_too(server):
    host, guest = seated(server)
    say(guest, "Hi")
    host.do("resign")
    host.do("rematch")
    again = [server.connect(host.info["rematch"], each.token) for each in (guest, host)][-1]
    again.until(lambda: again.info["status"] == "playing")
    again.do("resign")
    room = server.post(f"/api/tables/{again.table}/room", {"token": host.token, "name": "Jeudi"}).json()
    server.post(f"/api/rooms/{room['id']}/delete", {"token": room["members"][0]["token"]}).raise_for_status()
    say(back := server.connect(host.table, host.token), "Anyone?")
    assert [text for _, text in heard(back)] == ["Anyone?"]


def test_a_room_is_as_quiet_as_the_table_that_founded_it_until_a_host_says_otherwise(server):
    host, guest = seated(server)
    host.send("allow_talk", on=False)
    host.do("resign")

    def come_over(device):
        entrance = server.post(f"/api/tables/{host.table}/room", {"token": device.token, "name": "Jeudi"}).json()
        return server.connect(host.table, entrance["members"][0]["token"])

    as_host = come_over(host)
    assert as_host.refused("say", text="Hi") == "talk_off"
    as_host.send("allow_talk", on=True)
    say(as_host, "Go on")
    say(come_over(guest), "Hi")
