"""What a study has counted. It holds only integers, so tallies add up to the same total in any order."""

from collections import Counter
from math import sqrt
from typing import Final, NamedTuple

_UNIT: Final = 12_000  # a win shared by 2, 3 or 4 is a whole number of these

Key = tuple[str | int, ...]


class Sample(NamedTuple):
    size: int
    mean: float
    variance: float  # of one measurement

    @property
    def error(self) -> float:
        """The standard error of the mean."""
        return sqrt(self.variance / self.size)


class Tally:
    """Its size depends on the pack, not on the number of games."""

    def __init__(self) -> None:
        self.games = 0
        self.counts: Counter[Key] = Counter()
        self._sums: Counter[Key] = Counter()
        self._squares: Counter[Key] = Counter()

    def measure(self, key: Key, value: float) -> None:
        units = round(value * _UNIT)
        self.counts[key] += 1
        self._sums[key] += units
        self._squares[key] += units * units

    def merge(self, other: "Tally") -> None:
        self.games += other.games
        self.counts.update(other.counts)
        self._sums.update(other._sums)
        self._squares.update(other._squares)

    def sample(self, key: Key) -> Sample:
        size, total = self.counts[key], self._sums[key]
        spread = size * self._squares[key] - total * total
        return Sample(size, total / max(1, size) / _UNIT, spread / max(1, size * (size - 1)) / _UNIT**2)

    def histogram(self, name: str) -> dict[int, int]:
        """The counts of the keys `(name, number)`, by rising number."""
        return dict(sorted((int(key[1]), count) for key, count in self.counts.items() if key[0] == name))
