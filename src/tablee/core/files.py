"""Writing a file whole or not at all."""

import errno
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def replacing(path: Path, mode: int = 0o666) -> Iterator[Path]:
    """An empty draft, which takes the file's place if the block succeeds. A file that exists keeps its mode."""
    if path.exists() and not path.is_file():
        yield path  # a pipe or a device has nothing to lose, and must stay what it is
        return
    target = path.resolve()
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
    draft = target.with_name(f".tablee-{secrets.token_hex(8)}")
    draft.touch(mode, exist_ok=False)
    try:
        if target.exists():
            shutil.copymode(target, draft)
        yield draft
        with draft.open("r+b") as written:
            os.fsync(written)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
