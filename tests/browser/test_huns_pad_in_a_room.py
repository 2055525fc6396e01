"""A game of Huns played with the box goes from the score pad to a room."""

from playwright.sync_api import expect

from tests.support.browser import NETWORK_DOWN, accessibility_faults
from tests.support.rooms import Room


def count_raids(page, *raids):
    for seat, count in enumerate(raids):
        page.locator(f"[data-total='{seat}']").click()
        page.get_by_role("spinbutton", name="Raids", exact=True).fill(str(count))
        expect(page.locator(f"[data-total='{seat}']")).to_have_text(str(count))


def test_a_host_picks_members_and_the_game_counts_once_though_its_answer_is_lost(devices, server):
    devices.allow(NETWORK_DOWN)
    room = Room(server, "Zoé", "Max")
    page = room.open(devices.phone(), "Zoé")
    page.get_by_role("link", name="Huns with the real box").click()
    page.get_by_role("combobox", name="Player 1").select_option(label="Max")
    count_raids(page, 3, 8)
    page.get_by_role("button", name="who wins?").click()
    page.get_by_role("button", name="Count it in").click()
    expect(page.get_by_role("alert")).to_have_text("Choose a member for each player.")
    page.get_by_role("button", name="Add someone with no device").click()
    page.get_by_role("dialog").get_by_role("textbox").fill("Mamie")
    page.get_by_role("button", name="Add", exact=True).click()
    expect(page.get_by_role("combobox", name="Player 2").locator(":checked")).to_have_text("Mamie")
    assert accessibility_faults(page) == []

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route("**/results", lose_the_answer, times=1)
    page.get_by_role("button", name="Count it in").click()
    expect(page.get_by_role("alert")).to_be_visible()
    page.reload()
    expect(page.locator("[data-total]")).to_have_text(["3", "8"])
    page.get_by_role("button", name="who wins?").click()
    page.get_by_role("button", name="Count it in").click()
    expect(page.get_by_role("heading", name="wins!")).to_have_text("\u2068Mamie\u2069 wins!")
    assert accessibility_faults(page) == []
    page.get_by_role("link", name="Back to the room").click()
    expect(page.get_by_role("list", name="Past games").locator("[data-won=true]")).to_contain_text(["Mamie"])
    expect(page.get_by_role("list", name="Past games").get_by_role("link")).to_have_count(0)
    assert (room.info()["games_played"], room.info()["last_game"]) == (1, "huns")
    page.get_by_role("link", name="Huns with the real box").click()
    expect(page.locator("[data-total]")).to_have_text(["0", "0"])


def test_the_pad_on_its_own_offers_a_known_room_and_a_mistake_is_corrected(devices, server):
    room = Room(server, "Zoé", "Max")
    page = room.open(devices.desktop(), "Zoé")
    page.goto("huns/pad")
    for seat, name in enumerate(["max", "Zoe"]):
        page.get_by_label(f"Name of player {seat + 1}").fill(name)
    raids = page.get_by_label("Raids", exact=True)
    raids.first.fill("4")
    page.get_by_role("button", name="who wins?").click()
    page.get_by_role("button", name="Count it in \u2068Jeudi").click()
    expect(page.get_by_role("combobox").locator(":checked")).to_have_text(["Max", "Zoé"])
    page.get_by_role("button", name="Count it in").click()
    page.get_by_role("button", name="Take it back and correct it").click()
    raids.last.fill("4")
    page.get_by_role("button", name="who wins?").click()
    page.get_by_role("button", name="Count it in").click()
    expect(page.get_by_role("heading", name="share the win")).to_be_visible()
    assert room.standings() == {"Max": (1, 1), "Zoé": (1, 1)}
