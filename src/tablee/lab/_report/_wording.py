"""The report's phrases and numbers, in one language."""

from collections.abc import Callable

from tablee.core.i18n import Language, Translator
from tablee.lab._results import Estimate


class Wording:
    def __init__(self, language: Language) -> None:
        self.language = language

    def __call__(self, key: str, /, **values: object) -> str:
        return Translator(__package__, self.language)(key, **values)

    def number(self, value: float, digits: int = 0, sign: str = "") -> str:
        text = f"{value:{sign}z,.{digits}f}".replace("-", "−")
        return text.replace(",", "\N{NO-BREAK SPACE}").replace(".", ",") if self.language == "fr" else text

    def percent(self, share: float, digits: int = 0) -> str:
        return self("percent", number=self.number(100 * share, digits))

    def fine_percent(self, share: float) -> str:
        return self.percent(share, 1)

    def change(self, share: float, digits: int = 1) -> str:
        """In wins per 100 games, since "points" would be read as the game's own."""
        return self.signed(100 * share, digits)

    def signed(self, value: float, digits: int = 1) -> str:
        return self.number(value, digits, "+" if round(value, digits) else "")

    def figure(self, estimate: Estimate, form: Callable[[float], str]) -> tuple[str, str]:
        """The value, and its interval."""
        value, low, high = estimate["value"], estimate["low"], estimate["high"]
        if value is None:
            return "–", self("unmeasured")
        return form(value), self("few") if low is None or high is None else self(
            "between", low=form(low), high=form(high)
        )
