"""A record's file, however an editor saved it."""

import json
import re
from typing import Any

import orjson

from tablee.core.match import Refused

_RECORD_KEY = re.compile(r'"(format|game|steps|action|bots)"\s*:')


def foreign() -> Refused:
    return Refused("record_foreign", "This file is not the record of a game.")


def parse_record(content: bytes) -> Any:
    encoding = json.detect_encoding(content)
    text = content.decode(encoding, "replace")
    if not text.strip():
        raise Refused("record_empty", "This file is empty.")
    if not _RECORD_KEY.search(text):
        raise foreign()
    truncated = Refused("record_truncated", f"The file stops after {len(content):,} bytes, before its end.")
    try:
        return orjson.loads(content.decode(encoding))
    except UnicodeDecodeError as error:
        if error.end >= len(error.object):
            raise truncated from None
        raise Refused("record_encoding", f"Byte {error.start:,} is not {encoding.upper()}.") from None
    except orjson.JSONDecodeError as error:
        if "end of data" in error.msg:
            raise truncated from None
        raise Refused("record_damaged", f"Line {error.lineno}, column {error.colno}: {error.msg}.") from None
