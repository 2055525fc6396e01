from itertools import pairwise

from tests.topthat.driver import PERSON, Table, bot


def test_a_bot_builds_piece_by_piece_and_its_last_piece_does_not_time_its_call():
    shares, doubts = [], 0
    for seed in range(60):
        table = Table(PERSON, bot(), seed=seed, head_starts_ms=[1000]).until("building")
        bot_progress, begins = table.match.bot_progress(), table.now + 1000
        steps = [after - before for before, after in pairwise([0, *(each.pieces for each in bot_progress)])]
        assert set(steps) <= {1, -1}
        assert bot_progress[0].at_ms > begins
        assert bot_progress[-1].pieces == len(table.view(0)["card"].split())
        while not table.view()["seats"][1]["called"]:
            table.wake()
        shares.append((bot_progress[-1].at_ms - begins) / (table.now - begins))
        doubts += -1 in steps
        assert table.match.bot_progress() == []
    assert min(shares) < 0.65 < 0.9 < max(shares) < 1
    assert 0 < doubts < 60
