"""`tablee serve` and `tablee backup`, as their user meets them."""

import os
import socket
import subprocess
import sys

import pytest

from tests.support.server import TABLEE, Server, run_tablee, wait_until


def mistake(*arguments, cwd):
    run = run_tablee(*arguments, cwd=cwd)
    assert run.returncode != 0
    return run.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("serve --port 0 --database games.db", "sqlite:///games.db"),
        ("serve --port 0 --database sqlite://", "needs a file"),
        ("serve --port 0 --database sqlite:///notes.txt", "not a database"),
        ("serve --port 0 --database sqlite:///a.db?timeout=abc", "timeout"),
        ("serve --lan --host 127.0.0.1", "not both"),
        ("serve --root-path /a<b", "letters"),
        ("backup copy.db --database sqlite:///none.db", "no database"),
        ("backup notes.txt --database sqlite:///notes.txt", "already exists"),
    ],
)
def test_a_mistake_gets_one_clear_message(tmp_path, arguments, cause):
    (tmp_path / "notes.txt").write_text("Some notes that must not be lost. " * 10)
    assert cause in mistake(*arguments.split(), cwd=tmp_path)
    assert (tmp_path / "notes.txt").read_text() == "Some notes that must not be lost. " * 10


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert f"Port {port} is in use" in mistake("serve", "--port", port, "--database", "sqlite:///a", cwd=tmp_path)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems ignore XDG_DATA_HOME")
def test_games_go_in_the_users_data_directory_by_default(tmp_path):
    command = [*TABLEE, "serve", "--port", "0"]
    environment = {**os.environ, "XDG_DATA_HOME": str(tmp_path), "PYTHONUTF8": "1"}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, encoding="utf-8") as process:
        first_line = process.stdout.readline()
        process.terminate()
    assert first_line.startswith("Tablée is ready at http://127.0.0.1:")
    assert (tmp_path / "tablee" / "games.db").stat().st_mode & 0o777 == 0o600


def test_without_lan_only_this_computer_can_connect(server):
    assert "Only this computer can reach it" in server.log.read_text()
    assert server.get("/api/server").json()["lan"] is False
    with pytest.raises(OSError):  # noqa: PT011
        socket.create_connection(("127.0.0.2", server.port), timeout=5)


def test_lan_prints_an_address_and_a_qr_code_for_other_devices(tmp_path):
    with Server(tmp_path, "--lan") as server:
        info, said = server.get("/api/server").json(), server.log.read_text()
        socket.create_connection(("127.0.0.2" if sys.platform == "linux" else "127.0.0.1", server.port)).close()
    assert info["lan"]
    assert "Anyone on a network that this computer is on" in said
    if info["lan_url"] is None:
        assert "on no network" in said
    else:
        assert "//127." not in info["lan_url"]
        assert f"Other devices: {info['lan_url']}" in said
        assert "█" in said


def test_open_hands_the_address_to_the_browser(tmp_path, monkeypatch):
    monkeypatch.setenv("BROWSER", "echo opened %s")
    with Server(tmp_path, "--open") as server:
        assert wait_until(lambda: f"opened {server.url}/" in server.log.read_text())
