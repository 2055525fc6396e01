"""When to look for reference cycles.

Python's own schedule counts objects, and a busy server makes many that need no collector: it would stall every table
several times a minute and free nothing. So the server collects only once its heap has really grown.
"""

import asyncio
import gc
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

GROWTH = 1.5
LOOK_SECONDS = 1.0


@asynccontextmanager
async def collecting_on_growth() -> AsyncIterator[None]:
    gc.freeze()  # libraries' objects never die, so they need no scanning
    gc.disable()
    collector = asyncio.create_task(_collect_on_growth())
    try:
        yield
    finally:
        collector.cancel()
        gc.enable()


async def _collect_on_growth() -> None:
    least = sys.getallocatedblocks()
    while True:
        await asyncio.sleep(LOOK_SECONDS)
        blocks = sys.getallocatedblocks()
        least = min(least, blocks)
        if blocks >= GROWTH * least:
            gc.collect()
            least = sys.getallocatedblocks()
