"""Alerts in Chromium. `pushManager.subscribe` is faked, since it would reach a real service."""

import json

import pytest
from playwright.sync_api import expect

from tests.support import browser as support
from tests.support.push import PushService
from tests.support.rooms import Room
from tests.support.server import Server, wait_until

FAKE = "PushManager.prototype.subscribe = async () => ({{ toJSON: () => ({}) }})"
HIDE = """Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"))"""
# Chromium's headless shell has no notifications, so there the permission is faked too, and the worker's call is noted.
PERMIT = """if (Notification.permission === "denied") {
    Object.defineProperty(Notification, "permission", { value: "granted" });
    Notification.requestPermission = async () => "granted";
}"""
NOTE_SHOWN = """() => {
    const show = registration.showNotification.bind(registration);
    registration.showNotification = (title, options) =>
        show(title, options).catch(() => {}).then(() => { self.shown = [options.body, options.data] });
}"""


@pytest.fixture(scope="module")
def service():
    with PushService() as running:
        yield running


@pytest.fixture(scope="module")
def server(tmp_path_factory, service):
    with Server(tmp_path_factory.mktemp("server"), "--push-host", service.origin, "--root-path", "/games") as running:
        yield running


def test_a_button_turns_alerts_on_and_a_hidden_page_is_shown_one(devices, server, service):
    page, inbox = devices.phone(base_url=f"{server.url}/games/", permissions=["notifications"]), service.inbox()
    page.add_init_script(FAKE.format(json.dumps(inbox.subscription)))
    page.add_init_script(PERMIT)
    table = server.create("huns", ["open", "open"], {"pace": "slow"})
    mine, theirs = (server.join(table, name)["token"] for name in ("Zoé", "Max"))
    other = server.connect(table, theirs)
    support.visit(page, table, mine)
    page.get_by_role("button", name="Turn alerts on").click()
    expect(page.get_by_role("region", name="Alerts")).to_have_count(0)
    page.evaluate(HIDE)
    starter = server.connect(table, mine)
    starter.do("start")
    starter.close()
    other.until(lambda: other.view)
    while other.state["legal"]:
        other.move()
    alert = inbox.next()

    tools, found = page.context.new_cdp_session(page), []
    tools.on("ServiceWorker.workerRegistrationUpdated", lambda event: found.extend(event["registrations"]))
    tools.send("ServiceWorker.enable")
    wait_until(lambda: page.evaluate("true") and found)
    assert found[0]["scopeURL"] == f"{server.url}/games/"
    push = {"origin": server.url, "registrationId": found[0]["registrationId"], "data": alert["text"]}
    (worker,) = page.context.service_workers
    worker.evaluate(NOTE_SHOWN)
    tools.send("ServiceWorker.deliverPushMessage", push)
    assert wait_until(lambda: worker.evaluate("self.shown")) == ["Zoé, it is your turn.", f"t/{table}"]
    manifest = tools.send("Page.getAppManifest")
    assert (manifest["url"], manifest["errors"]) == (f"{server.url}/games/tablee.webmanifest", [])

    page.get_by_role("button", name="Players and settings").click()
    page.get_by_role("button", name="Turn alerts off").click()
    expect(page.get_by_role("button", name="Turn alerts on")).to_be_visible()
    assert support.accessibility_faults(page) == []


def test_the_menu_says_why_there_are_no_alerts_and_a_pasted_link_brings_a_member(devices, server):
    room, base = Room(server, "Zoé"), f"{server.url}/games/"
    plain = devices.phone(base_url=base.replace("127.0.0.1", support.HOME_HOST))
    iphone = devices.phone(base_url=base)
    iphone.add_init_script("delete window.PushManager; navigator.standalone = false")
    for page, why in ((plain, "starts with https"), (iphone, "Add to Home Screen")):
        room.open(page, "Zoé").get_by_role("banner").get_by_role("button").last.click()
        expect(page.get_by_role("dialog")).to_contain_text(why)
    app = devices.phone(base_url=base)
    app.goto(".")
    app.get_by_role("textbox").fill(f"{base}r/{room.info()['key']}#member={room.tokens['Zoé']}")
    app.keyboard.press("Enter")
    expect(app.get_by_role("button", name="Yes, on this device")).to_be_visible()
