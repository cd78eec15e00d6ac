"""Compares the two sides of a planned change. Lists are compared by the names of their items, not by position."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Any, NamedTuple

from ..terraform.documents import Json

_ABSENT: tuple[object, ...] = (None, "", [], {})
# What tells the items of a list apart, in the order to try.
_KEYS = (
    *(("mount_path",), ("mountPath",), ("name",), ("name", "namespace"), ("key",), ("secretKey",), ("host",)),
    *(("path",), ("ip",), ("match",), ("container_port", "protocol"), ("port", "protocol"), ("secret_name",)),
)
# The provider writes these blocks as lists, though each holds one item at most.
_SINGLE = re.compile(
    r"(^|\.)(metadata|\w+_ref|config_map|secret|service|service\[0\]\.port|http_get|host_path|nfs|csi)$"
)
_WIDTH = 80
_CONTEXT = 20
_WORDS = re.compile(r"[\w.-]+|.", re.DOTALL)
_MOST_WORDS = 4000
"""Comparing more than this many words could take seconds."""


class Side(NamedTuple):
    """A value before or after a change, with the trees of the same shape that mark parts of it."""

    value: Any
    sensitive: Any = None
    unknown: Any = None

    def at(self, key: str | int | None) -> Side:
        return Side(_child(self.value, key), _mark(self.sensitive, key), _mark(self.unknown, key))


class Pair(NamedTuple):
    """One value that differs."""

    path: str
    name: str
    """What people call it: its key, or for the ``value`` of an env variable, the variable's name."""
    old: Side
    new: Side


def sides_of(change: Json) -> tuple[Side, Side]:
    return (
        Side(change.get("before"), change.get("before_sensitive")),
        Side(change.get("after"), change.get("after_sensitive"), change.get("after_unknown")),
    )


def differing(old: Side, new: Side, path: str = "", name: str = "") -> Iterator[Pair]:
    """Each scalar that differs, and each list of names whose order does."""
    values = old.value, new.value
    if new.unknown is True:  # Whole blocks that the server fills in are no news.
        if not isinstance(old.value, dict | list | None):
            yield Pair(path, name, old, new)
    elif old.value == new.value:
        return
    elif all(isinstance(value, dict | None) for value in values):
        keys = {**(old.value or {}), **(new.value or {})}
        for key in keys:
            step = f".{key}" if key.isidentifier() else f"[{json.dumps(key)}]"
            yield from differing(
                old.at(key), new.at(key), path + step, str(keys.get("name")) if key == "value" else key
            )
    elif all(isinstance(value, list | None) for value in values):
        yield from _in_lists(old, new, path, name)
    elif any(isinstance(value, dict | list) for value in values):
        yield from differing(old, Side(None), path, name)
        yield from differing(Side(None), new, path, name)
    else:
        yield Pair(path, name, old, new)


def _in_lists(old: Side, new: Side, path: str, name: str) -> Iterator[Pair]:
    before, after = old.value or [], new.value or []
    hidden = old.sensitive is True or new.sensitive is True  # Then even the names are secret.
    named = None if hidden or _SINGLE.search(path) else _names(before, after)
    if named is None:
        for old_index, new_index in _aligned(before, after):
            step = f"[{old_index if new_index is None else new_index}]"
            yield from _in_item(old.at(old_index), new.at(new_index), path + step, name)
        return
    old_names, new_names = named
    for item in {**new_names, **old_names}:
        pairs = list(_in_item(old.at(old_names.get(item)), new.at(new_names.get(item)), f"{path}[{item}]", name))
        yield from [pair for pair in pairs if pair.path != f"{path}[{item}].name"] or pairs
    if [item for item in old_names if item in new_names] != [item for item in new_names if item in old_names]:
        yield Pair(f"{path} (order)", "", Side(list(old_names)), Side(list(new_names)))


def _in_item(old: Side, new: Side, path: str, name: str) -> Iterator[Pair]:
    """An item that comes or goes is shown by what it sets, without the provider's empty fields."""
    for pair in differing(old, new, path, name):
        if None not in (old.value, new.value) or pair.old.value not in _ABSENT or pair.new.value not in _ABSENT:
            yield pair


def _names(before: list[Any], after: list[Any]) -> tuple[dict[str, int], dict[str, int]] | None:
    """The position of each item by its name, on both sides. None if no field tells the items apart."""
    if not all(isinstance(item, dict) for item in (*before, *after)):
        return None
    for keys in _KEYS:
        if all(isinstance(item.get(keys[0]), str | int) and item[keys[0]] for item in (*before, *after)):
            old, new = _positions(before, keys), _positions(after, keys)
            if (len(old), len(new)) == (len(before), len(after)):
                return old, new
    return None


def _positions(items: list[Json], keys: tuple[str, ...]) -> dict[str, int]:
    return {"/".join(str(item[key]) for key in keys if item.get(key)): index for index, item in enumerate(items)}


def _aligned(before: list[Any], after: list[Any]) -> Iterator[tuple[int | None, int | None]]:
    """The positions of the items that differ, paired so that an insertion does not shift all that follows it."""
    old, new = [json.dumps(item) for item in before], [json.dumps(item) for item in after]
    for tag, old_start, old_end, new_start, new_end in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        if tag == "equal":
            continue
        for offset in range(max(old_end - old_start, new_end - new_start)):
            old_index, new_index = old_start + offset, new_start + offset
            yield old_index if old_index < old_end else None, new_index if new_index < new_end else None


def _child(value: Any, key: str | int | None) -> Any:
    if isinstance(value, list):
        return value[key] if isinstance(key, int) and key < len(value) else None
    return value.get(key) if isinstance(value, dict) else None


def _mark(marks: Any, key: str | int | None) -> Any:
    return True if marks is True else _child(marks, key)


def excerpts(first: str, second: str) -> tuple[str, str]:
    """Both texts, less the long stretches that they share. Nothing that differs is left out."""
    if max(len(first), len(second)) <= _WIDTH:
        return first, second
    old, new = _WORDS.findall(first), _WORDS.findall(second)
    if max(len(old), len(new)) > _MOST_WORDS:
        old, new = (re.split(r"(?<=\\n)|(?<=,)", text) for text in (first, second))
    shown = ["", ""]
    for tag, old_start, old_end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
        parts = "".join(old[old_start:old_end]), "".join(new[new_start:new_end])
        for side, text in enumerate(parts):
            if tag == "equal" and len(text) > _WIDTH:
                head = text[:_CONTEXT] if old_start else ""
                tail = text[-_CONTEXT:] if old_end < len(old) or new_end < len(new) else ""
                text = f"{head}...{tail}"
            shown[side] += text
    return shown[0], shown[1]
