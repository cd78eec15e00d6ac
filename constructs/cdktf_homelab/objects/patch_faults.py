"""Says what is wrong with a patch, before it is merged."""

from __future__ import annotations

import reprlib
from collections.abc import Iterator
from typing import Any

from ..errors import Fault, did_you_mean
from ..terraform.documents import Json
from ..terraform.templates import has_token
from .fields import Field, Shape
from .merging import DELETE_FROM, DIRECTIVE, RETAIN_KEYS, is_directive

_SCALARS: dict[str, tuple[tuple[type, ...], str]] = {
    "string": ((str,), "a string"),
    "integer": ((int,), "a whole number"),
    "boolean": ((bool,), "True or False"),
    "quantity": ((str, int, float), "an amount, such as '1Gi'"),
    "int-or-string": ((int, str), "a whole number or a string"),
}


def patch_faults(patch: Json, shape: Shape | None) -> Iterator[Fault]:
    """The faults of a patch for an object of this shape. Of a custom resource's fields, nothing is known."""
    return _object(patch, shape, "patch", shape) if shape else _free(patch, "patch")


def _wrong(path: str, value: Any, expected: str) -> Fault:
    return Fault(f"{path} is {reprlib.repr(value)}", f"Pass {expected}.")


def _free(value: Any, path: str) -> Iterator[Fault]:
    if isinstance(value, list):
        for index, item in enumerate(value):
            yield from _free(item, f"{path}[{index}]")
    if not isinstance(value, dict):
        return
    for name, item in value.items():
        if is_directive(name):
            fix = "Kubernetes knows no keys here. Give a whole list to replace it, or None to delete a field."
            yield Fault(f"{path} has the directive {name!r}", fix)
        else:
            yield from _free(item, f"{path}.{name}")


def _object(value: Any, shape: Shape, path: str, root: Shape) -> Iterator[Fault]:
    if not isinstance(value, dict):
        yield _wrong(path, value, "a dict")
        return
    for name, item in value.items():
        if is_directive(name):
            yield from _directive(name, value, shape, path)
        elif name not in shape.fields:
            yield Fault(f"{path} has no field {name!r}", _suggestion(name, shape, root))
        elif item is not None:
            yield from _field(item, shape.fields[name], f"{path}.{name}", root)


def _suggestion(name: str, shape: Shape, root: Shape) -> str:
    if name in shape.by_attribute:
        return f"Did you mean {shape.by_attribute[name].name!r}? A patch takes Kubernetes' names, not Terraform's."
    if place := _place_of(name, root):
        return f"{did_you_mean(name, list(shape.fields))} There is a field of that name at {place}."
    return did_you_mean(name, list(shape.fields))


def _place_of(name: str, root: Shape) -> str | None:
    """The shortest path to a field of this name."""
    queue = [("", root)]
    for path, shape in queue:
        if name in shape.fields:
            return path + name
        for field in shape.fields.values():
            if field.shape:
                queue.append((f"{path}{field.name}{'[]' if field.holds == 'list' else ''}.", field.shape))
    return None


def _directive(name: str, patch: Json, shape: Shape | None, path: str) -> Iterator[Fault]:
    value, where = patch[name], f"{path}.{name}"
    if name == DIRECTIVE:
        if value not in ("replace", "delete"):
            yield _wrong(where, value, "'replace' or 'delete'")
        return
    if not isinstance(value, list):
        yield _wrong(where, value, "a list")
        return
    if name == RETAIN_KEYS:
        for key, item in patch.items():
            if item is not None and not is_directive(key) and key not in value:
                yield Fault(f"{where} lacks {key!r}, which the patch sets", "Add it to the list.")
        return
    field = shape.fields.get(name.partition("/")[2]) if shape else None
    if field is None or not field.merged or (field.merge_key and name.startswith(DELETE_FROM)):
        yield Fault(f"{where} names no list that it applies to", "Remove it, and give the whole list.")
    elif field.merge_key and not all(isinstance(item, dict) and field.merge_key in item for item in value):
        yield _wrong(where, value, f"a list of dicts that each have {field.merge_key!r}")


def _field(value: Any, field: Field, path: str, root: Shape) -> Iterator[Fault]:
    if field.holds == "one":
        yield from _item(value, field, path, root)
    elif field.holds == "list" and isinstance(value, list):
        for index, item in enumerate(value):
            yield from _list_item(item, field, f"{path}[{index}]", root)
    elif field.holds == "map" and isinstance(value, dict):
        for key, item in value.items():
            if is_directive(key):
                yield from _directive(key, value, None, path)
            elif item is not None:
                yield from _item(item, field, f"{path}[{key!r}]", root)
    else:
        yield _wrong(path, value, "a list" if field.holds == "list" else "a dict")


def _list_item(item: Any, field: Field, path: str, root: Shape) -> Iterator[Fault]:
    if isinstance(item, dict) and field.merge_key:
        if item.get(field.merge_key) is None and item.get(DIRECTIVE) != "replace":
            yield Fault(f"{path} has no {field.merge_key!r}", "Add it: the list is merged by that field.")
    elif isinstance(item, dict) and DIRECTIVE in item:
        yield Fault(f"{path} has a directive, but its list is replaced, not merged", "Give the whole list.")
    yield from _item(item, field, path, root)


def _item(value: Any, field: Field, path: str, root: Shape) -> Iterator[Fault]:
    if field.shape:
        yield from _object(value, field.shape, path, root)
    elif field.type not in _SCALARS:
        yield from _free(value, path)
    elif type(value) not in _SCALARS[field.type][0] and not _stands_in(value, field):
        yield _wrong(path, value, _SCALARS[field.type][1])


def _stands_in(value: Any, field: Field) -> bool:
    if isinstance(value, str) and field.type == "string":  # A StrEnum.
        return True
    return isinstance(value, str | float) and has_token(str(value))
