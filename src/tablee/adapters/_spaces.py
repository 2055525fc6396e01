"""The observation, as Gymnasium describes it."""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from tablee.huns.views.observation import Encoder

Bytes = NDArray[np.int8]


def observation_box(encoder: Encoder) -> spaces.Space[Any]:
    lengths = [field.stop - field.start for field in encoder.fields]
    low = np.repeat([field.low for field in encoder.fields], lengths).astype(np.int8)
    high = np.repeat([field.high for field in encoder.fields], lengths).astype(np.int8)
    return spaces.Box(low, high, dtype=np.int8)
