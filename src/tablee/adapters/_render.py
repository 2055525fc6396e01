"""The environments' `render`."""

import warnings
from typing import Final

from tablee.huns.engine import Probe

RENDER_MODES: Final = ["ansi", "human"]


def checked_mode(render_mode: str | None) -> str | None:
    if render_mode not in (None, *RENDER_MODES):
        raise ValueError(f"render_mode is 'ansi', 'human' or None, not {render_mode!r:.60}")
    return render_mode


def rendered(render_mode: str | None, probe: Probe, seat: int) -> str | None:
    if render_mode == "ansi":
        return probe.describe([seat])
    if render_mode == "human":
        print(probe.describe([seat]), end="\n\n")
    else:
        warnings.warn("render() needs a render_mode, such as env(render_mode='ansi')", stacklevel=3)
    return None
