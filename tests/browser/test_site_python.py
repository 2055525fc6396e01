"""The site's Python: the bytecode that a device keeps, and the workers that help a search."""

from functools import partial

import pytest

from tablee import huns
from tests.browser.test_site import installed, start_huns
from tests.support import in_a_worker
from tests.support.server import wait_until
from tests.support.thinker import Thinker

_KEPT = "caches.match('.', { cacheName: `tablee bytecode ${document.baseURI}` })"
_SIZE = f"async () => (await (await {_KEPT})?.blob())?.size"
_DAMAGE = f"""async () => {{
  const kept = await {_KEPT};
  const damaged = new Uint8Array(await kept.arrayBuffer()).fill(1, 1000, 100_000);
  await (await caches.open(`tablee bytecode ${{document.baseURI}}`)).put(".", new Response(damaged, kept));
}}"""


def test_kept_bytecode_is_used_but_is_never_stale_repeats_no_secret_and_may_be_damaged(devices, host):
    page = installed(devices, host)
    size = wait_until(lambda: page.evaluate(_SIZE), what="the bytecode")
    first, second = Thinker(page, in_a_worker), Thinker(page, in_a_worker)
    assert first.run(in_a_worker.bytecode_size) >= size  # alone, it would have compiled far less than the page
    assert set(first.run(in_a_worker.draws)).isdisjoint(second.run(in_a_worker.draws))
    assert [first.run(partial(in_a_worker.imported, f"answer = {number}")) for number in (1, 2, 1)] == [1, 2, 1]

    page.goto("credits.txt")
    page.evaluate("() => history.replaceState(null, '', '.')")
    page.evaluate(_DAMAGE)
    page.reload()
    start_huns(page)


def test_another_worker_plays_ahead_for_a_search(devices, host):
    page = installed(devices, host)
    if page.evaluate("navigator.hardwareConcurrency < 2 || navigator.deviceMemory < 4"):
        pytest.skip("so small a computer has no helper")
    deal = Thinker(page, in_a_worker).until(in_a_worker.a_helpers_deal, 0.1)
    assert list(deal) == huns.Game(2, 1).legal_actions()[:2]
