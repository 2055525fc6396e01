"""The editor's routes: a card's sketch, and the balance of a pack."""

import json

import pytest

from tablee import huns
from tablee.tables.work.errands import MAX_RUNNING, UNWATCHED_MS
from tests.support.packs import upload
from tests.support.server import wait_until

STANDARD = huns.standard_pack().to_json()
GIFT = {"deck": "equipment", "en": "Gift", "trigger": "turn-start", "effects": "gain 5 any"}


def with_card(server, card):
    content = json.dumps({**STANDARD, "cards": [*STANDARD["cards"], card]})
    return upload(server, content, "mine.json").json()


def test_a_sketch_has_the_cards_face_or_its_mistakes(server):
    rows = [GIFT, {**GIFT, "effects": "voler 2 rouje"}]
    drawn, wrong = server.post("/api/huns/sketches?language=fr", {"cards": rows}).json()
    assert ("5 cubes" in drawn["face"]["text"]["en"], drawn["mistakes"]) == (True, [])
    assert (wrong["face"], "rouje" in wrong["mistakes"][0]) == (None, True)


def test_an_edited_download_has_a_name_of_its_own_and_exports_whole(server):
    pack = with_card(server, {**GIFT, "flavour": "=It squeaks."})
    assert pack["name"] == "mine (edited)"
    for format in ("toml", "csv", "xlsx"):
        file = server.get(f"/api/huns/packs/{pack['id']}/{format}?language=fr").content
        assert upload(server, file, f"again.{format}").json()["id"] == pack["id"]


@pytest.mark.parametrize(
    ("card", "verdict"), [(GIFT, "strong"), ({**GIFT, "effects": "lose 3"}, "weak")], ids=["strong", "weak"]
)
def test_a_new_card_gets_its_verdict_first(server, card, verdict):
    path = f"/api/huns/packs/{with_card(server, card)['id']}/studies/2"
    assert server.post(path, {}).json()["stage"] == "cards"
    wait_until(lambda: [each for each in server.get(path).json()["cards"] if each["sure"]], 120)
    state = server.post(f"{path}/cancel", {}).json()
    (found,) = state["cards"]
    assert (state["stage"], found["card"], found["verdict"]) == ("cancelled", "gift", verdict)
    assert found["low"] < found["value"] < found["high"]
    assert server.get(f"{path}/report").status_code == 404


def test_outdated_studies_do_not_lock_the_lab(own_server):
    packs = [with_card(own_server, {**GIFT, "en": f"Gift {number}"}) for number in range(MAX_RUNNING // 3 + 1)]
    oldest, *paths = [f"/api/huns/packs/{pack['id']}/studies/{players}" for pack in packs for players in (2, 3, 4)]
    for path in (oldest, *paths):
        assert own_server.post(path, {}).json()["stage"] == "cards"
        own_server.skip(UNWATCHED_MS // 2)
    assert own_server.get(oldest).json()["stage"] == "unasked"
