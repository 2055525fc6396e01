"""The best move that a search finds, and why; or the value of every move."""

from tablee.core.work import Work
from tablee.huns._game import Game
from tablee.huns.coach._analysis import HINT, HINT_SECONDS, analyse
from tablee.huns.coach.shapes import Hint, Valuation, Valued

_REASONS = 2


def hint(game: Game, seed: int, playouts: int = HINT, seconds: float | None = HINT_SECONDS) -> Work[Hint]:
    """For the seat that decides, which must have a choice. Nothing hidden from that seat counts."""
    look = yield from analyse(game, seed, playouts, seconds)
    best, second = look.ranking[:2]
    margin = round(look.gap(best, second), 1)
    return {
        "question": look.facts.question,
        "move": look.facts.deed(best),
        "merits": look.reasons(best, second) or look.facts.merits(best)[:_REASONS],
        "runner_up": look.facts.deed(second),
        "margin": margin if margin and look.is_clear(best, second) else None,
    }


def valuation(
    game: Game, seed: int, playouts: int = HINT // 2, seconds: float | None = HINT_SECONDS
) -> Work[Valuation]:
    """Likewise, for every legal move."""
    look = yield from analyse(game, seed, playouts, seconds)
    best, *others = look.ranking
    moves: list[Valued] = [
        {
            "move": look.facts.deed(action),
            "points": round(look.points(action), 1),
            "is_worse": look.is_clear(best, action) or (best in look.winners and action not in look.winners),
            "merits": look.facts.merits(action)[:_REASONS],
            "flaws": look.facts.flaws(action)[:1],
        }
        for action in look.ranking
    ]
    if others:
        moves[0]["merits"] = look.reasons(best, others[0]) or moves[0]["merits"]
    return {"question": look.facts.question, "moves": moves}
