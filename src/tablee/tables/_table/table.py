"""One table in memory: its state, the one way to change it, and when its devices are told."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import Any

from tablee.core.match import Json, Match, Moment, Occupant, Race, RaceRequest, Refused, Rules, TurnBased, TurnRequest
from tablee.tables._table._messages import StateMessages, presence_of
from tablee.tables._table._progress import ProgressBoard
from tablee.tables._table._timers import AT_ONCE, Stopwatches, TurnTimer
from tablee.tables._table.connections import Connection, Connections
from tablee.tables._table.history import Body, History, bodies_of, replay, replayed
from tablee.tables._table.packs import Packs
from tablee.tables._table.state import TableState
from tablee.tables._table.uptime import Uptime
from tablee.tables.failures import damaged, no_table, using_storage
from tablee.tables.live.kept import Kept, Overtaken
from tablee.tables.people import Actor, People
from tablee.tables.services import Services
from tablee.tables.shapes import Presence, ResultInfo, TableInfo
from tablee.tables.store import Conflict, Entry, Header, Outcome, RoomResult
from tablee.tables.work.workload import Workload

MAX_ENTRIES = 20_000


log = logging.getLogger("tablee")


class Table(Kept):
    """Whoever changes a table does so inside `change`, on copies, which `commit` saves, adopts and publishes."""

    change = Kept.attempt

    def __init__(self, services: Services, workload: Workload, uptime: Uptime, header: Header, rules: Rules) -> None:
        super().__init__(header.id, services)
        self.seeds = services.seeds(header.id)
        self.rules = rules
        self.state = TableState.loads(self.services.json, header)
        self.history = History(services.json)
        self.workload = workload
        self.packs = Packs(services, workload)
        self.match: Match[Any] | None = None
        self.material: Json | None = None
        self.connections = Connections(services.clock)
        self.progress = ProgressBoard(self.connections, services.json)
        self.stopwatches = Stopwatches()
        self.presence_changed = False
        self._code = header.code
        self.people: People = {}
        self._seat_infos = self.state.seat_infos({})
        self._played_ms = 0
        self._presence: Presence | None = None
        self._timer = TurnTimer(services.clock, uptime)

    @property
    def to_move(self) -> int | None:
        return _to_move(self.state, self.match)

    @property
    def race(self) -> Race | None:
        """The match, while it is a race under way."""
        return self.match if self.state.status == "playing" and isinstance(self.match, Race) else None

    @property
    def timed_round(self) -> int | None:
        return None if self.race is None else self.race.timed_round

    @property
    def is_full(self) -> bool:
        """It then takes only the entries that lead to its end: resignations, or a last move."""
        return self.history.version + 1 >= MAX_ENTRIES

    @property
    def turn_ends_ms(self) -> int | None:
        return self._timer.ends_ms(self.state, self.to_move)

    @property
    def is_in_use(self) -> bool:
        """Whoever holds its claim keeps it for the peers' devices too."""
        return super().is_in_use or (self.peers.holds(self.id) and bool(self.connections.everywhere()))

    def sockets(self) -> Connections:
        return self.connections

    def moment(self, state: TableState) -> Moment:
        allowances, screens = self.connections.allowances(), self._screens(state)
        watched_bots = all(seat.device is None for seat in state.seats) and bool(self.connections.everywhere())
        occupants = [
            Occupant(
                seat.bot, at in allowances or watched_bots, 0 if seat.bot else allowances.get(at, 0), screens[at][0]
            )
            for at, seat in enumerate(state.seats)
        ]
        return Moment(self.now_ms(), occupants)

    async def rebuild(self, entries: Sequence[Entry]) -> None:
        """Reads the past of a table that nobody uses yet. A finished game needs no rule. Raises if it is damaged."""

        def read(body: Body) -> None:
            self.history.add(body)
            if self.state.status == "playing":
                self.match = replay(self.rules, body, self.match)

        bodies = bodies_of(self.services.json.loads, entries)
        for body in bodies:
            if "setup" in body:
                self.material = await self.workload.in_thread(partial(self.rules.material, body["setup"]))
                await self.workload.in_slices(map(read, chain([body], bodies)))
            else:
                read(body)
        self._played_ms = entries[-1].at_ms
        if self.state.cancelled:
            return
        if (self.state.status == "lobby") != (self.material is None):
            raise ValueError("the set-up is missing")
        if (self.state.status == "over") != (self.history.final_view is not None):
            raise ValueError("the end of the game is missing")

    async def refresh(self, version: int | None = None) -> None:
        """Adopts what peers have stored, unless this copy has reached `version` in the meantime."""
        if not self.peers.exist:
            return
        async with self.lock:
            if version is None or version > self.history.version:
                await self.catch_up()

    async def act(
        self, request: TurnRequest | RaceRequest, state: TableState | None = None, body: Body | None = None
    ) -> None:
        """Puts to the match a request of its kind, together with a change of the table's state if one is given."""
        body = body or Body()
        match: Match[Any] = self.rules.open(body["setup"]) if self.match is None else self.match.copy()
        moment = self.moment(state or self.state)
        step = match.act(request, moment)
        if step is None:
            return
        body["step"] = {"action": step.action, "events": step.events}
        if (result := match.result) is not None:
            state = state or self.state.copy()
            state.status, state.carry = "over", dict(result.carry)
            state.result = {"scores": list(result.scores), "winners": list(result.winners)}
            body["final_view"] = match.view((), moment.now_ms)
        await self.commit(state, body, match)

    async def commit(self, state: TableState | None, body: Body | None = None, match: Match[Any] | None = None) -> None:
        body = body or Body()
        to_move = _to_move(state or self.state, match or self.match)
        ends_ms = self._due_ms(state or self.state, match or self.match)
        if ends_ms != self.state.turn_ends_ms:
            state = replace(state or self.state, turn_ends_ms=ends_ms)
        await self._save(state, body, to_move)
        self.used_ms = self.now_ms()
        if state is not None and state.status != self.state.status:
            log.info(
                "A game changed state.", extra={"table": self.id[:6], "game": self.rules.name, "status": state.status}
            )
        self._adopt([body], state, match)

    async def store_turn_timer(self) -> None:
        """For a game that began when long timers were not stored."""
        if self._due_ms(self.state, self.match) != self.state.turn_ends_ms:
            await self.commit(None)

    def enter(self, connection: Connection) -> None:
        connection.seats = tuple(self.state.seats_of(connection.actor))
        self.connections.add(connection, [connection.actor.device, *connection.actor.members])
        self.tell_who_is_here()
        self._time_who_is_here()
        self._states(None, self.material).send_to(connection)
        if not self.note_presence():
            connection.send(self.services.json.dumps(self._presence))
        for message in self.progress.so_far(self.timed_round):
            connection.send(message)

    def exit(self, connection: Connection) -> None:
        self.connections.remove(connection)
        self.used_ms = self.now_ms()
        self.tell_who_is_here()
        self.note_presence()

    def show(self, people: People) -> None:
        """Its room's people, as they are now. Neither this nor `recognise` is an entry."""
        if people != self.people:
            self.people = people
            self._adopt([], self.state, None)

    def recognise(self, connection: Connection, actor: Actor) -> None:
        """A device has come to stand for other people, or has gained or lost rights."""
        if actor != connection.actor:
            connection.actor = actor
            self._adopt([], self.state, None)

    def tell_who_is_here(self) -> None:
        if self.peers.exist:
            self.peers.tell(self.id, {"here": self.connections.here(), "looking": self.connections.looking_here()})

    def note_presence(self) -> bool:
        """Tells everyone who is here, if that has changed. It is no entry, so it makes no move stale."""
        self._time_who_is_here()
        self.presence_changed = True
        self.changed.set()
        presence = presence_of(self.state, self.connections)
        if presence == self._presence:
            return False
        self._presence, message = presence, self.services.json.dumps(presence)
        self.connections.publish(message)
        return True

    def info(self) -> TableInfo:
        ends = self.turn_ends_ms
        return {
            "id": self.id,
            "game": self.rules.name,
            "status": self.state.status,
            "code": self._code if self.state.status == "lobby" else None,
            "options": self.state.options,
            "seats": self._seat_infos,
            "light": list(self.rules.light_bots),
            "result": self.state.result,
            "cancelled": self.state.cancelled,
            "turn_left_ms": None if ends is None else max(0, ends - self.now_ms()),
            "rematch": self.state.rematch,
            "earlier": self.state.earlier,
            "room": self.state.room,
        }

    def _due_ms(self, state: TableState, match: Match[Any] | None) -> int | None:
        """When, in uptime, it must be opened even if nobody comes."""
        if state.is_slow and state.bot_to_move(match) is not None:
            return AT_ONCE
        return self._timer.to_store(state, _to_move(state, match), is_new_turn=_is_new_turn(self.match, match))

    async def _save(self, state: TableState | None, body: Body, to_move: int | None) -> None:
        version = self.history.version + 1
        resigns = "notice" in body and body["notice"]["kind"] == "resigned"
        if self.is_full and not resigns and "final_view" not in body:
            raise Refused("too_many_entries", f"A table holds {MAX_ENTRIES} entries at most.")
        json, at_ms = self.services.json, self.services.clock.date_ms()
        header = result = None
        if state is not None:
            header = state.header(json, self.id, self.rules.name, self._code)
            if state.room and state.result and not (self.state.room and self.state.result):
                outcome, ended_ms = self._outcome(state, state.result), self._played_ms if self.state.result else at_ms
                result = RoomResult(self.id, state.room, self.rules.name, ended_ms, json.dumps(outcome).decode())
        with using_storage():
            try:
                entry = Entry(self.id, version, at_ms, to_move, json.dumps(body).decode())
                await self.services.store.append(entry, header, result)
            except Conflict:
                raise Overtaken from None
        self._played_ms = at_ms

    def _outcome(self, state: TableState, result: ResultInfo) -> Outcome:
        """What its room keeps of a finished game."""
        seats = list(enumerate(state.seats))
        return {
            **result,
            "members": [seat.member for _, seat in seats],
            "bots": [seat.bot if seat.device is None else None for _, seat in seats],
            "resigned": [at for at, seat in seats if seat.resigned],
            "minded": [at for at, seat in seats if self.history.was_minded(at) and not seat.resigned],
            "carry": state.carry,
        }

    async def catch_up(self) -> bool:
        with using_storage():
            stored = await self.services.store.read(self.id, after=self.history.version)
        if stored is None:
            self.close(no_table())
            raise no_table()
        header, entries = stored
        if not entries:
            return False
        self._played_ms = entries[-1].at_ms
        try:
            state, bodies = (
                TableState.loads(self.services.json, header),
                list(bodies_of(self.services.json.loads, entries, self.history.version + 1)),
            )
            # Only the latest state is stored. If it is new, no earlier version can be shown with the right seats.
            is_same_state = state == self.state
            for batch in [[body] for body in bodies] if is_same_state else [bodies]:
                self._adopt(batch, None if is_same_state else state, replayed(self.rules, batch, self.match))
        except Exception as error:
            self.close(why := damaged(self.id, error))
            raise why from None
        return True

    def _adopt(self, bodies: Sequence[Body], state: TableState | None, match: Match[Any] | None) -> None:
        told, timed, material = len(self.history), self.turn_ends_ms is not None, None
        before = self.match
        for body in bodies:
            self.history.add(body)
            if "setup" in body:
                material = self.material = self.rules.material(body["setup"])
        if state is not None:
            self.state, self._seat_infos = state, state.seat_infos(self.people)
            for connection in self.connections:
                connection.seats = tuple(state.seats_of(connection.actor))
            self.tell_who_is_here()
        if isinstance(match, Race):
            earlier = before if isinstance(before, Race) else None
            self.stopwatches.note_step(self._screens(self.state), earlier, match, self.now_ms())
        self.match = match or before
        if _is_new_turn(before, match) or not timed:
            self._timer.restart()
        if self.connections:
            states = self._states(told, material)
            for connection in self.connections:
                states.send_to(connection)
        if state is not None:
            self.note_presence()
        self.changed.set()

    def _time_who_is_here(self) -> None:
        self._timer.note_presence(is_anyone_seated=bool(self.connections.allowances()))

    def _screens(self, state: TableState) -> list[Sequence[int]]:
        """By seat, the seats that share its screen: as they do now, or else as they were seated."""
        shown = self.connections.screens()
        return [shown.get(at) or state.seats_of(Actor(seat.device)) or [at] for at, seat in enumerate(state.seats)]

    def _states(self, told: int | None, material: Json | None) -> StateMessages:
        json, info = self.services.json, self.info()
        return StateMessages(json, self.now_ms(), self.state, self.match, self.history, info, material, told)


def _to_move(state: TableState, match: Match[Any] | None) -> int | None:
    return match.to_move if isinstance(match, TurnBased) and not state.cancelled else None


def _is_new_turn(before: Match[Any] | None, after: Match[Any] | None) -> bool:
    return isinstance(after, TurnBased) and (not isinstance(before, TurnBased) or after.turn != before.turn)
