"""The computer's clock, as tables read it."""

import time

from tablee.core.awake import AwakeTime
from tablee.tables import Clock


class SystemClock(Clock):
    def __init__(self) -> None:
        self._epoch_ms = 1000 * (time.time() - time.monotonic())
        self._is_shared = False
        self._awake = AwakeTime()

    def now_ms(self) -> int:
        return int(self._epoch_ms + 1000 * time.monotonic()) if self._is_shared else self._awake.now_ms()

    def date_ms(self) -> int:
        """Alone, `now_ms` stands still while a laptop sleeps, and does not follow a date that is corrected."""
        return self.now_ms() if self._is_shared else int(1000 * time.time())

    def set(self, shared_ms: float, error_ms: float) -> None:
        """Moves only as far as a reading proves this clock wrong, so that a slow reading never disturbs a race."""
        self._is_shared = True
        behind_ms = shared_ms - (self._epoch_ms + 1000 * time.monotonic())
        self._epoch_ms += behind_ms - max(-error_ms, min(error_ms, behind_ms))
