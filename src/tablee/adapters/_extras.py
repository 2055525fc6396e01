"""What to tell someone who imports an adapter without its library."""

import json
import shlex
import sys
from importlib import metadata, util
from urllib.parse import urlsplit
from urllib.request import url2pathname


def require(module: str, extra: str) -> None:
    if util.find_spec(module) is None:
        raise ModuleNotFoundError(
            f"tablee.adapters.{extra} needs the '{extra}' extra. Install it with: {_command(extra)}", name=module
        )


def _command(extra: str) -> str:
    """Names the folder that Tablée was installed from, since its name alone would be sought in a registry."""
    try:
        installed = metadata.distribution("tablee")
        origin = json.loads(installed.read_text("direct_url.json") or "{}")
        by_uv = (installed.read_text("INSTALLER") or "").strip() == "uv"
    except metadata.PackageNotFoundError:
        origin, by_uv = {}, False
    words = ["uv", "pip", "install", "--python", sys.executable] if by_uv else [sys.executable, "-m", "pip", "install"]
    if origin.get("dir_info", {}).get("editable"):
        words.append("--editable")
    url = urlsplit(origin.get("url", ""))
    folder = url2pathname(url.path) if url.scheme == "file" else "path/to/tablee"
    return shlex.join([*words, f"{folder}[{extra}]"])
