"""A room that a browser hosts: how soon guests are in, whether it holds 12 of them, and whether its races are fair.

Real pages meet over WebRTC, on the tests' own small internet. That takes Linux, and root or user namespaces.
Run from the repository: python -m benchmarks.hosted_room crowd (or race)
"""

import argparse
import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Page, expect, sync_playwright

from tablee import topthat
from tests.support import find, peers
from tests.support.network import Network
from tests.support.race import answer, click_and_call, inputs_for
from tests.support.rooms import chip
from tests.support.shell import YOUR_TURN, make_a_move

GUESTS = 12
QUICKER_BY_MS = 30

# Each message that the page sends is late by 100 to 200 ms, in order.
LAG = """{
    const send = RTCDataChannel.prototype.send;
    let last = Promise.resolve();
    RTCDataChannel.prototype.send = function (bytes) {
        const due = new Promise((done) => setTimeout(done, 100 + 100 * Math.random()));
        last = Promise.all([last, due]).then(() => this.readyState === "open" && send.call(this, bytes));
    };
}"""

# Builds each stack, and calls at a set time after the card was drawn. `called` is when it really did.
HANDS = """(times) => {
    window.called = [];
    const tap = (name) => document.querySelector(`[data-input="${name}"]`)?.click();
    const sleep = (ms) => new Promise((done) => setTimeout(done, ms));
    let round = 0;
    new MutationObserver(async () => {
        const card = document.querySelector(`[data-round="${round + 1}"][data-phase=building] [data-card]`);
        if (!card || round === times.length) return;
        const [shown, wait] = [performance.now(), times[round++]];
        for (const name of await inputsFor(card.dataset.card)) await sleep(20, tap(name));
        await sleep(shown + wait - performance.now());
        called.push(performance.now() - shown);
        tap("call");
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
}"""


def crowd(network: Network) -> None:
    host, town = peers.device(network.place()), network.place()
    link, guests, seconds = peers.open_room(host), list[Page](), []
    for number in range(GUESTS):
        guests.append(guest := peers.device(town))
        began = time.perf_counter()
        guest.goto(link)
        guest.get_by_role("textbox").wait_for()
        seconds.append(time.perf_counter() - began)
        peers.join(guest, f"Guest {number + 1}")
    print(f"From the link to the name form: {statistics.median(seconds):.1f} s, and {max(seconds):.1f} s at worst.")

    peers.deal_race(host, cards=1)
    for guest in guests:
        expect(guest.locator("[data-card]")).to_be_visible()
    tables = {guest.url: guest for guest in guests}
    for guest in tables.values():
        click_and_call(guest, answer(guest))
    for page in (host, *guests):
        page.wait_for_url("**/?page=r/**")
    print(f"{GUESTS} guests and the host raced, at {len(tables)} tables.")

    peers.deal_huns(host)
    for guest in guests:
        expect(find.part(guest, "table")).to_be_visible()
    moves = 0
    while moves < 40:
        for page in (host, *guests):
            if YOUR_TURN.search(page.title()):
                moves += bool(make_a_move(page))
    print(f"They then made {moves} moves at {len({page.url for page in guests})} tables of Huns at once.")
    print("Each guest's connections:", {guest.evaluate("connections.length") for guest in guests})


def race(network: Network, rounds: int) -> None:
    """The host is the quicker in one round, and the guest in the next."""
    pages = host, guest = peers.device(network.place()), peers.device(network.place())
    for page in pages:
        page.add_init_script(LAG)
        page.expose_function("inputsFor", lambda card: inputs_for(str(topthat.solve(card)[0])))
    peers.enter(guest, peers.open_room(host), "Max")
    expect(chip(host, "Max")).to_be_visible()
    for seat, page in enumerate(pages):
        page.evaluate(HANDS, [900 + QUICKER_BY_MS * (number % 2 != seat) for number in range(rounds)])
    peers.deal_race(host)
    won: list[list[bool]] = [[], []]
    for number in range(rounds):
        result = host.locator(f'[data-round="{number + 1}"][data-phase=result] header')
        expect(result).to_contain_text("was right too")
        did_guest_win = "Max" in result.get_by_role("heading").inner_text()
        won[number % 2].append(did_guest_win == bool(number % 2))
    print("| the quicker player | rounds | won |", "|---|---|---|", sep="\n")
    for who, results in zip(("the host", "the guest"), won, strict=True):
        print(f"| {who} | {len(results)} | {sum(results)} |")
    gaps = [abs(ours - theirs) for ours, theirs in zip(*(page.evaluate("called") for page in pages), strict=True)]
    print(f"The hands' real gap was from {min(gaps):.0f} to {max(gaps):.0f} ms.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["crowd", "race"])
    parser.add_argument("--rounds", type=int, default=50, help="at most one deck")
    arguments = parser.parse_args()
    expect.set_options(timeout=peers.PYTHON_MS)
    with (
        sync_playwright() as playwright,
        tempfile.TemporaryDirectory() as folder,
        Network(playwright.chromium, Path(folder)) as network,
    ):
        network.start()
        if arguments.what == "crowd":
            crowd(network)
        else:
            race(network, arguments.rounds)


if __name__ == "__main__":
    main()
