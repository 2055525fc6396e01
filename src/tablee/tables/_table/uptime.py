"""The clock of long turn timers. It is stored, so that it stands still while no server runs."""

from tablee.tables.services import Clock
from tablee.tables.store import Store

BEAT_MS = 10_000


class Uptime:
    """Each process counts on from the stored value, and stores its count at each beat while any timer runs."""

    def __init__(self, store: Store, clock: Clock) -> None:
        self.is_known = False
        self._store = store
        self._clock = clock
        self._zero_ms = clock.now_ms()
        self._is_running = False

    def now_ms(self) -> int:
        return self._clock.now_ms() - self._zero_ms

    def after(self, ms: int) -> int:
        """The end of a timer that starts now."""
        self._is_running = True
        return self.now_ms() + ms

    async def beat(self) -> list[str]:
        """Returns the tables whose timers have run out. Raises `StorageError`."""
        was_running, asked_ms, self._is_running = self._is_running, self._clock.now_ms(), False
        try:
            stored_ms, timers = await self._store.read_timers()
        except BaseException:
            self._is_running |= was_running
            raise
        # What a process counted while no timer ran was never stored, so its peers know nothing of it.
        zero_ms = asked_ms - stored_ms
        self._zero_ms = min(self._zero_ms, zero_ms) if was_running and self.is_known else zero_ms
        self.is_known = True
        if timers:
            self._is_running = True
            await self._store.advance_uptime(self.now_ms())
        return [table_id for table_id, ends_ms in timers if ends_ms <= self.now_ms()]
