"""Today's schema. Each change to it needs a migration; a test compares the two."""

import sqlalchemy as sa

metadata = sa.MetaData()

tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("game", sa.String(32), nullable=False),
    sa.Column("status", sa.String(16), nullable=False),
    sa.Column("code", sa.String(16)),
    sa.Column("room", sa.Text, nullable=False, key="state"),
    sa.Column("room_key", sa.String(32), index=True),
    sa.Column("turn_ends_ms", sa.BigInteger, index=True),
    sa.UniqueConstraint("code", name="uq_tables_code"),
)

entries = sa.Table(
    "entries",
    metadata,
    sa.Column("table_id", sa.String(32), sa.ForeignKey("tables.id", name="fk_entries_table"), primary_key=True),
    sa.Column("version", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("at_ms", sa.BigInteger, nullable=False),
    sa.Column("to_move", sa.SmallInteger),
    sa.Column("body", sa.Text, nullable=False),
)

packs = sa.Table(
    "packs",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("body", sa.Text, nullable=False),
    sa.Column("at_ms", sa.BigInteger, nullable=False, server_default="0"),  # its latest upload
)

pictures = sa.Table(
    "pictures",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("owner", sa.String(64), nullable=False, index=True),
    sa.Column("at_ms", sa.BigInteger, nullable=False),
    sa.Column("content", sa.LargeBinary, nullable=False),
)

# A finished table's entries, but for its last ones, as compressed JSON.
archives = sa.Table(
    "archives",
    metadata,
    sa.Column("table_id", sa.String(32), sa.ForeignKey("tables.id", name="fk_archives_table"), primary_key=True),
    sa.Column("entries", sa.LargeBinary, nullable=False),
)

rooms = sa.Table(
    "rooms",
    metadata,
    sa.Column("key", sa.String(32), primary_key=True),
    sa.Column("link", sa.String(32), nullable=False),
    sa.Column("code", sa.String(16)),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("at_ms", sa.BigInteger, nullable=False),
    sa.Column("state", sa.Text, nullable=False),
    sa.UniqueConstraint("link", name="uq_rooms_link"),
    sa.UniqueConstraint("code", name="uq_rooms_code"),
)

# Those that a room had before its present one.
links = sa.Table(
    "links",
    metadata,
    sa.Column("link", sa.String(32), primary_key=True),
    sa.Column("room_key", sa.String(32), sa.ForeignKey("rooms.key", name="fk_links_room"), nullable=False, index=True),
)

# With no foreign key to its table, which may be pruned.
results = sa.Table(
    "results",
    metadata,
    sa.Column("table_id", sa.String(32), primary_key=True),
    sa.Column("room_key", sa.String(32), sa.ForeignKey("rooms.key", name="fk_results_room"), nullable=False),
    sa.Column("game", sa.String(32), nullable=False),
    sa.Column("at_ms", sa.BigInteger, nullable=False),
    sa.Column("body", sa.Text, nullable=False),
    sa.Index("ix_results_in_order", "room_key", "at_ms", "table_id"),
)

# One row, once a server has started: where the last one could be reached.
address = sa.Table("address", metadata, sa.Column("url", sa.Text, nullable=False))

# One row: for how long servers have run while a long turn timer did.
uptime = sa.Table("uptime", metadata, sa.Column("ms", sa.BigInteger, nullable=False))

# One row, once a page has asked for it: the private key that signs alerts.
push_key = sa.Table(
    "push_key",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("pem", sa.Text, nullable=False),
)

# The rows of these three are described in `tablee.alerts.store`.
subscriptions = sa.Table(
    "subscriptions",
    metadata,
    sa.Column("scope", sa.String(32), primary_key=True),
    sa.Column("secret", sa.String(64), primary_key=True),
    sa.Column("browser", sa.String(64), primary_key=True, index=True),
    sa.Column("endpoint", sa.Text, nullable=False),
    sa.Column("p256dh", sa.Text, nullable=False),
    sa.Column("auth", sa.Text, nullable=False),
    sa.Column("language", sa.String(8), nullable=False),
    sa.Column("at_ms", sa.BigInteger, nullable=False),
    sa.Column("quiet_ms", sa.BigInteger, nullable=False),
)

watches = sa.Table(
    "watches",
    metadata,
    sa.Column("table_id", sa.String(32), primary_key=True),
    sa.Column("serial", sa.Integer, nullable=False),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("due_ms", sa.BigInteger),
    sa.Column("told", sa.Text, nullable=False),
)

alerts = sa.Table(
    "alerts",
    metadata,
    sa.Column("table_id", sa.String(32), primary_key=True),
    sa.Column("browser", sa.String(64), primary_key=True),
    sa.Column("secret", sa.String(64), nullable=False),
    sa.Column("serial", sa.Integer, nullable=False),
    sa.Column("turn", sa.Text, nullable=False),
    sa.Column("body", sa.Text, nullable=False),
    sa.Column("due_ms", sa.BigInteger, nullable=False),
    sa.Column("ends_ms", sa.BigInteger, nullable=False),
    sa.Column("tries", sa.Integer, nullable=False),
)


def _of_a_place(name: str) -> list[sa.Column[str]]:
    """Such a row is deleted with its table, and with its room."""
    table = sa.ForeignKey("tables.id", name=f"fk_{name}_table", ondelete="CASCADE")
    room = sa.ForeignKey("rooms.key", name=f"fk_{name}_room", ondelete="CASCADE")
    return [
        sa.Column("place", sa.String(32), primary_key=True),
        sa.Column("table_id", sa.String(32), table, index=True),
        sa.Column("room_key", sa.String(32), room, index=True),
    ]


# The latest messages of each table and room.
lines = sa.Table(
    "lines",
    metadata,
    *_of_a_place("lines"),
    sa.Column("at_ms", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("speaker", sa.String(32), nullable=False),
    sa.Column("body", sa.Text, nullable=False),
)

# The tables and rooms whose host has turned talk off.
quiet = sa.Table("quiet", metadata, *_of_a_place("quiet"))
