"""What a designer is told about a pack, in English or in French."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Self

from tablee.core.i18n import Language


class Message(str):
    """An English text that remembers its template, which `french.toml` translates. A value may be a message too."""

    template: str
    values: dict[str, str | int]

    def __new__(cls, template: str, /, **values: str | int) -> Self:
        message = super().__new__(cls, _filled(template, values, "en"))
        message.template, message.values = template, values
        return message

    def __getnewargs_ex__(self) -> tuple[tuple[str], dict[str, str | int]]:
        return (self.template,), self.values


def translated(text: str, language: Language) -> str:
    """Any text but a `Message` is the designer's own, and stays as it is."""
    if language == "en" or not isinstance(text, Message):
        return text
    return _filled(french()[text.template], text.values, language)


@cache
def french() -> dict[str, str]:
    table = tomllib.loads(files("tablee.huns.packs").joinpath("french.toml").read_text(encoding="utf-8"))
    return {english: text.replace(" :", "\u00a0:").replace(" ;", "\u202f;") for english, text in table.items()}


def _filled(template: str, values: dict[str, str | int], language: Language) -> str:
    thousands = "," if language == "en" else "\u202f"
    return template.format_map(
        {
            name: f"{value:,}".replace(",", thousands) if isinstance(value, int) else translated(value, language)
            for name, value in values.items()
        }
    )
