"""A member has several tokens, a room several hosts and links, and a member's name is kept by their room alone."""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

_rooms = sa.table("rooms", sa.column("key"), sa.column("state"))
_tables = sa.table("tables", sa.column("id"), sa.column("room"), sa.column("room_key"))


def upgrade() -> None:
    op.create_table(
        "links",
        sa.Column("link", sa.String(32), primary_key=True),
        sa.Column("room_key", sa.String(32), sa.ForeignKey("rooms.key", name="fk_links_room"), nullable=False),
    )
    op.create_index("ix_links_room_key", "links", ["room_key"])
    op.create_table("address", sa.Column("url", sa.Text, nullable=False))
    connection = op.get_bind()
    for key, text in connection.execute(_rooms.select()).all():
        try:
            room = _room(json.loads(text))
        except (ValueError, TypeError, KeyError):
            continue  # a damaged room stays as it is, and must not keep the others shut
        connection.execute(_rooms.update().filter_by(key=key).values(state=json.dumps(room)))
        for id, state, _ in connection.execute(_tables.select().filter_by(room_key=key)).all():
            try:
                table = _table(json.loads(state), is_origin=id == room["origin"])
            except (ValueError, TypeError, KeyError):
                continue
            connection.execute(_tables.update().filter_by(id=id).values(room=json.dumps(table)))


def _room(room: Any) -> Any:
    for member in room["members"]:
        secret = member.pop("secret")
        member["secrets"], member["comes_from"] = ([secret], None) if secret else ([], room["origin"])
    host, gone = room.pop("host"), set(room.pop("renamed")) - {member["id"] for member in room["members"]}
    return room | {"hosts": [host] if host else [], "gone": sorted(gone)}


def _table(table: Any, *, is_origin: bool) -> Any:
    for seat in table["seats"]:
        if seat["member"] is not None:
            seat["name"] = None
    return table | {"is_adopted": is_origin}
