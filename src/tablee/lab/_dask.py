"""Spreads numbered chunks of games over a Dask cluster."""

import logging
import operator
import pickle
import pkgutil
import re
import time
import warnings
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import partial
from hashlib import blake2b
from importlib.util import find_spec
from typing import Any, Final

from tablee._build import PACKAGE
from tablee.lab._balance import Executor
from tablee.lab._tally import Tally

_ADDRESS: Final = re.compile(r"((tcp|tls|ws|wss)://)?([\w.-]+|\[[0-9a-fA-F:]+\]):(?P<port>\d{1,5})/?")
_IN_FLIGHT: Final = 4  # chunks for each thread of the cluster
_SAME_VERSION: Final = "install the same version on every worker as on this computer, and restart them"


class ClusterError(Exception):
    """The cluster cannot play the study. The message is whole without a traceback."""


def _edition() -> str:
    """Covers all that a result depends on, since two checkouts with one version number can play differently."""
    digest = blake2b(digest_size=8)
    for pattern in ("core/*", "huns/**/*", "lab/*"):
        files = [path for path in PACKAGE.glob(pattern) if path.suffix in (".py", ".json")]
        for path in sorted(files, key=lambda path: path.parts):
            digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()


# Read at import, so that it describes the code that a long-lived worker runs, even after an upgrade on its disk.
EDITION: Final = _edition()


def on_dask(address: str, patience: float = 10) -> Executor:
    """On the workers of that scheduler. It and its executor raise `ClusterError`.

    `patience` is the seconds to wait for the scheduler or a first worker. Workers that all die get six times as long.
    """
    match = _ADDRESS.fullmatch(address)
    if match is None or not 0 < int(match["port"]) < 1 << 16:
        raise ClusterError(f"{address!r:.80} is not a Dask scheduler's address, such as tcp://127.0.0.1:8786")
    if find_spec("distributed") is None:
        raise ClusterError("a scheduler needs the 'dask' extra; in Tablée's folder, run: uv pip install -e '.[dask]'")
    return partial(_run, address.removesuffix("/"), patience)


def _run(address: str, patience: float, job: Callable[[int], Tally], count: int) -> Iterator[Tally]:
    from distributed import KilledWorker

    with _quiet(), _connect(address, patience) as client:
        try:
            threads = _threads(client, patience)
            if not threads:
                raise ClusterError(f"the scheduler at {address} has no worker; start one with: dask worker {address}")
            _check_workers(client)
            # As bytes, which the scheduler does not open, so that it needs no Tablée.
            sealed = pickle.dumps(partial(_play, EDITION, pickle.dumps(job)))
            waiting: deque[Any] = deque()
            sent = 0
            while sent < count or waiting:
                while sent < count and len(waiting) < _IN_FLIGHT * threads:
                    waiting.append(_submit(client, sealed, sent))
                    sent += 1
                yield _result(client, waiting.popleft(), 6 * patience)
                threads = _threads(client, 0) or threads
        except KilledWorker:
            raise ClusterError("several workers died on the same games; their logs may say why") from None
        except (ImportError, AttributeError) as error:
            raise ClusterError(f"a worker cannot run this version of Tablée ({error}); {_SAME_VERSION}") from None
        except (OSError, CancelledError):
            raise ClusterError(f"the connection to the cluster at {address} was lost") from None


@contextmanager
def _quiet() -> Iterator[None]:
    """Dask logs, with tracebacks, the failures that it recovers from and those that we report."""
    from distributed.versions import VersionMismatchWarning

    logger = logging.getLogger("distributed")
    level = logger.level
    logger.setLevel(logging.CRITICAL + 1)
    try:
        with warnings.catch_warnings(action="ignore", category=VersionMismatchWarning):
            yield
    finally:
        logger.setLevel(level)


def _connect(address: str, patience: float) -> Any:
    from distributed import Client

    try:
        return Client(address, timeout=patience, set_as_default=False)
    except Exception as error:  # what answers may be anything, and Dask has no error of its own for that
        cause = str(error.__cause__ or error).rpartition(">: ")[2] or "no answer in time"
        raise ClusterError(f"no Dask scheduler answers at {address} ({cause:.200})") from None


def _threads(client: Any, patience: float) -> int:
    """Waits that long for there to be any."""
    deadline = time.monotonic() + patience
    while not (threads := sum(client.nthreads().values())) and time.monotonic() < deadline:
        time.sleep(0.2)
    return int(threads)


def _check_workers(client: Any) -> None:
    # A function of the standard library, which even a worker without Tablée can run.
    editions = client.run(pkgutil.resolve_name, f"{__name__}:EDITION", on_error="return")
    others = sorted(worker for worker, found in editions.items() if found != EDITION and not isinstance(found, OSError))
    if others:
        raise ClusterError(
            f"{len(others)} of {len(editions)} workers, such as {others[0]}, have another version of Tablée or none; "
            + _SAME_VERSION
        )


def _submit(client: Any, sealed: bytes, number: int) -> Any:
    """Without `retries`: Dask replays a dead worker's chunks anyway, and a chunk that raised would raise again."""
    from dask.task_spec import Task

    return client.submit(operator.call, Task(None, pickle.loads, sealed), number, pure=False, priority=-number)


def _result(client: Any, future: Any, patience: float) -> Tally:
    """Dask would wait for ever for a worker to come back."""
    from distributed import wait

    while True:
        try:
            with client.as_current():
                wait([future], timeout=1)
            tally: Tally = future.result(timeout=patience)
            return tally
        except TimeoutError:
            if not _threads(client, patience):
                raise ClusterError(f"every worker has left, and none came in {patience:.0f} seconds") from None


def _play(edition: str, job: bytes, number: int) -> Tally:
    """Checks again, for a worker that joined after the start."""
    if edition != EDITION:
        raise ClusterError(f"a worker that joined has another version of Tablée; {_SAME_VERSION}")
    tally: Tally = pickle.loads(job)(number)
    return tally
