import pytest

from tests.support.local import LocalServer
from tests.support.server import seed  # noqa: F401


@pytest.fixture
def server(seed, caplog):  # noqa: F811
    with LocalServer(seed) as running:
        yield running
    assert [each.message for each in caplog.get_records("call") if each.exc_info] == []
