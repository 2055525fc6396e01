"""A room that one phone hosts for others, over WebRTC, on a small internet of the tests' own."""

import json
import re

from playwright.sync_api import expect

from tablee import topthat
from tests.support import find
from tests.support.browser import NETWORK_DOWN, accessibility_faults
from tests.support.peers import PYTHON_MS, deal_huns, deal_race, device, enter, join, open_room, trouble
from tests.support.race import answer, click_and_call, inputs_for
from tests.support.rooms import chip
from tests.support.shell import alerts, button, make_a_move, resign, to_move, version_on
from tests.support.webdrivers import press

WAITING_FOR_ZOE = "Waiting for \u2068Zoé\u2069’s phone"


def turn_of(page, other):
    while to_move(page, other)[0] is not page:
        version = make_a_move(other)
        expect(find.part(page, "table")).to_have_attribute("data-version", str(version))


def test_an_evening_outlasts_a_reload_a_lost_network_and_a_week(network):
    network.allow(NETWORK_DOWN)
    home, town = network.place(), network.place()
    host, guest, television = device(home), device(town), device(town, locale="fr")
    asked = []
    guest.context.on("request", lambda request: asked.append(request.url))
    link = open_room(host)
    enter(guest, link, "Max")
    television.goto(link)
    button(television, "Utiliser cet écran comme télévision").click()
    expect(television.locator("[data-invitation]")).to_have_attribute("data-invitation", link)
    assert host.url == guest.url == link
    assert [accessibility_faults(page) for page in (host, guest)] == [[], []]

    expect(chip(host, "Max")).to_be_visible()
    deal_race(host, cards=1)
    expect(television.locator("[data-card]")).to_be_visible()
    click_and_call(guest, answer(guest))
    host.get_by_role("link", name="Back to the room").first.click()
    deal_huns(host)
    turn_of(guest, host)
    assert [page.evaluate("connections.length") for page in (guest, television)] == [1, 1]

    guest.reload()
    make_a_move(guest)
    host.reload()
    expect(alerts(guest)).to_contain_text(WAITING_FOR_ZOE)
    expect(alerts(guest)).to_be_empty(timeout=PYTHON_MS)

    # The host's phone leaves its network, and comes back at another address.
    turn_of(guest, host)
    before = version_on(guest)
    home.cut()
    if not guest.locator("[data-action]").count():
        guest.locator("[data-die]").first.press("Enter")
    guest.locator("[data-action]").first.press("Enter")
    expect(alerts(guest)).to_contain_text(WAITING_FOR_ZOE)
    home.move()
    home.mend()
    expect(find.part(guest, "table")).not_to_have_attribute("data-version", str(before), timeout=PYTHON_MS)
    expect(alerts(guest)).to_be_empty()
    expect(find.part(host, "table")).to_have_attribute("data-version", str(version_on(guest)))

    resign(host)
    guest.get_by_role("link", name="Back to the room").first.click()
    expect(guest.get_by_role("row", name="Max").first).to_contain_text("Max11")
    assert not [url for url in asked if "pyodide" in url or link.partition("via=")[2][:32] in url]

    # Next week, the guest comes first, from the home page.
    host.goto("about:blank")
    guest.get_by_role("link", name="Tablée, home").click()
    guest.get_by_role("link", name="Our room").click()
    expect(trouble(guest)).to_contain_text(WAITING_FOR_ZOE)
    host.goto(link)
    expect(chip(guest, "Max")).to_contain_text("you", timeout=PYTHON_MS)
    expect(guest.get_by_role("row", name="Max").first).to_contain_text("Max11")


def test_nothing_is_contacted_unasked_and_each_failure_is_named_until_turn_connects(network):
    network.allow(NETWORK_DOWN)
    host, guest = device(network.place()), device(network.place(direct=False))
    sockets = []
    host.on("websocket", lambda socket: sockets.append(socket.url))
    host.goto("?page=new/room")
    expect(host.get_by_text("leave an encrypted note on a relay")).to_be_visible()
    assert (sockets, host.evaluate("connections.length")) == ([], 0)
    link = open_room(host)

    network.relay.stop()
    guest.goto(link)
    expect(trouble(guest)).to_have_attribute("data-trouble", "relay", timeout=20_000)
    expect(host.get_by_text("No relay can be reached")).to_be_visible()
    assert accessibility_faults(guest) == []
    network.relay.start()
    expect(trouble(guest)).to_have_attribute("data-trouble", "path")
    assert {url.rstrip("/") for url in sockets} == {network.relay.url}

    network.start_turn()
    guest.reload()  # one side with a TURN server is enough
    join(guest, "Max")
    expect(chip(host, "Max")).to_be_visible()


def test_only_the_holder_of_the_key_is_a_host_and_versions_must_agree(network):
    network.allow(NETWORK_DOWN)
    place = network.place()
    host, guest, poser = (device(place) for _ in range(3))
    link = open_room(host)
    enter(guest, link, "Max")
    [door] = json.loads(host.evaluate("localStorage['tablee.doors']"))

    poser.route("**/*worker.js", lambda route: route.fulfill(body="", content_type="text/javascript"))
    poser.add_init_script(f"history.replaceState({{ hosts: {json.dumps([door['room'], 'Eve'])} }}, '')")
    poser.add_init_script(
        "window.hasHeardAGuest = false; Worker.prototype.postMessage = (it) => hasHeardAGuest ||= !!it.guest"
    )

    def host_with(key):
        poser.goto("credits.txt")
        poser.evaluate("(doors) => localStorage['tablee.doors'] = doors", json.dumps([door | {"key": key}]))
        poser.goto("?page=huns/rules")

    host_with(door["key"])
    expect(host.get_by_role("dialog", name="Two copies of this room are open")).to_be_visible()
    poser.goto("credits.txt")
    expect(host.get_by_role("dialog")).to_have_count(0)

    # The site is published again, so that first the guest's version is its own, and then the host's.
    index, listing = network.host.folder / "index.html", network.host.folder / "sw.js"
    old, version = index.read_text(), re.search(r"assets/\w+-tablee\.zip", listing.read_text())[0]
    index.write_text(old.replace(version, "assets/newer.zip"))
    guest.reload()
    expect(trouble(guest)).to_have_attribute("data-trouble", "outdated")
    listing.write_text(listing.read_text().replace(version, "assets/newer.zip"))
    guest.reload()
    expect(trouble(guest)).to_have_attribute("data-trouble", "hostOutdated")
    expect(host.get_by_role("dialog", name="A guest has a newer version")).to_be_visible()
    index.write_text(old)

    own = host.evaluate("""async () => crypto.subtle.exportKey("jwk",
        (await crypto.subtle.generateKey({ name: "ECDSA", namedCurve: "P-256" }, true, ["sign"])).privateKey)""")
    host.close()
    host_with(own)
    guest.reload()
    expect(trouble(guest)).to_have_attribute("data-trouble", "impostor")
    assert not poser.evaluate("hasHeardAGuest")
    host_with(door["key"])
    poser.wait_for_function("() => hasHeardAGuest")


def test_firefox_races_against_chromium(network):
    host, firefox = device(network.place()), network.place().firefox()
    firefox.open(open_room(host))
    firefox.wait("() => document.querySelector('main input.input')").send_keys("Max")
    press(firefox, '[type="submit"]')
    expect(chip(host, "Max")).to_be_visible()
    deal_race(host, cards=1)
    card = firefox.wait("() => document.querySelector('[data-phase=building] [data-card]')?.dataset.card")
    for name in [*inputs_for(str(topthat.solve(card)[0])), "call"]:
        press(firefox, f'[data-input="{name}"]')
    expect(find.winner(host)).to_contain_text("Max")
    assert firefox.evaluate("() => errors") == []
