"""One table in memory: its state, the one way to change it, and what each device is told."""

import asyncio
from collections.abc import Callable
from typing import Any

import orjson

from tablee.core.match import Json, Match, Moment, Refused, Request, Rules, Sitter
from tablee.storage import Conflict, Entry, Header, StorageError, Store
from tablee.tables._audience import Audience, Viewer
from tablee.tables._clock import now_ms
from tablee.tables._failures import storage_failed
from tablee.tables._history import Body, History
from tablee.tables._packs import Packs
from tablee.tables._progress import ProgressBoard
from tablee.tables._room import Room
from tablee.tables.shapes import Presence, TableInfo

MAX_ENTRIES = 20_000


class Table:
    """Whoever changes a table holds `lock` and works on copies, which `commit` saves, adopts and publishes."""

    def __init__(self, store: Store, header: Header, rules: Rules, history: History) -> None:
        self.id = header.id
        self.rules = rules
        self.room = Room.loads(header.room)
        self.history = history
        self.packs = Packs(store)
        self.match: Match | None = None
        self.material: Json | None = None
        self.audience = Audience()
        self.progress = ProgressBoard(self.audience)
        self.lock = asyncio.Lock()
        self.changed = asyncio.Event()
        self.is_closed = False
        self.used_ms = now_ms()
        self.turn_began_ms: int | None = None
        self.presence_changed = False
        self._store = store
        self._code = header.code
        self._seat_infos = self.room.seat_infos()
        self._presence: Presence | None = None
        self._shown_ms: dict[int, tuple[int, int]] = {}  # by seat: a round, and when its card was first published

    @property
    def to_move(self) -> int | None:
        return None if self.match is None else self.match.to_move

    @property
    def is_racing(self) -> bool:
        return self.room.status == "playing" and self.to_move is None

    @property
    def turn_ends_ms(self) -> int | None:
        """The timer runs while somebody is there to wait, and never against the last person who still plays."""
        seconds, seat = self.room.options["turn_seconds"], self.to_move
        if seconds is None or seat is None or self.turn_began_ms is None:
            return None
        playing = [number for number, each in enumerate(self.room.seats) if each.is_played_by_person]
        return self.turn_began_ms + int(seconds) * 1000 if seat in playing and len(playing) > 1 else None

    def observed_ms(self, seat: int, round_number: int, received_ms: int) -> int:
        """Counted from the first sending of the card, so that reconnecting does not restart the clock."""
        shown_round, shown_ms = self._shown_ms.get(seat, (None, 0))
        return max(0, received_ms - shown_ms) if shown_round == round_number else 0

    def moment(self, room: Room) -> Moment:
        allowances = self.audience.allowances()
        watched_bots = bool(self.audience) and all(seat.device is None for seat in room.seats)
        sitters = []
        for seat in room.seats:
            allowance = None if seat.device is None else allowances.get(seat.device)
            present = allowance is not None or watched_bots
            sitters.append(Sitter(seat.bot, present, 0 if seat.bot else allowance or 0, seat.device))
        return Moment(now_ms(), sitters)

    async def act(self, request: Request, room: Room | None = None, body: Body | None = None) -> None:
        """Puts a request to the game, together with a change of the room if one is given."""
        body = body or Body()
        match = self.rules.open(body["setup"]) if self.match is None else self.match.copy()
        moment = self.moment(room or self.room)
        step = match.act(request, moment)
        if step is None:
            return
        body["step"] = {"action": step.action, "events": step.events}
        if (result := match.result) is not None:
            room = room or self.room.copy()
            room.status, room.carry = "over", dict(result.carry)
            room.result = {"scores": list(result.scores), "winners": list(result.winners)}
            body["final_view"] = match.view((), moment.now_ms)
        await self.commit(room, body, match)

    async def commit(self, room: Room | None, body: Body | None = None, match: Match | None = None) -> None:
        body = body or Body()
        await self._save(room, body, self.to_move if match is None else match.to_move)
        told, timed = len(self.history), self.turn_ends_ms is not None
        is_new_turn = match is not None and (self.match is None or match.turn != self.match.turn)
        self.history.add(body)
        self.used_ms = now_ms()
        if room is not None:
            self.room, self._seat_infos = room, room.seat_infos()
        if match is not None:
            self.match = match
            self._note_prompts(match)
        if self.turn_began_ms is not None and (is_new_turn or not timed):
            self.turn_began_ms = self.used_ms
        if "setup" in body:
            self.material = self.rules.material(body["setup"])
        self.audience.publish(self._states(told, self.material if "setup" in body else None))
        if room is not None:
            self.note_presence()
        self.changed.set()

    def enter(self, viewer: Viewer) -> None:
        self.audience.add(viewer)
        self._restart_timer_if_anyone_returned()
        viewer.send(self._states(None, self.material)(viewer.device))
        if not self.note_presence():
            viewer.send(orjson.dumps(self._presence))
        for message in self.progress.so_far(None if self.match is None else self.match.prompt):
            viewer.send(message)

    def exit(self, viewer: Viewer) -> None:
        self.audience.remove(viewer)
        self.used_ms = now_ms()
        self.note_presence()

    def note_presence(self) -> bool:
        """Tells everyone who is here, if that has changed. It is no entry, so it makes no move stale."""
        self._restart_timer_if_anyone_returned()
        self.presence_changed = True
        self.changed.set()
        here = self.audience.allowances()
        seated = {seat.device for seat in self.room.seats} - {None}
        presence: Presence = {
            "type": "presence",
            "seats": [seat.device in here or (seat.device is None and not seat.is_open) for seat in self.room.seats],
            "spectators": sum(viewer.is_awake and viewer.device not in seated for viewer in self.audience),
        }
        if presence == self._presence:
            return False
        self._presence, message = presence, orjson.dumps(presence)
        self.audience.publish(lambda _: message)
        return True

    def close(self, why: Refused) -> None:
        """Takes this copy of the table out of use. Devices reconnect, and get a new one from the database."""
        self.is_closed = True
        for viewer in self.audience:
            viewer.dismiss(why)
        self.changed.set()

    def info(self) -> TableInfo:
        ends = self.turn_ends_ms
        return {
            "id": self.id,
            "game": self.rules.name,
            "status": self.room.status,
            "code": self._code if self.room.status == "lobby" else None,
            "options": self.room.options,
            "seats": self._seat_infos,
            "result": self.room.result,
            "turn_left_ms": None if ends is None else max(0, ends - now_ms()),
            "rematch": self.room.rematch,
        }

    async def _save(self, room: Room | None, body: Body, to_move: int | None) -> None:
        version = self.history.version + 1
        if version >= MAX_ENTRIES and (room is None or room.status != "over"):
            raise Refused("too_many_entries", f"A table holds {MAX_ENTRIES} entries at most.")
        header = None
        if room is not None:
            code = self._code if room.status == "lobby" else None
            header = Header(self.id, self.rules.name, room.status, code, room.dumps())
        try:
            await self._store.append(Entry(self.id, version, now_ms(), to_move, orjson.dumps(body).decode()), header)
        except Conflict:
            # The database is ahead: a commit that reported failure went through, or another process wrote.
            why = Refused("reload", "This table has moved on. Connect again.")
            self.close(why)
            raise why from None
        except StorageError as error:
            raise storage_failed(error) from None

    def _restart_timer_if_anyone_returned(self) -> None:
        here = self.audience.allowances()
        if not any(seat.device in here for seat in self.room.seats):
            self.turn_began_ms = None
        elif self.turn_began_ms is None:
            self.turn_began_ms = now_ms()

    def _note_prompts(self, match: Match) -> None:
        if (prompt := match.prompt) is None:
            return
        for number, seat in enumerate(self.room.seats):
            is_new = number not in self._shown_ms or self._shown_ms[number][0] != prompt
            if is_new and match.is_prompted(self.room.seats_of(seat.device)):
                self._shown_ms[number] = (prompt, self.used_ms)

    def _states(self, told: int | None, material: Json | None) -> Callable[[int | None], bytes]:
        """Each device's `State`. What they have in common is turned into JSON once."""
        now, info = now_ms(), orjson.Fragment(orjson.dumps(self.info()))
        encoded: list[tuple[Json | None, orjson.Fragment]] = []

        def encode(view: Json | None) -> orjson.Fragment:
            for known, text in encoded:
                if known is view:
                    return text
            encoded.append((view, orjson.Fragment(orjson.dumps(view))))
            return encoded[-1][1]

        def state_of(device: int | None) -> bytes:
            seats = self.room.seats_of(device)
            view, legal = self.history.final_view, []
            if view is None and self.match is not None:
                view = self.match.view(seats, now)
                legal = self.match.legal([seat for seat in seats if self.room.seats[seat].bot is None])
            state: dict[str, Any] = {
                "type": "state",
                "version": self.history.version,
                "view": encode(view),
                "legal": legal,
                "table": info,
                "you": {"seats": seats, "host": device is not None and device == self.room.host},
                "log": self.history.log(seats, told or 0),
                "fresh": told is None,
                "material": material,
            }
            return orjson.dumps(state)

        return state_of
