"""The Python that runs in the browser: ours, and the libraries that it imports, as installed here."""

import io
import zipfile
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path, PurePath
from typing import get_args

from tablee.core.i18n import Language
from tablee.games import GAMES

_PACKAGE = Path(__file__).parents[1]
_OURS = {
    "__init__.py",
    "_build.py",
    "games.py",
    "alerts",
    "browser",
    "core",
    "operations",
    "rooms",
    "tables",
    "talk",
    *(game.name for game in GAMES),
}
_LIBRARIES = (
    *("annotated-types", "attrs", "cattrs", "mypy-extensions", "openskill", "typing-extensions"),
    *("babel", "fluent.runtime", "fluent.syntax", "pytz"),
)
_LOCALES = {"root", *get_args(Language)}


def python_archive() -> bytes:
    """The same files give the same bytes."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, path in sorted(_files()):
            if "__pycache__" not in name.parts and path.is_file():
                archive.writestr(zipfile.ZipInfo(name.as_posix()), path.read_bytes(), zipfile.ZIP_DEFLATED, 9)
    return content.getvalue()


def _files() -> Iterator[tuple[PurePath, Path]]:
    for path in _PACKAGE.rglob("*"):
        if path.relative_to(_PACKAGE).parts[0] in _OURS:
            yield PurePath(path.relative_to(_PACKAGE.parent)), path
    for library in _LIBRARIES:
        for file in distribution(library).files or ():
            if _is_needed(file):
                yield PurePath(file), Path(file.locate())


def _is_needed(file: PurePath) -> bool:
    if file.parent.name == "locale-data":
        return file.stem in _LOCALES or file.name.startswith("LICENSE")
    is_code = file.suffix in (".py", ".dat") and "messages" not in file.parts
    return ".." not in file.parts and (is_code or file.name.startswith("LICEN") or file.name == "UTC")
