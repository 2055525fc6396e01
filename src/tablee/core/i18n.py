"""Text in English and French, written in Fluent (https://projectfluent.org), which knows each language's plurals."""

from functools import cache
from importlib.resources import files
from threading import Lock
from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

Language = Literal["en", "fr"]

# A bundle is built, added to and compiled as it is used, none of which two threads may do at once.
_BUNDLES = Lock()


class Text(NamedTuple):
    """A message that is written beside the code that it describes. It may refer to those of a `Translator`'s file."""

    en: str
    fr: str


class Translator(NamedTuple):
    """The messages in a package's `en.ftl` or `fr.ftl`."""

    package: str
    language: Language

    def __call__(self, message: str | Text, /, **values: object) -> str:
        """`message` is an id, with any attribute after a dot. Raises if it, or a value that it needs, is missing."""
        with _BUNDLES:
            bundle = _bundle(self)
            id, _, attribute = (_added(self, message) if isinstance(message, Text) else message).partition(".")
            found = bundle.get_message(id)
            pattern = found.attributes[attribute] if attribute else found.value
            text, errors = bundle.format_pattern(pattern, values)  # type: ignore[arg-type]
        if errors:
            raise errors[0]
        return str(text)


@cache
def _bundle(translator: Translator) -> "FluentBundle":
    from fluent.runtime import FluentBundle, FluentResource  # slow to import, and playing a game needs no text

    bundle = FluentBundle([translator.language], use_isolating=False)
    bundle.add_resource(FluentResource((files(translator.package) / f"{translator.language}.ftl").read_text("utf-8")))
    return bundle


@cache
def _added(translator: Translator, text: Text) -> str:
    from fluent.runtime import FluentResource

    pattern = getattr(text, translator.language)
    id = f"text-{pattern.encode().hex()}"
    _bundle(translator).add_resource(FluentResource(f"{id} = {pattern}"))
    return id
