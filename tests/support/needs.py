"""Sets up the pages or a program when a test first asks, so that a run of other tests pays for none of it."""

import fcntl
import os
import subprocess
from functools import cache
from pathlib import Path

SCRIPT = Path(__file__).parents[2] / "scripts" / "_need"


@cache
def need(name):
    """Only under scripts/test: pytest by itself installs nothing."""
    if os.environ.get("TABLEE_SET_UP_ON_DEMAND"):
        with SCRIPT.open() as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)  # several workers may ask at once
            subprocess.run([SCRIPT, name], check=True)
