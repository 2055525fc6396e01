"""How many Huns tables one server process holds, beside a bare WebSocket echo on the same stack.

python -m benchmarks.load [--tables 500] [--seconds 30] [--stored 100000]
python -m benchmarks.load --postgresql URL --tables 100
"""

import argparse
import asyncio
import gc
import random
import resource
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

import uvloop

from benchmarks.load.archive import fill, play_one_race
from benchmarks.load.crowd import Crowd, Figures, Table
from benchmarks.load.echo import round_trips_a_second
from benchmarks.load.process import running, tablee_serve

P99_TARGET_MS = 100
FINISHED_GAMES = 20


def show(label: str, figures: Figures) -> None:
    print(
        f"{label:<28}{figures.moves_a_second:>8.0f}{figures.p50_ms:>9.1f}{figures.p99_ms:>9.1f}"
        f"{figures.cpu_ms_a_move:>10.2f}{figures.megabytes:>7.0f}{figures.bytes_a_seat:>7.0f}",
        flush=True,
    )


async def capacity(folder: Path, tables: int, seconds: int) -> None:
    with tablee_serve(folder / "capacity.db") as server:
        async with Crowd([server], tables) as crowd:
            await crowd.scatter()
            show(f"{tables} tables, 1 move/s", await crowd.play(1, seconds))
            for rate in (1.5, 2, 2.5, 3, 4, 6):
                figures = await crowd.play(rate, seconds / 3)
                show(f"{tables} tables, {rate} moves/s", figures)
                if figures.p99_ms > P99_TARGET_MS:
                    break
            show(f"{tables} tables, flat out", await crowd.play(None, seconds / 3))
    with running([sys.executable, "-m", "benchmarks.load.echo"]) as echo:
        print(f"{'bare echo, flat out':<28}{await round_trips_a_second(echo, tables, seconds / 3):>8.0f}", flush=True)


async def ageing(folder: Path, stored: int, seconds: int) -> None:
    for games in (100, stored):
        database = folder / f"{games}.db"
        with tablee_serve(database) as server:
            await play_one_race(server)
        fill(database, games)
        label = f"{games} stored, {database.stat().st_size >> 20} MB"
        with tablee_serve(database) as server:
            async with Crowd([server], 200) as crowd:
                show(label, await crowd.play(1, seconds / 2))


async def sharing(url: str, tables: int, seconds: int) -> None:
    for label, processes, spread in (("one", 1, False), ("two, by table", 2, False), ("two, spread", 2, True)):
        with ExitStack() as stack:
            servers = [stack.enter_context(tablee_serve(url)) for _ in range(processes)]
            async with Crowd(servers, tables, spread=spread) as crowd:
                show(f"{label}, 1 move/s", await crowd.play(1, seconds / 2))
                show(f"{label}, flat out", await crowd.play(None, seconds / 3))


async def storage(folder: Path) -> None:
    with tablee_serve(database := folder / "storage.db") as server:
        tables = [Table([server], random.Random(number)) for number in range(FINISHED_GAMES)]
        await asyncio.gather(*(table.play_a_game() for table in tables))
    print(f"A finished four-seat game takes {database.stat().st_size / FINISHED_GAMES / 1000:.0f} kB of the file.")


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--seconds", type=int, default=30)
    parser.add_argument("--stored", type=int, default=100_000, help="0 skips this part; 100,000 games take 2 GB")
    parser.add_argument("--postgresql", metavar="URL", help="measure one and two processes on this empty database")
    flags = parser.parse_args()
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 10_240), hard))
    gc.disable()  # a pause of this process would be counted as the server's
    print(f"{'':<28}{'moves/s':>8}{'p50 ms':>9}{'p99 ms':>9}{'CPU ms':>10}{'MB':>7}{'bytes':>7}")
    if flags.postgresql:
        await sharing(flags.postgresql, flags.tables, flags.seconds)
        return
    # Beside the checkout, since /tmp is often in memory, where a sync costs nothing.
    with tempfile.TemporaryDirectory(dir=".", prefix=".load-") as folder:
        await capacity(Path(folder), flags.tables, flags.seconds)
        await storage(Path(folder))
        if flags.stored:
            await ageing(Path(folder), flags.stored, flags.seconds)


with asyncio.Runner(loop_factory=uvloop.new_event_loop) as runner:
    runner.run(main())
