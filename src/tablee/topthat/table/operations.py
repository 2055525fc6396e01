"""The replay of a record's file."""

from functools import partial

from tablee.core.record_file import MAX_BYTES
from tablee.operations import Call, Encoded, operation
from tablee.operations.limits import RECORDS
from tablee.topthat.shapes import Recording
from tablee.topthat.table._recording import recording_of_file


@operation("POST topthat/recordings", rate=RECORDS, file_bytes=MAX_BYTES, droppable=True)
async def show_topthat_record(call: Call, file: bytes) -> Encoded[Recording]:
    return await call.work(partial(recording_of_file, file))
