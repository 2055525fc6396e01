"""Pictures in a server: stored again, served, deleted by their owner alone, and pruned."""

import httpx
import pytest

from tablee import huns, storage
from tests.support.pictures import opened, picture, sheet, zipped

ANNE, BEN = "a" * 32, "b" * 32
ZIP = zipped({"cards.csv": sheet("Dragon.PNG"), "dragon.png": picture(size=(1600, 1200))})


def send(server, path, content, **params):
    return httpx.post(f"{server.url}/api/huns/{path}", params=params, content=content, timeout=60)


def owner(server, token):
    return server.post("/api/huns/pictures/mine", {"token": token}).json()["owner"]


def delete(server, id, token):
    return server.post("/api/huns/pictures/delete", {"id": id, "token": token})


def first_picture(pack):
    return pack["cards"][0]["picture"].removeprefix("dragon.png@")


@pytest.mark.every_database
def test_each_owner_deletes_their_own_copy(server):
    packs = [send(server, "packs", ZIP, name="mine.zip", owner=owner(server, each)).json() for each in (ANNE, BEN)]
    annes, bens = map(first_picture, packs)
    assert packs[0]["notices"] == []
    shown = server.get(f"/api/huns/pictures/{annes}")
    assert (shown.headers["content-type"], shown.headers["x-content-type-options"]) == ("image/png", "nosniff")
    assert shown.headers["cache-control"] == "no-store"
    assert opened(shown.content).size == (800, 600)

    assert delete(server, annes, BEN).json()["code"] == "not_your_picture"
    assert annes not in delete(server, annes, ANNE).json()["ids"]
    assert [server.get(f"/api/huns/pictures/{id}").status_code for id in (annes, bens)] == [404, 200]
    files = [huns.read_pack(server.get(f"/api/huns/packs/{each['id']}/zip").content, "a.zip") for each in packs]
    assert files == [huns.read_pack(ZIP, "mine.zip")] * 2
    assert [list(each.pictures) for each in files] == [[], ["dragon.png"]]


def test_a_sender_who_names_no_owner_is_given_a_token(server):
    pack = send(server, "packs", ZIP, name="mine.zip").json()
    assert delete(server, first_picture(pack), pack["picture_token"]).json()["ids"] == []


def test_what_a_page_sends_is_decoded_again(server):
    mine = owner(server, ANNE)
    id = send(server, "pictures", picture("JPEG", comment="At home"), owner=mine).json()["id"]
    assert b"At home" not in server.get(f"/api/huns/pictures/{id}").raise_for_status().content
    assert send(server, "pictures", b"<svg/>", owner=mine).json()["code"] == "bad_picture"
    damaged = zipped({"cards.csv": sheet("a.png"), "a.png": picture()[:60]})
    assert "abîmé" in send(server, "drafts", damaged, name="a.zip", language="fr").json()["mistakes"][0]["message"]


@pytest.mark.every_database
def test_a_picture_is_pruned_only_with_the_packs_that_name_it(own_server):
    used = first_picture(send(own_server, "packs", ZIP, name="mine.zip").json())
    spare = send(own_server, "pictures", picture(), owner=owner(own_server, ANNE)).json()["id"]
    listed = storage.stale(own_server.database_url, 2**60, with_unfinished=False, with_packs=True)
    assert set(listed.pictures) == {used, spare}
    assert storage.prune(own_server.database_url, listed._replace(packs=[]), 2**60).pictures == [spare]
