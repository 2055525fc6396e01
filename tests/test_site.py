"""What `tablee site` does to a folder."""

import pytest
from click.testing import CliRunner

from tablee.cli import main
from tests.support.needs import need

pytestmark = pytest.mark.slow


def write(folder):
    need("pages")
    return CliRunner().invoke(main, ["site", str(folder)])


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_writing_again_gives_the_same_site_and_removes_only_its_own_old_files(tmp_path):
    assert write(tmp_path).exit_code == 0
    first = contents(tmp_path)
    (tmp_path / "CNAME").write_bytes(b"mine")
    (tmp_path / "assets/old-12345678.js").write_bytes(b"")
    assert write(tmp_path).exit_code == 0
    assert contents(tmp_path) == first | {"CNAME": b"mine"}


@pytest.mark.parametrize("name", ["index.html", "assets/logo.png"])
def test_another_site_is_left_alone(tmp_path, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_bytes(b"mine")
    result = write(tmp_path)
    assert (result.exit_code, "is not a Tablée site" in result.output) == (1, True)
    assert contents(tmp_path) == {name: b"mine"}
