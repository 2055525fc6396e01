"""The web bundle, held in memory."""

import html
import mimetypes
from pathlib import Path

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

from tablee.core.match import Refused
from tablee.server._http.problems import problem

BUNDLE = Path(__file__).parents[1] / "static"

# Windows takes types from its registry, where these are often wrong.
_TYPES = {
    ".webmanifest": "application/manifest+json",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
    ".html": "text/html",
}


class _File:
    def __init__(self, path: Path, root_path: str, public_url: str | None) -> None:
        self._content = path.read_bytes()
        brotli = path.with_name(f"{path.name}.br")
        self._brotli = brotli.read_bytes() if brotli.exists() else None
        self._type = _TYPES.get(path.suffix) or mimetypes.guess_type(path)[0]
        self._cache = "public, max-age=31536000, immutable" if path.parent.name == "assets" else "no-cache"
        if path.name == "index.html":
            self._content = self._content.replace(b'<base href="/"', f'<base href="{html.escape(root_path)}/"'.encode())
            # Most chats want a whole address. It never comes from the Host header, which a caller chooses.
            preview = html.escape(f"{public_url or root_path + '/'}preview.png")
            self._content = self._content.replace(b'"./preview.png"', f'"{preview}"'.encode())

    def response(self, request: Request) -> Response:
        headers = {"cache-control": self._cache}
        if self._brotli and "br" in request.headers.get("accept-encoding", "").split(", "):
            return Response(
                self._brotli, 200, headers | {"content-encoding": "br", "vary": "accept-encoding"}, self._type
            )
        return Response(self._content, 200, headers, self._type)


class Pages:
    def __init__(self, root_path: str, public_url: str | None) -> None:
        paths = (
            path
            for path in BUNDLE.rglob("*")
            if path.is_file() and path.suffix != ".br" and not path.name.startswith(".")
        )
        self._files = {path.relative_to(BUNDLE).as_posix(): _File(path, root_path, public_url) for path in paths}

    def serve(self, request: Request) -> Response:
        """A file of the bundle; for any other page, the app, which reads the address itself."""
        name = request.scope["path"].lstrip("/")
        if name in self._files:
            return self._files[name].response(request)
        if name.startswith(("api/", "assets/")) or "." in name.rpartition("/")[2]:
            return problem(Refused("not_found", "There is nothing at this address."))
        if "index.html" not in self._files:
            return PlainTextResponse("The pages have not been built. Start the server with scripts/serve.", 503)
        return self._files["index.html"].response(request)
