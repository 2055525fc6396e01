"""The picture that a chat shows with a link to a server."""

import pytest
from starlette.requests import Request

from tablee.server._http.pages import Pages
from tests.support.needs import need


@pytest.mark.parametrize("public_url", [None, "https://example.org/games/"])
def test_its_address_comes_from_the_settings_and_not_from_the_caller(public_url):
    need("pages")
    pages = Pages("/games", public_url)
    page, picture = (
        pages.serve(Request({"type": "http", "path": path, "headers": [(b"host", b"other.example")]}))
        for path in ("/r/abc", "/preview.png")
    )
    assert f'"og:image" content="{public_url or "/games/"}preview.png"' in page.body.decode()
    assert picture.media_type == "image/png"
