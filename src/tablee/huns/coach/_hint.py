"""The best move that a search finds, and why."""

from tablee.huns._game import Game
from tablee.huns.coach._analysis import HINT, HINT_SECONDS, Analysis
from tablee.huns.shapes import Hint

_REASONS = 2


def hint(game: Game, seed: int, playouts: int = HINT, seconds: float | None = HINT_SECONDS) -> Hint:
    """For the seat that decides, which must have a choice. Nothing hidden from that seat counts."""
    look = Analysis(game, seed, playouts, seconds)
    best, second = look.ranking[:2]
    margin = round(look.gap(best, second), 1)
    return {
        "question": look.facts.question,
        "move": look.facts.deed(best),
        "merits": look.facts.merits(best)[:_REASONS],
        "runner_up": look.facts.deed(second),
        "margin": margin if margin and look.is_clear(best, second) else None,
    }
