"""Making the site's files."""

import html
import json
from pathlib import Path

from tablee.site._archive import EXTRAS, python_archives
from tablee.site._folder import CannotWrite, put
from tablee.site._listing import (
    NAMED_BY_CONTENT,
    SERVICE_WORKER,
    digest,
    hashes_of,
    listing,
    not_stored,
    on_demand,
    with_unix_lines,
)
from tablee.site._services import Services

_PAGES = Path(__file__).parents[1] / "server" / "static"
_EXTRAS = Path(__file__).parent / "static"

_PREVIEW = "preview.png"  # the picture that a chat shows with a link

_POLICY = "default-src 'self'; img-src 'self' data:; connect-src 'self' {relays}"
_HEAD = """<base href="./">
    <meta http-equiv="Content-Security-Policy" content="{policy}">
    <meta name="tablee-site" content="{runtime}">
    <meta name="tablee-services" content="{services}">"""


def write_site(folder: Path, services: Services, address: str | None = None) -> int:
    """Returns the site's size in bytes. Of what the folder held, it touches only an earlier site's files."""
    if not (_PAGES / "index.html").is_file() or not (_EXTRAS / SERVICE_WORKER).is_file():
        raise CannotWrite("The pages have not been built. Run scripts/serve once.")
    files = _site(services, address)
    put(files, folder)
    return sum(map(len, files.values()))


def _files_in(folder: Path) -> dict[str, bytes]:
    paths = sorted(
        path for path in folder.rglob("*") if path.is_file() and path.suffix != ".br" and not path.name.startswith(".")
    )
    return {path.relative_to(folder).as_posix(): with_unix_lines(path.name, path.read_bytes()) for path in paths}


def _site(services: Services, site_address: str | None) -> dict[str, bytes]:
    files = _files_in(_PAGES) | _files_in(_EXTRAS)
    files.pop("alerts-worker.js", None)  # only a server sends alerts
    parts = {Path(name).name: files.pop(name) for name in list(files) if name.startswith("runtime/")}
    runtime: dict[str, dict[str, object]] = {}
    for name, content in (parts | python_archives()).items():
        address = f"{NAMED_BY_CONTENT}/{digest(content)}-{name}"
        files[address], runtime[name] = content, {"address": address, "bytes": len(content)}
        if name in EXTRAS:
            runtime[name] |= {"modules": EXTRAS[name].modules, "integrity": min(hashes_of(name, content))}
    head = _HEAD.format(
        policy=_POLICY.format(relays=html.escape(services.policy_sources())),
        runtime=html.escape(json.dumps(runtime)),
        services=html.escape(json.dumps(services.for_pages())),
    )
    page = files["index.html"].decode().replace(f'"./{_PREVIEW}"', f'"{html.escape(site_address or "")}{_PREVIEW}"')
    files["index.html"] = page.replace('<base href="/">', head).encode()
    worker = files.pop(SERVICE_WORKER)
    extras = on_demand({name: runtime[name] for name in EXTRAS})
    return files | {SERVICE_WORKER: listing(files) + not_stored(_PREVIEW) + extras + worker}
