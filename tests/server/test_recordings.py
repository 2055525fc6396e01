"""The card list, and records opened from a table or a file."""

import json

import pytest

from tablee import huns
from tests.support.client import seated
from tests.support.records import finished_table, from_a_later_version, played_game
from tests.support.server import Server

RECORD = played_game(3, seed=1).record()
TEXT = json.dumps(RECORD, ensure_ascii=False, indent=1)


@pytest.fixture(scope="module")
def sqlite_server(tmp_path_factory):
    """Of their own, since these tests open nearly as many records as one address may."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


def upload(server, content):
    return server.http.post(f"{server.url}/api/huns/recordings", content=content)


def changed(**keys):
    return json.dumps(RECORD | keys).encode()


def with_event(kind, **keys):
    steps = json.loads(TEXT)["steps"]
    next(event for step in steps for event in step["events"] if event["type"] == kind).update(keys)
    return changed(steps=steps)


def without_step(kind):
    lost = next(step for step in RECORD["steps"] if any(event["type"] == kind for event in step["events"]))
    return changed(steps=[step for step in RECORD["steps"] if step is not lost])


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_cards_are_those_of_a_game(server, players):
    material = server.get(f"/api/huns/cards?players={players}").json()
    assert material == huns.Game(players=players).material()
    assert (len(material["cards"]), len(material["wagons"])) == (40 + 5 * players, 32)
    assert server.get(f"/api/huns/cards?players={players + 3}").status_code == 422


def test_every_real_game_opens_with_its_events_unchanged(server):
    for seed in range(30):
        record = played_game(2 + seed % 3, seed).record()
        answer = upload(server, json.dumps(record))
        assert answer.status_code == 200, answer.text
        assert answer.json()["steps"] == [step["events"] for step in record["steps"]]


def test_a_table_opens_once_it_is_over_and_so_does_its_download(server):
    (running,) = seated(server, seats=("open", "bot:random"))
    assert server.get(f"/api/huns/recordings/{running.table}").json()["code"] == "not_over"
    running.do("resign")
    for table in (running.table, finished_table(server).table):
        shown = server.get(f"/api/huns/recordings/{table}").json()
        assert shown["names"] == ["Player 0", None]
        assert upload(server, server.get(f"/api/tables/{table}/record").content).json() == shown


def test_an_event_that_a_replay_would_tell_otherwise_is_shown_as_stored(server):
    content = with_event("die", count=9)
    assert upload(server, content).json()["steps"] == [step["events"] for step in json.loads(content)["steps"]]


def test_a_key_that_no_event_has_does_not_reach_the_page(server):
    assert upload(server, with_event("die", note="<img src=x>")).json() == upload(server, TEXT).json()


def test_a_later_versions_events_and_keys_are_left_out_even_from_what_an_undo_takes_back(server):
    record = server.get(f"/api/tables/{finished_table(server).table}/record").json()
    assert any("undo" in step["action"] for step in record["steps"])
    later = from_a_later_version(record)
    assert upload(server, json.dumps(later)).json() == upload(server, json.dumps(record)).json()
    assert huns.replay(later).scores() == record["result"]["scores"]


def test_an_event_with_a_new_value_or_without_a_key_is_shown_as_its_replay_tells_it(server):
    whole = upload(server, TEXT).json()
    assert upload(server, with_event("cubes", why="magic")).json() == whole
    assert upload(server, TEXT.replace('"turn": ', '"go": ')).json() == whole


def test_a_top_that_record_opens_within_the_same_limits(server):
    (player,) = seated(server, "topthat", ("open", "bot:easy"))
    player.do("resign")
    record, url = server.get(f"/api/tables/{player.table}/record").content, f"{server.url}/api/topthat/recordings"
    shown = server.http.post(url, content=record.ljust(4_000_000)).json()
    assert (shown["names"], shown["bots"]) == (["Player 0", None], [None, "easy"])
    assert server.http.post(url, content=record.ljust(4_000_001)).json()["code"] == "too_large"
    assert server.http.post(url, content=TEXT).json()["code"] == "record_other_game"


def test_a_file_is_known_to_be_cut_wherever_it_stops(server):
    for length in range(len(TEXT) - 4000, len(TEXT), 211):
        assert upload(server, TEXT[:length]).json()["code"] == "record_truncated"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_file_saved_on_windows_opens(server, encoding):
    answer = upload(server, TEXT.replace("\n", "\r\n").encode(encoding))
    assert (answer.status_code, answer.json()) == (200, upload(server, TEXT).json())


BAD = {
    "empty": (b" \n", "record_empty", "empty"),
    "picture": (b"\x89PNG\r\n\x1a\n\x00\xff", "record_foreign", "not the record"),
    "other json": (b'{"name": "web"}', "record_foreign", "not the record"),
    "nested": (b'{"game":' + b"[" * 5000 + b"]" * 5000 + b"}", "record_damaged", "depth"),
    "other game": (changed(game="topthat"), "record_other_game", "topthat"),
    "new format": (changed(format=99), "record_too_new", "'format' is 99"),
    "new rules": (changed(rules=99), "record_too_new", "'rules' is 99"),
    "latin-1": (TEXT.encode("latin-1", "replace"), "record_encoding", "UTF-8"),
    "cut": (TEXT.encode()[:40_000], "record_truncated", "40,000 bytes"),
    "cut utf-16": (TEXT.encode("utf-16")[:40_001], "record_truncated", "40,001 bytes"),
    "last steps lost": (changed(steps=RECORD["steps"][:20]), "record_truncated", "step 20"),
    "syntax": (TEXT.replace('"seed":', '"seed"').encode(), "record_damaged", "Line 7"),
    "comment": (f"// ours\n{TEXT}".encode(), "record_damaged", "Line 1"),
    "no deal": (changed(steps=RECORD["steps"][1:]), "record_damaged", "deal"),
    "step lost": (without_step("die"), "record_damaged", "not a legal move"),
    "cubes": (with_event("cubes", count=7), "record_damaged", "'count' in its 'cubes' event"),
    "score": (with_event("round_end", scores=[9, 9, 9]), "record_damaged", "scores differ"),
    "padded": (changed(steps=RECORD["steps"][:1] + [{"events": []}] * 60_000), "record_damaged", "10,000 steps"),
    "markup": (with_event("keep", card="<img src=x>"), "record_damaged", "no card"),
    "half a letter": (changed(names=["\ud83d", None, None]), "record_damaged", "'names.0'"),
    "half a letter in the pack": (changed(pack={"\ud83d": 1}), "record_damaged", "pack"),
    "long number": (TEXT.replace('"seed": ', '"seed": ' + "9" * 5000).encode(), "record_damaged", "length"),
    "fenced": (f"```json\n{TEXT}\n```".encode(), "record_damaged", "Line 1"),
    "text after": (f"{TEXT} ours".encode(), "record_damaged", "Extra data"),
    "empty utf-16": (" ".encode("utf-16"), "record_empty", "empty"),
    "names": (changed(names=["Zoé"]), "record_damaged", "3 players"),
    "pack": (changed(pack={"cards": 3}), "record_damaged", "pack"),
    "result": (changed(result={"scores": [1, 2, 3], "winners": [2]}), "record_damaged", "'result'"),
    "event": (with_event("die", type="dance"), "record_damaged", "'die' events"),
    "no type": (with_event("turn", type=None), "record_damaged", "'type'"),
    "shape": (with_event("die", colour="pink"), "record_damaged", "'colour'"),
    "seat": (with_event("die", seat=3), "record_damaged", "no seat 3"),
    "card": (with_event("keep", card="joker"), "record_damaged", "joker"),
    "count": (with_event("cubes", count=10**9), "record_damaged", "'count'"),
    "large": (b" " * 4_000_001, "too_large", "4000000 bytes"),
}


@pytest.mark.parametrize("name", BAD)
def test_a_bad_file_is_refused_with_its_cause(server, name):
    content, code, cause = BAD[name]
    answer = upload(server, content)
    assert (answer.is_client_error, answer.json()["code"]) == (True, code), answer.text
    assert cause in answer.json()["message"]
