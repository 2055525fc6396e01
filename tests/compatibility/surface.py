"""Prints the public surface. After adding to it: `python -m tests.compatibility.surface --write`."""

import os

os.environ["TABLEE_PLAIN_PYTHON"] = "1"  # compiled functions have no signature to read

import dataclasses
import inspect
import sys
import tempfile
from pathlib import Path
from types import UnionType
from typing import Annotated, Literal, Union, get_args, get_origin, get_type_hints

import click
import pyspiel
from typing_extensions import is_typeddict

from tablee import huns, lab, topthat
from tablee.adapters import gymnasium, openspiel, pettingzoo
from tablee.cli import main
from tablee.huns.packs.problems import Problem
from tablee.huns.views import shapes as huns_shapes
from tablee.lab import Balance
from tablee.operations.shapes import ClientMessage
from tablee.tables import shapes as table_shapes
from tablee.topthat import shapes as topthat_shapes
from tests.support.server import Server

SNAPSHOT = Path(__file__).with_name("surface.txt")
ROUTES = (
    "GET /api/health",
    "GET /api/server",
    "POST /api/tables",
    "GET /api/tables/{id}",
    "POST /api/tables/{id}/join",
    "GET /api/tables/{id}/record",
    "POST /api/huns/packs",
    "POST /api/rooms",
    "GET /api/rooms/{id}",
    "POST /api/rooms/{id}/join",
    "POST /api/rooms/{id}/tables",
    "POST /api/rooms/{id}/tables/{table}/cancel",
    "POST /api/rooms/{id}/results",
    "POST /api/rooms/{id}/members",
)
LAB = ("ClusterError", "Study", "html_report", "measure_balance", "on_dask")
SERVER_MESSAGES = ("State", "Presence", "Progress", "Ping", "Error")
FOR_OUR_PAGES = ("Preview", "Unavailable")


def signature(function):
    found = inspect.signature(function)
    bare = [each.replace(annotation=each.empty) for name, each in found.parameters.items() if name[0] != "_"]
    return str(inspect.Signature([each for each in bare if each.name != "self"]))


def members(name, kind, sample=None):
    names = {*vars(kind), *getattr(sample, "__dict__", ())}
    names |= {field.name for field in dataclasses.fields(kind)} if dataclasses.is_dataclass(kind) else set()
    for member in sorted(each for each in names if each[0] != "_"):
        value = getattr(kind, member, None)
        yield f"{name}.{member}{signature(value) if inspect.isroutine(value) else ''}"


def python():
    samples = {huns.Pack: huns.standard_pack(), huns.PackError: huns.PackError([])}
    samples[openspiel.IsmctsBot] = openspiel.IsmctsBot()
    for module in (huns, topthat, pettingzoo, openspiel, gymnasium, lab):
        for short in LAB if module is lab else module.__all__:
            name, value = f"{module.__name__}.{short}", getattr(module, short)
            if inspect.isclass(value) and issubclass(value, Exception):
                yield f"{name}: {value.__base__.__name__}"
            else:
                yield name + (signature(value) if callable(value) else f" = {value!r}")
            if inspect.isclass(value) and module is not lab:
                yield from members(name, value, samples.get(value))
    bot = huns.make_bot("random")
    yield from members("tablee.huns.make_bot(…)", type(bot), bot)
    yield from members("tablee.huns.PackError.problems[…]", Problem)
    yield f"pyspiel.load_game('tablee_huns', {sorted(pyspiel.load_game('tablee_huns').get_parameters())})"


def commands(command=main, name="tablee"):
    yield " ".join([name, *(each.name.upper() for each in command.params if isinstance(each, click.Argument))])
    for option in command.params:
        if isinstance(option, click.Option):
            choices = "|".join(map(str, getattr(option.type, "choices", ()))) or "VALUE"
            value, variable = "" if option.is_flag else f" {choices}", f" ${option.envvar}" if option.envvar else ""
            yield f"{name} {'/'.join(option.opts + option.secondary_opts)}{value}{variable}"
    for short, each in sorted(getattr(command, "commands", {}).items()):
        yield from commands(each, f"{name} {short}")


def routes():
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        api, games = server.get("/api/openapi.json").json(), server.get("/api/server").json()["games"]

    def fields(body):
        schema = body.get("content", {}).get("application/json", {}).get("schema", {})
        schema = api["components"]["schemas"].get(schema.get("$ref", "").rpartition("/")[2], schema)
        return [name + "?" * (name not in schema.get("required", ())) for name in schema.get("properties", ())]

    for route in ROUTES:
        method, path = route.split()
        operation = api["paths"][path][method.lower()]
        yield from (f"{route} ?{each['name']}=" for each in operation.get("parameters", ()) if each["in"] == "query")
        yield from (f"{route} takes {name}" for name in fields(operation.get("requestBody", {})))
        status = min(operation["responses"])
        yield f"{route} answers {status}: {' '.join(fields(operation['responses'][status]))}".removesuffix(": ")
    for game in games:
        yield f"{game['name']} bots: {' '.join(game['bots'])}"
        yield from (f"{game['name']} option {name}" for name in sorted(game["options"]))


def spelled(hint, found):
    """A type in JSON's words. `found` gains the objects that it names."""
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Literal:
        return " | ".join(map(repr, arguments))
    if origin in (Union, UnionType):
        return " | ".join(spelled(each, found) for each in arguments)
    if origin is Annotated:
        return spelled(arguments[0], found)
    if origin is dict:
        return "{" + ": ".join(spelled(each, found) for each in arguments) + "}"
    if origin is not None:
        return f"[{', '.join(spelled(each, found) for each in arguments)}]"
    if is_typeddict(hint):
        if hint.__name__ in FOR_OUR_PAGES:
            return "Any"
        if hint not in found:
            found.append(hint)
    return "null" if hint is type(None) else hint.__name__


def objects(*roots):
    found = list(roots)
    for shape in found:
        for name, hint in get_type_hints(shape).items():
            yield f"{shape.__name__}.{name}{'?' * (name in shape.__optional_keys__)}: {spelled(hint, found)}"


def client_messages():
    for shape in get_args(ClientMessage):
        fields = get_type_hints(shape)
        for kind in get_args(fields.pop("type")):
            yield kind
            for name, hint in fields.items():
                yield f"{kind}.{name}{'?' * (name in shape.__optional_keys__)}: {spelled(hint, [])}"


def surface():
    sections = {
        "Python": python(),
        "Commands, flags and variables": commands(),
        "Routes and options": routes(),
        "Messages from a client": client_messages(),
        "Messages from the server": objects(*(getattr(table_shapes, name) for name in SERVER_MESSAGES)),
        "A Huns view, and its material": objects(huns_shapes.View, huns_shapes.Material),
        "A Top That! view": objects(topthat_shapes.View),
        "tablee huns balance --json": objects(Balance),
    }
    head = "What docs/reference/compatibility.md promises. It may only grow. `?` marks what is optional.\n"
    return head + "".join(
        f"\n# {title}\n" + "".join(f"{line}\n" for line in lines) for title, lines in sections.items()
    )


if __name__ == "__main__":
    if "--write" in sys.argv:
        SNAPSHOT.write_bytes(surface().encode())
    else:
        sys.stdout.buffer.write(surface().encode())
