"""A record of any game as a file, and the code of each way in which it can be refused. Its game judges its steps."""

import json
import re
from typing import Any

from tablee.core.match import RECORD_FORMAT, Json, Refused

MAX_BYTES = 4_000_000
MAX_STEPS = 10_000  # more than a file of real steps can hold within its size limit; it bounds the replay's work

_RECORD_KEY = re.compile(rb'"(format|game|steps|action|bots)"\s*:')
_LABEL = re.compile("[^\ud800-\udfff]{0,1000}")  # JSON can spell half a letter, which nothing can then encode


def damaged(message: str) -> Refused:
    return Refused("record_damaged", message[:300])


def record_in(content: bytes, game: str, rules: int) -> Json:
    """A record of that game that this version can read, if it is sound. Raises `Refused`."""
    record = _parsed(content)
    if not isinstance(record, dict) or not isinstance(record.get("game"), str) or "format" not in record:
        raise _foreign()
    if record["game"] != game:
        raise Refused("record_other_game", f"This is a record of {record['game'][:40]!r}, not of {game!r}.")
    for key, ours in (("format", RECORD_FORMAT), ("rules", rules)):
        if type(record.get(key)) is int and record[key] > ours:
            raise Refused("record_too_new", f"Its '{key}' is {record[key]!r:.40}; this server reads up to {ours}.")
    if isinstance(record.get("steps"), list) and len(record["steps"]) > MAX_STEPS:
        raise damaged(f"It has more than {MAX_STEPS:,} steps.")
    return record


def labels_in(record: Json, key: str) -> list[str | None]:
    """Its `names` or its `bots`, once its `players` has been checked. Raises `Refused`."""
    labels = record.get(key)
    if not isinstance(labels, list) or len(labels) != record["players"]:
        raise damaged(f"'{key}' must list {record['players']} players.")
    for seat, label in enumerate(labels):
        if label is not None and not (isinstance(label, str) and _LABEL.fullmatch(label)):
            raise damaged(f"'{key}.{seat}' is not a name.")
    return labels


def cut_short(steps: int) -> Refused:
    return Refused("record_truncated", f"The game has a result, but its steps stop at step {steps}.")


def _foreign() -> Refused:
    return Refused("record_foreign", "This file is not the record of a game.")


def _parsed(content: bytes) -> Any:
    try:
        return json.loads(content)
    except (ValueError, RecursionError) as error:
        raise _unreadable(content, error) from None


def _unreadable(content: bytes, error: Exception) -> Refused:
    truncated = Refused("record_truncated", f"The file stops after {len(content):,} bytes, before its end.")
    match error:
        case json.JSONDecodeError(doc=text) if not text.strip():
            return Refused("record_empty", "This file is empty.")
        case _ if not _RECORD_KEY.search(content.replace(b"\0", b"")):  # UTF-16 has a zero beside each letter
            return _foreign()
        case UnicodeDecodeError() if error.end >= len(error.object):
            return truncated
        case UnicodeDecodeError():
            return Refused("record_encoding", f"Byte {error.start:,} is not {error.encoding.upper()}.")
        case json.JSONDecodeError(doc=text):
            is_open = text.lstrip().startswith("{") and not text.rstrip().endswith("}") and error.msg != "Extra data"
            if is_open or error.pos == len(text):
                return truncated
            return damaged(f"Line {error.lineno}, column {error.colno}: {error.msg}.")
    return damaged("A value is past any depth or length that a record has.")
