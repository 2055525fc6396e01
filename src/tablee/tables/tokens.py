"""Ids, tokens and short codes."""

import hashlib
from random import Random

CODE_DIGITS = 8
_ID_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"  # no `-` or `_`, which chat apps cut from the end of a link


def new_id(secrets: Random, letters: int = 26) -> str:
    """Five random bits a letter."""
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(letters))


def is_id(text: str) -> bool:
    return len(text) == 26 and not text.strip(_ID_LETTERS)


def new_token(secrets: Random, retry: str | None = None) -> str:
    """A request that is repeated with the same secret `retry` gets the same token, so its answer may be lost."""
    return secrets.randbytes(24).hex() if retry is None else token_from(retry)


def token_from(secret: str) -> str:
    return digest(f"token {secret}")[:48]


def digest(token: str) -> str:
    """What is stored in a token's place. Tokens are long and random, so a plain hash is enough."""
    return hashlib.sha256(token.encode()).hexdigest()


def new_code(secrets: Random, digits: int = CODE_DIGITS) -> str:
    """Digits, because they sound alike in no language and phones have a keypad for them."""
    return f"{secrets.randrange(10**digits):0{digits}}"


def typed_code(typed: str, digits: int = CODE_DIGITS) -> str | None:
    """However it was spaced."""
    code = "".join(character for character in typed if character.isalnum())
    return code if len(code) == digits and code.isascii() else None
