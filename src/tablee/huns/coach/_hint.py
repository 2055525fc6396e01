"""The best move that a search finds, and why."""

from tablee.huns._game import Game
from tablee.huns.coach._facts import Facts
from tablee.huns.coach._look import HINT, HINT_SECONDS, Look
from tablee.huns.shapes import Hint

_REASONS = 2


def hint(game: Game, seed: int, playouts: int = HINT, seconds: float | None = HINT_SECONDS) -> Hint:
    """For the seat that decides, which must have a choice. Nothing hidden from that seat counts."""
    look, facts = Look(game, seed, playouts, seconds), Facts(game._state)
    best, second = look.ranking[:2]
    margin = round(look.gap(best, second), 1)
    return {
        "question": facts.question,
        "move": facts.deed(best),
        "merits": facts.merits(best)[:_REASONS],
        "runner_up": facts.deed(second),
        "margin": margin if margin and look.is_clear(best, second) else None,
    }
