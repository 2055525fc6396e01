"""A room's members, its host's rights, dealing and standings. The server's and the browser's tests run these too."""

import csv
import io

import pytest

from tests.support.rooms import Room

SEVEN = ("Zoé", "Max", "Lou", "Ana", "Ben", "Eva", "Tom")


def sizes(tables):
    return [len(table["members"]) for table in tables]


@pytest.mark.every_database
def test_members_are_dealt_to_tables_that_know_their_tokens_and_start_by_themselves(server):
    room = Room(server, *SEVEN[:5])
    assert [(each["name"], each["host"]) for each in room.info()["members"][:2]] == [("Zoé", True), ("Max", False)]
    three, two = room.deal("huns")
    assert sizes([three, two]) == [3, 2]
    first, second = room.names(two["members"])
    early = server.connect(two["id"], room.tokens[first])
    assert (early.info["status"], early.state["you"]["seats"]) == ("lobby", [0])
    assert server.connect(two["id"], room.tokens[second]).state["you"]["seats"] == [1]
    early.until(lambda: early.info["status"] == "playing")
    assert [seat["name"] for seat in early.info["seats"]] == [first, second]
    assert (
        server.connect(three["id"], room.tokens[{first, second}.difference(["Zoé"]).pop()]).errors[0]["code"]
        == "bad_token"
    )
    assert [each["status"] for each in room.info()["tables"]] == ["lobby", "playing"]


@pytest.mark.parametrize(
    ("game", "people", "expected"),
    [("huns", 1, [1]), ("huns", 4, [4]), ("huns", 9, [3, 3, 3]), ("topthat", 12, [12]), ("topthat", 13, [7, 6])],
)
def test_people_are_shared_evenly_among_few_tables(server, game, people, expected):
    assert sizes(Room(server, *(f"P{number}" for number in range(people))).deal(game)) == expected


def test_the_host_can_arrange_the_tables_and_add_bots(server):
    room = Room(server, "Zoé", "Max", "Lou")
    zoe, max_, lou = room.ids.values()
    tables = room.deal("huns", tables=[[lou, "bot:easy", "bot:hard"], [max_, zoe]])
    assert [room.names(table["members"]) for table in tables] == [["Lou"], ["Max", "Zoé"]]
    assert [seat["bot"] for seat in server.get(f"/api/tables/{tables[0]['id']}").json()["seats"]] == [
        None,
        "easy",
        "hard",
    ]


def test_a_bad_deal_opens_no_table(server):
    room = Room(server, "Zoé", "Max", "Lou")
    zoe, max_, lou = everyone = list(room.ids.values())
    for body, code in [
        ({"game": "chess"}, "unknown_game"),
        ({"members": []}, "bad_seats"),
        ({"members": [zoe, zoe]}, "bad_seats"),
        ({"members": [zoe, "nobody"]}, "no_member"),
        ({"tables": [[zoe, max_]]}, "bad_seats"),
        ({"tables": [[zoe, max_], [lou]]}, "bad_seats"),
        ({"tables": [[zoe, max_], [lou, "bot:grandmaster"]]}, "bad_seats"),
        ({"options": {"colour": "red"}}, "bad_options"),
        ({"options": {"opening": {"camps": [{}, {}, {}]}}}, "bad_options"),
        ({"options": {"road": {"seed": 0, "stage": 4, "card": None, "help": 0}}}, "bad_options"),
        ({"game": "topthat", "options": {"head_starts_ms": 5}}, "bad_options"),
        ({"game": "topthat", "options": {"head_starts_ms": [-1]}}, "bad_options"),
    ]:
        assert room.refused("Zoé", "tables", **{"game": "huns", "members": everyone, **body}) == code, body
    assert room.info()["tables"] == []


def test_those_who_share_a_device_share_a_table_and_its_screen(server):
    room = Room(server, *SEVEN[:6])
    room.attend("Zoé", "Max", "Lou")
    (table,) = [each for each in room.deal("huns") if room.ids["Zoé"] in each["members"]]
    assert sorted(room.names(table["members"])) == ["Lou", "Max", "Zoé"]
    assert room.at(table, "Zoé", "Max", "Lou").state["you"]["seats"] == [0, 1, 2]


def test_who_is_ready_leaves_out_the_absent_the_busy_and_one_who_sits_out_once(server):
    room = Room(server, *SEVEN[:5])
    host, *_ = (room.attend(name) for name in SEVEN[:4])

    def expect_ready(*names):
        host.until(lambda: room.names(host.room["room"]["ready"]) == list(names))

    room.do("Ana", "sit-out", out=True)
    expect_ready("Zoé", "Max", "Lou")
    room.sit(*room.deal("huns", "Max", "Lou"))
    expect_ready("Zoé", "Ana")


def test_the_link_shows_the_room_and_acts_as_nobody(server):
    room = Room(server, "Zoé", "Max")
    table = room.play("Zoé", "Max")
    onlooker = room.attend()
    seen = "".join([room.get().text, room.get("/games").text, *onlooker.raw, *server.connect(table).raw])
    assert [name for name, token in room.tokens.items() if token in seen] == []
    room.tokens["stranger"], zoe = room.ids["Zoé"], room.ids["Zoé"]
    asks = {"tables": {"game": "huns", "members": [zoe]}, "name": {"name": "Mine"}, "link": {}, "delete": {}}
    asks |= {action: {"member": zoe} for action in ("remove", "reissue", "host", "turn-away")}
    asks |= {"merge": {"member": zoe, "other": zoe}, "admit": {"member": zoe, "code": ""}, "void": {"table": table}}
    asks |= {"pause": {}, f"tables/{table}/cancel": {}}
    for action, body in asks.items():
        assert (room.refused("stranger", action, **body), room.refused("Max", action, **body)) == (
            "not_member",
            "not_host",
        )
    assert server.get(f"/api/rooms/{room.info()['key']}").status_code == 404
    assert server.post(f"/api/tables/{table}/room", {"name": "Mine"}).status_code == 404


@pytest.mark.every_database
def test_one_who_leaves_resigns_and_their_name_is_erased_everywhere(server):
    room = Room(server, "Zoé", "Maximilien", "Lou")
    past = room.play("Maximilien", "Zoé")
    (table,) = room.deal("huns")
    devices = room.sit(table)
    room.do("Maximilien", "remove", member=room.ids["Maximilien"])
    devices["Zoé"].until(lambda: any(seat["resigned"] for seat in devices["Zoé"].info["seats"]))
    leaver = devices["Maximilien"]
    leaver.until(lambda: leaver.errors)
    paths = [f"/api/tables/{each}" for each in (past, table["id"], f"{past}/record")]
    paths += [f"/api/rooms/{room.id}{each}" for each in ("", "/games", "/games.csv", "/standings.csv")]
    assert [path for path in paths if "Maximilien" in server.get(path).raise_for_status().text] == []
    assert room.standings() == {"Zoé": (1, 0)}


def test_a_new_name_reaches_the_game_under_way(server):
    room = Room(server, "Zoé", "Mxa")
    zoe = room.sit(*room.deal("huns"))["Zoé"]
    room.do("Mxa", "rename", name=" Max ")
    zoe.until(lambda: sorted(seat["name"] for seat in zoe.info["seats"]) == ["Max", "Zoé"])
    assert room.refused("Mxa", "rename", name=" ") == "name_empty"


@pytest.mark.every_database
def test_a_reissued_link_takes_the_place_of_the_old_one_even_in_mid_game(server):
    room = Room(server, "Zoé", "Max")
    (table,) = room.deal("huns")
    lost = room.sit(table)["Max"]
    token = room.do("Zoé", "reissue", member=room.ids["Max"])["token"]
    lost.until(lambda: lost.is_closed)
    assert room.refused("Max", "member") == "not_member"
    assert server.connect(table["id"], token).state["you"]["seats"] == lost.state["you"]["seats"]
    assert room.refused("Zoé", "reissue", member=room.ids["Zoé"]) == "own_link"


def test_a_new_link_keeps_members_and_shuts_others_out(server):
    room = Room(server, "Zoé", "Max")
    member, onlooker, before = room.attend("Max"), room.attend(), room.info()
    link = room.do("Zoé", "link")["id"]
    onlooker.until(lambda: onlooker.is_closed)
    member.until(lambda: member.room["room"]["id"] == link)
    assert room.get().status_code == server.post("/api/codes", {"code": before["code"]}).status_code == 404
    assert room.get().json()["key"] == before["key"]
    assert room.attend("Max").room["room"]["id"] == link, "by the old link"
    room.id = before["key"]
    assert room.do("Max", "member")["room"]["id"] == link


@pytest.mark.every_database
def test_a_deleted_room_takes_its_tables_with_it(server):
    room = Room(server, "Zoé", "Max")
    table, member = room.play("Zoé", "Max"), room.attend("Max")
    room.do("Zoé", "delete")
    member.until(lambda: member.errors)
    assert (member.errors[0]["code"], server.get(f"/api/tables/{table}").status_code) == ("no_room", 404)


def test_a_room_has_several_hosts_and_never_none(server):
    room = Room(server, "Zoé", "Max", "Lou")

    def hosts(*asked, **body):
        return [each["name"] for each in room.do(*asked, **body)["members"] if each["host"]]

    assert room.refused("Zoé", "host", member=room.ids["Zoé"], host=False) == "last_host"
    assert hosts("Zoé", "host", member=room.ids["Lou"]) == ["Zoé", "Lou"]
    assert hosts("Lou", "host", member=room.ids["Zoé"], host=False) == ["Lou"]
    assert hosts("Lou", "remove", member=room.ids["Lou"]) == ["Zoé"]


def test_a_room_holds_forty_and_a_repeated_request_joins_once(server):
    room = Room(server, *(f"P{number}" for number in range(39)))
    ask = (f"/api/rooms/{room.id}/join", {"name": "Last", "retry": "s" * 24})
    assert server.post(*ask).raise_for_status().json() == server.post(*ask).json()
    assert server.post(ask[0], {"name": "One more"}).json()["code"] == "room_full"
    assert sizes(room.deal("huns")) == [4] * 9 + [3]


def test_a_rooms_table_is_not_laid_again_by_its_players(server):
    room = Room(server, "Zoé", "Max")
    (table,) = room.deal("huns")
    zoe = server.connect(table["id"], room.tokens["Zoé"])
    assert zoe.refused("configure", version=zoe.version, seats=[0, "open"], options={}) == "in_room"
    assert zoe.refused("leave") == zoe.refused("rename", name="Z") == "in_room"


def ratings(room, game="huns"):
    return {room.names([line["member"]])[0]: line["rating"] for line in room.info()["standings"][game]}


@pytest.mark.every_database
def test_each_game_has_its_own_standings_and_past(server):
    room = Room(server, "Zoé", "Max", "Lou")
    tables = [room.play("Max", "Zoé", "Lou"), room.play("Max", "Zoé"), room.play("Zoé", "Max", game="topthat")]
    assert room.standings() == {"Max": (2, 2), "Zoé": (2, 0), "Lou": (1, 0)}
    assert room.standings("topthat") == {"Zoé": (1, 1), "Max": (1, 0)}
    assert ratings(room)["Max"] > 1000 > ratings(room)["Lou"] > ratings(room)["Zoé"]
    assert [each["table"] for each in room.get("/games").json()["games"]] == tables[::-1]
    assert [each["table"] for each in room.get("/games", game="huns", before=2).json()["games"]] == tables[:1]


def test_a_game_against_bots_alone_counts_but_moves_no_rating(server):
    room = Room(server, "Zoé")
    zoe = room.sit(*room.deal("huns"))["Zoé"]
    zoe.send("resign")
    zoe.until(lambda: zoe.is_over)
    assert (room.standings(), ratings(room)) == ({"Zoé": (1, 0)}, {"Zoé": 1000})


@pytest.mark.parametrize(("language", "separator", "heading"), [("en", ",", "name"), ("fr", ";", "nom")])
def test_names_stay_text_in_the_exports(server, language, separator, heading):
    names = ["=1+1", '@a;"b",c', "007", "3 mai"]
    room = Room(server, *names)
    room.play(*names)
    for sheet in ("standings", "games"):
        text = room.get(f"/{sheet}.csv", lang=language).content.decode("utf-8-sig")
        assert {row[heading] for row in csv.DictReader(io.StringIO(text), delimiter=separator)} == {
            f"'{name}" for name in names
        }
