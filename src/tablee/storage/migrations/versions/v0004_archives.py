"""Finished games are stored compressed. Those that ended earlier stay as they are."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "archives",
        sa.Column("table_id", sa.String(32), sa.ForeignKey("tables.id", name="fk_archives_table"), primary_key=True),
        sa.Column("entries", sa.LargeBinary, nullable=False),
    )
