"""Making the site's files."""

import html
import json
from pathlib import Path

from tablee.site._archive import python_archive
from tablee.site._folder import CannotWrite, put
from tablee.site._listing import NAMED_BY_CONTENT, SERVICE_WORKER, digest, listing, with_unix_lines

_PAGES = Path(__file__).parents[1] / "server" / "static"
_EXTRAS = Path(__file__).parent / "static"

_HEAD = """<base href="./">
    <meta http-equiv="Content-Security-Policy" content="default-src 'self'; img-src 'self' data:">
    <meta name="tablee-site" content="{runtime}">
    <link rel="manifest" href="tablee.webmanifest">
    <link rel="apple-touch-icon" href="icon-192.png">"""


def write_site(folder: Path) -> int:
    """Returns the site's size in bytes. Of what the folder held, it touches only an earlier site's files."""
    if not (_PAGES / "index.html").is_file() or not (_EXTRAS / SERVICE_WORKER).is_file():
        raise CannotWrite("The pages have not been built. Run scripts/serve once.")
    files = _site()
    put(files, folder)
    return sum(map(len, files.values()))


def _files_in(folder: Path) -> dict[str, bytes]:
    paths = sorted(path for path in folder.rglob("*") if path.is_file() and not path.name.startswith("."))
    return {path.relative_to(folder).as_posix(): with_unix_lines(path.name, path.read_bytes()) for path in paths}


def _site() -> dict[str, bytes]:
    files = _files_in(_PAGES) | _files_in(_EXTRAS)
    parts = {Path(name).name: files.pop(name) for name in list(files) if name.startswith("runtime/")}
    runtime = {}
    for name, content in (parts | {"tablee.zip": python_archive()}).items():
        address = f"{NAMED_BY_CONTENT}/{digest(content)}-{name}"
        files[address], runtime[name] = content, {"address": address, "bytes": len(content)}
    head = _HEAD.format(runtime=html.escape(json.dumps(runtime)))
    files["index.html"] = files["index.html"].replace(b'<base href="/">', head.encode())
    worker = files.pop(SERVICE_WORKER)
    return files | {SERVICE_WORKER: listing(files) + worker}
