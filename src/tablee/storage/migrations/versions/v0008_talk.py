"""Talk: the latest messages, and the places where it is turned off."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    said: list[sa.schema.SchemaItem] = [
        sa.Column("at_ms", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("speaker", sa.String(32), nullable=False),
        sa.Column("body", sa.Text, nullable=False),
    ]
    for name, columns in (("lines", said), ("quiet", [])):
        table = sa.ForeignKey("tables.id", name=f"fk_{name}_table", ondelete="CASCADE")
        room = sa.ForeignKey("rooms.key", name=f"fk_{name}_room", ondelete="CASCADE")
        op.create_table(
            name,
            sa.Column("place", sa.String(32), primary_key=True),
            sa.Column("table_id", sa.String(32), table, index=True),
            sa.Column("room_key", sa.String(32), room, index=True),
            *columns,
        )
