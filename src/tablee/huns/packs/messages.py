"""What a designer is told about a pack, in English or in French."""

from typing import Self

from tablee.core.i18n import Language, Translator


class Message(str):
    """An English text from `en.ftl` that remembers its key and values, so that it can be told again in French.

    A value may be a message too. Making one imports Fluent, so make none while all goes well.
    """

    key: str
    values: dict[str, str | int]

    def __new__(cls, key: str, /, **values: str | int) -> Self:
        message = super().__new__(cls, Translator(__package__, "en")(key, **values))
        message.key, message.values = key, values
        return message

    def __getnewargs_ex__(self) -> tuple[tuple[str], dict[str, str | int]]:
        return (self.key,), self.values


class Spelled(str):
    """Words of the vocabulary, which a French message gives in their French spelling."""

    french: str


def translated(text: str, language: Language) -> str:
    """Any text but a `Message` is the designer's own, and stays as it is."""
    if isinstance(text, Spelled) and language == "fr":
        return text.french
    if not isinstance(text, Message):
        return text
    values = {name: translated(each, language) if isinstance(each, str) else each for name, each in text.values.items()}
    return Translator(__package__, language)(text.key, **values)
