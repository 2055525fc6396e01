"""Whom a subscription's token stands for now."""

from tablee.alerts.store import Subscription
from tablee.rooms import Room, Rooms
from tablee.tables import Table
from tablee.tables.people import Actor


async def room_of(rooms: Rooms, table: Table) -> Room | None:
    return await rooms.if_stored(table.state.room) if table.state.room else None


def seats_of(subscription: Subscription, table: Table, room: Room | None) -> list[int]:
    secrets = [subscription.secret]
    device = table.state.known_device(secrets)
    return table.state.seats_of(room.actor_at(table, secrets) if room and device is None else Actor(device))


def has_ended(subscription: Subscription, table: Table, room: Room | None) -> bool:
    if room is not None and subscription.scope == room.key:
        return room.state.with_secret(subscription.secret) is None
    return not seats_of(subscription, table, room)
