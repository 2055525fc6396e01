"""A class's operations. Each is a POST, even one that only reads, so that no token is in an address."""

from functools import partial
from random import Random
from typing import Annotated

from annotated_types import Ge, Le, MaxLen

from tablee.core.i18n import Language
from tablee.operations import Call, File, operation
from tablee.operations.limits import RECORDS, Rate
from tablee.operations.shapes import Retry
from tablee.rooms import Assignment, RoomState, assignments
from tablee.tables.tokens import digest, new_token
from tablee.topthat.lessons._lesson import Lesson, lesson_in
from tablee.topthat.lessons._marking import Marks, fault_info, grid_of
from tablee.topthat.lessons._sheet import as_csv
from tablee.topthat.lessons.shapes import JudgedTry, LessonGrid, LessonLevel, ListedLesson, OwnWork
from tablee.topthat.shapes import Stars
from tablee.topthat.stacking.deck import DECK_SIZE

GAME = "topthat"
MAX_DRAWN = 20
MAX_SECONDS = 3600
# Both are for each member, since a class shares one address.
TRIES = Rate(60, 1, "Too many tries. Wait a moment.")
GRIDS = Rate(60, 2, "The results are asked for too often. Wait a moment.")

Notation = Annotated[str, MaxLen(100)]


@operation("POST rooms/{id}/topthat/give", status=201)
async def give_lesson(
    call: Call,
    id: str,
    token: str,
    stars: Stars = "full",
    level: LessonLevel = "mixed",
    count: Annotated[int, Ge(1), Le(MAX_DRAWN)] = 10,
    cards: Annotated[list[Notation], MaxLen(DECK_SIZE)] | None = None,
    retry: Retry = None,
) -> list[ListedLesson]:
    room = await call.rooms.room(id, [token])
    room.state.require_host(token)
    name = digest(new_token(room.services.secrets, retry))[:12]
    make = (
        partial(Lesson.drawn, level, count, stars, Random(name)) if cards is None else partial(Lesson.of, cards, stars)
    )
    new = Assignment(name, GAME, room.services.clock.date_ms(), (await call.tables.workload.in_thread(make)).task())
    await room.change(lambda state: assignments.give(state, token, new))
    return _listed(room.state)


@operation("POST rooms/{id}/topthat/lessons")
async def list_lessons(call: Call, id: str, token: str) -> list[ListedLesson]:
    state = (await call.rooms.room(id, [token])).state
    state.require_host(token)
    return _listed(state)


@operation("POST rooms/{id}/topthat/open")
async def open_lesson(call: Call, id: str, token: str, lesson: str, open: bool = True) -> list[ListedLesson]:
    room = await call.rooms.room(id, [token])
    await room.change(lambda state: assignments.set_open(state, token, GAME, lesson, is_open=open))
    return _listed(room.state)


@operation("POST rooms/{id}/topthat/delete")
async def delete_lesson(call: Call, id: str, token: str, lesson: str) -> list[ListedLesson]:
    room = await call.rooms.room(id, [token])
    await room.change(lambda state: assignments.delete(state, token, GAME, lesson))
    return _listed(room.state)


@operation("POST rooms/{id}/topthat/grid")
async def show_lesson_grid(call: Call, id: str, token: str, lesson: str) -> LessonGrid:
    room = await call.rooms.room(id, [token])
    call.home.limits.spend(GRIDS, f"{room.key} {room.state.require_host(token).id}")
    return await _grid(call, room.state, token, lesson)


@operation("POST rooms/{id}/topthat/grid.csv", rate=RECORDS)
async def export_lesson_grid(call: Call, id: str, token: str, lesson: str, lang: Language = "en") -> File:
    state = (await call.rooms.room(id, [token])).state
    grid = await _grid(call, state, token, lesson)
    names = {member: it.name + f" ({it.twin})" * (it.twin > 1) for member, it in state.people().items() if it}
    return File(await call.tables.workload.in_thread(partial(as_csv, grid, names, lang)), "text/csv")


@operation("POST rooms/{id}/topthat/work")
async def show_own_work(call: Call, id: str, token: str, lesson: str) -> OwnWork:
    task, words = assignments.for_member((await call.rooms.room(id, [token])).state, token, GAME, lesson)
    return Marks(lesson_in(task), words).own_work()


@operation("POST rooms/{id}/topthat/try")
async def try_card(
    call: Call,
    id: str,
    token: str,
    lesson: str,
    card: Annotated[int, Ge(0)],
    stack: Notation,
    seconds: Annotated[int, Ge(0), Le(MAX_SECONDS)],
) -> JudgedTry:
    def hand_in(state: RoomState) -> JudgedTry:
        task, words = assignments.for_member(state, token, GAME, lesson)
        given = lesson_in(task)
        marks, attempt = Marks(given, words), given.checked_try(card, stack, seconds)
        if marks.add(attempt):
            assignments.hand_in(state, token, GAME, lesson, attempt.word())
        return {**marks.own_work(), "faults": [*map(fault_info, given.faults(attempt))]}

    room = await call.rooms.room(id, [token])
    call.home.limits.spend(TRIES, f"{room.key} {room.state.holder(token).id}")
    return await room.change(hand_in)


def _listed(state: RoomState) -> list[ListedLesson]:
    """The latest first."""
    return [{"lesson": it.id, "given_ms": it.given_ms} for it in reversed(state.assignments) if it.game == GAME]


async def _grid(call: Call, state: RoomState, token: str, id: str) -> LessonGrid:
    """A host has a row only if they have tried a card."""
    found = assignments.for_host(state, token, GAME, id)
    lesson = lesson_in(found.task)
    pupils = [each.id for each in state.members if each.id in found.work or each.id not in state.hosts]
    marks = await call.tables.workload.in_slices(Marks(lesson, found.work.get(each, "").split()) for each in pupils)
    return grid_of(lesson, dict(zip(pupils, marks, strict=True)))
