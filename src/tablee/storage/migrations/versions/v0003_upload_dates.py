"""When each pack was last uploaded. Those already stored count from today."""

import time

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("packs", sa.Column("at_ms", sa.BigInteger, nullable=False, server_default="0"))
    op.execute(sa.text("UPDATE packs SET at_ms = :now").bindparams(now=int(1000 * time.time())))
