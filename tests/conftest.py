import os

import pytest

from tests.support.needs import need

# Or each process that a test starts would compile its libraries again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    if "browser" in item.fixturenames:
        need("pages")
        need("browser")
