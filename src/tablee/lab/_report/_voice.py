"""The report's phrases and numbers, in one language."""

import tomllib
from collections.abc import Callable
from importlib.resources import files

from tablee.core.i18n import Language
from tablee.lab._results import Estimate


class Voice:
    def __init__(self, language: Language) -> None:
        self.language = language
        phrases = tomllib.loads((files(__package__) / "phrases.toml").read_text(encoding="utf-8"))
        self._phrases: dict[str, str] = {key: phrase[language] for key, phrase in phrases.items()}

    def __call__(self, key: str, *values: object) -> str:
        phrase = self._phrases[key]
        for sign in ":;?%":
            phrase = phrase.replace(f" {sign}", f"\N{NO-BREAK SPACE}{sign}")
        return phrase.format(*values)

    def number(self, value: float, digits: int = 0, sign: str = "") -> str:
        text = f"{value:{sign}z,.{digits}f}".replace("-", "−")
        return text.replace(",", "\N{NO-BREAK SPACE}").replace(".", ",") if self.language == "fr" else text

    def percent(self, share: float, digits: int = 0) -> str:
        return self("percent", self.number(100 * share, digits))

    def fine_percent(self, share: float) -> str:
        return self.percent(share, 1)

    def change(self, share: float, digits: int = 1) -> str:
        """In wins per 100 games, since "points" would be read as the game's own."""
        return self.number(100 * share, digits, "+" if round(100 * share, digits) else "")

    def figure(self, estimate: Estimate, form: Callable[[float], str]) -> tuple[str, str]:
        """The value, and its interval."""
        value, low, high = estimate["value"], estimate["low"], estimate["high"]
        if value is None:
            return "–", self("unmeasured")
        return form(value), self("few") if low is None or high is None else self("between", form(low), form(high))
