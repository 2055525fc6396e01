"""Holding JSON from outside to a declared shape. The library is pure Python, so a browser makes the same checks."""

import math
from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, TypeVar, get_args, get_origin, get_type_hints

from annotated_types import Ge, Le, MaxLen, MinLen
from cattrs import Converter, transform_error
from cattrs.cols import list_structure_factory, mapping_structure_factory
from cattrs.gen.typeddicts import make_dict_structure_fn
from cattrs.strategies import configure_union_passthrough
from typing_extensions import is_typeddict

from tablee.core.match import Refused

T = TypeVar("T")
_Hook = Callable[[Any, Any], Any]

_KINDS = {str: "text", int: "an integer", float: "a number", bool: "true or false", list: "a list", dict: "an object"}


class Malformed(Refused):
    """It is JSON, but not of the shape that was asked for."""


class _Unfit(Exception):
    pass


def checked(shape: type[T], value: object) -> T:
    """Converts nothing, and leaves out the keys that the shape lacks. Raises `Malformed`, which quotes no value."""
    try:
        return _CONVERTER.structure(value, shape)
    except Exception as error:
        findings = (each.rpartition(" @ ") for each in transform_error(error, "", _cause)[:3])
        said = (f"{place.removeprefix('.') or 'message'}: {cause}"[:300] for cause, _, place in findings)
        raise Malformed("bad_message", "; ".join(said)) from None


def by_type(union: Any) -> dict[str, Any]:
    """The shapes of a union, by each value of their key `type`."""
    return {name: shape for shape in get_args(union) for name in get_args(get_type_hints(shape)["type"])}


def _cause(error: BaseException, shape: Any) -> str:
    if isinstance(error, _Unfit):
        return str(error)
    return "it is missing" if isinstance(error, KeyError) else f"it must be {shape}".replace("typing.Literal", "in ")


def _exactly(value: Any, kind: type) -> Any:
    is_fit = type(value) in (int, float) and abs(value) < math.inf if kind is float else type(value) is kind
    if not is_fit:
        raise _Unfit(f"it must be {_KINDS[kind]}")
    return value


def _bounded(shape: Any) -> _Hook:
    inner, *bounds = get_args(shape)

    def hook(value: Any, _: Any) -> Any:
        size = len(value) if isinstance(value, str | list) else None
        for bound in bounds:  # first, so that a list that is too long is not read
            match bound:
                case MinLen(min_length=least) if size is not None and size < least:
                    raise _Unfit(f"its length must be at least {least}")
                case MaxLen(max_length=most) if size is not None and size > most:
                    raise _Unfit(f"its length must be at most {most}")
                case Ge(ge=low) if isinstance(value, int) and value < low:  # type: ignore[operator]
                    raise _Unfit(f"it must be at least {low}")
                case Le(le=high) if isinstance(value, int) and value > high:  # type: ignore[operator]
                    raise _Unfit(f"it must be at most {high}")
        return _CONVERTER.structure(value, inner)

    return hook


def _container(shape: Any) -> _Hook:
    kind = get_origin(shape)
    hook = (list_structure_factory if kind is list else mapping_structure_factory)(shape, _CONVERTER)
    return lambda value, _: hook(_exactly(value, kind), shape)


def _object(shape: Any) -> _Hook:
    hook, keys = make_dict_structure_fn(shape, _CONVERTER), shape.__required_keys__ | shape.__optional_keys__
    return lambda value, _: hook({key: it for key, it in _exactly(value, dict).items() if key in keys}, shape)


def _is_a(origins: tuple[object, ...], shape: Any) -> bool:
    return get_origin(shape) in origins


_CONVERTER = Converter()
configure_union_passthrough(str | int | float | bool | None, _CONVERTER)
for _kind in (str, int, float, bool):
    _CONVERTER.register_structure_hook(_kind, _exactly)
_CONVERTER.register_structure_hook_factory(partial(_is_a, (list, dict)), _container)
_CONVERTER.register_structure_hook_factory(partial(_is_a, (Annotated,)), _bounded)
_CONVERTER.register_structure_hook_factory(is_typeddict, _object)
