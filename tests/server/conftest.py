import pytest

from tests.support.server import Server


@pytest.fixture(scope="package")
def shared_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), "--tables-per-hour", "100000") as running:
        yield running


@pytest.fixture
def server(shared_server):
    yield shared_server
    assert "Traceback" not in shared_server.log.read_text()


@pytest.fixture
def own_server(tmp_path):
    """For a test that stops it, or spoils its database."""
    with Server(tmp_path) as running:
        yield running
