"""Writing the site's files."""

import base64
import hashlib
import html
import json
from pathlib import Path

from tablee.core.files import replacing
from tablee.site._archive import python_archive

_PAGES = Path(__file__).parents[1] / "server" / "static"
_EXTRAS = Path(__file__).parent / "static"
_NAMED_BY_CONTENT = "assets"
_SERVICE_WORKER, _MANIFEST = "sw.js", "tablee.webmanifest"

_HEAD = """<base href="./">
    <meta http-equiv="Content-Security-Policy" content="default-src 'self'; img-src 'self' data:">
    <meta name="tablee-site" content="{runtime}">
    <link rel="manifest" href="{manifest}">
    <link rel="apple-touch-icon" href="icon-192.png">"""


class CannotWrite(Exception):
    pass


def write_site(folder: Path) -> int:
    """Returns the site's size in bytes. Of what the folder held, it removes only an earlier site's files."""
    if not (_PAGES / "index.html").is_file() or not (_EXTRAS / _SERVICE_WORKER).is_file():
        raise CannotWrite("The pages have not been built. Run scripts/serve once.")
    files = _site()
    taken = {name.partition("/")[0] for name in files if (folder / name.partition("/")[0]).exists()}
    if taken and not (folder / _MANIFEST).is_file():
        raise CannotWrite(f"{folder} already holds {min(taken)}, and is not a Tablée site. Choose another folder.")
    # The mark of a site comes first, and the two files that lead to all the others last.
    for name in sorted(files, key=lambda name: (name != _MANIFEST, name == _SERVICE_WORKER, name == "index.html")):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with replacing(folder / name) as draft:
            draft.write_bytes(files[name])
    for name in _names_in(folder / _NAMED_BY_CONTENT):
        if f"{_NAMED_BY_CONTENT}/{name}" not in files:
            (folder / _NAMED_BY_CONTENT / name).unlink()
    return sum(map(len, files.values()))


def _names_in(folder: Path) -> list[str]:
    paths = (path for path in folder.rglob("*") if path.is_file() and not path.name.startswith("."))
    return sorted(path.relative_to(folder).as_posix() for path in paths)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def _site() -> dict[str, bytes]:
    files = {name: (folder / name).read_bytes() for folder in (_PAGES, _EXTRAS) for name in _names_in(folder)}
    parts = {Path(name).name: files.pop(name) for name in list(files) if name.startswith("runtime/")}
    runtime = {}
    for name, content in (parts | {"tablee.zip": python_archive()}).items():
        address = f"{_NAMED_BY_CONTENT}/{_digest(content)}-{name}"
        files[address], runtime[name] = content, {"address": address, "bytes": len(content)}
    head = _HEAD.format(runtime=html.escape(json.dumps(runtime)), manifest=_MANIFEST)
    files["index.html"] = files["index.html"].replace(b'<base href="/">', head.encode())
    worker = files.pop(_SERVICE_WORKER)
    listed = json.dumps([_precached(name, content) for name, content in files.items()])
    return files | {_SERVICE_WORKER: f"self.SITE_FILES = {listed};\n".encode() + worker}


def _precached(name: str, content: bytes) -> dict[str, str | None]:
    """With its hash, a browser refuses a version that a host has only partly received."""
    return {
        "url": name,
        "revision": None if name.startswith(_NAMED_BY_CONTENT) else _digest(content),
        "integrity": "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode(),
    }
