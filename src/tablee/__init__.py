"""Tablée: a self-hosted home for Huns and Top That!"""

from tablee import _build

_ENGINE = _build.activate()
