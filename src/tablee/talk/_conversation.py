"""The talk of one table or room, while this process has sockets there."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field

from tablee.core.match import Refused
from tablee.tables import Services
from tablee.tables.failures import using_storage
from tablee.tables.live.kept import MAX_ATTEMPTS
from tablee.tables.live.presence import Socket
from tablee.tables.store import Conflict
from tablee.talk._places import Place, as_speaker
from tablee.talk.shapes import Reacted, Reaction, Said, Speaker, TalkMessage
from tablee.talk.store import KEPT, Line, TalkStore

RETRY_MS = 2000


@dataclass(slots=True)
class _Listener:
    place: Place
    on: bool = True
    lines: list[Said] = field(default_factory=list)
    basis: object = None  # all that those two were made from


class Conversation:
    """The store is the truth: each change is read back from it, then told."""

    def __init__(self, services: Services, store: TalkStore, place: Place) -> None:
        self.place = place  # that of its first socket, for what is the same for all
        self.listeners: dict[Socket, _Listener] = {}
        self.outdated = asyncio.Event()
        self._services, self._store = services, store
        self._lines: list[Line] = []
        self._is_on = True
        self._is_read = False
        self._lock = asyncio.Lock()

    async def follow(self) -> None:
        while True:
            self.outdated.clear()
            try:
                await self.refresh()
            except Refused:
                await self._services.clock.sleep(RETRY_MS)
            else:
                await self.outdated.wait()

    def enter(self, socket: Socket, place: Place) -> None:
        self.listeners[socket] = _Listener(place)
        self.tell(socket)

    async def refresh(self) -> None:
        async with self._lock:
            await self._read()

    async def require_on(self) -> None:
        if not self._is_read:
            await self.refresh()
        if not self._is_on:
            raise Refused("talk_off", "The host has turned talk off.")

    async def add(self, place: Place, speaker: Speaker, text: str) -> None:
        """A member's name stays in their room's row alone."""
        where = place.where
        body = self._services.json.dumps({"text": text} | ({} if where.room_key else {"speaker": speaker})).decode()
        async with self._lock:
            for _ in range(MAX_ATTEMPTS):
                await self._read()
                await self.require_on()
                at_ms = max([self._services.clock.date_ms(), *(last.at_ms + 1 for last in self._lines[-1:])])
                with using_storage(), suppress(Conflict):
                    await self._store.add(where, Line(at_ms, speaker["ids"][0], body))
                    return
        raise Refused("reload", "This is changing too quickly. Try again.")

    def show(self, speaker: Speaker, reaction: Reaction) -> None:
        """To onlookers too, such as a television: a reaction holds none of the speaker's words."""
        for socket, listener in self.listeners.items():
            mine = speaker["ids"][0] in listener.place.voices()
            message = Reacted(type="reaction", speaker=speaker, reaction=reaction, mine=mine)
            socket.send(self._services.json.dumps(message))

    def tell(self, socket: Socket) -> None:
        """Whatever has changed for that device. It is told nothing while talk is on and there is no line."""
        listener = self.listeners[socket]
        place, voices = listener.place, listener.place.voices()
        basis = self._lines, self._is_on, voices, place.room and place.room.people
        if basis == listener.basis:
            return
        listener.basis = basis
        said = (self._said(place, voices, line) for line in self._lines)
        lines = [*filter(None, said)] if voices and self._is_on else []
        if (self._is_on, lines) != (listener.on, listener.lines):
            new = [each for each in lines if listener.lines and each["at_ms"] > listener.lines[-1]["at_ms"]]
            fresh = not new or [*listener.lines, *new][-KEPT:] != lines
            message = TalkMessage(type="talk", on=self._is_on, fresh=fresh, lines=lines if fresh else new)
            listener.on, listener.lines = self._is_on, lines
            socket.send(self._services.json.dumps(message))

    def _said(self, place: Place, voices: list[str], line: Line) -> Said | None:
        body = self._services.json.loads(line.body)
        speaker = as_speaker(place.room, line.speaker) if place.room else body.get("speaker")
        return speaker and Said(at_ms=line.at_ms, speaker=speaker, text=body["text"], mine=speaker["ids"][0] in voices)

    async def _read(self) -> None:
        with using_storage():
            self._lines, is_off = await self._store.read(self.place.where.place, self.place.switches)
        self._is_on, self._is_read = not is_off, True
        for socket in self.listeners:
            self.tell(socket)
        # A line may be stored just as its speaker is removed, or a process may die between removing and erasing.
        room = next(filter(None, (each.place.room for each in self.listeners.values())), None)
        if room and (gone := {it.speaker for it in self._lines if room.people.get(it.speaker, True) is None}):
            with using_storage():
                await self._store.erase(room.key, sorted(gone))
