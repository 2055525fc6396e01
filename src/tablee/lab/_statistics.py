"""How sure a count or a sample makes us."""

from math import sqrt
from statistics import NormalDist

from tablee.lab._results import Distribution, Estimate
from tablee.lab._tally import Sample

Z = NormalDist().inv_cdf(0.975)
_FEWEST = 20  # samples for a mean's interval: with fewer, most paired games tie and the variance is a guess
_DIGITS = 5


def wilson(wins: float, games: int) -> tuple[float, float]:
    """The 95% Wilson interval for the chance of a win."""
    centre = (wins + Z**2 / 2) / (games + Z**2)
    reach = Z * sqrt(wins * (games - wins) / games + Z**2 / 4) / (games + Z**2)
    return 0.0 if wins == 0 else centre - reach, 1.0 if wins == games else centre + reach


def rate(hits: float, tries: int) -> Estimate:
    return _estimate(hits / max(1, tries), wilson(hits, tries) if tries else None, tries)


def mean(sample: Sample) -> Estimate:
    """With Student's interval, to the first order in 1 / size."""
    if sample.size < _FEWEST:
        return _estimate(sample.mean, None, sample.size)
    reach = (Z + (Z**3 + Z) / (4 * (sample.size - 1))) * sample.error
    return _estimate(sample.mean, (sample.mean - reach, sample.mean + reach), sample.size)


def chance(sample: Sample) -> Estimate:
    """For shares of a win. Wilson's interval holds near 0 and 1, and shared wins only make it cautious."""
    return rate(sample.mean * sample.size, sample.size)


def middle_mean(groups: list[Sample], variance: float) -> tuple[float, float]:
    """The mean of the middle half of the groups, which a few wild ones cannot move, and a bound on its standard error.

    `variance` is that of one measurement. Empty groups are left out.
    """
    groups = sorted((each for each in groups if each.size), key=lambda each: each.mean)
    middle = groups[len(groups) // 4 : len(groups) - len(groups) // 4]
    error = sqrt(sum(variance / each.size for each in middle)) / len(middle)
    return sum(each.mean for each in middle) / len(middle), error


def distribution(histogram: dict[int, int]) -> Distribution:
    size = sum(histogram.values())
    centre = sum(value * count for value, count in histogram.items()) / size
    variance = sum((value - centre) ** 2 * count for value, count in histogram.items()) / size
    return {
        "mean": round(centre, _DIGITS),
        "deviation": round(sqrt(variance), _DIGITS),
        "histogram": [{"value": value, "count": count} for value, count in histogram.items()],
    }


def _estimate(value: float, interval: tuple[float, float] | None, samples: int) -> Estimate:
    low, high = (None, None) if interval is None else (round(end, _DIGITS) for end in interval)
    return {"value": round(value, _DIGITS) if samples else None, "low": low, "high": high, "samples": samples}
