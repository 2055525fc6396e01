"""The tables' clock."""

import time

_EPOCH = time.time() - time.monotonic()


def now_ms() -> int:
    """Milliseconds since 1970, which do not jump when the system's clock is set."""
    return int((_EPOCH + time.monotonic()) * 1000)
