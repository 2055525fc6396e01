"""What `tablee site` writes, and what it does to a folder."""

import base64
import hashlib
import html
import json
import re
import shutil

import pytest
from click.testing import CliRunner

from tablee.cli import main
from tablee.site import Services, _writer, read_ice_server
from tests.support.needs import need
from tests.support.static_host import through_git

pytestmark = pytest.mark.slow


def write(folder, *options):
    need("pages")
    return CliRunner().invoke(main, ["site", str(folder), *options])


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


def metas(page):
    found = re.findall(r'<meta [\w-]+="([^"]+)" content="([^"]*)">', page.decode())
    return {name: html.unescape(content) for name, content in found}


def test_by_default_the_site_names_no_service_and_no_address(site):
    said = metas(site["index.html"])
    assert (said["tablee-services"], said["og:image"]) == ("{}", "preview.png")
    assert said["Content-Security-Policy"].endswith("; connect-src 'self' wss:")
    assert "preview.png" in site


def test_the_site_names_and_allows_only_what_it_was_given(tmp_path):
    relays = ["wss://a.example", "ws://b.example:81/x;y,z?key=1&b"]
    options = [*(f"--relay={url}" for url in relays), "--ice-server=turn:me:%22><b>@t.example:3478"]
    result = write(tmp_path, *options, "--address=https://example.org/games")
    said = metas((tmp_path / "index.html").read_bytes())
    turn = {"urls": "turn:t.example:3478", "username": "me", "credential": '"><b>'}
    assert json.loads(said["tablee-services"]) == {"relays": relays, "iceServers": [turn]}
    assert said["Content-Security-Policy"].endswith("; connect-src 'self' wss://a.example ws://b.example:81/x%3By%2Cz")
    assert said["og:image"] == "https://example.org/games/preview.png"
    assert "publishes the password of turn:t.example:3478" in result.output
    assert "Browsers will refuse ws://b.example:81" in result.output


def test_a_relay_alone_turns_the_public_ice_servers_off_but_not_the_reverse():
    assert Services(relays=["wss://a.example"]).for_pages() == {"relays": ["wss://a.example"], "iceServers": []}
    assert Services(ice_servers=[{"urls": "stun:a"}]).for_pages() == {"iceServers": [{"urls": "stun:a"}]}


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("stun:a.example", ["stun:a.example"]),
        ("STUN://[2001:db8::1]:3478", ["stun:[2001:db8::1]:3478"]),
        (
            "turns:17%3Ame:p@ss:%C3%A9@a.example:443?transport=tcp",
            ["turns:a.example:443?transport=tcp", "17:me", "p@ss:é"],
        ),
    ],
)
def test_an_ice_server_is_read_as_browsers_want_it(url, expected):
    assert list(read_ice_server(url).values()) == expected


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ("--relay=https://a.example", "is not a relay's address"),
        ("--relay=wss://a.example; script-src *", "is not a relay's address"),
        ("--relay=wss://[::1]", "give [::1] a name"),
        ("--relay=wss://a.example:70000", "between 1 and 65535"),
        ("--ice-server=turn:a.example", "needs a user and a password"),
        ("--ice-server=turn:me:hunter2@a.example?transport=sctp", "is not an ICE server's address"),
        ("--ice-server=turn:me:%ff@a.example", "UTF-8"),
        (f"--ice-server=turn:{'m' * 510}:hunter2@a.example", "509 bytes at most"),
        ("--ice-server=stun:me:hunter2@a.example", "takes no user"),
        ("--ice-server=stun:[1::2::3]", "is not an IP address"),
        ("--address=example.org", "is not a site's address"),
    ],
    ids=lambda text: text[:40],
)
def test_a_bad_address_is_refused_with_its_cause(tmp_path, option, cause):
    result = write(tmp_path, option)
    assert (result.exit_code, contents(tmp_path)) == (2, {})
    assert cause in result.output
    assert option.partition("=")[0] in result.output
    assert "hunter2" not in result.output
