"""The one reward that both adapters pay."""

from tablee.huns.rules import codes as c
from tablee.huns.rules.score import winners
from tablee.huns.rules.state import State


def results(state: State) -> list[float]:
    """Zero until the end. Then the losers pay 1 / (players - 1) each, and the winners share what they pay."""
    players: int = state.pack.players
    if state.ask != c.OVER:
        return [0.0] * players
    best = winners(state)
    loss = 1 / (players - 1)
    gain = (players - len(best)) / (players - 1) / len(best)
    return [gain if seat in best else -loss for seat in range(players)]
