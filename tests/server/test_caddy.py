"""The Caddyfile, in a real Caddy on loopback, and what both logs say."""

import json
import logging
import os
import random
import re
import socket
import ssl
import subprocess
import sys
from contextlib import contextmanager, suppress
from types import SimpleNamespace

import httpx
import pytest

from tablee.server._process.logs import _Formatter
from tests.support.client import Client, play_huns
from tests.support.needs import need
from tests.support.rooms import Room
from tests.support.server import ROOT, TABLEE, Server, free_port, wait_until

NEW_TABLE = {"game": "huns", "seats": ["open", "open"]}


@contextmanager
def caddy(folder, port, upstream):
    """Only the addresses and the certificate's issuer differ. Yields what trusts that issuer."""
    need("caddy")
    env = {"PATH": os.environ["PATH"], "HOME": str(folder), "DOMAIN": f"127.0.0.1:{port}"}
    adapted = subprocess.check_output(["caddy", "adapt", "--config", ROOT / "Caddyfile"], env=env, text=True)
    config = json.loads(adapted.replace("tablee:8000", f"127.0.0.1:{upstream}"))
    assert config["admin"] == {"disabled": True}
    (site,) = config["apps"]["http"]["servers"].values()
    site.update(listen=[f"127.0.0.1:{port}"], automatic_https={"disable_redirects": True})
    config["apps"]["tls"] = {"automation": {"policies": [{"issuers": [{"module": "internal"}]}]}}
    config["apps"]["pki"] = {"certificate_authorities": {"local": {"install_trust": False}}}
    config["storage"] = {"module": "file_system", "root": str(folder / "caddy")}
    (folder / "caddy.json").write_text(json.dumps(config))
    log = folder / "caddy.log"
    with log.open("w") as output:
        process = subprocess.Popen(
            ["caddy", "run", "--config", folder / "caddy.json"], env=env, stdout=output, stderr=output
        )

    def ready():
        assert process.poll() is None, log.read_text()
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)) as plain:
            trust = ssl.create_default_context(cafile=folder / "caddy/pki/authorities/local/root.crt")
            trust.wrap_socket(plain, server_hostname="127.0.0.1").close()
            return trust
        return None

    try:
        yield wait_until(ready, what="Caddy")
    finally:
        process.terminate()
        process.wait(30)


def test_a_game_through_caddy_leaves_no_link_in_a_log(tmp_path):
    port = free_port()
    url = f"https://127.0.0.1:{port}"
    flags = ("--public-url", url, "--tables-per-hour", "2", "--log-level", "info")
    with Server(tmp_path, *flags, program=TABLEE) as server, caddy(tmp_path, port, server.port) as trust:

        def visitor(address):
            transport = httpx.HTTPTransport(verify=trust, local_address=address)
            return httpx.Client(base_url=url, transport=transport, trust_env=False, headers={"Origin": url})

        with visitor("127.0.0.2") as zoe, visitor("127.0.0.3") as lea:
            assert zoe.get("/api/server").json()["lan_url"] == f"{url}/"
            made = [
                zoe.post("/api/tables", json=NEW_TABLE, headers={"X-Forwarded-For": f"192.0.2.{n}"}) for n in range(3)
            ]
            assert [each.status_code for each in made] == [201, 201, 429]
            assert lea.post("/api/tables", json=NEW_TABLE).status_code == 201

            table, room = made[0].json()["id"], Room(server, "Zoé")
            tokens = [zoe.post(f"/api/tables/{table}/join", json={"name": name}).json()["token"] for name in "AB"]
            players = [Client(SimpleNamespace(url=url), table, token, ssl=trust, origin=url) for token in tokens]
            players[0].do("start")
            play_huns(players, random.Random(1))
            assert players[1].is_over
            assert zoe.get(f"/api/rooms/{room.id}").is_success

            server.kill()
            for path in (f"/api/rooms/{room.id}", f"/api/tables/{table}/ws?token={tokens[0]}"):
                assert zoe.get(path, headers={"Referer": f"{url}/r/{room.id}"}).status_code == 502
            assert zoe.get(f"/api/rooms/{room.id}", headers={"Host": "other.test"}).content == b""

    logs = (tmp_path / "caddy.log").read_text() + server.log.read_text()
    assert '"status":502' in logs
    assert "A game changed state" in logs
    assert [each for each in (table, room.id, *tokens, *room.tokens.values()) if each in logs] == []
    assert set(re.findall(r'"issuer":"(.*?)"', logs)) <= {"local"}
    assert "installing root certificate" not in logs


@pytest.mark.parametrize("as_json", [False, True])
@pytest.mark.parametrize(
    ("quoted", "secret"),
    [
        ("/api/rooms/{}/ws", "abcdefghijkmnpqrstuvwxyzab"),
        ("Key (id)=({})", "abcdefghijkmnpqrstuvwxyz29"),
        ("token={}", "0f" * 24),
        ("https://push.example/send/{}", "short"),
        ("with url: /wpush/v2/{}", "gAAAAAB-k_7xQwErTyUiOpAsDfGhJkL"),
    ],
)
def test_an_error_that_quotes_a_secret_is_logged_without_it(quoted, secret, as_json):
    text = quoted.format(secret)
    try:
        raise KeyError(text)
    except KeyError:
        record = logging.makeLogRecord({"msg": "At %s", "args": (text,), "exc_info": sys.exc_info(), "where": [text]})
    record.levelname = "ERROR"
    line = _Formatter(as_json=as_json).format(record)
    assert secret not in line
    assert line.count("[hidden]") == 3
    assert "KeyError" in line
