"""In a browser, all work shares one thread."""

import asyncio
import json

from tablee import huns
from tablee.browser import Host, _services
from tablee.tables.work import _slices


def test_a_record_opens_during_a_long_analysis_which_its_page_can_drop(monkeypatch):
    monkeypatch.setattr(_slices, "SLICE_SECONDS", 0)
    monkeypatch.setattr(_services, "BREATH_SECONDS", 0)
    game = huns.Game(2, 1)
    opening = json.dumps(game.record()).encode()
    game.play_out(1)
    record = game.record()
    line = json.dumps({**record, "lead": 0, "actions": [step["action"] for step in record["steps"]]}).encode()

    async def scene():
        host = Host(shelf=None, tell=None, characters=list, aside=None, fetch=None)
        curve = asyncio.create_task(host.answer(1, "POST huns/analysis/curve", "{}", line))
        await asyncio.sleep(0)
        opened = await host.answer(2, "POST huns/recordings", "{}", opening)
        host.drop(1)
        return json.loads(opened[2]), json.loads((await curve)[2])

    opened, dropped = asyncio.run(scene())
    assert (len(opened["steps"]), dropped["code"]) == (1, "dropped")
