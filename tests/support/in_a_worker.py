"""What tests have a `Thinker` run."""

import importlib
import random
import secrets
import sys
import time
from functools import cache, partial
from pathlib import Path

from tablee import huns
from tablee.core.crew import Help
from tablee.huns.bots import search


def bytecode_size():
    return Path("/bytecode").stat().st_size


def draws():
    return hash("tablee"), random.random(), secrets.token_hex()


def imported(source):
    Path("edited.py").write_text(source, encoding="utf-8")
    importlib.invalidate_caches()
    sys.modules.pop("edited", None)
    return importlib.import_module("edited").answer


@cache
def _asked():
    game, helpers = huns.Game(2, 1), Help()
    helpers.ask(partial(search._deals, game._state, game.legal_actions()[:2], 600))
    return helpers, time.monotonic() + 240


def a_helpers_deal():
    helpers, deadline = _asked()
    assert time.monotonic() < deadline, "no helper has answered"
    if not helpers.found:
        return ""
    helpers.close()
    return helpers.found[0]
