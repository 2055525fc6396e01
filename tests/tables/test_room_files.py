"""A room's file moves it, merges with a copy that has changed, and can harm nothing that is here."""

import gzip
import json
import random
from pathlib import Path

import pytest

from tablee.core.match import Refused
from tablee.operations.limits import Limits
from tablee.rooms import _decisions, arrivals
from tablee.tables.arrivals import arrival
from tests.support.client import catch_up, play_huns
from tests.support.local import LocalServer
from tests.support.rooms import Room


def save(room):
    server, key = room.server, room.info()["key"]
    store, links = server.store, server.room_store._links
    games = [
        {"header": header._asdict(), "entries": [each._asdict() for each in store.entries[header.id]]}
        for header in server.run(server.room_store.headers(key))
    ]
    return {
        "format": "tablee-room",
        "version": 1,
        "key": key,
        "state": server.run(server.room_store.find(key)).state,
        "links": [link for link in links if links[link] == key],
        "held": [room.ids[room.host]],
        "results": [each._asdict() for each in server.run(server.room_store.results(key, 0))],
        "games": games,
    }


def load(home, file, tokens=()):
    saved = home.run(arrivals.read(home.home.rooms, json.dumps(file).encode(), 100))
    return home.run(arrivals.arrive(home.home.rooms, saved, tokens))


def merge(room, other):
    return load(room.server, save(other), [room.tokens[room.host]])


def upload(home, file):
    return json.loads(home.ask("POST rooms/import", "{}", json.dumps(file).encode())[1])


def copy_of(room, home, arrived):
    """The same people, of whom the host is on the device that loaded the file."""
    copy = Room.__new__(Room)
    copy.server, copy.id, copy.ids = home, arrived["id"], dict(room.ids)
    copy.tokens = room.tokens | {room.host: arrived["members"][0]["token"]}
    return copy


def resign(room, table, name):
    devices = room.sit(table)
    catch_up(devices.values())
    devices[name].send("resign")
    devices[name].until(lambda: devices[name].is_over)


def with_state(file, **changes):
    return file | {"state": json.dumps(json.loads(file["state"]) | changes)}


@pytest.fixture
def room(server):
    return Room(server, "Zoé", "Max", "Léa")


@pytest.fixture
def other():
    with LocalServer("other") as home:
        yield home


@pytest.fixture
def table(room):
    (dealt,) = room.deal("huns", "Zoé", "Max")
    play_huns(list(room.sit(dealt).values()), random.Random(1), moves=4)
    return dealt


def test_a_moved_room_keeps_its_link_and_its_guests_their_seats(room, table, other):
    room.play("Léa", "Zoé", game="topthat")
    arrived = load(other, save(room))
    copy = copy_of(room, other, arrived)
    assert (copy.id, [each["member"] for each in arrived["members"]]) == (room.id, [room.ids["Zoé"]])
    assert copy.info()["standings"] == room.info()["standings"]
    assert copy.at(table, "Max").view == room.at(table, "Max").view
    assert copy.do("Zoé", "name", name="Vendredi")["name"] == "Vendredi"
    assert not merge(copy, room)["is_new"]


def test_a_race_under_way_moves_too(room, other):
    (race,) = room.deal("topthat")
    room.sit(race)
    copy = copy_of(room, other, load(other, save(room)))
    seen = copy.at(race, "Max")
    assert (seen.info["status"], seen.state["you"]["seats"]) == ("playing", [race["members"].index(room.ids["Max"])])


def test_the_members_of_an_earlier_progress_file_go_to_the_device_that_loads_it(server):
    sample = json.loads(gzip.decompress((Path(__file__).parents[1] / "fixtures/progress-2-rooms.json.gz").read_bytes()))
    arrived = load(server, {**sample, **sample["rooms"][0], "format": "tablee-room", "version": 1})
    answers = [server.post(f"/api/rooms/{arrived['id']}/member", {"token": it["token"]}) for it in arrived["members"]]
    assert [each.json()["you"] for each in answers] == [["tkvak5cx"], ["n3aei7px"]]


def test_a_table_that_ended_only_on_one_copy_counts_once_on_both(room, table, other):
    copy = copy_of(room, other, load(other, save(room)))
    resign(copy, table, "Zoé")
    merge(copy, room), merge(room, copy)
    assert room.standings() == copy.standings() == {"Max": (1, 1), "Zoé": (1, 0)}
    assert [each["status"] for each in room.info()["tables"]] == ["over"]


def test_a_table_that_ended_two_ways_counts_twice_however_often_files_go_to_and_fro(room, table, other):
    copy = copy_of(room, other, load(other, save(room)))
    resign(room, table, "Max"), resign(copy, table, "Zoé")
    assert [merge(*pair)["is_new"] for pair in [(room, copy), (copy, room)] * 2] == [True, True, False, False]
    assert room.standings() == copy.standings() == {"Max": (2, 1), "Zoé": (2, 1)}


def test_an_older_file_brings_back_no_member_token_link_or_voided_result(room):
    played = room.play("Zoé", "Max")
    old = save(room)
    room.do("Zoé", "remove", member=room.ids["Léa"])
    room.do("Zoé", "reissue", member=room.ids["Max"])
    room.do("Zoé", "void", table=played)
    room.id = room.do("Zoé", "link")["id"]
    before = room.info()
    assert not load(room.server, old, [room.tokens["Zoé"]])["is_new"]
    assert (room.info(), room.refused("Max", "member")) == (before, "not_member")


def test_a_later_file_brings_its_link_merges_and_voided_games_to_a_copy_that_has_changed(room, other):
    copy = copy_of(room, other, load(other, save(room)))
    copy.do("Zoé", "merge", member=room.ids["Max"], other=room.ids["Léa"])
    room.join("Maxou")
    room.play("Maxou", "Zoé")
    room.do("Zoé", "void", table=room.play("Zoé", "Maxou"))
    room.do("Zoé", "merge", member=room.ids["Léa"], other=room.ids["Maxou"])
    room.id = copy.id = room.do("Zoé", "link")["id"]
    assert merge(copy, room)["id"] == room.id
    assert copy.standings() == {"Max": (1, 1), "Zoé": (1, 0)}


def test_a_room_that_comes_back_has_lost_the_member_and_the_result_that_a_host_took_out(room, other):
    played = room.play("Zoé", "Léa")
    copy = copy_of(room, other, load(other, save(room)))
    copy.do("Zoé", "remove", member=room.ids["Max"])
    copy.do("Zoé", "void", table=played)
    merge(room, copy)
    assert (room.refused("Max", "member"), room.info()["standings"].get("huns", [])) == ("not_member", [])
    copy.do("Zoé", "remove", member=room.ids["Zoé"])
    merge(room, copy)
    assert [each["name"] for each in room.info()["members"]] == ["Zoé", "Léa"]


def test_a_room_that_comes_back_by_way_of_a_third_device_brings_its_hosts_decisions(room, other):
    played = room.play("Zoé", "Max")
    room.do("Zoé", "void", table=played)
    room.do("Zoé", "host", member=room.ids["Léa"])
    copy = copy_of(room, other, load(other, save(room)))
    copy.tokens["Max"] = copy.do("Zoé", "reissue", member=room.ids["Max"])["token"]
    copy.do("Zoé", "host", member=room.ids["Léa"], host=False)
    copy.do("Zoé", "void", table=played, void=False)
    copy.do("Zoé", "name", name="Vendredi")
    copy.do("Max", "rename", name="Maxime")
    copy.id = copy.do("Zoé", "link")["id"]
    with LocalServer("third") as third:
        room.id = merge(room, copy_of(copy, third, load(third, save(copy))))["id"]
    assert (room.id, room.info()["name"]) == (copy.id, "Vendredi")
    assert (room.standings(), room.info()["members"][1]["name"]) == ({"Zoé": (1, 1), "Max": (1, 0)}, "Maxime")
    assert (room.refused("Max", "member"), room.refused("Léa", "name", name="Mine")) == ("not_member", "not_host")
    room.tokens["Max"] = copy.tokens["Max"]
    assert room.do("Max", "member")["you"] == [room.ids["Max"]]


@pytest.mark.parametrize("remembered", [_decisions.MAX_DECIDED, 1])
def test_an_older_file_undoes_no_decision_even_one_whose_date_is_forgotten(room, monkeypatch, remembered):
    played, lesson = room.play("Zoé", "Max"), room.do("Zoé", "topthat/give", count=1)[0]["lesson"]
    room.do("Zoé", "void", table=played)
    old = save(room)
    room.server.skip(1000)
    monkeypatch.setattr(_decisions, "MAX_DECIDED", remembered)
    room.do("Zoé", "void", table=played, void=False)
    room.do("Zoé", "topthat/delete", lesson=lesson)
    room.do("Zoé", "reissue", member=room.ids["Max"])
    load(room.server, old, [room.tokens["Zoé"]])
    assert (room.standings(), room.do("Zoé", "topthat/lessons")) == ({"Zoé": (1, 1), "Max": (1, 0)}, [])
    assert room.refused("Max", "member") == "not_member"


def test_a_lost_phones_token_stays_out_even_if_that_phone_loads_the_file_and_saves_again(room, other):
    copy = copy_of(room, other, load(other, save(room)))
    copy.do("Zoé", "keep-only")
    merge(room, copy), merge(copy, room)
    assert room.do("Zoé", "member")["you"] == [room.ids["Zoé"]]
    copy.tokens["Zoé"] = room.tokens["Zoé"]
    assert copy.refused("Zoé", "member") == "not_member"


def test_a_set_reaches_a_device_that_never_deleted_it(room, other):
    copy = copy_of(room, other, load(other, save(room)))
    lesson = room.do("Zoé", "topthat/give", count=1)[0]["lesson"]
    with_it = save(room)
    room.do("Zoé", "topthat/delete", lesson=lesson)
    merge(copy, room), load(other, with_it, [copy.tokens["Zoé"]])
    assert [each["lesson"] for each in copy.do("Zoé", "topthat/lessons")] == [lesson]


def test_members_who_were_merged_on_the_other_copy_are_one_and_leave_as_one(room, other):
    room.play("Max", "Zoé"), room.play("Léa", "Zoé")
    copy = copy_of(room, other, load(other, save(room)))
    copy.do("Zoé", "merge", member=room.ids["Léa"], other=room.ids["Max"])
    merge(room, copy)
    assert room.standings() == {"Léa": (2, 2), "Zoé": (2, 0)}
    copy.do("Zoé", "remove", member=room.ids["Léa"])
    merge(room, copy)
    assert {room.refused(name, "member") for name in ("Max", "Léa")} == {"not_member"}


def test_a_double_that_was_merged_here_and_removed_there_takes_nobody_with_it(room, other):
    copy = copy_of(room, other, load(other, save(room)))
    copy.do("Zoé", "remove", member=room.ids["Max"])
    room.do("Zoé", "merge", member=room.ids["Max"], other=room.ids["Léa"])
    merge(room, copy), merge(copy, room), merge(room, copy)
    assert [each.do("Léa", "member")["you"] for each in (room, copy)] == [[room.ids["Max"]], [room.ids["Léa"]]]


@pytest.mark.parametrize("is_merged_first", [True, False])
def test_a_host_who_was_dismissed_on_one_copy_gets_nothing_back_from_a_merge_on_the_other(room, other, is_merged_first):
    room.do("Zoé", "host", member=room.ids["Léa"])
    copy = copy_of(room, other, load(other, save(room)))
    (other if is_merged_first else room.server).skip(1000)
    room.do("Zoé", "merge", member=room.ids["Max"], other=room.ids["Léa"])
    copy.do("Zoé", "host", member=room.ids["Léa"], host=False)
    merge(room, copy), merge(copy, room)
    assert [each.refused("Léa", "name", name="Mine") for each in (room, copy)] == ["not_host"] * 2


def test_a_new_name_on_one_copy_and_a_new_face_on_the_other_both_stand(room, other):
    copy = copy_of(room, other, load(other, save(room)))
    room.do("Max", "rename", name="Maxime")
    other.skip(1000)
    face = copy.do("Max", "face", face={"character": "dragon", "colour": "lime"})["members"][1]["face"]
    merge(room, copy), merge(copy, room)
    found = [each.info()["members"][1] for each in (room, copy)]
    assert [(each["name"], each["face"]) for each in found] == [("Maxime", face)] * 2


def test_a_file_cannot_reach_a_room_under_another_key(room, table):
    file, before = save(room) | {"games": [], "results": []}, room.info()
    for forged in (with_state(file, link="a" * 26) | {"key": room.id}, file | {"key": "a" * 26}):
        with pytest.raises(Refused, match="another room's"):
            load(room.server, forged)
    arrived = load(room.server, with_state(file, link="b" * 26) | {"key": "a" * 26})
    assert copy_of(room, room.server, arrived).info()["tables"] == []
    store = room.server.store
    with pytest.raises(Refused, match="damaged"):
        room.server.run(arrival(room.server.tables, store.headers[table["id"]], store.entries[table["id"]], "token"))
    assert room.info() == before


def test_each_import_on_a_server_is_a_new_room_in_which_no_old_token_holds(room, table):
    room.play("Léa", "Zoé")
    file, before = save(room), room.info()
    copies = [copy_of(room, room.server, upload(room.server, file)) for _ in range(2)]
    assert len({room.id, *(each.id for each in copies)}) == 3
    for copy in copies:
        assert (copy.standings(), copy.refused("Max", "member")) == (room.standings(), "not_member")
        copy.do("Zoé", f"tables/{copy.info()['tables'][0]['id']}/cancel")
        copy.do("Zoé", "delete")
    assert room.info() == before


def test_an_import_counts_against_the_limits(room, table, other):
    other.home.limits = Limits(tables_per_hour=3)
    codes = [upload(other, save(room)).get("code") for _ in range(11)]
    assert codes == [None, *["too_many_tables"] * 9, "too_fast"]


def spoil_a_move(file):
    file["games"][0]["entries"][-1]["body"] = '{"step": {"action": "?", "events": []}}'
    return file


def add_a_player(file):
    entry = next(each for each in file["games"][0]["entries"] if '"setup"' in each["body"])
    entry["body"] = entry["body"].replace('"players":2', '"players":3')
    return file


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda file: file | {"version": 2}, "version"),
        (lambda file: file | {"games": file["games"] * 301}, "300 games"),
        (lambda file: file | {"games": file["games"] * 2}, "its list of games"),
        (lambda file: file | {"key": "a" * 26}, "games[0]"),
        (lambda file: with_state(file, members=json.loads(file["state"])["members"] * 14), "40 members"),
        (lambda file: with_state(file, options=json.loads("[" * 40 + "]" * 40)), "32 levels"),
        (lambda file: with_state(file, hosts=["nobody"]), "its state"),
        (lambda file: with_state(file, deals="1"), "deals"),
        (lambda file: with_state(file, name="a\u202eb"), "a name"),
        (lambda file: file | {"results": [{"table_id": "a" * 26, "game": "huns", "at_ms": -1, "body": ""}]}, "at_ms"),
        (spoil_a_move, "games[0]"),
        (add_a_player, "games[0]"),
    ],
)
def test_an_unsound_file_is_refused_whole_with_its_cause(room, table, other, spoil, said):
    assert said in upload(other, spoil(save(room)))["message"]
    assert (other.room_store._rooms, other.store.headers) == ({}, {})


def test_a_box_game_travels_in_the_file_and_counts_once(room, other):
    room.do("Zoé", "results", **room.box_game(Zoé=1, Max=2))
    merge(room, copy := copy_of(room, other, load(other, save(room))))
    assert copy.get("/games").json()["games"] == room.get("/games").json()["games"]
    uploaded = other.get(f"/api/rooms/{upload(other, save(room))['id']}").json()
    assert uploaded["standings"] == room.info()["standings"]
