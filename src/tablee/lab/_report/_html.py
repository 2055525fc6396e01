"""Builds markup in which every plain string stays text."""

from html import escape


class Html(str):
    """Markup that is already safe."""


def tag(name: str, *children: str, **attributes: object) -> Html:
    """`class_` stands for `class`, and `aria_label` for `aria-label`."""
    pairs = "".join(f' {key.rstrip("_").replace("_", "-")}="{escape(str(value))}"' for key, value in attributes.items())
    return Html(f"<{name}{pairs}>{join(*children)}</{name}>")


def join(*children: str) -> Html:
    return Html("".join(child if isinstance(child, Html) else escape(child) for child in children))
