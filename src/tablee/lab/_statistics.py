"""How sure a count of wins makes us."""

from math import sqrt
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)


def wilson(wins: int, games: int) -> tuple[float, float]:
    """The 95% Wilson interval for the chance of a win."""
    centre = (wins + _Z**2 / 2) / (games + _Z**2)
    reach = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
    return 0.0 if wins == 0 else centre - reach, 1.0 if wins == games else centre + reach
