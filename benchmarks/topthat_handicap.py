"""How often a slower player wins games to five cards, with and without the automatic handicap.

Simulated players call right stacks to the real referee. Run from the repository: python -m benchmarks.topthat_handicap
"""

import argparse
import random
from collections.abc import Callable, Sequence

from tablee import topthat
from tablee.core.match import Call, Json, Moment, Occupant, Result, Start, Tick
from tablee.topthat.table.match import RULES

Spread = Callable[[random.Random], float]

SPREADS: dict[str, Spread] = {
    "uniform ±30%": lambda rng: rng.uniform(0.7, 1.3),
    "deviation 30%": lambda rng: max(0.1, rng.gauss(1, 0.3)),
}
# Each player's time beside the quickest's. The last seat is the one reported.
FIELDS = (
    (1, 2),
    (1, 1),
    (1, 3),
    (1, 1, 1, 1),
    (1, 1.33, 1.67, 2),
    (1, 1, 1, 2),
    (2, 2, 2, 1),
    (1, 1.2, 1.4, 1.6, 1.8, 2),
)


def usual_ms(difficulty: int) -> float:
    return 3000 + 1500 * difficulty


def by_nothing(difficulty: int) -> float:
    """Players whom difficulty does not slow, against what the handicap assumes."""
    return 7500


def play(
    slowness: Sequence[float],
    spread: Spread,
    pace: Callable[[int], float],
    options: Json,
    carry: Json,
    rng: random.Random,
) -> Result:
    seats = range(len(slowness))
    occupants = [Occupant(device=seat) for seat in seats]
    match = RULES.open(RULES.setup(len(occupants), options, rng.getrandbits(64), carry))
    now = 0

    def wake() -> int:
        due = match.wakes_at
        assert due is not None
        match.act(Tick(), Moment(due, occupants))
        return due

    match.act(Start(), Moment(now, occupants))
    while match.result is None:
        now = wake()
        view = match.view(seats, now)
        if match.timed_round is None or view["card"] is None or view["difficulty"] is None:
            continue
        took = [round(pace(view["difficulty"]) * factor * spread(rng)) for factor in slowness]
        after_ms, first = min((view["seats"][seat]["delay_ms"] + took[seat], seat) for seat in seats)
        call = Call(first, view["round"], str(topthat.solve(view["card"])[0]), took[first], took[first])
        match.act(call, Moment(now + after_ms, occupants))
    return match.result


def win_rates(
    slowness: Sequence[float],
    spread: Spread,
    evenings: int,
    *,
    games: int = 6,
    pace: Callable[[int], float] = usual_ms,
    handicap: bool = True,
) -> list[float]:
    """The last seat's share of wins in each game of an evening: a first game, then its rematches."""
    rng, wins = random.Random(1), [0] * games
    options = {"auto_handicap": handicap, "time_limit_ms": None}
    for _ in range(evenings):
        carry: Json = {}
        for game in range(games):
            result = play(slowness, spread, pace, options, carry, rng)
            carry = result.carry
            wins[game] += len(slowness) - 1 in result.winners
    return [count / evenings for count in wins]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--evenings", type=int, default=1000)
    evenings = parser.parse_args().evenings
    print("| times | spread | no handicap | first game | games 2 to 6 | each of those |\n|---|---|---|---|---|---|")
    for slowness, pace in [*((field, usual_ms) for field in FIELDS), (FIELDS[0], by_nothing)]:
        for name, spread in SPREADS.items():
            [without] = win_rates(slowness, spread, evenings, games=1, pace=pace, handicap=False)
            first, *later = win_rates(slowness, spread, evenings, pace=pace)
            times = " : ".join(map(str, slowness)) + (", whatever the card" if pace is by_nothing else "")
            figures = (
                f"{without:.0%} | {first:.0%} | {sum(later) / len(later):.0%} | {min(later):.0%} to {max(later):.0%}"
            )
            print(f"| {times} | {name} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
