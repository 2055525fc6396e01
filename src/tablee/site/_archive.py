"""The Python that runs in the browser: ours, and the libraries that it imports, as installed here."""

import io
import zipfile
from collections.abc import Iterable, Iterator
from importlib.metadata import distribution
from pathlib import Path, PurePath
from typing import NamedTuple, get_args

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

FIRST = "tablee.zip"


class Extra(NamedTuple):
    """An archive that is fetched when one of its modules is first imported."""

    modules: tuple[str, ...]
    libraries: tuple[str, ...] = ()


_WORKSHOPS = (module.rpartition(".")[0] for game in GAMES for module in game.workshop_operations)
EXTRAS = {
    # With the workbooks' library, since the editor writes every format at once: a draft can be saved with no network.
    "workshop.zip": Extra((*dict.fromkeys(_WORKSHOPS), "tablee.lab", "openpyxl"), ("openpyxl", "et-xmlfile")),
    "encodings.zip": Extra(("chardet",), ("chardet",)),
}


def python_archives() -> dict[str, bytes]:
    """The same files give the same bytes."""
    files = {FIRST: [*_files_of(_LIBRARIES)]} | {name: [*_files_of(it.libraries)] for name, it in EXTRAS.items()}
    for path in _PACKAGE.rglob("*"):
        name = PurePath(path.relative_to(_PACKAGE.parent))
        if archive := _archive_of(name):
            files[archive].append((name, path))
    return {archive: _zipped(held) for archive, held in files.items()}


def _archive_of(ours: PurePath) -> str | None:
    for archive, extra in EXTRAS.items():
        if any(ours.is_relative_to(module.replace(".", "/")) for module in extra.modules):
            return archive
    return FIRST if ours.parts[1] in _OURS else None


def _zipped(files: Iterable[tuple[PurePath, Path]]) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, path in sorted(files):
            if "__pycache__" not in name.parts and path.is_file():
                archive.writestr(zipfile.ZipInfo(name.as_posix()), path.read_bytes(), zipfile.ZIP_DEFLATED, 9)
    return content.getvalue()


def _files_of(libraries: Iterable[str]) -> Iterator[tuple[PurePath, Path]]:
    for library in libraries:
        for file in distribution(library).files or ():
            if _is_needed(file):
                yield PurePath(file), Path(file.locate())


def _is_needed(file: PurePath) -> bool:
    if file.parent.name == "locale-data":
        return file.stem in _LOCALES or file.name.startswith("LICENSE")
    is_code = file.suffix in (".py", ".dat", ".bin") and "messages" not in file.parts
    return ".." not in file.parts and (is_code or file.name.startswith("LICEN") or file.name == "UTC")
