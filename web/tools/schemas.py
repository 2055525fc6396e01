"""Prints the JSON schema of every `shapes.py` in the package, by the name of its folder."""

import importlib
import json
import sys
from pathlib import Path
from typing import Any, get_origin

from pydantic import BaseModel, TypeAdapter
from pydantic.json_schema import GenerateJsonSchema
from typing_extensions import is_typeddict

import tablee


class WithoutFieldTitles(GenerateJsonSchema):
    """A title on each field would become one TypeScript alias for each field."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def is_class_shape(value: Any) -> bool:
    return is_typeddict(value) or (isinstance(value, type) and issubclass(value, BaseModel))


def schema_of(module_name: str) -> dict[str, Any]:
    """One definition for each public class and type alias of the module."""
    shapes = {
        name: value
        for name, value in vars(importlib.import_module(module_name)).items()
        if not name.startswith("_")
        and (get_origin(value) is not None or (is_class_shape(value) and value.__module__.startswith("tablee")))
    }
    roots, schema = TypeAdapter.json_schemas(
        [(name, "validation", TypeAdapter(shape)) for name, shape in shapes.items()],
        schema_generator=WithoutFieldTitles,
    )
    return {"$defs": {name: root for (name, _), root in roots.items()} | schema.get("$defs", {})}


if __name__ == "__main__":
    folders = sorted(path.parent.name for path in Path(tablee.__file__).parent.glob("*/shapes.py"))
    json.dump({folder: schema_of(f"tablee.{folder}.shapes") for folder in folders}, sys.stdout)
