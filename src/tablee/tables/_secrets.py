"""Ids, tokens and short codes."""

import hashlib
from random import Random

CODE_DIGITS = 8
_ID_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"  # no `-` or `_`, which chat apps cut from the end of a link


def new_id(secrets: Random) -> str:
    """130 random bits."""
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(26))


def is_id(text: str) -> bool:
    return len(text) == 26 and not text.strip(_ID_LETTERS)


def new_token(secrets: Random) -> str:
    return secrets.randbytes(24).hex()


def digest(token: str) -> str:
    """What is stored in a token's place. Tokens are long and random, so a plain hash is enough."""
    return hashlib.sha256(token.encode()).hexdigest()


def new_code(secrets: Random) -> str:
    """Digits, because they sound alike in no language and phones have a keypad for them."""
    return f"{secrets.randrange(10**CODE_DIGITS):0{CODE_DIGITS}}"
