"""How long a person watches a game of Huns against bots, and how often they tap: `python benchmarks/huns_pace.py`.

The person plays as `normal` does, and loads all that fits on the wagon that it picks. The pauses are the page's own.
"""

import json
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tablee.core.match import Moment, Move, Occupant, Start
from tablee.core.work import finish
from tablee.huns.table.match import RULES

GAMES = 100
WEB = Path(__file__).parents[1] / "web"


def steps(players: int, seed: int) -> Iterator[dict[str, Any]]:
    """Each with its events and, if the person made it, their move and what they were shown."""
    match = RULES.open(RULES.setup(players, {"lead": "lot"}, seed, {}))
    moment = Moment(0, [Occupant(), *[Occupant(bot="normal")] * (players - 1)])
    match.act(Start(), moment)
    while (seat := match.to_move) is not None:
        move, view = finish(match.bot_job("normal", seed)()), match.view([seat], 0)
        shown = {"move": move, "previews": view["previews"], "canUndo": view["can_undo"]} if seat == 0 else {}
        is_load = seat == 0 and move.startswith("load")
        yield {**shown, "events": match.act(Move(seat, f"{move} all" if is_load else move), moment).events}


if __name__ == "__main__":
    games = {players: [list(steps(players, seed)) for seed in range(GAMES)] for players in (2, 3, 4)}
    subprocess.run(["npx", "vite-node", "tools/pace.js"], cwd=WEB, input=json.dumps(games), text=True, check=True)
