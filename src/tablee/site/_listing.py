"""The list of a site's files, with their hashes. It is the first line of its service worker."""

import base64
import hashlib
import json
from collections.abc import Mapping

SERVICE_WORKER = "sw.js"
NAMED_BY_CONTENT = "assets"

_START = b"self.SITE_FILES = "
_TEXT = (".css", ".html", ".js", ".svg", ".txt", ".webmanifest")


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def with_unix_lines(name: str, content: bytes) -> bytes:
    return content.replace(b"\r\n", b"\n") if name.endswith(_TEXT) else content


def hashes_of(name: str, content: bytes) -> set[str]:
    """A text has one for each kind of line end, since Git for Windows changes them on the way in and out."""
    unix = with_unix_lines(name, content)
    forms = {content, unix, unix.replace(b"\n", b"\r\n")} if name.endswith(_TEXT) else {content}
    return {"sha256-" + base64.b64encode(hashlib.sha256(form).digest()).decode() for form in forms}


def listing(files: Mapping[str, bytes]) -> bytes:
    """With the hashes, a browser refuses a version that a host has only partly received."""
    entries = [
        {
            "url": name,
            "revision": None if name.startswith(NAMED_BY_CONTENT) else digest(content),
            "integrity": " ".join(sorted(hashes_of(name, content))),
        }
        for name, content in files.items()
    ]
    return _START + json.dumps(entries).encode() + b";\n"


def not_stored(name: str) -> bytes:
    """A line to follow the listing. It keeps a file off players' devices, while an update still knows it as ours."""
    return _START + f"self.SITE_FILES.filter((file) => file.url !== {json.dumps(name)});\n".encode()


def on_demand(extras: Mapping[str, object]) -> bytes:
    """A line to follow the listing. These files are stored only on the devices that have needed them."""
    return f"self.SITE_EXTRAS = {json.dumps(extras)};\n".encode()


def listed_in(worker: bytes) -> dict[str, set[str]]:
    """Each file's hashes. Empty if the service worker is not ours."""
    try:
        entries = json.loads(worker.splitlines()[0].removeprefix(_START).removesuffix(b";"))
        return {str(entry["url"]): set(entry["integrity"].split()) for entry in entries}
    except (ValueError, LookupError, TypeError, AttributeError):
        return {}
