"""How often each Huns bot finishes alone in first place. Arguments pick matches by name; the default is all.

uv run --extra openspiel python benchmarks/huns_bots.py
"""

import sys
import time
from itertools import pairwise

from tablee import huns
from tablee.huns.bots import Bot
from tablee.lab import Contest, Standing, play_contest

ISMCTS = "tablee.adapters.openspiel:IsmctsBot"
SECONDS = 0.05
BROWSER_SLOWNESS = 20

_SEARCHING = ("sharp", "strong", "hard")

MATCHES = {
    **{
        f"{level}-{below}": Contest((level, below), 200 if level in _SEARCHING else 2000, seconds=SECONDS)
        for below, level in pairwise(("random", *huns.LEVELS))
    },
    "hard-3-normal": Contest(("hard", "normal", "normal", "normal"), 380, seconds=SECONDS),
    "hard-ismcts": Contest(("hard", ISMCTS), 120, seconds=SECONDS),
    "hard-ismcts-equal": Contest(("hard", ISMCTS), 50, iterations=50),
    "hard-light": Contest(("hard", "benchmarks.huns_bots:light"), 84, seconds=1.0),
}


def light(seed: int, seconds: float) -> Bot:
    """`hard` as it thinks in a browser."""
    return huns.make_bot("hard", seed, seconds=seconds, clock=lambda: time.process_time() * BROWSER_SLOWNESS)


def effort(standing: Standing) -> str:
    simulations = standing.simulations_a_decision
    return f"{standing.ms_a_decision:.3f} ms" + ("" if simulations is None else f", {simulations:.0f} simulations")


if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(MATCHES):
        sys.exit(f"No match is named {', '.join(sorted(unknown))}. The matches are: {', '.join(MATCHES)}.")
    for name in sys.argv[1:] or MATCHES:
        first, rival, *_ = play_contest(MATCHES[name])
        low, high = first.interval
        print(
            f"{name}: {first.wins} of {first.games} = {first.wins / first.games:.1%} ({low:.1%} to {high:.1%}), "
            f"{first.shared} shared; {first.points / first.games:.1f} points against {rival.points / first.games:.1f}; "
            f"a decision: {effort(first)} against {effort(rival)}",
            flush=True,
        )
