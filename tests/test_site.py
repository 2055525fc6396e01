"""What `tablee site` does to a folder."""

import base64
import hashlib
import json
import shutil

import pytest
from click.testing import CliRunner

from tablee.cli import main
from tablee.site import _writer
from tests.support.needs import need
from tests.support.static_host import through_git

pytestmark = pytest.mark.slow


def write(folder):
    need("pages")
    return CliRunner().invoke(main, ["site", str(folder)])


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def fill(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def hash_of(content):
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def released_site(files):
    """In the form that the first release wrote."""
    listed = [{"url": name, "revision": None, "integrity": hash_of(content)} for name, content in files.items()]
    return files | {"sw.js": f"self.SITE_FILES = {json.dumps(listed)};\nconst s = 1;\n".encode()}


EARLIER = released_site({"index.html": b"<html>\n", "tablee.webmanifest": b"{}\n", "assets/old-12345678.js": b"1;\n"})


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    assert write(folder).exit_code == 0
    return contents(folder)


def test_an_update_removes_only_the_files_that_it_wrote(tmp_path, site):
    mine = {"CNAME": b"mine", "assets/logo.png": b"mine", "assets/mine-12345678.js": b"", "assets/a/b.css": b"mine"}
    fill(tmp_path, EARLIER | mine)
    for _ in range(2):
        assert write(tmp_path).exit_code == 0
        assert contents(tmp_path) == site | mine


def test_an_old_file_stays_if_it_was_changed_or_is_outside_the_folder(tmp_path, site):
    fill(tmp_path / "site", released_site({"assets/old.js": b"1", "../outside": b"2"}) | {"assets/old.js": b"mine"})
    assert write(tmp_path / "site").exit_code == 0
    assert contents(tmp_path / "site") == site | {"assets/old.js": b"mine"}
    assert (tmp_path / "outside").exists()


def test_a_write_that_was_cut_short_is_finished(tmp_path, site):
    fill(tmp_path, site | {"sw.js": EARLIER["sw.js"]})
    assert write(tmp_path).exit_code == 0
    assert contents(tmp_path) == site


@pytest.mark.parametrize(
    ("name", "beside"),
    [("index.html", {}), ("sw.js", {}), ("assets", {}), ("index.html", EARLIER), ("icon-192.png", EARLIER)],
)
def test_nothing_is_written_if_someone_s_file_is_in_the_way(tmp_path, name, beside):
    fill(tmp_path, files := beside | {name: b"mine"})
    result = write(tmp_path)
    assert (result.exit_code, f"{name} is in the way" in result.output) == (1, True)
    assert contents(tmp_path) == files


@pytest.mark.parametrize("autocrlf", ["false", "true"], ids=["on the host", "checked out on Windows"])
def test_a_site_built_and_pushed_with_git_for_windows_keeps_its_hashes(tmp_path, monkeypatch, site, autocrlf):
    for name in ("_PAGES", "_EXTRAS"):
        built = shutil.copytree(getattr(_writer, name), tmp_path / name)
        for pattern in ("*.html", "*.svg", "*.txt", "*.webmanifest"):
            for path in built.glob(pattern):
                path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
        monkeypatch.setattr(_writer, name, built)
    folder = tmp_path / "site"
    assert write(folder).exit_code == 0
    through_git(folder, autocrlf)
    files = contents(folder)
    assert (b"\r\n" in files["index.html"]) == (autocrlf == "true")
    listed = json.loads(files.pop("sw.js").splitlines()[0].partition(b"=")[2].rstrip(b";"))
    assert {each["url"] for each in listed if hash_of(files[each["url"]]) in each["integrity"].split()} == set(files)
    assert write(folder).exit_code == 0
    assert contents(folder) == site
