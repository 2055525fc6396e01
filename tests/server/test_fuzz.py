"""Whatever a client sends, the server answers without a fault of its own and keeps the table."""

import json
import subprocess
import sys

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.support.client import Client, seated

ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(codec=None), max_size=12),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3),
    max_leaves=4,
)
WORDS = "draw plunder keep load wagon raid end seat blue red 0 -1 ² 99999999999999999999 hat:up tube coin rabbit ~ *"
PHRASES = st.lists(st.sampled_from(WORDS.split()), max_size=4).map(" ".join)
SEAT = st.none() | st.integers(-2, 5)
NUMBER = st.integers(-1, 4) | st.integers()


def messages(version, options):
    """Mostly well-formed, so that they get past the schema and reach the table."""
    shapes = {
        "move": {"version": st.just(version), "move": PHRASES, "seat": SEAT},
        "call": {"round": NUMBER, "stack": PHRASES, "elapsed_ms": st.floats() | NUMBER, "seat": SEAT},
        "configure": {
            "version": st.just(version),
            "seats": st.lists(st.sampled_from(["open", "bot:normal", "bot:", 0, 1, -1, 7]), max_size=5),
            "options": st.dictionaries(st.sampled_from(options), NUMBER | ANYTHING, max_size=2),
        },
        "stand_in": {"seat": NUMBER},
        "pong": {"id": NUMBER},
        "progress": {"round": NUMBER, "pieces": NUMBER, "seat": SEAT},
        **{kind: {"seat": SEAT} for kind in ("leave", "resign", "start", "take_back", "rematch", "pause", "resume")},
    }
    formed = st.one_of(st.fixed_dictionaries({"type": st.just(kind), **fields}) for kind, fields in shapes.items())
    spoilt = st.builds(
        lambda message, key, value: {**message, key: value},
        formed,
        st.sampled_from(["type", "version", "move", "seat", "stack", "elapsed_ms", "seats", "options", "token"]),
        ANYTHING,
    )
    return st.one_of(formed.map(json.dumps), formed.map(json.dumps), (spoilt | ANYTHING).map(json.dumps), st.binary())


@pytest.mark.parametrize("game", ["huns", "topthat"])
@pytest.mark.parametrize("start", [False, True], ids=["lobby", "playing"])
@settings(max_examples=40, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
@given(data=st.data())
def test_no_message_faults_the_server_or_drops_the_table(server, game, start, data):
    options = {"pause_ms": 0} if game == "topthat" else None
    host, guest = seated(server, game, options=options, start=start)
    for text in data.draw(st.lists(messages(host.version, sorted(host.info["options"])), min_size=8, max_size=15)):
        host.socket.send(text)
    host.send("hello")
    host.until(lambda: host.errors and host.errors[-1]["code"] == "hello_twice")
    assert "internal" not in [error["code"] for error in host.errors]
    assert not guest.is_closed
    witness = Client(server, host.table)
    assert witness.version >= host.states[0]["version"]
    for client in (host, guest, witness):
        client.close()


def test_schemathesis_finds_no_fault_in_the_routes(own_server, tmp_path):
    host, _ = seated(own_server, seats=("open", "open", "bot:random"), start=False)
    host.do("configure", version=host.version, seats=[0, 1, "open", "open"], options={})
    checks = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
    at_the_table = f'[parameters]\nid = "{host.table}"\n', r"(tables|recordings)/\{id\}"
    for parameters, paths in (("", "."), at_the_table):
        (tmp_path / "schemathesis.toml").write_text(parameters)
        command = ["run", f"{own_server.url}/api/openapi.json", "--checks", checks, "--seed", "1", "-n", "25"]
        run = subprocess.run(
            [
                sys.executable,
                "-m",
                "schemathesis.cli",
                *command,
                "--include-path-regex",
                paths,
                "--request-timeout",
                "60",
            ],
            cwd=tmp_path,
            capture_output=True,
            text=True,
        )
        assert run.returncode == 0, run.stdout + run.stderr
        assert "Tested: " in run.stdout
    assert "Traceback" not in own_server.log.read_text()
    assert Client(own_server, host.table, host.token).state["you"]["host"]
