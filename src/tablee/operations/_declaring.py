"""How an operation is declared, and what it may answer."""

import inspect
from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from importlib import import_module
from typing import Any, Generic, NamedTuple, NotRequired, TypeVar

from typing_extensions import TypedDict

from tablee.operations.limits import Rate

T = TypeVar("T")


class Encoded(bytes, Generic[T]):
    """An answer that is JSON already: a worker made it, or it is always the same."""


class File(NamedTuple):
    content: bytes
    media_type: str
    name: str = ""


@dataclass(frozen=True)
class Operation:
    """`run` takes a `Call`, then the fields of the request. Its annotations give their types, and the answer's."""

    name: str
    run: Callable[..., Awaitable[Any]]
    rate: Rate | None
    file_bytes: int
    status: int
    is_droppable: bool
    is_public: bool

    @cached_property
    def fields(self) -> Mapping[str, inspect.Parameter]:
        _, *parameters = inspect.signature(self.run).parameters.values()
        return {each.name: each for each in parameters if each.name != "file"}

    @cached_property
    def request(self) -> Any:
        return self.shape_of(self.fields)

    @property
    def answer(self) -> Any:
        hint = self.run.__annotations__["return"]
        return hint.__args__[0] if getattr(hint, "__origin__", None) is Encoded else hint

    def shape_of(self, names: Iterable[str]) -> Any:
        fields = (self.fields[name] for name in names)
        hints = {it.name: it.annotation if it.default is it.empty else NotRequired[it.annotation] for it in fields}
        return TypedDict(self.run.__name__, hints)  # type: ignore[operator]


def operation(
    name: str,
    *,
    rate: Rate | None = None,
    file_bytes: int = 0,
    status: int = 200,
    droppable: bool = False,
    public: bool = False,
) -> Callable[[Callable[..., Awaitable[Any]]], Operation]:
    """The name is also its route, such as `POST tables/{id}/join`. Each call spends one of the asker's `rate`.

    With `file_bytes`, it takes a `file` of up to that size. One that is `droppable` is cancelled, with its work, when
    its asker leaves, so it must not change a table or a room. One that is `public` is cheap and about no table or room,
    so a browser answers it for its guests too.
    """
    return partial(
        Operation, name, rate=rate, file_bytes=file_bytes, status=status, is_droppable=droppable, is_public=public
    )


def declared_in(modules: Iterable[str]) -> dict[str, Operation]:
    values = (value for module in modules for value in vars(import_module(module)).values())
    return {value.name: value for value in values if isinstance(value, Operation)}
