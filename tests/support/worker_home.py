"""The static site's Web Worker, on IndexedDB in Chromium, with no page of ours in front of it."""

import json
import time
from copy import copy
from itertools import count

from tests.support.client import PATIENCE, Device
from tests.support.routed import Routed

_START = """async () => {
  const index = new DOMParser().parseFromString(await (await fetch(".")).text(), "text/html");
  const runtime = JSON.parse(index.querySelector("[name=tablee-site]").content);
  const [worker, asked] = [new Worker(runtime["worker.js"].address, { type: "module" }), new Map()];
  Object.assign(window, { worker, asked, heard: [], wake() {} });
  worker.onmessage = ({ data }) => {
    const message = data.text && JSON.parse(data.text);
    if (message?.type === "ping") worker.postMessage({ ...data, text: JSON.stringify({ ...message, type: "pong" }) });
    if ("socket" in data) wake(heard.push(data));
    else asked.get(data.request)?.(data);
  };
  worker.postMessage({ runtime, root: new URL(".", location).href });
}"""
_ASK = """async (message) => {
  worker.postMessage({ ...message, file: Uint8Array.from(message.file, (it) => it.charCodeAt(0)) });
  const { granted, content } = await new Promise((done) => asked.set(message.request, done));
  return [granted, new TextDecoder("utf-8", { ignoreBOM: true }).decode(content)];
}"""
_LISTEN = """async () => {
  if (!heard.length) await new Promise((done) => setTimeout((window.wake = done), 100));
  return JSON.stringify(heard.splice(0));
}"""
_COUNT = """() => {
  if (!("thoughts" in self)) {
    const post = postMessage;
    Object.assign(self, { thoughts: 0, postMessage: (data) => post(data, void (thoughts += "thought" in data)) });
  }
  return thoughts;
}"""


class WorkerHome(Routed):
    def __init__(self, page):
        """`page` has the site's address as its base."""
        self._page, self._numbers, self._devices = page, count(), {}
        self._guest = {}
        self.restart()

    def as_guest(self, room, device):
        """The same worker, as another device reaches it through the door of the room that has this key."""
        guest = copy(self)
        guest._guest = {"guest": {"room": room, "device": device}}
        return guest

    def restart(self):
        """With no goodbye. Only the database is left."""
        self._page.goto("credits.txt")
        self._page.evaluate(_START)

    def ask(self, name, request, file):
        message = {"request": next(self._numbers), "name": name, "fields": request, "file": file.decode("latin-1")}
        is_granted, text = self._page.evaluate(_ASK, message | self._guest)
        return is_granted, text.encode()

    def connect(self, table, token=None, *, hello=True, kind="tables"):
        number = next(self._numbers)
        device = self._devices[number] = _Client(self, number, table, token)
        self.tell(socket=number, kind=kind, id=table, **self._guest)
        if hello:
            device.send("hello", token=token)
            device.until(lambda: device.presence or device.errors)
        return device

    def tell(self, **message):
        self._page.evaluate("(message) => worker.postMessage(message)", message)

    def thoughts(self):
        """How many calls the second worker has answered since this was first asked of it."""
        return sum(worker.evaluate(_COUNT) for worker in self._page.workers[1:])

    def listen(self):
        for each in json.loads(self._page.evaluate(_LISTEN)):
            if each["text"]:
                self._devices[each["socket"]].hear(each["text"])
            else:
                self._devices[each["socket"]].is_closed = True

    def hang_up_all(self):
        for device in self._devices.values():
            device.close()


class _Client(Device):
    def __init__(self, home, number, table, token):
        super().__init__(table, token, pongs=True)
        self._home, self.number = home, number

    def send_raw(self, text):
        self._home.tell(socket=self.number, text=text)

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, self.messages[-3:]
            self._home.listen()

    def close(self):
        if not self.is_closed:
            self.is_closed = True
            self.send_raw("")
