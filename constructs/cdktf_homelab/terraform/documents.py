"""Reading Terraform JSON, in which a block may be written as an object or as a list of objects."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import Enum
from functools import cache
from typing import Any

Json = dict[str, Any]

_STEP = re.compile(r'\.?([A-Za-z_][\w-]*)|\[(\d+)\]|\["((?:[^"\\]|\\.)*)"\]')


@dataclass(eq=False)
class Resource:
    """One resource of a document, the library's or a raw one."""

    type: str
    name: str
    body: Json
    """Its part of the document, which the phases of synth edit in place."""

    @property
    def address(self) -> str:
        """Its Terraform address."""
        return f"{self.type}.{self.name}"

    @property
    def path(self) -> str:
        """The path of its construct."""
        return str(self.body.get("//", {}).get("metadata", {}).get("path", self.address))


def resources_of(document: Json) -> Iterator[Resource]:
    """The resources of a document."""
    for type_, of_type in document.get("resource", {}).items():
        for name, body in of_type.items():
            yield Resource(type_, name, body)


def one(block: Any) -> Json:
    """The single block in ``block``, or an empty one."""
    if isinstance(block, list):
        block = block[0] if block else None
    return block if isinstance(block, dict) else {}


def many(blocks: Any) -> list[Json]:
    """The blocks in ``blocks``."""
    if isinstance(blocks, list):
        return [block for block in blocks if isinstance(block, dict)]
    return [blocks] if isinstance(blocks, dict) else []


def dig(body: Any, *names: str) -> Json:
    """The single block reached through ``names``, or an empty one."""
    for name in names:
        body = one(body).get(name)
    return one(body)


@cache
def steps(path: str) -> tuple[str | int, ...] | None:
    """The steps of an attribute path such as ``metadata[0].labels["a"]``. None if it is not one."""
    found: list[str | int] = []
    position = 0
    while position < len(path):
        match = _STEP.match(path, position)
        if match is None or (position == 0) != (path[position] not in ".["):
            return None
        found.append(int(match[2]) if match[2] else match[1] or match[3])
        position = match.end()
    return tuple(found) or None


def at(body: Any, path: str) -> Any:
    """The value at an attribute path, or None."""
    for step in steps(path) or (None,):
        if isinstance(step, int):
            items = body if isinstance(body, list) else [body]
            body = items[step] if step < len(items) else None
        else:
            body = one(body).get(step) if step else None
    return body


def compact(values: Mapping[str, Any]) -> Json:
    """``values`` without None, empty lists and empty maps, which the providers read back as absent."""
    return {key: value for key, value in values.items() if value or isinstance(value, str | int | float)}


def clone(value: Any) -> Any:
    """A deep copy of a JSON-like value. None becomes an expression, because jsii drops nulls."""
    if isinstance(value, dict):
        return {key: item if type(item) is str else clone(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [clone(item) for item in value]
    if isinstance(value, Enum):  # jsii would take it for one of its own.
        return value.value
    return "${null}" if value is None else value


def strings(value: Any, path: str = "") -> Iterator[tuple[str, str]]:
    """Every string in a JSON-like value, map keys included, with its dotted path."""
    if isinstance(value, str):
        yield path, value
    elif isinstance(value, dict):
        for key, item in value.items():
            yield path, key
            yield from strings(item, f"{path}.{key}" if path else key)
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from strings(item, f"{path}[{index}]")


def extend(block: Json, key: str, items: list[Any]) -> None:
    """Add ``items`` to the list at ``key``, once each."""
    present = block.get(key, [])
    if items and isinstance(present, list):
        block[key] = present + [item for n, item in enumerate(items) if item not in present and item not in items[:n]]
