"""Chooses between the two builds of the Huns engine: its sources, or the same sources compiled by mypyc.

Compiled modules lie in a folder of their own, where Python finds them only if `activate` has found them up to date.
The compiler reads this file before the package is installed, so it imports only the standard library.
"""

import ast
import os
import sys
from collections.abc import Iterable
from functools import cache
from hashlib import blake2b
from importlib.machinery import EXTENSION_SUFFIXES, ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path

PACKAGE = Path(__file__).parent
FOLDER = PACKAGE / "_compiled"
SUFFIX = EXTENSION_SUFFIXES[0]  # names the Python version and the platform
STAMP = FOLDER / f"{SUFFIX[1:]}.txt"  # what was compiled: see `stamp`
NAME = "Huns engine"
NOT_COMPILED = (
    f"The {NAME} runs as plain Python, so bots are weaker. "
    "To compile it, install a C compiler and Python's headers, then install Tablée again."
)
GROUP = "engine"
_LIBRARY = f"{GROUP}__mypyc"  # holds the code of every compiled module

_COMPILED = (
    "core/rng.py",
    "huns/rules/[a-z]*.py",
    "huns/words/[a-z]*.py",
    "huns/records/history.py",
    "huns/views/observation.py",
    "huns/_game.py",
    "huns/_batch.py",
    "huns/bots/[a-z]*.py",
    "huns/bots/_[a-z]*.py",
)
# These hold a user's own arguments, whose types compiled code would refuse, or run once a move: others do the work.
_PLAIN = ("huns/bots/_levels.py", "huns/bots/_styles.py", "huns/bots/search.py")


def compiled_sources() -> dict[str, Path]:
    """The modules that are compiled, by name."""
    files = {path.relative_to(PACKAGE).as_posix(): path for each in _COMPILED for path in sorted(PACKAGE.glob(each))}
    return {f"tablee.{name[:-3].replace('/', '.')}": path for name, path in files.items() if name not in _PLAIN}


def outline(source: bytes) -> ast.Module:
    """All that mypyc can build in from a module that it does not compile: constants and types, but no behaviour."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        # Setting an attribute gives it its type.
        if isinstance(node, ast.FunctionDef) and not any(
            isinstance(each, ast.Attribute) and isinstance(each.ctx, ast.Store) for each in ast.walk(node)
        ):
            node.body = []
    return tree


def stamp(imported: Iterable[Path]) -> str:
    """The compiled modules, then a line for each of their files and those they import: its digest and its outline's."""
    lines = [" ".join(compiled_sources())]
    for path in sorted(imported):
        source = path.read_bytes()
        lines.append(f"{path.relative_to(PACKAGE).as_posix()} {_digest(source)} {_outline_digest(source)}")
    return "\n".join(lines)


def _digest(content: bytes) -> str:
    return blake2b(content, digest_size=16).hexdigest()


def _outline_digest(source: bytes) -> str:
    return _digest(ast.dump(outline(source)).encode())


def is_built() -> bool:
    return STAMP.is_file() and all((FOLDER / (name + SUFFIX)).is_file() for name in (*compiled_sources(), _LIBRARY))


def is_fresh() -> bool:
    """Whether each compiled module is as it was when compiled, and each module that they import has its outline."""
    if not is_built():
        return False
    compiled = compiled_sources()
    names, *lines = STAMP.read_text(encoding="ascii").split("\n")
    for name, digest, outline_digest in map(str.split, lines):
        path = PACKAGE / name
        if not path.is_file():
            return False
        source = path.read_bytes()
        if _digest(source) != digest and (path in compiled.values() or _outline_digest(source) != outline_digest):
            return False
    return names == " ".join(compiled)


def is_under_way() -> bool:
    """`scripts/serve` compiles beside the server."""
    return "_TABLEE_COMPILING" in os.environ


def is_plain_forced() -> bool:
    return os.environ.get("TABLEE_PLAIN_PYTHON", "") not in ("", "0")


def is_ready() -> bool:
    """Whether a process that started now would run the compiled engine. It is cheap enough to ask at each move."""
    try:
        return _is_ready_since(STAMP.stat().st_mtime_ns)
    except FileNotFoundError:
        return False


@cache
def _is_ready_since(compiled_at: int) -> bool:
    return not is_plain_forced() and is_fresh()


class _Finder:
    def __init__(self) -> None:
        self._names = set(compiled_sources())

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return spec_from_file_location(name, FOLDER / (name + SUFFIX)) if name in self._names else None


def activate() -> str:
    """Makes imports take the compiled modules if they may be used. Returns which build runs, in words."""
    if is_plain_forced():
        return "plain Python, since TABLEE_PLAIN_PYTHON is set"
    if not is_built():
        return "plain Python, since it was not compiled for this Python"
    if not is_fresh():
        if not is_under_way():
            print("The Huns engine changed since it was compiled, so it runs as plain Python.", file=sys.stderr)
        return "plain Python, since its sources changed after it was compiled"
    sys.meta_path.insert(0, _Finder())
    return "compiled"
