"""`tablee`, with seeds and a clock that a test controls. It runs in the server's process; see `Server`."""

from dataclasses import replace
from functools import partial

from tablee import cli, server
from tablee.tables import Clock
from tests.support.controls import SEED, SKIPPED_MS, STOPPED_MS, Seeds, shared_numbers

LOOK_MS = 50


class SkippingClock(Clock):
    """The real clock, unless it is stopped, plus what the test has skipped. Stored dates stay real."""

    def __init__(self, real, controls):
        self._real, self._controls = real, controls

    def now_ms(self):
        return (self._controls[STOPPED_MS] or self._real.now_ms()) + self._controls[SKIPPED_MS]

    def date_ms(self):
        return self._real.date_ms()

    def set(self, shared_ms, error_ms):
        self._real.set(shared_ms, error_ms)

    async def wait(self, event, ms):
        if ms is None:
            await event.wait()
            return
        ends_ms = self.now_ms() + ms
        while not event.is_set() and (left_ms := ends_ms - self.now_ms()) > 0:
            await self._real.wait(event, min(left_ms, LOOK_MS))


def controlled_services(controls, store, bots):
    services = server.services_on(store, bots)
    return replace(services, clock=SkippingClock(services.clock, controls), seeds=Seeds(lambda: controls[SEED]))


def main(controls_path):
    server.serve = partial(server.serve, make_services=partial(controlled_services, shared_numbers(controls_path)))
    cli.main(prog_name="tablee")
