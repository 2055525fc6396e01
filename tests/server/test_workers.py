import asyncio
from concurrent.futures import BrokenExecutor
from functools import partial

import pytest

from tablee.server._services import _workers


def test_a_job_that_is_stuck_fails_and_lets_the_next_one_run():
    async def check():
        workers = _workers.WorkerProcess(seconds=0.5)
        with pytest.raises(BrokenExecutor):
            await workers.run(partial(sum, range(10**15)))  # it never lets another thread run
        assert await workers.run(partial(sum, range(4))) == 6
        workers.close()

    asyncio.run(check())
