"""Rooms and their results, and the stored end of long turn timers."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("tables", sa.Column("room_key", sa.String(32)))
    op.add_column("tables", sa.Column("turn_ends_ms", sa.BigInteger))
    op.create_index("ix_tables_room_key", "tables", ["room_key"])
    op.create_index("ix_tables_turn_ends_ms", "tables", ["turn_ends_ms"])
    op.create_table(
        "rooms",
        sa.Column("key", sa.String(32), primary_key=True),
        sa.Column("link", sa.String(32), nullable=False),
        sa.Column("code", sa.String(16)),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("at_ms", sa.BigInteger, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.UniqueConstraint("link", name="uq_rooms_link"),
        sa.UniqueConstraint("code", name="uq_rooms_code"),
    )
    op.create_table(
        "results",
        sa.Column("table_id", sa.String(32), primary_key=True),
        sa.Column("room_key", sa.String(32), sa.ForeignKey("rooms.key", name="fk_results_room"), nullable=False),
        sa.Column("game", sa.String(32), nullable=False),
        sa.Column("at_ms", sa.BigInteger, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
    )
    op.create_index("ix_results_in_order", "results", ["room_key", "at_ms", "table_id"])
    op.create_table("uptime", sa.Column("ms", sa.BigInteger, nullable=False))
    op.execute("INSERT INTO uptime (ms) VALUES (0)")
