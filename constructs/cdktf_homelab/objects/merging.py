"""Applies a patch to a manifest as ``kubectl patch`` does.

A built-in kind gets a strategic merge patch. A custom resource, whose lists have no known keys, gets a JSON merge
patch. ``patch_faults`` must have passed the patch first.
"""

from __future__ import annotations

from typing import Any

from ..terraform.documents import Json
from .fields import Field, Shape

DIRECTIVE = "$patch"
RETAIN_KEYS = "$retainKeys"
SET_ORDER = "$setElementOrder/"
DELETE_FROM = "$deleteFromPrimitiveList/"


def merged(original: Json, patch: Json, shape: Shape | None) -> Json:
    """``original`` with ``patch`` applied. Neither is changed."""
    if patch.get(DIRECTIVE) == "delete":
        return {}
    result = {} if patch.get(DIRECTIVE) == "replace" else dict(original)
    if RETAIN_KEYS in patch:
        result = {name: value for name, value in result.items() if name in patch[RETAIN_KEYS]}
    for name, value in patch.items():
        if is_directive(name):
            continue
        field, present = shape.fields[name] if shape else None, result.get(name)
        if value is None:
            result.pop(name, None)
        elif isinstance(value, dict):
            if present is not None or value.get(DIRECTIVE) != "delete":
                kept = present if isinstance(present, dict) and not (field and field.replaced) else {}
                result[name] = merged(kept, value, field.shape if field and field.holds == "one" else None)
        elif isinstance(value, list):
            result[name] = _merged_list(present or [], value, field) if field and field.merged else _new(value, field)
        else:
            result[name] = value
    if shape:
        _apply_list_directives(result, original, patch, shape)
    return result


def is_directive(name: str) -> bool:
    """Whether a key of a patch is an instruction, and not a field."""
    return name in (DIRECTIVE, RETAIN_KEYS) or name.startswith((SET_ORDER, DELETE_FROM))


def _apply_list_directives(result: Json, original: Json, patch: Json, shape: Shape) -> None:
    for directive, items in patch.items():
        name = directive.partition("/")[2]
        if name not in result:
            continue
        if directive.startswith(DELETE_FROM):
            result[name] = [item for item in result[name] if item not in items]
        elif directive.startswith(SET_ORDER):
            result[name] = _ordered(result[name], items, original.get(name, []), shape.fields[name].merge_key)


def _new(items: list[Any], field: Field | None) -> list[Any]:
    shape = field.shape if field else None
    return [merged({}, item, shape) if isinstance(item, dict) else item for item in items]


def _merged_list(original: list[Any], patch: list[Any], field: Field) -> list[Any]:
    key = field.merge_key
    if not key:
        return _ordered(list(dict.fromkeys([*original, *patch])), patch, original, key)
    given = [item for item in patch if DIRECTIVE not in item]
    if not original or any(item.get(DIRECTIVE) == "replace" for item in patch):
        return _new(given, field)
    deleted = [item[key] for item in patch if DIRECTIVE in item]
    kept = [item for item in original if item.get(key) not in deleted]
    result = list(kept)
    for item in given:
        keys = _keys(result, key)
        if item[key] in keys:
            index = keys.index(item[key])
            result[index] = merged(result[index], item, field.shape)
        else:
            result.append(merged({}, item, field.shape))
    return _ordered(result, given, kept, key)


def _keys(items: list[Any], key: str) -> list[Any]:
    return [item.get(key) for item in items] if key else items


def _ordered(items: list[Any], wanted: list[Any], original: list[Any], key: str) -> list[Any]:
    """The items that ``wanted`` names, in its order. Another goes before a named one only if it was there before."""
    order, before = _keys(wanted, key), _keys(original, key)
    keyed = list(zip(_keys(items, key), items, strict=True))
    named = sorted((pair for pair in keyed if pair[0] in order), key=lambda pair: order.index(pair[0]))
    others = [pair for pair in keyed if pair[0] not in order]
    others.sort(key=lambda pair: before.index(pair[0]) if pair[0] in before else len(before))
    result = []
    for name, item in named:
        earlier = before[: before.index(name)] if name in before else []
        while others and others[0][0] in earlier:
            result.append(others.pop(0)[1])
        result.append(item)
    return result + [item for _, item in others]
