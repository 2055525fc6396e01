"""What people do in a room that a browser hosts."""

from playwright.sync_api import expect

from tests.support import find
from tests.support.rooms import chip
from tests.support.shell import button

PYTHON_MS = 120_000  # for it to start, or to think

# Trystero draws a page's id from `Math.random`, which other tests seed. This also lists the page's connections.
_AS_A_PEER = """
    Math.random = () => crypto.getRandomValues(new Uint32Array(1))[0] / 2 ** 32;
    window.connections = [];
    window.RTCPeerConnection = class extends RTCPeerConnection {
        constructor(...given) { connections.push(super(...given)) }
    };"""


def device(place, **options):
    page = place.devices.phone(**options)
    page.context.add_init_script(_AS_A_PEER)
    return page


def open_room(page, name="Zoé"):
    """Returns the invitation."""
    page.goto("")
    page.get_by_role("link", name="Open a room for the evening").click()
    page.get_by_label("Your name").fill(name)
    button(page, "Open the room").click()
    return page.locator("[data-invitation]").get_attribute("data-invitation", timeout=PYTHON_MS)


def open_room_for_two(page):
    """Zoé and Max share the device."""
    open_room(page)
    button(page, "Add someone on this device").click()
    page.get_by_role("dialog").get_by_role("textbox").fill("Max")
    button(page, "Add").click()
    expect(page.get_by_role("heading", name="Here now (2)")).to_be_visible()


def join(page, name):
    page.get_by_role("textbox").fill(name)
    find.named(page, "button", "Join the room", "Entrer dans le salon").click()
    expect(chip(page, name)).to_be_visible()


def enter(page, link, name):
    page.goto(link)
    join(page, name)
    return page


def deal_huns(host):
    _choose(host, "Huns")
    button(host, "Start the game").click()


def deal_race(host, cards=None):
    """To that many cards, or through the whole deck."""
    _choose(host, "Top That!")
    host.get_by_text("Options").first.click()
    host.get_by_label("The game ends").select_option("custom" if cards else "deck")
    if cards:
        host.get_by_label("Cards to win").select_option(str(cards))
    host.get_by_label("Time between cards").select_option("3000")
    button(host, "Start the game").click()


def _choose(host, title):
    """Someone who has just joined is away until their socket is open, and would be left out."""
    expect(find.part(host, "chips").locator("[data-away=true]")).to_have_count(0)
    button(host, f"Play {title}").click()


def trouble(page):
    return page.locator("[data-trouble]")
