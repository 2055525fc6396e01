"""What a device gains by lying about its time or by keeping silent."""

from types import SimpleNamespace

import pytest

from tablee import topthat
from tablee.tables._table._timers import Stopwatches
from tests.support.local import EPOCH_MS

MARGIN_MS, MAX_ALLOWANCE_MS = 250, 750
THINKS_MS = 1000


def race(server, *, pongs=(True, True)):
    """Two players who have the card."""
    table = server.create("topthat", ["open", "open"], {"pause_ms": 0, "time_limit_ms": None, "target": 1})
    tokens = [server.join(table, name)["token"] for name in ("Zoé", "Léo")]
    players = [server.connect(table, token, pongs=answers) for token, answers in zip(tokens, pongs, strict=True)]
    players[0].do("start")
    for player in players:
        player.until(lambda player=player: player.view and player.view["card"])
    return players


def call_text(player, claim):
    stack = topthat.solve(player.view["card"])[0]
    return f'{{"type": "call", "round": 1, "stack": "{stack}", "elapsed_ms": {claim}}}'


def counted(server, player, claim):
    server.skip(THINKS_MS)
    player.send_raw(call_text(player, claim))
    player.until(lambda: player.view["calls"])
    return player.view["calls"][0]["elapsed_ms"]


@pytest.mark.parametrize("claim", ["0", "-0.0", "-5000", "-1e308"])
def test_a_claim_of_zero_or_less_gains_the_allowance_at_most(server, claim):
    liar, _ = race(server, pongs=(False, True))
    server.skip(40)
    liar.send("pong", id=next(each["id"] for each in liar.messages if each["type"] == "ping"))
    round_trip_ms = server.clock.now_ms() - EPOCH_MS
    assert counted(server, liar, claim) == 40 + THINKS_MS - (round_trip_ms + MARGIN_MS)


def test_a_claim_that_is_not_a_number_is_refused_and_the_player_may_call_again(server):
    liar, _ = race(server)
    version = liar.version
    for claim in ("NaN", "Infinity", "-Infinity", "-1e999", "null", '"0"', '"NaN"', "false", "[]"):
        assert liar.refused_raw(call_text(liar, claim))["code"] == "bad_message"
    assert liar.version == version
    assert counted(server, liar, "1e308") >= THINKS_MS


@pytest.mark.parametrize("answers_late", [False, True])
def test_withholding_pongs_gains_750_ms_at_most(server, answers_late):
    liar, _ = race(server, pongs=(False, True))
    server.skip(THINKS_MS)
    if answers_late:
        for ping in [each for each in liar.messages if each["type"] == "ping"]:
            liar.send("pong", id=ping["id"])
    assert counted(server, liar, 0) >= 2 * THINKS_MS - MAX_ALLOWANCE_MS


def test_a_silent_player_holds_a_round_for_its_allowance_and_no_more(server):
    caller, silent = race(server, pongs=(True, False))
    elapsed_ms = counted(server, caller, THINKS_MS)
    caller.until(lambda: caller.is_over)
    assert (caller.view["winners"], silent.is_closed) == ([0], False)
    actions = [step["action"] for step in server.record(caller.table)["steps"]]
    changes = [(action["at"], change) for action in actions for change in action["changes"]]
    began = next(at for at, change in changes if change["do"] == "turn_card")
    deadlines = [change["ends_at"] for _, change in changes if change["do"] == "time"]
    assert deadlines[-1] <= began + elapsed_ms + MAX_ALLOWANCE_MS


def test_a_copy_opened_in_mid_round_does_not_start_a_stopwatch_late():
    def showing(round):
        return SimpleNamespace(timed_round=round, is_shown_to=lambda seats: True)

    screens, stopwatches = [[0]], Stopwatches()
    stopwatches.note_step(screens, showing(1), showing(1), 0)
    assert stopwatches.observed_ms(0, 1, 50) is None
    stopwatches.note_step(screens, showing(1), showing(2), 100)
    assert stopwatches.observed_ms(0, 2, 600) == 500
