"""The times of a fair race. All are in ms."""

import math

_LONGEST_COUNTDOWN_MS = 3000


def counted_ms(claimed_ms: float, observed_ms: int, since_start_ms: int, allowance_ms: int) -> int:
    """A device's claim, held between what the server observed less the allowance, and what it observed.

    The floor also runs from the round's start: a device gains nothing more by fetching the card late, having
    seen it on another screen, and no call can beat a round that has closed.
    """
    floor = max(0, max(observed_ms, since_start_ms) - allowance_ms)
    ceiling = max(floor, observed_ms)
    return ceiling if math.isnan(claimed_ms) else round(min(max(claimed_ms, floor), ceiling))


def countdown_ms(pause_ms: int) -> int:
    return min(_LONGEST_COUNTDOWN_MS, pause_ms // 2)


def result_ms(pause_ms: int) -> int:
    return pause_ms - countdown_ms(pause_ms)
