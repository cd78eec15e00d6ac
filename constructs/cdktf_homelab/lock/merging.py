"""Reads a lock file in which both sides of a merge conflict were kept, with the commas and repeats that this leaves."""

from __future__ import annotations

import json
import re
from fractions import Fraction
from typing import Any

from ..syntax import quantities
from ..terraform.documents import Json

_STACK = re.compile(r' {4}(".*"): \{')
_SECTION = re.compile(r' {6}"(holds|released)": \[')
_FIELD = re.compile(r' {6}(".*?": .*?),?')
_ENTRY = re.compile(r" {8}(\{.*\}),?")
_FRAME = re.compile(r'\s*([]}],?|\{|"stacks": \{)?')
_VERSION = re.compile(r'  "version": (\d+),')


def read_by_lines(text: str) -> Json | None:
    """The content of a file that is laid out as ``render`` does it, whatever its brackets. None if it is not.

    Git takes the lines that two sides share out of a conflict, so the brackets of what is kept need not match.
    """
    lines = [line.rstrip() for line in text.strip().split("\n")]
    if lines[-2:] != ["  }", "}"]:  # It was cut short, and entries may be missing.
        return None
    content: Json = {"stacks": {}}
    record: Json | None = None
    section: list[Any] | None = None
    for line in lines:
        if found := _VERSION.fullmatch(line):
            content["version"] = max(content.get("version", 0), int(found[1]))
        elif found := _STACK.fullmatch(line):
            record, section = content["stacks"].setdefault(json.loads(found[1]), {}), None
        elif record is not None and (found := _SECTION.fullmatch(line)):
            section = record.setdefault(found[1], [])
        elif record is not None and (found := _FIELD.fullmatch(line)):
            [(name, value)] = json.loads(f"{{{found[1]}}}").items()
            _merge_field(record, name, value)
        elif section is not None and (found := _ENTRY.fullmatch(line)):
            section.append(json.loads(found[1]))
        elif not _FRAME.fullmatch(line):
            return None
    for record in content["stacks"].values():
        if not record.keys() & {"holds", "released"}:  # Two new stacks may have shared their last line.
            record.setdefault("after", [])
    return content


def _merge_field(record: Json, name: str, value: Any) -> None:
    if name == "after" and isinstance(value, list):
        record[name] = sorted({*record.get(name, ()), *value})
    elif record.setdefault(name, value) != value:
        raise ValueError(f"a stack has both {record[name]!r} and {value!r} as its {name!r}: delete the wrong line")


def safer_of_each(entries: list[Json]) -> list[Json]:
    """One entry for each thing. Of two that differ in size or release, the larger and the unreleased one count."""
    chosen: dict[str, Json] = {}
    for entry in entries:
        key = json.dumps({**entry, "size": None, "release": None}, sort_keys=True)
        first = chosen.setdefault(key, entry)
        larger = dict(max(first, entry, key=_size))
        if first.get("release") != entry.get("release"):
            larger.pop("release", None)
        chosen[key] = larger
    return list(chosen.values())


def _size(entry: Json) -> Fraction:
    return quantities.parse(entry.get("size")) or Fraction(0)
