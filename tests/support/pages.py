"""The pages, as the code lists them."""

import json
import subprocess
from functools import cache
from pathlib import Path

from playwright.sync_api import expect

from tests.support import find

WEB = Path(__file__).parents[2] / "web"

# With no load, which on the static site would start Python again.
FOLLOW_A_LINK = """(href) => {
  const link = document.body.appendChild(Object.assign(document.createElement("a"), { href }));
  link.click();
  link.remove();
}"""


@cache
def every_path():
    """A final `*` stands for the id of a table or a room."""
    return json.loads(subprocess.run(["node", "tools/paths.js"], cwd=WEB, check=True, stdout=subprocess.PIPE).stdout)


def expect_loaded(page, timeout=None):
    expect(page.locator("main > :not([data-part=waiting])").first).to_be_attached(timeout=timeout)
    expect(find.part(page, "waiting")).to_have_count(0, timeout=timeout)
