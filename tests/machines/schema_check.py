"""Check a synthesized stack against provider schemas, nested attributes included.

`tofu validate` cannot stand in for this: it needs the provider, and it drops an unknown key of a nested attribute
without a word.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

Json = dict[str, Any]

SCHEMAS = Path(__file__).parents[2] / "imports/schemas"
META_ARGUMENTS = {
    "//",
    "alias",
    "connection",
    "count",
    "depends_on",
    "for_each",
    "lifecycle",
    "provider",
    "provisioner",
}
PRIMITIVES: dict[str, tuple[type, ...]] = {"string": (str,), "number": (int, float), "bool": (bool,)}
SECTIONS = {"resource": "resource_schemas", "data": "data_source_schemas"}
REFERENCE = re.compile(r"(?<![\w.])(data\.)?([a-z0-9]+_\w+)\.([\w-]+)\.(\w+)")


@cache
def load_schemas(*files: Path) -> Json:
    """Return schemas by provider name, from `providers schema -json` files; by default those of the bindings."""
    return {
        address.rsplit("/", 1)[1]: schema
        for file in files or sorted(SCHEMAS.glob("*.json"))
        for address, schema in json.loads(file.read_text())["provider_schemas"].items()
    }


def schema_problems(document: Json, schemas: Json | None = None) -> list[str]:
    """Return each place where the document does not fit. Providers without a schema are not checked."""
    schemas = schemas or load_schemas()
    problems: list[str] = []
    for name, configurations in document.get("provider", {}).items():
        for body in configurations if name in schemas else ():
            problems += _block(_arguments(body), schemas[name]["provider"]["block"], f"provider.{name}")
    for section in SECTIONS:
        for type_name, bodies in document.get(section, {}).items():
            if type_name.split("_")[0] not in schemas:
                continue
            block = _lookup(schemas, section, type_name)
            if block is None:
                problems.append(f"{type_name}: unknown {section} type")
                continue
            for name, body in bodies.items():
                problems += _block(_arguments(body), block, f"{type_name}.{name}")
    return problems + sorted(set(_references(document, schemas)))


def _lookup(schemas: Json, section: str, type_name: str) -> Json | None:
    block: Json | None = schemas[type_name.split("_")[0]].get(SECTIONS[section], {}).get(type_name, {}).get("block")
    return block


def _arguments(body: Json) -> Json:
    return {key: value for key, value in body.items() if key not in META_ARGUMENTS}


def _is_expression(value: Any) -> bool:
    return isinstance(value, str) and value.startswith("${") and value.endswith("}")


def _block(value: Any, block: Json, where: str) -> Iterator[str]:
    if not isinstance(value, dict):
        yield f"{where}: expected an object, got {value!r}"
        return
    attributes, blocks = block.get("attributes", {}), block.get("block_types", {})
    for key in value.keys() - attributes.keys() - blocks.keys():
        yield f"{where}.{key}: unknown attribute"
    for key, attribute in attributes.items():
        item, place = value.get(key), f"{where}.{key}"
        if item is None:
            if attribute.get("required"):
                yield f"{place}: required"
        elif not (attribute.get("required") or attribute.get("optional")):
            yield f"{place}: read-only"
        elif "nested_type" in attribute:
            yield from _nested(item, attribute["nested_type"], place)
        else:
            yield from _typed(item, attribute["type"], place)
    for key, kind in blocks.items():
        items = value.get(key) if isinstance(value.get(key), list) else [value[key]] if key in value else []
        most = 1 if kind["nesting_mode"] == "single" else kind.get("max_items", len(items))
        if not kind.get("min_items", 0) <= len(items) <= most:
            yield f"{where}.{key}: wrong number of blocks ({len(items)})"
        for index, item in enumerate(items):
            yield from _block(item, kind["block"], f"{where}.{key}[{index}]")


def _nested(value: Any, nested: Json, where: str) -> Iterator[str]:
    if _is_expression(value):
        return
    if nested["nesting_mode"] == "single":
        yield from _block(value, nested, where)
    elif not isinstance(value, dict if nested["nesting_mode"] == "map" else list):
        yield f"{where}: expected a {nested['nesting_mode']}, got {value!r}"
    else:
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            if not _is_expression(item):
                yield from _block(item, nested, f"{where}[{key}]")


def _typed(value: Any, kind: Any, where: str) -> Iterator[str]:
    if value is None or kind == "dynamic" or _is_expression(value):
        return
    if isinstance(kind, str):
        if type(value) not in PRIMITIVES[kind]:
            yield f"{where}: expected a {kind}, got {value!r}"
    elif not isinstance(value, dict if kind[0] in ("map", "object") else list):
        yield f"{where}: expected a {kind[0]}, got {value!r}"
    elif kind[0] == "object":
        for key in value.keys() - kind[1].keys():
            yield f"{where}.{key}: unknown attribute"
        for key, inner in kind[1].items():
            if key not in value:
                yield f"{where}.{key}: required (null if unused)"
            yield from _typed(value.get(key), inner, f"{where}.{key}")
    else:
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _typed(item, kind[1], f"{where}[{key}]")


def _references(document: Json, schemas: Json) -> Iterator[str]:
    for data, type_name, name, attribute in REFERENCE.findall(json.dumps(document)):
        section = "data" if data else "resource"
        block = _lookup(schemas, section, type_name) if type_name.split("_")[0] in schemas else None
        if block is None:
            continue
        if name not in document.get(section, {}).get(type_name, {}):
            yield f"{data}{type_name}.{name}: referred to but not declared"
        elif attribute not in block.get("attributes", {}) and attribute not in block.get("block_types", {}):
            yield f"{data}{type_name}.{name}.{attribute}: referred to but not in the schema"
