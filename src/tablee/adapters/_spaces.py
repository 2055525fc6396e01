"""The actions and the observation, as Gymnasium describes them."""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from tablee.huns.engine import Probe

Bytes = NDArray[np.int8]


class Actions(spaces.Discrete):
    """Gymnasium's own takes only a mask of int8, while `action_masks()` gives the booleans that sb3-contrib reads."""

    def sample(self, mask: Any = None, *others: Any, **keywords: Any) -> Any:
        return super().sample(None if mask is None else np.asarray(mask, np.int8), *others, **keywords)


def observation_box(probe: Probe) -> spaces.Space[Any]:
    lengths = [field.stop - field.start for field in probe.fields]
    low = np.repeat([field.low for field in probe.fields], lengths).astype(np.int8)
    high = np.repeat([field.high for field in probe.fields], lengths).astype(np.int8)
    return spaces.Box(low, high, dtype=np.int8)
