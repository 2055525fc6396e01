"""A slow game, from the deal to a player's return."""

from playwright.sync_api import expect

from tests.support.browser import accessibility_faults, glimpse
from tests.support.client import catch_up
from tests.support.rooms import Room
from tests.support.shell import button


def test_a_slow_game_waits_for_an_absent_member_and_shows_them_what_they_missed(devices, server):
    room = Room(server, "Zoé", "Max", "Lou")
    room.do("Lou", "sit-out", out=True)
    max_ = room.open(devices.phone(locale="fr"), "Max")
    max_.goto("huns/rules")
    zoe = room.open(devices.phone(), "Zoé")
    button(zoe, "Play Huns").click()
    zoe.get_by_label("Pace").select_option("slow")
    zoe.get_by_text("Options").first.click()
    zoe.locator("select:has([value=lot])").select_option("first")
    button(zoe, "Start the game").click()
    expect(zoe.get_by_role("link", name="Huns · Your turn")).to_be_visible()

    (table,) = room.info()["tables"]
    assert room.names(table["members"]) == ["Zoé", "Max"]
    player = server.connect(table["id"], room.tokens["Zoé"])
    other = server.connect(table["id"], room.tokens["Max"])
    while not (player.view["round"] > 0 and player.view["active"] == player.view["to_move"] == 1):
        mover = (player, other)[player.view["to_move"]]
        mover.move(next((move for move in mover.state["legal"] if move.startswith("plunder")), None))
        catch_up([player, other])
    other.close()

    zoe.get_by_role("link", name="Max").click()
    choice = zoe.get_by_label("Answer for me in others’ turns")
    choice.click()
    player.until(lambda: player.state["you"]["defaults"])
    expect(zoe.locator("[data-part=table]")).not_to_contain_text("away")
    assert accessibility_faults(zoe) == []

    max_.emulate_media(reduced_motion="no-preference")
    max_.evaluate("localStorage['tablee.huns.speed'] = '\"slow\"'")
    max_.goto(".")
    expect(max_.locator("a[data-turn=true]")).to_be_visible()
    with glimpse(max_, "[data-playing=true]"):
        max_.locator("a[data-turn=true]").click()
    expect(max_.get_by_role("log")).to_contain_text("Zoé")
    expect(max_.locator("[data-playing=false]")).to_be_attached()

    max_.evaluate("localStorage.removeItem('tablee.huns.speed')")
    max_.emulate_media(reduced_motion="reduce")
    max_.reload()
    expect(max_.locator("[data-part=missed]")).to_contain_text("Zoé")


def test_your_games_says_that_a_bot_has_the_seat_and_keeps_a_game_that_was_never_opened(phone, server):
    room = Room(server, "Zoé", "Max")
    room.open(phone, "Zoé").goto("huns/rules")
    options = {"pace": "slow", "turn_seconds": 3600}
    (table,) = room.deal("huns", options=options, tables=[list(room.ids.values())])
    other = server.connect(table["id"], room.tokens["Max"])
    server.skip(3_601_000)
    other.until(lambda: other.state["legal"])
    phone.goto("games")
    expect(phone.get_by_role("link", name="A bot is playing for you")).to_be_visible()
    other.do("resign")
    phone.reload()
    expect(phone.get_by_role("link", name="You won")).to_be_visible()
