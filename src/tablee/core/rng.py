"""The games' source of chance."""

from hashlib import blake2b
from typing import Final, TypeVar

from mypy_extensions import i64

T = TypeVar("T")

_BLOCK: Final = 64


class Generator:
    def copy(self) -> "Generator":
        raise NotImplementedError

    def below(self, n: int) -> int:
        """One of 0 to n - 1."""
        raise NotImplementedError

    def shuffle(self, items: list[T]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]


class Rng(Generator):
    """BLAKE2b in counter mode: the same on every Python, and the dice seen tell nothing of the cards to come.

    Its state is immutable bytes and two small integers, so a copy costs almost nothing.
    """

    def __init__(self, seed: int = 0) -> None:
        self._seed = b"%x/" % seed
        self._block = b""
        self._blocks = 0
        self._used = _BLOCK

    def copy(self) -> "Rng":
        twin = Rng()
        twin._seed = self._seed
        twin._block = self._block
        twin._blocks = self._blocks
        twin._used = self._used
        return twin

    def below(self, n: int) -> int:
        """One of 0 to n - 1, each equally likely."""
        if n < 1:
            raise ValueError(f"there is no whole number from 0 to below {n}")
        while True:
            value = self._byte()
            span = 256
            while span < n:
                value = value << 8 | self._byte()
                span <<= 8
            if value < span - span % n:
                return value % n

    def _byte(self) -> int:
        if self._used == _BLOCK:
            self._block = blake2b(self._seed + b"%x" % self._blocks).digest()
            self._blocks += 1
            self._used = 0
        self._used += 1
        return self._block[self._used - 1]


class QuickRng(Generator):
    """A 32-bit xorshift, for search. Its outputs give its state away, so it never deals a real game."""

    def __init__(self, seed: int = 0) -> None:
        bits = seed % 0xFFFFFFFB
        bits = (bits ^ bits >> 16) * 0x45D9F3B & 0xFFFFFFFF
        bits = (bits ^ bits >> 16) * 0x45D9F3B & 0xFFFFFFFF
        self._bits: i64 = bits ^ bits >> 16 or 0x9E3779B9

    def copy(self) -> "QuickRng":
        twin = QuickRng()
        twin._bits = self._bits
        return twin

    def below(self, n: int) -> int:
        """`n` is from 1 to 2**30. Each result's chance is within 2**-32 of even."""
        bits = self._bits
        bits ^= bits << 13 & 0xFFFFFFFF
        bits ^= bits >> 17
        bits ^= bits << 5 & 0xFFFFFFFF
        self._bits = bits
        return bits * n >> 32
