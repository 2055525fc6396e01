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
    """Words that a French message gives in French, such as those of the vocabulary or a card's name."""

    french: str


def both(english: str, french: str) -> Spelled:
    text = Spelled(english)
    text.french = french
    return text


def shown(text: str) -> str:
    """The start of a designer's text, with any control character escaped."""
    return "".join(each if each.isprintable() or each in "\u00a0\u202f" else repr(each)[1:-1] for each in text[:60])


def quoted(text: str) -> Message:
    """Between the quotation marks of the reader's language."""
    return Message("quoted", text=both(shown(text), shown(text.french)) if isinstance(text, Spelled) else shown(text))


def translated(text: str, language: Language) -> str:
    """Any text but a `Message` is the designer's own, and stays as it is."""
    if isinstance(text, Spelled) and language == "fr":
        return text.french
    if not isinstance(text, Message):
        return text
    values = {name: translated(each, language) if isinstance(each, str) else each for name, each in text.values.items()}
    return Translator(__package__, language)(text.key, **values)
