"""Compares what the code makes with what was read. Both are in the spelling of ``cleaning.normal``."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from ..objects.fields import Field, Shape
from ..objects.merging import DIRECTIVE, SET_ORDER
from ..terraform.documents import Json


def different_paths(made: Any, wanted: Any, path: str = "") -> Iterator[str]:
    """The path of each field that differs."""
    if isinstance(made, dict) and isinstance(wanted, dict):
        for name in {**wanted, **made}:
            yield from different_paths(made.get(name), wanted.get(name), f"{path}.{name}" if path else str(name))
    elif isinstance(made, list) and isinstance(wanted, list) and len(made) == len(wanted):
        for index, (ours, theirs) in enumerate(zip(made, wanted, strict=True)):
            yield from different_paths(ours, theirs, f"{path}[{index}]")
    elif made != wanted:
        yield path


def patch_between(made: Json, wanted: Json, shape: Shape | None) -> Json:
    """The ``patch=`` that turns ``made`` into ``wanted``."""
    patch: Json = {name: None for name in made if name not in wanted}
    for name, value in wanted.items():
        present, field = made.get(name), shape.fields.get(name) if shape else None
        if present == value:
            continue
        if isinstance(present, dict) and isinstance(value, dict) and not (field and field.replaced):
            patch[name] = patch_between(present, value, field.shape if field and field.holds == "one" else None)
        elif present and field and field.merge_key:
            patch |= _list_patch(present, value, field)
        else:
            patch[name] = value
    return patch


def _list_patch(made: list[Json], wanted: list[Json], field: Field) -> Json:
    key = field.merge_key
    ours, theirs = ({item.get(key): item for item in items} for items in (made, wanted))
    if len(ours) < len(made) or len(theirs) < len(wanted) or ours.keys() - theirs.keys():
        return {field.name: [{DIRECTIVE: "replace"}, *wanted]}
    changed = [
        {key: name} | patch_between(ours.get(name, {}), item, field.shape)
        for name, item in theirs.items()
        if ours.get(name) != item
    ]
    patch: Json = {field.name: changed} if changed else {}
    if list(theirs) != [*(name for name in theirs if name not in ours), *ours]:  # New items go first by themselves.
        patch[SET_ORDER + field.name] = [{key: name} for name in theirs]
    return patch
