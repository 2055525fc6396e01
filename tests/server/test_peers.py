"""What PostgreSQL's peers promise each other, without a server around them."""

import asyncio
from contextlib import asynccontextmanager

import sqlalchemy as sa

from tablee.storage import SqlStore
from tablee.tables.store import Conflict, Entry, Header, StorageError


class Ear:
    def __init__(self):
        self.news = asyncio.Queue()

    def hear(self, table_id, news):
        self.news.put_nowait(news)

    def rejoin(self):
        pass

    def set_clock(self, now_ms, error_ms):
        pass


@asynccontextmanager
async def two_stores(url):
    """The ear is the second store's."""
    first, second, ear = SqlStore(url), SqlStore(url), Ear()
    try:
        async with asyncio.timeout(30), first.peers.joined(Ear()), second.peers.joined(ear):
            yield first, second, ear
    finally:
        await first.close()
        await second.close()


def test_news_that_changes_and_changes_back_ends_as_it_was_last_told(postgres):
    async def check():
        async with two_stores(postgres.new_database()) as (first, _, ear):
            for pieces in (2, 3, 2, None):
                first.peers.tell("t", {"pieces": pieces})
            heard = []
            while (pieces := (await ear.news.get())["pieces"]) is not None:
                heard.append(pieces)
            assert heard[-1] == 2

    asyncio.run(check())


def test_a_claim_that_is_cancelled_half_way_is_given_up(postgres):
    async def check():
        async with two_stores(postgres.new_database()) as (first, second, _):
            for turns in range(1, 6):
                claim = asyncio.create_task(first.peers.claim(f"t{turns}"))
                for _ in range(turns):
                    await asyncio.sleep(0)
                if claim.cancel():
                    await first.peers.claim("another")  # waits its turn behind the cancelled one
                    while not await second.peers.claim(f"t{turns}"):
                        await asyncio.sleep(0.05)
                    assert not first.peers.holds(f"t{turns}")

    asyncio.run(check())


def test_peers_link_up_through_a_url_with_a_space_in_it(postgres):
    async def check():
        url = postgres.new_database()
        async with two_stores(url + ("&" if "?" in url else "?") + "options=-c%20work_mem%3D8MB") as (first, _, _):
            assert await first.peers.claim("t")

    asyncio.run(check())


def test_a_writer_that_freezes_in_mid_commit_loses_its_lock(postgres):
    async def check():
        async with two_stores(postgres.new_database()) as (first, second, _):
            frozen = first._threads._engine.connect()
            first.peers.announce(frozen, [("t", 0)])
            refusals = 0
            while await second.read("t") is None:
                try:
                    await second.append(Entry("t", 0, 0, None, "{}"), Header("t", "huns", "lobby", None, "{}"))
                except StorageError:
                    refusals += 1
            frozen.invalidate()
            assert refusals > 0

    asyncio.run(check())


def test_an_entry_that_a_peer_stored_first_costs_its_batch_no_second_transaction(postgres):
    async def check():
        async with two_stores(postgres.new_database()) as (first, second, _):
            for name in "abc":
                await first.append(Entry(name, 0, 0, None, "{}"), Header(name, "huns", "lobby", None, "old"))
            await first.append(Entry("b", 1, 0, None, "first"))
            begun = []
            sa.event.listen(second._threads._engine, "begin", begun.append)
            writes = [(Entry(name, 1, 0, None, "second"), Header(name, "huns", "lobby", None, "new")) for name in "abc"]
            results = await asyncio.gather(*(second.append(*write) for write in writes), return_exceptions=True)
            assert [isinstance(result, Conflict) for result in results] == [False, True, False]
            assert len(begun) == 1
            stored = [await first.read(name, after=0) for name in "abc"]
            found = [(header.state, entry.body) for header, (entry,) in stored]
            assert found == [("new", "second"), ("old", "first"), ("new", "second")]

    asyncio.run(check())
