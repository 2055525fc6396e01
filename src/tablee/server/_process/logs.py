"""The log, on standard error: a line for people, or an object for programs, for each event."""

import json
import logging
from datetime import UTC, datetime

_STANDARD = {*vars(logging.makeLogRecord({})), "message", "color_message"}


class _Formatter(logging.Formatter):
    def __init__(self, *, as_json: bool) -> None:
        super().__init__()
        self._as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        fields = {key: value for key, value in vars(record).items() if key not in _STANDARD}
        trace = self.formatException(record.exc_info) if record.exc_info else ""
        if self._as_json:
            event = {"time": time, "level": record.levelname.lower(), "message": record.getMessage(), **fields}
            return json.dumps({**event, "process": record.process} | ({"trace": trace} if trace else {}), default=str)
        details = [f"{key}={json.dumps(value, default=str)}" for key, value in fields.items()]
        return f"{' '.join([time, record.levelname, *record.getMessage().split(), *details])}\n{trace}".rstrip()


def start_logging(log_format: str, level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter(as_json=log_format == "json"))
    # Libraries stay at warnings: below that, uvicorn logs addresses, and a table's address is its invitation.
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("tablee").setLevel(level.upper())
