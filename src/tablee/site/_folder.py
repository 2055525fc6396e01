"""Putting a site in a folder that may hold other people's files."""

from collections.abc import Mapping
from pathlib import Path

from tablee.core.files import replacing
from tablee.site._listing import SERVICE_WORKER, hashes_of, listed_in


class CannotWrite(Exception):
    pass


def put(files: Mapping[str, bytes], folder: Path) -> None:
    """Replaces or deletes only what an earlier site lists, and only while it is as it was written."""
    earlier = _earlier_site(folder)
    for name, content in files.items():
        path = folder / name
        if path.exists() and name not in earlier and not _holds(path, hashes_of(name, content)):
            raise _in_the_way(path)
        if path.parent.is_file():
            raise _in_the_way(path.parent)
    # The two files that lead to all the others come last.
    for name in sorted(files, key=lambda name: (name == SERVICE_WORKER, name == "index.html")):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with replacing(folder / name) as draft:
            draft.write_bytes(files[name])
    for name in earlier.difference(files):
        (folder / name).unlink()


def _earlier_site(folder: Path) -> set[str]:
    worker = folder / SERVICE_WORKER
    listed = listed_in(worker.read_bytes()) if worker.is_file() else {}
    inside = (name for name in listed if not Path(name).anchor and ".." not in Path(name).parts)
    return {SERVICE_WORKER, *(name for name in inside if _holds(folder / name, listed[name]))} if listed else set()


def _holds(path: Path, hashes: set[str]) -> bool:
    return path.is_file() and not hashes.isdisjoint(hashes_of(path.name, path.read_bytes()))


def _in_the_way(path: Path) -> CannotWrite:
    return CannotWrite(
        f"{path} is in the way: Tablée did not write it, or it has been changed since. "
        "Move it, or choose another folder. Nothing was written."
    )
