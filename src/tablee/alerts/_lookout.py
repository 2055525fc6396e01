"""Looking at a table that has subscribers, and storing the alerts that it owes."""

from collections import defaultdict
from dataclasses import asdict, dataclass, field

from tablee.alerts._holders import has_ended, room_of, seats_of
from tablee.alerts._news import Told, minded, owed, until_warning_ms
from tablee.alerts._wording import shown
from tablee.alerts.shapes import Kind, Nudged
from tablee.alerts.store import WHEN_ATTENDED, Alert, AlertStore, Subscription, Watch
from tablee.core.match import Refused, TurnBased
from tablee.rooms import Rooms
from tablee.tables import Table
from tablee.tables.shapes import TableInfo

DAY_MS = 86_400_000
GRACE_MS = 3000  # for a page to be loaded again, or to follow its room to a table
PEERS_MS = 1200  # for the other processes to say who is looking
AGAIN_MS = 1000
BOT_MS = 5000  # a bot moves only at an open table, and after a restart nobody else may open it
SWEEP_MS = 60_000
KEPT_MS = 30 * DAY_MS  # after a game, for its rematch
WORTH_MS = 7 * DAY_MS
NEVER = 2**31 - 1  # a version that no table reaches


@dataclass(slots=True)
class _Sight:
    """A table at one version."""

    watch: Watch
    version: int
    info: TableInfo
    seen_ms: int  # from which the timer in `info` runs
    told: Told
    mover: int | None  # if a person is to move
    looking: set[int]
    listeners: dict[int, list[Subscription]]  # by seat
    newcomers: set[int]
    awaits_bot: bool
    alerts: dict[str, Alert] = field(default_factory=dict)  # by browser


class Lookout:
    def __init__(self, rooms: Rooms, store: AlertStore) -> None:
        self._rooms, self._tables, self._store = rooms, rooms.tables, store
        self._clock, self._json = rooms.services.clock, rooms.services.json
        self._graces: dict[tuple[str, int, str], int] = {}  # by table, seat and turn: when it ends
        self._swept_ms = 0

    async def look(self, watch: Watch) -> None:
        """Leaves the watch due for as long as someone who is owed an alert is looking, since they may leave."""
        was_attended = self._tables.is_attended(watch.table_id)
        try:
            table = await self._tables.table(watch.table_id)
        except Refused as why:
            if why.code == "no_table":
                return await self._store.close(watch)
            if why.code != "damaged":
                raise
            await self._store.note(watch._replace(serial=watch.serial + 1, version=NEVER, due_ms=None), "", [])
            return None
        if table.peers.exist and not was_attended:
            await self._clock.sleep(PEERS_MS)
        sight, now = await self._see(table, watch), self._clock.now_ms()
        if sight is None or (sight.told.ended_ms or now) + KEPT_MS <= now:
            return await self._store.close(watch)
        if sight.info["rematch"]:
            await self._store.follow(table.id, sight.info["rematch"])
        is_owing = self._tell(sight, now)
        due_ms = now if is_owing else self._next_look_ms(sight, now)
        is_same = (sight.version, self._written(sight.told)) == (watch.version, watch.told)
        stays_due = watch.due_ms is not None and (watch.due_ms == due_ms or (is_owing and 0 <= watch.due_ms <= now))
        if is_same and stays_due:
            await self._clock.sleep(AGAIN_MS)
        else:
            await self._note(sight, due_ms)
        return None

    async def nudge(self, table: Table, nudger: int) -> Nudged:
        while True:
            watch = await self._store.watch(table.id) or Watch(table.id, serial=-1)
            sight = await self._see(table, watch)
            if sight is None or sight.mover is None or not sight.listeners[sight.mover]:
                return {"outcome": "looking" if table.to_move in table.connections.looking() else "no_alerts"}
            if sight.mover == nudger or sight.mover in sight.looking:
                return {"outcome": "looking"}
            if "nudge" in sight.told.of_turn:
                return {"outcome": "already"}
            self._add(sight, sight.mover, "nudge", nudger)
            if await self._note(sight, 0):
                return {"outcome": "sent"}
            await self._clock.sleep(AGAIN_MS // 10)

    async def _see(self, table: Table, watch: Watch) -> _Sight | None:
        """None if it has no subscriber."""
        room = await room_of(self._rooms, table)
        found = await self._store.subscriptions([table.id, *([room.key] if room else [])])
        if ended := [each for each in found if has_ended(each, table, room)]:
            await self._store.unsubscribe(ended)
        if len(ended) == len(found):
            return None
        listeners = defaultdict[int, list[Subscription]](list)
        for each in found:
            for seat in seats_of(each, table, room):
                listeners[seat].append(each)
        version, info, seen_ms = table.history.version, table.info(), self._clock.now_ms()
        to_move, looking = table.to_move, table.connections.looking()
        is_asked = to_move is not None and table.state.seats[to_move].is_played_by_person
        mover = to_move if is_asked and not table.state.is_left_to_default(table.match) else None
        in_game, is_race = table.match.turn if isinstance(table.match, TurnBased) else None, table.race is not None
        past, told = await self._store.past(table.id, version, to_move), Told(**self._json.loads(watch.told))
        # One who waited for another's answer in the middle of their turn must be called back.
        turn = info["status"] if mover is None else f"{past.waits_since} {in_game}"
        if turn != told.turn:
            told.turn, told.of_turn = turn, []
        if info["status"] == "over":
            for its in listeners.values():
                its[:] = [each for each in its if each.at_ms <= past.changed_ms]
        news_ms = past.changed_ms if is_race else past.made_ms  # a race starts with no turn to announce it
        newcomers = {at for at, its in listeners.items() if any(it.at_ms <= news_ms for it in its)}
        has_people = any(seat.is_played_by_person for seat in table.state.seats)
        awaits_bot = mover is None and to_move is not None and has_people and not table.is_full
        return _Sight(watch, version, info, seen_ms, told, mover, looking, listeners, newcomers, awaits_bot)

    def _tell(self, sight: _Sight, now: int) -> bool:
        """Adds the alerts that are to go now. Returns whether any is held back."""
        told, is_owing = sight.told, False
        if now > self._swept_ms + SWEEP_MS:
            self._swept_ms = now
            self._graces = {key: ends for key, ends in self._graces.items() if now < ends + SWEEP_MS}
        told.started = sorted({*told.started, *sight.looking})
        told.minded = [seat for seat in minded(sight.info) if seat in (*told.minded, *sight.looking)]
        news = owed(sight.info, told, sight.mover, sight.newcomers)
        # The mover's comes last, since a shared screen gets only one.
        for seat, kind in sorted(news.items(), key=lambda each: each[0] == sight.mover):
            if not sight.listeners[seat] or (kind == "end" and seat in sight.looking):
                continue
            key = sight.watch.table_id, seat, told.turn
            is_arriving = kind != "end" and seat in sight.newcomers and seat not in told.started
            if seat in sight.looking or (is_arriving and key not in self._graces):
                self._graces[key] = now + GRACE_MS
            if now < self._graces.get(key, now):
                is_owing = True
            else:
                self._add(sight, seat, kind)
        if sight.info["status"] == "over":
            told.ended_ms = told.ended_ms or now
        return is_owing

    def _add(self, sight: _Sight, seat: int, kind: Kind, nudger: int | None = None) -> None:
        told, now = sight.told, self._clock.now_ms()
        is_of_turn = kind not in ("start", "minded", "end")
        worth_ms = sight.info["turn_left_ms"] if is_of_turn else None
        for each in sight.listeners[seat]:
            body = self._json.dumps(shown(sight.info, kind, seat, each.language, nudger)).decode()
            sight.alerts[each.browser] = Alert(
                sight.watch.table_id,
                each.browser,
                each.secret,
                sight.watch.serial + 1,
                told.turn if is_of_turn else "",
                body,
                due_ms=now,
                ends_ms=now + (worth_ms or WORTH_MS),
            )
        sharers = [at for at, its in sight.listeners.items() if its and all(it.browser in sight.alerts for it in its)]
        told.started = sorted({*told.started, *sharers})
        if is_of_turn:
            told.of_turn.append(kind)
        elif kind == "minded":
            told.minded = sorted([*told.minded, seat])

    def _next_look_ms(self, sight: _Sight, now: int) -> int | None:
        if sight.told.ended_ms is not None:
            return sight.told.ended_ms + KEPT_MS
        if sight.awaits_bot:
            return now + BOT_MS
        if sight.mover is None or not sight.listeners[sight.mover] or "timer" in sight.told.of_turn:
            return None
        if (warning_ms := until_warning_ms(sight.info)) is not None:
            return sight.seen_ms + warning_ms
        return WHEN_ATTENDED if sight.info["options"]["turn_seconds"] else None  # a short timer starts with a visit

    async def _note(self, sight: _Sight, due_ms: int | None) -> bool:
        watch = Watch(sight.watch.table_id, sight.watch.serial + 1, sight.version, due_ms, self._written(sight.told))
        return await self._store.note(watch, sight.told.turn, [*sight.alerts.values()])

    def _written(self, told: Told) -> str:
        return self._json.dumps(asdict(told)).decode()
