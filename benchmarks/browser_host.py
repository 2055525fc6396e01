"""How long a message waits in the site's Web Worker while hard bots think at two tables, in Chromium.

The probe is a socket's message that is refused with no storage, so its round trip from the page is the wait for
Python's thread. With no guest the bots think on that thread; with one, in a second worker.

python -m benchmarks.browser_host
"""

import statistics
import tempfile
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, sync_playwright

from tests.support.browser import launch
from tests.support.rooms import Room
from tests.support.static_host import StaticHost
from tests.support.worker_home import WorkerHome

SECONDS = 10

_PROBE = """async ([socket, seconds]) => {
  const waits = [];
  let answered;
  const hear = ({ data }) => data.socket === socket && data.text.includes('"error"') && answered();
  worker.addEventListener("message", hear);
  for (const end = performance.now() + 1000 * seconds; performance.now() < end; ) {
    await new Promise((done) => setTimeout(done, 20 + 40 * Math.random()));
    const began = performance.now();
    worker.postMessage({ socket, text: '{"type":"hello"}' });
    await new Promise((done) => (answered = done));
    waits.push(performance.now() - began);
  }
  worker.removeEventListener("message", hear);
  return waits;
}"""


def measure(page: Page) -> None:
    home = WorkerHome(page)
    room = Room(home, "Zoé")
    probe = room.attend("Zoé")
    tables: list[Any] = []

    def report(label: str) -> None:
        home.listen()
        before = sum(each.version for each in tables)
        waits = page.evaluate(_PROBE, [probe.number, SECONDS])
        home.listen()
        median, most = statistics.median(waits), statistics.quantiles(waits, n=20)[-1]
        steps = sum(each.version for each in tables) - before
        print(f"{label}: median {median:.0f} ms, 95% {most:.0f}, worst {max(waits):.0f} of {len(waits)}; {steps} steps")

    report("no game")
    guest = home.as_guest(room.info()["key"], "phone")
    first = room.attend(server=guest)
    report("the first guest comes")
    first.close()
    for _ in range(2):
        table = home.create("huns", ["bot:hard"] * 4)
        token = home.post(f"/api/tables/{table}/join", {"watch": True}).json()["token"]
        tables.append(home.connect(table, token))
    for each in tables:
        each.send("start")
    report("the first games start")
    report("bots on the same thread")
    room.attend(server=guest)
    report("a guest is back, and the second worker starts")
    report("bots in the second worker")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, StaticHost(Path(folder)) as host, sync_playwright() as driver:
        measure(launch(driver).new_page(base_url=f"{host.url}/"))


if __name__ == "__main__":
    main()
