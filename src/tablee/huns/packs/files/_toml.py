"""A pack as TOML: a list of wagons, then a table for each card."""

import json
import re
import tomllib
from collections.abc import Mapping
from typing import Any, Final

from tablee.huns.packs.messages import both
from tablee.huns.packs.problems import Mistake

_MAX_DOTS: Final = 2000
_TEXT_OR_COMMENT: Final = re.compile(
    r'''"""(?:[^"\\]|\\[\s\S]|"(?!""))*+"{0,5}|"(?:[^"\\\n]|\\.)*+"?'''
    r"""|'''(?:[^']|'(?!''))*+'{0,5}|'[^'\n]*+'?|#[^\n]*"""
)


def read(text: str) -> dict[str, Any]:
    # Text pasted from a word processor may have no-break spaces around its keys.
    text = re.sub(f"({_TEXT_OR_COMMENT.pattern})|[\u00a0\u202f]", lambda found: found[1] or " ", text)
    # TOML wants a key with an accent, such as `déclencheur`, in quotation marks.
    text = re.sub(rf"{_TEXT_OR_COMMENT.pattern}|(?<![\w-])([\w-]++)(?= *=)", _quoted_key, text)
    # The parser's time and memory grow with the square of a dotted key's length.
    if _TEXT_OR_COMMENT.sub("", text).count(".") > _MAX_DOTS:
        raise Mistake("too-many-dots", limit=_MAX_DOTS)
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise Mistake("toml-too-deep") from None
    except ValueError as error:
        place = re.search(r"line (\d+), column (\d+)\)$", str(error))
        where = f"la ligne {place[1]}, colonne {place[2]}" if place else "la fin du fichier"
        french = f"vérifiez {where}\u202f; un texte s’écrit entre guillemets droits, et une clé une seule fois"
        raise Mistake("not-toml", cause=both(str(error)[-200:], french)) from None


def _quoted_key(found: re.Match[str]) -> str:
    return f'"{found[1]}"' if found[1] and not found[1].isascii() else found[0]


def write(data: Mapping[str, Any]) -> bytes:
    lines = [_pair("name", data["name"])]
    if own := data.get("own_columns"):
        lines.append(f"own_columns = {_value(own)}")
    lines += ["", "wagons = ["]
    lines += [f"  {{ {', '.join(_pair(*cell) for cell in row.items())} }}," for row in data["wagons"]]
    lines.append("]")
    for row in data["cards"]:
        lines += ["", "[[cards]]", *(_pair(*cell) for cell in row.items())]
    return "\n".join([*lines, ""]).encode()


def _pair(column: str, cell: str) -> str:
    key = column if re.fullmatch(r"[A-Za-z0-9_-]+", column) else _value(column)
    is_number = column in ("copies", "players", "slots") and cell.isdigit()
    return f"{key} = {cell if is_number else _value(cell)}"


def _value(value: str | list[str]) -> str:
    """A pack's only control character is the line feed, and so JSON's strings are TOML's."""
    return json.dumps(value, ensure_ascii=False)
