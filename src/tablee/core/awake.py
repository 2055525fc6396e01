"""Time that stands still while the computer sleeps."""

import time

LONGEST_GAP_SECONDS = 15  # running tables read their clock at each beat of their uptime, which is more often


class AwakeTime:
    """Windows's monotonic clock counts sleep, so a long gap between two readings is taken for sleep and left out."""

    def __init__(self) -> None:
        self._now, self._read_at = time.time(), time.monotonic()

    def now_ms(self) -> int:
        before, self._read_at = self._read_at, time.monotonic()
        if self._read_at - before <= LONGEST_GAP_SECONDS:
            self._now += self._read_at - before
        return int(1000 * self._now)
