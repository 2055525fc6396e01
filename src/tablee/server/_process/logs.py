"""The log, on standard error: a line for people, or an object for programs, for each event."""

import json
import logging
import re
from datetime import UTC, datetime

_STANDARD = {*vars(logging.makeLogRecord({})), "message", "color_message"}
# A web address past its host, an id, and any long word with a digit, such as a token or part of a push endpoint.
_SECRET = re.compile(r"(https?://[^\s/]+/)[^\s'\"]+|\b(?:[a-z]{26}\b|(?=[\w-]{0,64}\d)[\w-]{24,})", re.ASCII)


def _discreet(text: object) -> str:
    """An error's own words can quote anything, such as the key that it did not find."""
    return _SECRET.sub(r"\1[hidden]", str(text))


class _Formatter(logging.Formatter):
    def __init__(self, *, as_json: bool) -> None:
        super().__init__()
        self._as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        fields = {
            key: value if isinstance(value, int | float | None) else _discreet(value)
            for key, value in vars(record).items()
            if key not in _STANDARD
        }
        message = _discreet(record.getMessage())
        trace = _discreet(self.formatException(record.exc_info)) if record.exc_info else ""
        if self._as_json:
            event = {"time": time, "level": record.levelname.lower(), "message": message, **fields}
            return json.dumps({**event, "process": record.process} | ({"trace": trace} if trace else {}))
        details = [f"{key}={json.dumps(value)}" for key, value in fields.items()]
        return f"{' '.join([time, record.levelname, *message.split(), *details])}\n{trace}".rstrip()


def start_logging(log_format: str, level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter(as_json=log_format == "json"))
    # Libraries stay at warnings: below that, uvicorn logs addresses, and a table's address is its invitation.
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("tablee").setLevel(level.upper())
