"""A member is one person on every screen, and hosts steer. The server's and the browser's tests run these too."""

import csv
import io
from itertools import count

import pytest

from tests.support.client import catch_up, seated
from tests.support.rooms import Room

FOX, OWL = ({"character": each, "colour": "red"} for each in ("fox", "owl"))
RETRY = "s" * 24


def test_nobody_looks_like_anyone_else_and_a_face_follows_its_member(server):
    room = Room(server, "Zoé", *(["Léa"] * 39))
    faces = [each["face"] for each in room.info()["members"]]
    assert (len({each["character"] for each in faces}), len({each["colour"] for each in faces[:12]})) == (40, 12)
    assert room.refused("Zoé", "face", face=faces[1]) == "face_taken"
    (table,) = room.deal("huns", "Léa", "Zoé", tables=[[room.ids["Léa"], room.ids["Zoé"]]])
    zoe = room.sit(table)["Zoé"]
    assert [(seat["twin"], seat["face"]) for seat in zoe.info["seats"]] == [(39, faces[39]), (1, faces[0])]
    room.do("Zoé", "face", face=faces[0] | {"colour": faces[1]["colour"]})
    zoe.until(lambda: zoe.info["seats"][1]["face"]["colour"] == faces[1]["colour"])


def test_a_namesake_passes_over_a_number_that_someone_has_typed(server):
    assert [each["twin"] for each in Room(server, "Léa", "Léa", "Léa (2)").info()["members"]] == [1, 3, 1]


def test_a_face_is_wished_for_at_a_table_and_changed_in_its_lobby(server):
    table = server.create("huns", ["open", "open"])
    joined = [server.post(f"/api/tables/{table}/join", {"name": name, "face": FOX}).json() for name in ("Zoé", "Max")]
    late = server.connect(table, joined[1]["token"])
    assert [seat["face"] == FOX for seat in late.info["seats"]] == [True, False]
    assert late.refused("face", face=FOX | {"colour": "blue"}) == "face_taken"
    late.do("face", face=OWL)
    assert late.info["seats"][1]["face"] == OWL


@pytest.mark.every_database
def test_a_new_link_for_one_of_two_on_a_phone_takes_her_seat_and_no_other(server):
    room = Room(server, "Zoé", "Carl", "Dora")
    room.attend("Carl", "Dora")
    (table,) = room.deal("huns", tables=[[room.ids[name] for name in ("Carl", "Dora", "Zoé")]])
    phone, _ = room.at(table, "Carl", "Dora"), room.at(table, "Zoé")
    phone.until(lambda: phone.info["status"] == "playing")
    new = server.connect(table["id"], room.do("Zoé", "reissue", member=room.ids["Dora"])["token"])
    assert phone.refused("resign", seat=1) == new.refused("resign", seat=0) == "not_your_seat"
    assert (phone.state["you"]["seats"], new.state["you"]["seats"]) == ([0], [1])


def test_a_phone_that_is_in_a_game_is_not_dealt_in_and_one_who_resigned_is(server):
    room = Room(server, "Zoé", "Carl", "Dora", "Max", "Lou")
    host, *_ = room.attend("Zoé"), room.attend("Carl", "Dora"), room.attend("Max"), room.attend("Lou")
    zoe, carl, dora, *_ = room.ids.values()
    devices = room.sit(*room.deal("huns", "Carl", "Max", "Lou"))
    devices["Max"].do("resign")
    host.until(lambda: room.names(host.room["room"]["ready"]) == ["Zoé", "Max"])
    assert room.refused("Zoé", "tables", game="huns", members=[zoe, dora]) == "screen_busy"
    apart = [[carl, "bot:easy"], [dora, "bot:easy"]]
    assert room.refused("Zoé", "tables", game="huns", members=[carl, dora], tables=apart) == "screen_busy"


@pytest.mark.every_database
def test_a_repeated_deal_is_made_once_and_two_hosts_do_not_both_deal(server):
    room = Room(server, *"ABCDE")
    assert room.deal("huns", retry=RETRY, after=0) == room.deal("huns", retry=RETRY, after=0)
    assert room.refused("A", "tables", game="huns", members=[room.ids["A"]], after=0) == "dealt"
    assert len(room.info()["tables"]) == 2


@pytest.mark.every_database
def test_a_host_lets_a_new_device_in_by_the_code_that_it_shows(server):
    room = Room(server, "Zoé", "Max")
    old, max_ = room.attend("Max"), room.ids["Max"]
    ask = (f"/api/rooms/{room.id}/knock", {"member": max_, "retry": RETRY})
    knock = server.post(*ask).json()
    assert server.post(*ask).json() == knock
    room.tokens["laptop"] = knock["token"]
    laptop = room.attend("laptop")
    old.until(lambda: old.room["room"]["members"][1]["knocks"] == [knock["knock"]])
    assert (laptop.room["you"], f'"{knock["code"]}"' in "".join(old.raw)) == ([None], False)
    assert room.refused("Zoé", "admit", member=room.ids["Zoé"], code=knock["code"]) == "wrong_code"
    assert room.refused("Zoé", "admit", member=max_, code=f"{(int(knock['code']) + 1) % 10_000:04}") == "wrong_code"
    room.do("Zoé", "admit", member=max_, code=knock["code"])
    laptop.until(lambda: laptop.room["you"] == [max_])
    old.until(lambda: old.room["room"]["members"][1]["admitted_ms"])

    (table,) = room.deal("huns")
    assert room.at(table, "laptop").state["you"] == room.at(table, "Max").state["you"]
    room.do("Max", "keep-only")
    assert room.refused("laptop", "member") == "not_member"


def test_a_member_turns_away_one_who_asks_to_be_them(server):
    room = Room(server, "Zoé", "Max")
    knock = server.post(f"/api/rooms/{room.id}/knock", {"member": room.ids["Max"]}).json()
    room.do("Max", "turn-away", member=room.ids["Max"])
    assert room.refused("Zoé", "admit", member=room.ids["Max"], code=knock["code"]) == "wrong_code"


def test_a_device_withdraws_its_own_request_and_no_other(server):
    room = Room(server, "Zoé", "Max")
    first, second = (server.post(f"/api/rooms/{room.id}/knock", {"member": room.ids["Max"]}).json() for _ in range(2))
    room.tokens["laptop"] = first["token"]
    assert room.do("laptop", "turn-away", member=first["member"])["members"][1]["knocks"] == [second["knock"]]
    assert room.refused("laptop", "turn-away", member=first["member"]) == "not_member"


def test_outside_a_room_one_person_uses_two_devices_through_a_rematch(server):
    phone, rival = seated(server, start=False)
    link = server.post(f"/api/tables/{phone.table}/seat-link", {"token": phone.token, "seat": 0, "share": True}).json()
    assert server.post(f"/api/tables/{phone.table}/linked-seat", link).json() == {"seat": 0, "shares": True}
    laptop = server.connect(phone.table, server.post(f"/api/tables/{phone.table}/claim", link).json()["token"])
    laptop.do("start")
    for device in (phone, laptop):
        catch_up([phone, laptop])
        device.move()
    laptop.do("resign")
    rival.until(lambda: rival.is_over)
    rival.do("rematch")
    again = [server.connect(rival.info["rematch"], each.token).state["you"] for each in (phone, laptop)]
    assert again == [{"seats": [0], "host": True}] * 2


@pytest.mark.every_database
@pytest.mark.parametrize("has_begun", [False, True])
def test_a_cancelled_game_counts_for_nothing(server, has_begun):
    room = Room(server, "Zoé", "Max", "Lou")
    (table,) = room.deal("huns", "Max", "Lou", options={"turn_seconds": 7200})
    player = room.sit(table)["Max"] if has_begun else room.at(table, "Max")
    for _ in range(2):
        info = room.do("Zoé", f"tables/{table['id']}/cancel")
    player.until(lambda: player.info["cancelled"])
    assert (player.is_over, player.info["turn_left_ms"], player.refused("resign")) == (True, None, "game_over")
    assert (info["games_played"], info["tables"][0]["cancelled"]) == (0, True)
    assert server.get(f"/api/tables/{table['id']}/record").json()["code"] == "cancelled"
    assert room.refused("Zoé", f"tables/{room.play('Max', 'Lou')}/cancel") == "game_over"
    assert Room(server, "Eve").refused("Eve", f"tables/{table['id']}/cancel") == "no_table"


def test_a_voided_result_leaves_the_standings_as_if_it_had_not_been_played(server):
    room = Room(server, "Zoé", "Max")
    room.play("Zoé", "Max")
    before, table = room.info()["standings"], room.play("Max", "Zoé")
    after = room.info()["standings"]
    info = room.do("Zoé", "void", table=table)
    assert (info["standings"], info["games_played"], info["games_voided"]) == (before, 1, 1)
    assert [each["voided"] for each in room.get("/games").json()["games"]] == [True, False]
    assert room.do("Zoé", "void", table=table, void=False)["standings"] == after


@pytest.mark.every_database
def test_two_members_who_are_one_person_are_merged(server):
    room = Room(server, "Zoé", "Max", "Maxime")
    past, _ = room.play("Maxime", "Zoé"), room.play("Max", "Maxime")
    (table,) = room.deal("huns", "Maxime", "Zoé")
    held = room.sit(table)["Maxime"].state["you"]["seats"]
    room.do("Zoé", "merge", member=room.ids["Max"], other=room.ids["Maxime"])
    assert room.standings() == {"Max": (2, 2), "Zoé": (1, 0)}
    assert sorted(server.record(past)["names"]) == ["Max", "Zoé"]
    assert room.at(table, "Max").state["you"]["seats"] == held
    assert room.do("Maxime", "member")["you"] == [room.ids["Max"]]


def test_a_rooms_hosts_are_in_charge_of_its_races_seated_or_not(server):
    room = Room(server, "Teacher", *"ABCD")
    a, b, c, d = (room.ids[name] for name in "ABCD")
    tables = room.deal("topthat", *"ABCD", tables=[[a, b], [c, d]])
    pupils = [next(iter(room.sit(table).values())) for table in tables]
    teacher = server.connect(tables[0]["id"], room.tokens["Teacher"])
    assert (pupils[0].refused("pause"), teacher.state["you"]) == ("not_host", {"seats": [], "host": True})
    assert [each["is_race"] for each in room.info()["tables"]] == [True, True]
    teacher.do("pause")
    for paused in (True, False):
        assert room.do("Teacher", "pause", paused=paused)["paused"] == paused
        for pupil in pupils:
            pupil.until(lambda pupil=pupil, paused=paused: pupil.view["paused"] == paused)


@pytest.mark.every_database
def test_a_room_that_everyone_has_left_is_deleted(server):
    room = Room(server, "Zoé", "Max")
    table = room.play("Zoé", "Max")
    room.id = room.do("Zoé", "link")["id"]
    for name, member in room.ids.items():
        room.do(name, "remove", member=member)
    assert (room.get().json().keys(), server.get(f"/api/tables/{table}").status_code) == ({"code", "message"}, 404)


@pytest.mark.parametrize("language", ["en", "fr"])
def test_no_separator_makes_a_formula_of_a_name(server, language):
    room = Room(server, "x;=2*21;", 'y,"+2*21', "z; =2*21;")
    room.play(*room.ids)
    text = room.get("/standings.csv", lang=language).content.decode("utf-8-sig")
    cells = [cell for each in ",;" for row in csv.reader(io.StringIO(text), delimiter=each) for cell in row]
    assert [cell for cell in cells if "2*21" in cell and cell.strip()[0] in "=+"] == []
    assert (text.count("2*21"), text.count('"x;\'=2*21;"')) == (6, 2)


def go_on(server, device, **body):
    return server.post(f"/api/tables/{device.table}/room", {"token": device.token, "name": "Jeudi", **body}).json()


@pytest.mark.every_database
def test_a_finished_table_becomes_a_room_for_its_people_and_those_who_watch(server):
    host, guest = seated(server)
    assert go_on(server, host)["code"] == "not_over"
    host.do("resign")
    assert go_on(server, host, token=None)["code"] == "not_host"
    guests, hosts = go_on(server, guest), go_on(server, host)
    assert (go_on(server, guest), go_on(server, host, token=None)) == (guests, {**guests, "members": []})
    path, (founder,), (asker,) = f"/api/rooms/{hosts['key']}", hosts["members"], guests["members"]
    info = server.get(f"/api/rooms/{hosts['id']}").json()
    assert [(each["name"], each["host"]) for each in info["members"]] == [("Player 0", True), ("Player 1", False)]
    assert [(it["member"], it["wins"]) for it in info["standings"]["huns"]] == [
        (asker["member"], 1),
        (founder["member"], 0),
    ]
    server.post(f"{path}/link", founder).raise_for_status()
    assert go_on(server, host, token=None)["code"] == "no_room"
    server.post(f"{path}/delete", founder).raise_for_status()
    assert server.record(host.table)["names"] == ["Player 0", "Player 1"], "the record outlives the room"


@pytest.mark.every_database
def test_the_games_before_a_rematch_count_and_one_that_waits_gives_way(server):
    first = devices = seated(server)
    for loser in (0, 1):
        devices[loser].until(lambda it=devices[loser]: it.info["status"] == "playing")
        devices[loser].until(count().__next__)  # a moment passes, so that the games end at different times
        devices[loser].do("resign")
        devices[loser].do("rematch")
        table = devices[loser].info["rematch"]
        devices = [server.connect(table, each.token) for each in first[: 2 - loser]]
    entrance = go_on(server, first[1])
    devices[0].until(lambda: devices[0].info["room"] == entrance["key"])
    assert go_on(server, devices[0])["members"] != entrance["members"] != []
    games = server.get(f"/api/rooms/{entrance['id']}/games").json()["games"]
    assert [[seat["won"] for seat in each["seats"]] for each in games] == [[True, False], [False, True]]
    assert [seat["member"] for seat in games[0]["seats"]] == [seat["member"] for seat in games[1]["seats"]]


def test_a_group_goes_on_in_the_room_that_it_has(server):
    room = Room(server, "Zoé", "Player 1", "Maman")
    devices = seated(server, seats=("open",) * 4)
    for device in devices[1:]:
        catch_up(devices)
        device.do("resign")
    assert go_on(server, devices[0], room=room.id, tokens=["guess"])["code"] == "not_member"
    entrances = [
        go_on(server, device, room=room.id, tokens=[room.tokens[name]] if name else [])
        for device, name in zip(devices, ["Zoé", None, "Maman", None], strict=True)
    ]
    assert [(each["id"], len(each["members"])) for each in entrances] == [(room.id, 0)] * 3 + [(room.id, 1)]
    room.ids["Player 3"] = entrances[3]["members"][0]["member"]
    assert room.standings() == {"Zoé": (1, 1), "Player 1": (1, 0), "Maman": (1, 0), "Player 3": (1, 0)}


def test_to_sit_down_under_a_members_name_does_not_merge_with_them(server):
    first = seated(server)
    first[0].do("resign")
    entrance = go_on(server, first[1])  # its host, Player 0, has not come over yet
    path = f"/api/rooms/{entrance['id']}"
    max_ = server.post(f"{path}/join", {"name": "Max"}).json()
    second = seated(server)
    second[0].do("resign")
    for device, member in zip(reversed(second), [*entrance["members"], max_], strict=True):
        go_on(server, device, room=entrance["id"], tokens=[member["token"]])
    assert [each["name"] for each in server.get(path).json()["members"] if each["host"]] == ["Player 0"]
