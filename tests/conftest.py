import pytest

from tests.support.needs import need


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    if "browser" in item.fixturenames:
        need("pages")
        need("browser")
