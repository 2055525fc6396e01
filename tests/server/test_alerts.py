"""Alerts, from a real server to a stand-in for a push service."""

import random
import sqlite3
from contextlib import closing

import pytest

from tablee.server._services.courier import NO_CONTACT, WebPushCourier, contact_for
from tests.support.client import catch_up, seated
from tests.support.push import PushService
from tests.support.rooms import Room
from tests.support.server import Server, run_tablee, wait_until

HOUR_MS = 3_600_000


@pytest.fixture
def service():
    with PushService() as running:
        yield running


@pytest.fixture
def home(tmp_path, database_url, service):
    with Server(tmp_path, "--push-host", service.origin, database_url=database_url) as running:
        yield running
    log = running.log.read_text()
    assert not any(word in log for word in ("Traceback", "met an error", "/push/"))


def ask(home, player, what, **body):
    return home.post(f"/api/tables/{player.table}/{what}", {"token": player.token, **body})


def subscribe(home, service, player, language="en", inbox=None):
    inbox = inbox or service.inbox()
    ask(home, player, "alerts", subscription=inbox.subscription, language=language).raise_for_status()
    return inbox


def pair(home, **options):
    """The one who is to move, and the other."""
    return sorted(seated(home, options=options), key=lambda player: not player.state["legal"])


def leave(player, other):
    player.close()
    other.until(lambda: not other.presence["seats"][player.state["you"]["seats"][0]])


def settle(home, service):
    """Returns once an alert that was owed after all others has come."""
    mover, other = pair(home)
    leave(mover, other)
    subscribe(home, service, mover).next()


def count(home, table):
    with closing(sqlite3.connect(home.database)) as database:
        return database.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


def test_three_players_finish_a_game_each_coming_only_when_alerted(home, service, seed):
    players = seated(home, seats=["open"] * 3, options={"pace": "slow"})
    table, key, rng = players[0].table, home.get("/api/server").json()["push_key"], random.Random(seed)
    for player in players:
        player.close()
    tokens = {subscribe(home, service, player): player.token for player in players}

    def next_alert():
        wait_until(lambda: home.skip(100) or not service.all.empty(), what="an alert")
        return service.all.get()

    visits = 0
    while (alert := next_alert())["kind"] == "turn":
        assert (alert["url"], alert["key"]) == (f"t/{table}", key)
        assert not any(token in alert["text"] for token in tokens.values())
        player, visits = home.connect(table, tokens[alert["inbox"]]), visits + 1
        assert player.state["legal"] or player.is_over
        while player.state["legal"]:
            player.move(rng.choice(player.state["legal"]))
        player.close()
        if visits == 10:
            home.kill()
            home.start()
    assert visits > 10
    assert home.get(f"/api/tables/{table}").json()["result"]
    absent = [inbox for inbox, token in tokens.items() if token != player.token]
    wait_until(lambda: all(inbox.kinds[-1] == "end" for inbox in absent))
    assert len({alert["headers"]["Topic"] for inbox in tokens for alert in inbox.got}) == 1


@pytest.mark.every_database
def test_a_turn_has_one_alert_one_nudge_one_warning_and_the_game_an_end(home, service):
    mover, other = pair(home, turn_seconds=4 * 3600)
    assert ask(home, other, "nudge").json() == {"outcome": "looking"}
    leave(mover, other)
    assert ask(home, other, "nudge").json() == {"outcome": "no_alerts"}
    inbox, others = subscribe(home, service, mover, "fr"), subscribe(home, service, other)
    alert = inbox.next()
    assert alert["body"].endswith("c’est à vous de jouer.")
    assert alert["title"].startswith("Huns · Player")
    assert mover.table not in str(alert["headers"])
    assert 3 * 3600 < int(alert["headers"]["TTL"]) <= 4 * 3600
    again = home.connect(mover.table, mover.token)
    again.move()
    assert again.state["legal"]
    leave(again, other)
    assert ask(home, mover, "nudge").json()["code"] == "nobody_to_nudge"
    assert [ask(home, other, "nudge").json()["outcome"] for _ in range(2)] == ["sent", "already"]
    inbox.next()
    home.skip(3 * HOUR_MS)
    assert "60\u00a0min" in inbox.next()["body"]
    other.do("resign")
    inbox.next()
    assert (inbox.kinds, others.kinds) == (["turn", "nudge", "timer", "end"], [])
    other.do("rematch")
    wait_until(lambda: home.skip(200) or len(inbox.got) == 5)
    assert (inbox.kinds[-1], inbox.got[-1]["url"]) == ("start", f"t/{other.info['rematch']}")


def warned(home, service):
    """The one to move has been told that an hour is left."""
    mover, other = pair(home, pace="slow", turn_seconds=4 * 3600)
    leave(mover, other)
    inbox = subscribe(home, service, mover)
    inbox.next()
    home.skip(3 * HOUR_MS)
    inbox.next()
    return mover, other, inbox


def test_one_whose_time_ran_out_is_told_once_that_a_bot_plays(home, service):
    _, other, inbox = warned(home, service)
    home.skip(HOUR_MS + 1000)
    assert "a bot is playing for you" in inbox.next()["body"]
    other.until(lambda: other.state["legal"])
    settle(home, service)
    assert inbox.kinds == ["turn", "timer", "minded"]


def test_one_who_took_their_seat_back_is_not_told_late_that_a_bot_plays(home, service):
    mover, _, inbox = warned(home, service)
    inbox.answers.append((503, {"Retry-After": "600"}))
    home.skip(HOUR_MS + 1000)
    assert inbox.next()["kind"] == "minded"
    back = home.connect(mover.table, mover.token)
    back.until(lambda: not any(seat["bot"] for seat in back.info["seats"]))
    home.skip(HOUR_MS)
    settle(home, service)
    assert inbox.kinds.count("minded") == 1


def test_a_race_that_was_abandoned_is_no_news(home, service):
    room, inbox = Room(home, "Zoé", "Max"), service.inbox()
    devices = room.sit(room.deal("topthat")[0])
    devices["Zoé"].until(lambda: devices["Zoé"].info["status"] == "playing")
    for device in devices.values():
        device.close()
    settle(home, service)
    home.skip(HOUR_MS)
    settle(home, service)
    room.do("Max", "alerts", subscription=inbox.subscription)
    (table,) = room.deal("huns", options={"pace": "slow"})
    inbox.next()
    settle(home, service)
    assert {each["url"] for each in inbox.got} == {f"t/{table['id']}"}


def test_one_who_looks_is_alerted_only_once_their_page_is_hidden(home, service):
    mover, _ = pair(home)
    inbox = subscribe(home, service, mover)
    settle(home, service)
    assert inbox.got == []
    mover.pongs = False
    mover.send("pong", id=0, hidden=True)
    assert inbox.next()["kind"] == "turn"


def test_a_member_subscribes_once_a_shared_phone_gets_one_alert_and_a_removal_ends_it(home, service):
    room, phone, own = Room(home, "Zoé", "Max", "Léa", "Tom"), service.inbox(), service.inbox()
    for name, inbox in (("Max", phone), ("Léa", phone), ("Tom", own)):
        room.do(name, "alerts", subscription=inbox.subscription, language="en")
    (table,) = room.deal("huns")
    assert phone.next()["url"] == own.next()["url"] == f"t/{table['id']}"
    room.do("Zoé", "remove", member=room.ids["Tom"])
    assert count(home, "subscriptions") == 2
    room.do("Zoé", f"tables/{table['id']}/cancel")
    assert phone.next()["body"] == "The game was cancelled."
    settle(home, service)
    assert (phone.kinds, own.kinds) == (["start", "end"], ["start"])
    assert room.refused("Tom", "alerts", subscription=own.subscription) == "not_member"
    room.do("Zoé", "delete")
    assert count(home, "subscriptions") == 1  # that of `settle`


def test_a_subscription_is_deleted_as_soon_as_its_token_is_withdrawn(home, service):
    room = Room(home, "Zoé", "Max")
    tablet = home.post(f"/api/rooms/{room.id}/knock", {"member": room.ids["Zoé"]}).json()
    room.do("Zoé", "admit", member=tablet["member"], code=tablet["code"])
    room.tokens["tablet"] = tablet["token"]
    for name in room.tokens:
        room.do(name, "alerts", subscription=service.inbox().subscription, language="en")
    assert count(home, "subscriptions") == 3
    room.do("Zoé", "keep-only")
    assert count(home, "subscriptions") == 2
    room.do("Zoé", "reissue", member=room.ids["Max"])
    assert count(home, "subscriptions") == 1


def test_a_subscription_ends_when_turned_off_pushed_out_or_its_seat_moves(home, service):
    mover, other = pair(home)
    inboxes = [subscribe(home, service, mover) for _ in range(7)]
    assert count(home, "subscriptions") == 5
    ask(home, mover, "alerts/off", endpoint=inboxes[-1].endpoint).raise_for_status()
    assert count(home, "subscriptions") == 4
    key = ask(home, mover, "seat-link", seat=mover.state["you"]["seats"][0]).json()["key"]
    home.post(f"/api/tables/{other.table}/claim", {"key": key}).raise_for_status()
    wait_until(lambda: count(home, "subscriptions") == 0)
    assert ask(home, mover, "alerts", subscription=inboxes[0].subscription).json()["code"] == "spectator"
    assert service.all.empty()


def test_each_answer_of_a_service_is_heeded_and_a_slow_one_delays_nothing(home, service):
    mover, other = pair(home)
    elsewhere, slow = service.inbox(), service.inbox()
    slow.gate.clear()
    subscribe(home, service, other, inbox=slow)
    leave(mover, other)
    answers = {404: {}, 410: {}, 413: {}, 307: {"Location": elsewhere.endpoint}, 429: {"Retry-After": "600"}, 503: {}}
    inboxes = {}
    for status, headers in answers.items():
        player, its_other = pair(home)
        leave(player, its_other)
        inboxes[status] = service.inbox()
        inboxes[status].answers.append((status, headers))
        subscribe(home, service, player, inbox=inboxes[status])
    wait_until(lambda: len(inboxes[503].got) == 2 and count(home, "subscriptions") == 5 and count(home, "alerts") == 1)
    home.stop()
    home.start()
    settle(home, service)
    assert [len(inbox.got) for inbox in inboxes.values()] == [1, 1, 1, 1, 1, 2]
    home.skip(600_000)
    wait_until(lambda: len(inboxes[429].got) == 2)
    assert elsewhere.got == []

    mover = home.connect(mover.table, mover.token)
    while mover.state["legal"]:
        mover.move()
    slow.next()
    home.connect(other.table, other.token).move()
    slow.gate.set()


def test_two_processes_send_it_once_and_know_who_looks(tmp_path, postgres, service):
    url, flags = postgres.new_database(), ("--push-host", service.origin)
    with Server(tmp_path / "a", *flags, database_url=url) as a, Server(tmp_path / "b", *flags, database_url=url) as b:
        assert a.get("/api/server").json()["push_key"] == b.get("/api/server").json()["push_key"]
        games = [pair(a) for _ in range(4)]
        for players in games[1:]:
            catch_up(players)
            for player in players:
                player.close()
        inboxes = [subscribe(b, service, mover) for mover, _ in games]
        wait_until(lambda: all(inbox.got for inbox in inboxes[1:]))
        settle(b, service)
        assert [inbox.kinds for inbox in inboxes] == [[], ["turn"], ["turn"], ["turn"]]


def test_the_key_and_the_subscriptions_move_with_the_games(home, service, tmp_path, postgres):
    mover, other = pair(home)
    leave(mover, other)
    inbox = subscribe(home, service, mover)
    key, url = inbox.next()["key"], postgres.new_database()
    home.stop()
    run_tablee("transfer", "--database", home.database_url, url).check_returncode()
    with Server(tmp_path / "new", "--push-host", service.origin, database_url=url) as new:
        assert ask(new, other, "nudge").json() == {"outcome": "sent"}
        assert inbox.next()["key"] == key


def test_a_bad_subscription_is_refused_with_its_cause(home, service):
    (player, _), sound = pair(home), service.inbox().subscription
    for change, code in (
        ({"endpoint": f"http://127.0.0.1:{home.port}/api/health"}, "unknown_push_service"),
        ({"keys": {**sound["keys"], "auth": "é"}}, "bad_subscription"),
        ({"keys": {**sound["keys"], "p256dh": "B" + "A" * 86}}, "bad_subscription"),
        ({"keys": None}, "bad_message"),
    ):
        assert ask(home, player, "alerts", subscription=sound | change).json()["code"] == code
    assert ask(home, player, "alerts", subscription=sound, token="nobody").json()["code"] == "bad_token"
    assert "no path" in run_tablee("serve", "--push-host", sound["endpoint"]).stderr


def test_services_are_known_by_their_whole_origin():
    """Only text is compared here: nothing is posted."""
    service = WebPushCourier((), None).service
    for host in ("fcm.googleapis.com", "web.push.apple.com", "updates.push.services.mozilla.com:443"):
        assert service(f"https://{host}/a:b?c=d")
    assert service("https://wns2-par02p.notify.windows.com/w/?token=a%2b")
    for url in (
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.example.org/a",
        "https://fcm.googleapis.com@example.org/a",
        "https://me@fcm.googleapis.com/a",
        "https://example.org\\.push.apple.com/a",
        "https://example.org/.push.apple.com",
        "https://notpush.apple.com/a",
        "https://storage.googleapis.com/a",
        "https://fcm.googleapis.com/a\r\nb",
        "https://[/",
    ):
        assert service(url) is None, url


def test_the_contact_is_a_public_name():
    assert contact_for("https://games.example.org:8443/x/") == "https://games.example.org"
    for url in (None, "https://localhost/", "https://a.localhost/", "https://127.0.0.1/", "https://pi.local/"):
        assert contact_for(url) == NO_CONTACT
