"""How each Huns style plays, and how it fares against its own level with no style. Arguments are LEVEL=GAMES.

uv run python benchmarks/huns_styles.py
"""

import sys
from collections import Counter

from tablee import huns
from tablee.huns.bots._styles import STYLES, favours
from tablee.lab._statistics import wilson

GAMES = {"beginner": 200, "casual": 200, "normal": 200, "sharp": 25}
ITERATIONS = 48
WATCHED = 40  # games in which habits are counted


def match(level: str, style: str, games: int) -> Counter[str]:
    """Seats alternate. A `chance` is a turn on which some choices are the style's favourites, and some are not."""
    counts: Counter[str] = Counter()
    for seed in range(games):
        game = huns.Game(2, seed)
        sides = ["styled", "plain"] if seed % 2 else ["plain", "styled"]
        bots = [
            huns.make_bot(level, 2 * seed + seat, style if side == "styled" else None, iterations=ITERATIONS)
            for seat, side in enumerate(sides)
        ]
        while (seat := game.to_move) is not None:
            action = bots[seat].choose(game)
            if seed < WATCHED and (favourites := favours(STYLES[style], game._state)):
                counts[f"{sides[seat]} chances"] += 1
                counts[f"{sides[seat]} taken"] += action in favourites
            game.apply(action)
        if len(winners := game.winners()) == 1:
            counts[sides[winners[0]]] += 1
    return counts


def share(count: int, total: int) -> str:
    low, high = wilson(count, total)
    return f"{count / total:.0%} ({100 * low:.0f} to {100 * high:.0f})"


def report(name: str, counts: Counter[str]) -> None:
    styled, plain = (share(counts[f"{side} taken"], counts[f"{side} chances"]) for side in ("styled", "plain"))
    decided = counts["styled"] + counts["plain"]
    print(
        f"{name}: wins {share(counts['styled'], decided)} of {decided}; favourites {styled} against {plain}", flush=True
    )


if __name__ == "__main__":
    asked = {level: int(games) for level, games in (each.split("=") for each in sys.argv[1:])}
    for level, games in (asked or GAMES).items():
        together: Counter[str] = Counter()
        for style in huns.STYLES:
            counts = match(level, style, games)
            report(f"{level}:{style}", counts)
            together += counts
        report(f"{level}, all styles", together)
