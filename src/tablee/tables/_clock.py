"""The tables' clock."""

import time

_epoch_ms = 1000 * (time.time() - time.monotonic())


def now_ms() -> int:
    """Milliseconds since 1970, which do not jump when the system's clock is set."""
    return int(_epoch_ms + 1000 * time.monotonic())


def stamp_ms() -> int:
    """The date of an entry. `now_ms` stands still while a laptop sleeps, and would make new games look old."""
    return max(now_ms(), int(1000 * time.time()))


def set_clock(shared_ms: float, error_ms: float) -> None:
    """Moves only as far as a reading proves this clock wrong, so that a slow reading never disturbs a race."""
    global _epoch_ms
    behind_ms = shared_ms - (_epoch_ms + 1000 * time.monotonic())
    _epoch_ms += behind_ms - max(-error_ms, min(error_ms, behind_ms))
