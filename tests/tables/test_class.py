"""A teacher gives a room a set of cards, and only hosts see how each pupil does."""

import csv
import io

import pytest

from tablee import topthat
from tests.support.lessons import CARDS, NO_TUBE, RIGHT, SHOWN, Class

FOR_HOSTS = ("give", "lessons", "open", "delete", "grid", "grid.csv")


@pytest.mark.every_database
def test_the_grid_has_each_pupils_cards_tries_time_and_usual_mistake(server):
    room = Class(server, "Prof", "Zoé", "Max", "Léa")
    room.give()
    assert room.tries("Zoé", 0, SHOWN, seconds=7)["faults"] == [{"kind": "should_be_hidden", "piece": "tube"}]
    assert room.tries("Zoé", 0, RIGHT[0], seconds=20)["faults"] == []
    room.tries("Zoé", 1, RIGHT[1], seconds=5)
    room.tries("Max", 0, NO_TUBE, "hat:up", "hat:down cup:up", seconds=30)
    room.tries("Léa", 0, SHOWN, seconds=4)
    assert room.results() == {"Zoé": (2, 3, 25), "Max": (0, 3, 30), "Léa": (0, 1, 4)}
    grid = room.grid()
    assert [each["mistake"] for each in grid["pupils"]] == ["should_be_hidden", "missing", "should_be_hidden"]
    assert grid["pupils"][1]["cards"][0]["mistake"] == {"kind": "missing", "piece": "tube"}
    assert grid["totals"] == [
        {"solved": 1, "tries": 6, "seconds": 54, "mistake": {"kind": "should_be_hidden", "piece": "tube"}},
        {"solved": 1, "tries": 1, "seconds": 5, "mistake": None},
    ]
    assert room.ask("Zoé", "work") == {"stars": "full", "cards": CARDS, "efforts": grid["pupils"][0]["cards"]}


def test_a_try_that_is_sent_twice_counts_once_and_so_does_a_set(server):
    room = Class(server, "Prof", "Zoé")
    assert room.give(retry="r" * 24) == room.give(retry="r" * 24)
    first = room.tries("Zoé", 0, SHOWN)
    assert room.tries("Zoé", 0, SHOWN) == first
    room.tries("Zoé", 0, NO_TUBE, SHOWN, RIGHT[0], RIGHT[0], "rabbit")
    assert (room.results(), len(room.ask("Prof", "lessons"))) == ({"Zoé": (1, 3, 10)}, 1)


def test_only_a_host_reads_or_changes_the_results(server):
    room, other = Class(server, "Prof", "Zoé", "Max"), Class(server, "Léa")
    room.give()
    room.tries("Zoé", 0, RIGHT[0])
    room.tokens["Léa"] = other.tokens["Léa"]
    assert {room.refusal("Max", action) for action in FOR_HOSTS} == {"not_host"}
    assert {room.refusal("Léa", action) for action in (*FOR_HOSTS, "work")} == {"not_member"}
    assert other.refusal("Léa", "grid", lesson=room.lesson) == "no_assignment"
    assert [each["tries"] for each in room.ask("Max", "work", member=room.ids["Zoé"])["efforts"]] == [0, 0]
    room.do("Prof", "host", member=room.ids["Max"])
    assert room.ask("Max", "grid") == room.grid()
    room.do("Prof", "host", member=room.ids["Max"], host=False)
    assert room.refusal("Max", "grid") == "not_host"


def test_a_try_changes_nothing_that_a_pupil_or_a_television_can_get(server):
    room = Class(server, "Prof", "Zoé", "Max")
    room.give()

    def seen():
        sheets = [room.get(path).raise_for_status().text for path in ("", "/games", "/games.csv", "/standings.csv")]
        return sheets, room.do("Max", "member"), room.ask("Max", "work"), room.attend().room

    before = seen()
    room.tries("Zoé", 0, SHOWN, RIGHT[0])
    assert seen() == before
    assert room.info()["assignment"] == {"id": room.lesson, "game": "topthat"}


@pytest.mark.every_database
def test_a_new_set_closes_the_last_and_keeps_its_results(server):
    room = Class(server, "Prof", "Zoé")
    first = room.give()
    room.tries("Zoé", 0, RIGHT[0])
    second = room.give()
    assert [each["lesson"] for each in room.ask("Prof", "lessons")] == [second, first]
    assert room.results() == {"Zoé": (0, 0, 0)}
    room.lesson = first
    assert room.refusal("Zoé", "try", card=1, stack=RIGHT[1], seconds=1) == "assignment_closed"
    room.ask("Prof", "open")
    room.tries("Zoé", 1, RIGHT[1])
    room.ask("Prof", "open", open=False)
    assert (room.results(), room.info()["assignment"]) == ({"Zoé": (2, 2, 20)}, None)


def test_a_room_that_keeps_twenty_sets_takes_no_more_until_one_is_deleted(server):
    room = Class(server, "Prof")
    for _ in range(20):
        room.give()
    assert room.refusal("Prof", "give") == "too_many_assignments"
    assert len(room.ask("Prof", "delete")) == 19
    assert (room.info()["assignment"], room.refusal("Prof", "grid")) == (None, "no_assignment")
    assert len(room.ask("Prof", "give")) == 20


@pytest.mark.parametrize("stars", ["full", "empty"])
def test_a_ready_set_has_as_many_cards_as_asked_the_easiest_first(server, stars):
    room = Class(server, "Prof")
    for level, among in {"easy": {1, 2}, "medium": {2, 3, 4}, "hard": {4, 5}, "mixed": {1, 2, 3, 4, 5}}.items():
        room.give(cards=None, level=level, count=20, stars=stars)
        cards = room.grid()["cards"]
        difficulties = [topthat.difficulty(card, stars) for card in cards]
        assert (len(set(cards)), set(difficulties), difficulties) == (20, among, sorted(difficulties))


def test_a_deck_carries_what_its_stars_mean(server):
    room = Class(server, "Prof", "Zoé")
    room.give(cards=["coin cup*"], stars="empty")
    assert room.tries("Zoé", 0, "cup:down coin")["faults"] == []
    assert room.refusal("Prof", "give", cards=["coin cup*"], stars="full") == "bad_deck"


def test_bad_cards_and_tries_are_refused(server):
    room = Class(server, "Prof", "Zoé")
    room.give()
    assert {room.refusal("Prof", "give", cards=it) for it in ([], ["dove"], ["hat", "hat"])} == {"bad_deck"}
    assert room.refusal("Prof", "give", cards=["hat"] * 56) == room.refusal("Prof", "give", count=21) == "bad_message"
    for bad in ({"card": 2}, {"card": -1}, {"stack": ""}, {"stack": "coin coin"}, {"seconds": 3601}):
        assert room.refusal("Zoé", "try", **{"card": 0, "stack": "coin", "seconds": 1} | bad) == "bad_message"
    assert room.results() == {"Zoé": (0, 0, 0)}


@pytest.mark.every_database
def test_merged_members_share_their_work_and_a_removed_one_takes_theirs_away(server):
    room = Class(server, "Prof", "Zoé", "Zoe", "Max")
    room.give()
    room.tries("Zoé", 0, SHOWN, seconds=5)
    room.tries("Zoe", 0, SHOWN, RIGHT[0], seconds=8)
    room.tries("Max", 0, NO_TUBE)
    room.do("Prof", "merge", member=room.ids["Zoé"], other=room.ids["Zoe"])
    room.do("Prof", "remove", member=room.ids["Max"])
    room.tries("Zoe", 1, RIGHT[1], seconds=2)
    assert (room.results(), room.grid()["totals"][0]["tries"]) == ({"Zoé": (2, 3, 10)}, 2)
    assert room.refusal("Max", "work") == "not_member"


def test_the_only_host_cannot_leave_the_results_to_a_pupil_or_lose_them(server):
    room = Class(server, "Prof", "Zoé", "Max")
    room.give()
    room.tries("Max", 0, RIGHT[0], seconds=5)
    assert room.refused("Prof", "remove", member=room.ids["Prof"]) == "keeps_results"
    room.do("Prof", "host", member=room.ids["Zoé"], host=True)
    room.do("Prof", "remove", member=room.ids["Prof"])
    assert [each["cards"][0]["tries"] for each in room.ask("Zoé", "grid")["pupils"]] == [1]


@pytest.mark.parametrize(
    ("language", "separator", "title", "mistakes"),
    [
        ("en", ",", "card 1: solved (hat + tube hidden)", ["shows a grey piece", "tube not hidden"]),
        ("fr", ";", "carte 1\xa0: réussites (chapeau + cylindre caché)", ["montre un objet gris", "cylindre à cacher"]),
    ],
)
def test_the_export_opens_in_a_spreadsheet_and_names_stay_text(server, language, separator, title, mistakes):
    room = Class(server, "Prof", "=1+1", 'Zoé;"B",', "007")
    room.give()
    room.tries("=1+1", 0, SHOWN, RIGHT[0])
    content = room.post("Prof", "topthat/grid.csv", lesson=room.lesson, lang=language).content
    assert content.startswith(b"\xef\xbb\xbf")
    header, *rows = csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=separator)
    assert (header[5], {len(row) for row in rows}) == (title, {len(header)})
    assert [row[0] for row in rows[:-1]] == ["'=1+1", 'Zoé;"B",', "'007"]
    assert rows[0][1:] == ["1", "2", "10", mistakes[0], "1", "2", "10", mistakes[1], "0", "0", "", ""]
    assert rows[-1][1:4] == ["1", "2", "10"]
