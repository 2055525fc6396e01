"""Designers' packs: uploading one, banning cards, and playing with it."""

import random

import pytest

from tablee import huns
from tablee.huns.packs.files import MAX_BYTES
from tablee.huns.workshop.operations import UPLOADS
from tests.support.client import Client, play_huns, seated
from tests.support.packs import LONG_TEXT, designed, upload

SOLO = ("open", "bot:normal")


def ids(material):
    return {card["id"] for card in material["cards"]}


def stored(server):
    answer = upload(server, designed())
    assert answer.status_code == 201, answer.text
    return answer.json()["id"]


def test_the_first_edition_can_be_seen_and_downloaded(server):
    file = server.get("/api/huns/packs/standard/toml?edition=1").content
    assert huns.read_pack(file, "old.toml") == huns.standard_pack(1)
    shown = server.get("/api/huns/packs/standard-1").json()
    assert (shown["id"], shown["games"]) == ("standard-1", upload(server, file, "old.toml").json()["games"])


def test_each_download_uploads_as_the_standard_pack(server):
    standard = server.get("/api/huns/packs/standard").json()
    assert standard["games"][1] == server.get("/api/huns/cards?players=3").json()
    for format in ("toml", "csv", "xlsx"):
        file = server.get(f"/api/huns/packs/standard/{format}")
        assert file.headers["content-disposition"] == f'attachment; filename="huns.{format}"'
        assert upload(server, file.content, f"huns.{format}").json() | {"id": None} == standard | {"notices": []}


def test_a_pack_is_drawn_for_each_player_count_and_stored_once(server):
    pack = upload(server, designed("xlsx"), "mine.xlsx").json()
    assert pack["id"] == stored(server)
    assert server.get(f"/api/huns/packs/{pack['id']}").json() | {"notices": []} == pack
    assert (pack["name"], pack["unplayable"]) == ("<i>Mine</i>", ["song"])
    two, three, _ = ({card["id"]: card for card in game["cards"]} for game in pack["games"])
    assert three.keys() - two.keys() == {"late"}
    assert two["sum"]["names"] == {"en": "=1+1", "fr": "=1+1"}
    assert [game["sum"]["effects"][0]["amount"] for game in (two, three)] == [2, 3]
    assert two["song"]["text"]["fr"] == LONG_TEXT


def test_a_designers_own_column_is_named_and_is_not_stored(server):
    header, rest = designed().split(b"\r\n", 1)
    pack = upload(server, header + b",illustrator\r\n" + rest.replace(b"\r\n", b",Zoe\r\n", 1)).json()
    (notice,) = pack["notices"]
    assert "illustrator" in notice
    assert pack["id"] == stored(server)
    assert "Zoe" not in server.get(f"/api/huns/packs/{pack['id']}").text


def test_a_draft_that_cannot_be_read_is_refused_with_its_mistakes(server):
    for path in ("drafts?name=a.json", "drafts/files"):
        answer = server.post(f"/api/huns/{path}", {"cards": [{"deck": "riad", "en": "Ferry"}]})
        assert (answer.status_code, answer.json()["mistakes"][0]["suggestion"]) == (422, "raid")


def test_every_mistake_comes_with_its_place(server):
    content = designed().replace(b"no-raids", b"no-raidz").replace(b"treasure", b"tresure")
    lines = content.splitlines()
    answer = upload(server, content)
    assert (answer.status_code, answer.json()["code"]) == (422, "bad_pack")
    found = [(each["row"], each["column"], each["suggestion"]) for each in answer.json()["mistakes"]]
    for typo, column, meant in ((b"no-raidz", "effects", "no-raids"), (b"tresure", "deck", "treasure")):
        assert (next(row for row, line in enumerate(lines, 1) if typo in line), column, meant) in found


def test_mistakes_and_notices_come_in_the_language_asked_for(server):
    first = upload(server, designed().replace(b"no-raids", b"no-raids 2"), language="fr").json()["mistakes"][0]
    assert (first["column"], first["message"]) == (
        "effects",
        "«\u00a02\u00a0» est en trop après «\u00a0no-raids\u00a0»",
    )
    (notice,) = upload(server, designed().replace(b"\r\n", b",notes\r\n", 1), language="fr").json()["notices"]
    assert notice.startswith("La colonne «\u00a0notes\u00a0» vous est propre")


@pytest.mark.parametrize(("content", "name"), [(b"", "a.csv"), (b"PK\x03\x04", "a.xlsx"), (b"\xff\x00", "a.png")])
def test_a_file_that_is_no_pack_is_refused(server, content, name):
    assert upload(server, content, name).json()["code"] == "bad_pack"


@pytest.mark.parametrize(
    ("options", "code", "named"),
    [
        ({}, "text_only_card", "Song of the steppe"),
        ({"banned": ["song", "mud"]}, "empty_deck", "curse"),
        ({"banned": ["song", "sum", "long"]}, "empty_deck", "raid"),
        ({"banned": ["song", "sum_2"]}, "bad_options", "sum_2"),
        ({"banned": "song"}, "bad_options", "list"),
        ({"banned": ["song"] * 201}, "bad_options", "200"),
        ({"pack": {"cards": []}}, "bad_options", "id"),
        ({"pack": "0" * 32}, "no_pack", "Upload"),
    ],
)
def test_options_that_cannot_be_played_are_refused_by_name(server, options, code, named):
    (host,) = seated(server, seats=SOLO, start=False)
    before, options = host.info["options"], {"pack": stored(server), **options} if code != "no_pack" else options
    answer = server.post("/api/tables", {"game": "huns", "seats": SOLO, "options": options}).json()
    assert answer["code"] == code
    assert named in answer["message"]
    assert host.refused("configure", version=host.version, seats=[0, 1], options=options) == code
    assert server.get(f"/api/tables/{host.table}").json()["options"] == before


def test_a_card_of_the_standard_pack_can_be_banned(server):
    whole = ids(server.get("/api/huns/cards?players=2").json())
    card = min(whole)
    (host,) = seated(server, seats=SOLO, options={"banned": [card]})
    material = next(state["material"] for state in host.states if state["material"])
    assert ids(material) == {each for each in whole if each.partition("_")[0] != card}


def test_a_pack_outlives_a_restart_and_serves_a_game_its_replay_and_its_rematch(own_server):
    options = {"pack": stored(own_server), "banned": ["song", "long"]}
    (host,) = seated(own_server, seats=SOLO, start=False)
    host.do("configure", version=host.version, seats=[0, 1], options=options)
    own_server.kill()
    own_server.start()

    host = Client(own_server, host.table, host.token)
    host.do("start")
    (material,) = (state["material"] for state in host.states if state["material"])
    assert {each.partition("_")[0] for each in ids(material)} == {"bold", "sum", "guard", "mud", "hoard"}
    host.until(lambda: host.state["legal"])
    hint = own_server.post(f"/api/tables/{host.table}/hint", {"token": host.token, "version": host.version})
    assert hint.status_code == 200, hint.text
    play_huns([host], random.Random(1))
    assert sum("=1+1" in text for text in host.raw) == 1

    record = own_server.get(f"/api/tables/{host.table}/record").json()
    assert huns.replay(record).scores() == host.info["result"]["scores"]
    assert own_server.get(f"/api/huns/recordings/{host.table}").json()["material"] == material
    host.do("rematch")
    again = Client(own_server, host.info["rematch"], host.token)
    again.until(lambda: again.view)
    assert material in [state["material"] for state in again.states]


def test_uploads_are_limited_in_size_and_rate(own_server):
    assert upload(own_server, b" " * (MAX_BYTES + 1)).status_code == 413
    codes = [upload(own_server, b"").status_code for _ in range(UPLOADS.burst + 10)]
    assert codes[: UPLOADS.burst - 1] == [422] * (UPLOADS.burst - 1)
    assert 429 in codes
