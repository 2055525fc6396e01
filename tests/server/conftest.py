import pytest

from tests.support.client import Client
from tests.support.postgres import Postgres
from tests.support.server import Server, seed  # noqa: F401

ROOMY = ("--tables-per-hour", "100000")


def pytest_generate_tests(metafunc):
    """Tests marked `every_database` run on PostgreSQL too."""
    if metafunc.definition.get_closest_marker("every_database"):
        metafunc.parametrize("backend", ["sqlite", "postgresql"])


@pytest.fixture(autouse=True)
def _hang_up():
    """A socket left open would keep its table playing, at the cost of every later test."""
    yield
    Client.hang_up_all()


@pytest.fixture
def backend():
    return "sqlite"


@pytest.fixture(scope="package")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(scope="package")
def sqlite_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), *ROOMY) as running:
        yield running


@pytest.fixture(scope="package")
def postgresql_server(tmp_path_factory, postgres):
    with Server(tmp_path_factory.mktemp("server"), *ROOMY, database_url=postgres.new_database()) as running:
        yield running


@pytest.fixture
def server(request, backend):
    shared = request.getfixturevalue(f"{backend}_server")
    yield shared
    assert "Traceback" not in shared.log.read_text()


@pytest.fixture
def database_url(request, backend, tmp_path):
    if backend == "sqlite":
        return f"sqlite:///{tmp_path / 'games.db'}"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def own_server(tmp_path, database_url):
    """For a test that stops it, or spoils its database."""
    with Server(tmp_path, database_url=database_url) as running:
        yield running
