import gc
import os

import pytest

from tests.support.needs import need

# Or each process that a test starts would compile its libraries again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def pytest_configure():
    """With every library loaded, the collector's usual pace takes a fifth of the time."""
    gc.set_threshold(50_000)


def pytest_collection_finish():
    gc.freeze()


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    if "browser" in item.fixturenames:
        need("pages")
        need("browser")
