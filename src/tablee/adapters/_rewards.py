"""The one reward that every adapter pays."""


def results(players: int, winners: list[int]) -> list[float]:
    """Zero until there are winners. Then the losers pay 1 / (players - 1) each, and the winners share what they pay."""
    if not winners:
        return [0.0] * players
    loss = 1 / (players - 1)
    gain = (players - len(winners)) / (players - 1) / len(winners)
    return [gain if seat in winners else -loss for seat in range(players)]
