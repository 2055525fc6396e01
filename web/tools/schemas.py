"""Prints a JSON schema for each package's `shapes.py` files, and one, `calls`, for the operations."""

import importlib
import json
import sys
from pathlib import Path
from typing import Any, Literal, get_origin

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema
from typing_extensions import TypedDict, is_typeddict

import tablee
from tablee.browser._door import is_for_guests
from tablee.operations import File, declared_in, every_operation, playing_operations

ROOT = Path(tablee.__file__).parent


class WithoutFieldTitles(GenerateJsonSchema):
    """A title on each field would become one TypeScript alias for each field."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def shapes_in(package: Path) -> dict[str, Any]:
    """Each public class and type alias."""
    modules = [".".join(path.relative_to(ROOT.parent).with_suffix("").parts) for path in package.rglob("shapes.py")]
    return {
        name: value
        for module in sorted(modules)
        for name, value in vars(importlib.import_module(module)).items()
        if not name.startswith("_") and (get_origin(value) is not None or is_typeddict(value))
    }


def calls() -> dict[str, Any]:
    operations = every_operation() | declared_in(["tablee.browser.arrivals"])
    described = {
        name: TypedDict(
            f"{it.run.__name__}_call", {"request": it.request, "answer": None if it.answer is File else it.answer}
        )
        for name, it in operations.items()
    }
    for_guests = tuple(name for name, it in playing_operations().items() if is_for_guests(it))
    return {"Operations": TypedDict("Operations", described), "GuestCall": Literal[for_guests]}


def schema_of(shapes: dict[str, Any]) -> dict[str, Any]:
    roots, schema = TypeAdapter.json_schemas(
        [(name, "validation", TypeAdapter(shape)) for name, shape in shapes.items()],
        schema_generator=WithoutFieldTitles,
    )
    return {"$defs": {name: root for (name, _), root in roots.items()} | schema.get("$defs", {})}


if __name__ == "__main__":
    found = {package.name: shapes for package in ROOT.iterdir() if (shapes := shapes_in(package))} | {"calls": calls()}
    json.dump({name: schema_of(shapes) for name, shapes in found.items()}, sys.stdout)
