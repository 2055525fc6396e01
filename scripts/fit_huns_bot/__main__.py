"""Fits the Huns bots to the standard pack, and writes their numbers into the package: `python scripts/fit_huns_bot`."""

import json
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import evaluation
import prices

from tablee.huns.rules.names import PLAYERS

BOTS = Path(__file__).parents[2] / "src/tablee/huns/bots"


def refit(name: str, fit: Callable[[int, int], object], games: int) -> None:
    """In new processes, which read what the step before has written."""
    with ProcessPoolExecutor(len(PLAYERS), get_context("spawn")) as pool:
        fitted = list(pool.map(fit, PLAYERS, [games] * len(PLAYERS)))
    text = json.dumps(dict(zip(PLAYERS, fitted, strict=True)))
    (BOTS / name).write_text(text.replace("], ", "],\n").replace("}, ", "},\n") + "\n", encoding="utf-8")


if __name__ == "__main__":
    refit("factors.json", prices.fit, 900)
    refit("weights.json", evaluation.fit, 20_000)  # second, since the evaluation reads the prices
