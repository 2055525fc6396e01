"""A table that was saved on one device, as it arrives on another. It never takes the place of a move stored here."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from tablee.tables._keeping.tables import Tables
from tablee.tables._table.history import bodies_of, replayed
from tablee.tables._table.state import TableState
from tablee.tables.failures import damaged, using_storage
from tablee.tables.people import Actor
from tablee.tables.store import Entry, Header
from tablee.tables.tokens import digest, is_id, new_id


class Arrival(NamedTuple):
    """What to store, in one transaction."""

    header: Header
    entries: list[Entry]  # those that are not stored yet
    seats: list[int]  # that the token holds


async def arrival(tables: Tables, header: Header, entries: Sequence[Entry], token: str) -> Arrival:
    """Gives every person's seat to that token. Of two copies, the longer stands; if they parted, both do."""
    json, table_id = tables.services.json, header.id
    try:
        rules, state = tables.rules_of(header.game), TableState.loads(json, header)
        bodies = list(bodies_of(json.loads, entries))
        if not is_id(table_id):
            raise ValueError("the id is not one of ours")
    except Exception as error:  # a file may hold anything
        raise damaged(table_id, error) from None

    def replays() -> bool:
        try:
            replayed(rules, bodies, None)
        except Exception:
            return False
        return True

    while True:
        with using_storage():
            here, ours = await tables.services.store.read(table_id) or (None, [])
        if here is None:
            break
        parted = [theirs for each, theirs in zip(ours, entries, strict=False) if each[1:] != theirs[1:]]
        if not parted and len(entries) <= len(ours):
            state = TableState.loads(json, here)
            break
        if not parted and replays():
            break
        # The same file always leads to the same copy, so loading it twice adds nothing.
        table_id = new_id(Random(f"{table_id} {(parted or entries)[0][1:]}"))

    state.devices, state.host, state.founder = [digest(token)], 0, 0
    for seat in state.seats:
        seat.device, seat.also = None if seat.device is None else 0, []
    new = [entry._replace(table_id=table_id) for entry in entries[len(ours) :]]
    return Arrival(state.header(json, table_id, rules.name, None), new, state.seats_of(Actor(0)))
