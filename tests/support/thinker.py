"""A Python of the static site's own, in a new Web Worker that runs whatever it is given."""

import io
import zipfile
from pathlib import Path

from tablee.browser._thinker import packed, unpacked

ROOT = Path(__file__).parents[2]

_START = """(archive) => {
  const runtime = JSON.parse(document.querySelector("[name=tablee-site]").content);
  const worker = new Worker(runtime["worker.js"].address, { type: "module" });
  worker.postMessage({ runtime, root: document.baseURI, onlyThinks: true });
  const archives = [new Uint8Array(archive).buffer];
  const think = (think) => new Promise((done, fail) => {
    worker.onmessage = ({ data }) => (data.failed ? fail(data.failed) : data.thought && done(data.thought));
    worker.postMessage({ think, archives: archives.splice(0) });
  });
  return { think };
}"""
_UNTIL = """async ({ think }, [call, nothing, pauseMs]) => {
  const unfinished = await think(nothing);
  for (;;) {
    const said = await think(call);
    if (said !== unfinished) return said;
    await new Promise((done) => setTimeout(done, pauseMs));
  }
}"""


class Thinker:
    def __init__(self, page, *modules):
        """`page` shows the site. The worker can import these modules of the repository."""
        archive = io.BytesIO()
        with zipfile.ZipFile(archive, "w") as files:
            for module in modules:
                files.write(module.__file__, Path(module.__file__).relative_to(ROOT))
        self._worker = page.evaluate_handle(_START, list(archive.getvalue()))

    def run(self, call):
        return _answer(self._worker.evaluate("({ think }, call) => think(call)", packed(call)))

    def until(self, call, pause_seconds):
        """Calls it again, after a pause, for as long as it returns an empty text."""
        return _answer(self._worker.evaluate(_UNTIL, [packed(call), packed(str), 1000 * pause_seconds]))


def _answer(text):
    error, answer = unpacked(text)
    if error:
        raise error
    return answer
