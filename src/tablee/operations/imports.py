"""Taking in a room's file, on a home that anyone can ask."""

from tablee.core.match import Refused
from tablee.operations._declaring import operation
from tablee.operations._home import Call
from tablee.operations.limits import Bucket, Rate
from tablee.rooms import arrivals
from tablee.rooms.shapes import ArrivedRoom

MAX_BYTES = 20_000_000
MAX_TABLES = 300
IMPORTS = Rate(10, 1 / 180, "Too many room files. Wait a few minutes.")


@operation("POST rooms/import", rate=IMPORTS, file_bytes=MAX_BYTES, status=201)
async def import_room(call: Call, file: bytes) -> ArrivedRoom:
    """Each import makes a new room. It counts as a new table, and so does each of its games."""
    limits, spent = call.home.limits, list[Bucket]()
    saved = await arrivals.read(call.rooms, file, MAX_TABLES)
    try:
        for _ in range(1 + len(saved.tables)):
            spent.append(limits.spend(limits.new_tables, call.asker))
        arrived = await arrivals.found_anew(call.rooms, saved)
    except Refused:
        for bucket in spent:
            bucket.give_back()
        raise
    await call.home.talk.take_in(await call.rooms.by_key(arrived["key"]), is_quiet=saved.is_quiet)
    return arrived
