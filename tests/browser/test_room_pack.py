"""A member adds a card to the room's pack, and the next deal has it."""

from playwright.sync_api import expect

from tests.support.browser import accessibility_faults
from tests.support.rooms import Room
from tests.support.shell import button


def test_a_members_card_is_in_the_next_deal(devices, server):
    room = Room(server, "Ana", "Zoé")
    ana, zoe = room.open(devices.desktop(), "Ana"), room.open(devices.phone(), "Zoé")
    button(zoe, "The room’s Huns pack").tap()
    button(zoe, "Invent a card").tap()
    button(zoe, "Add to the room’s pack").tap()
    expect(zoe.get_by_role("dialog").get_by_role("listitem")).to_contain_text("Zoé")
    expect(button(zoe, "Add to the room’s pack")).to_have_count(0)
    assert accessibility_faults(zoe) == []

    button(ana, "Play Huns").click()
    expect(ana.get_by_label("Play with the room’s pack (1 new card)")).to_be_checked()
    button(ana, "Start").click()
    ana.wait_for_url("**/t/*")
    assert room.info()["options"]["huns"]["pack"] == room.do("Ana", "huns/pack")["played"]
