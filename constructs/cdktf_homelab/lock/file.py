"""Finds, reads and writes the lock file."""

from __future__ import annotations

import json
import re
from pathlib import Path
from typing import Any

from ..files import write_atomically
from ..terraform.documents import Json
from .merging import read_by_lines, safer_of_each
from .records import Entry, Kind, Lock, Record, Release

VERSION = 1

_RESTORE = "Restore it from version control. Do not delete it: a new one would not know what the old one protected."
_CONFLICT = re.compile(r"^(<{7}|={7}|>{7}|\|{7})", re.MULTILINE)
_RECORD_FIELDS = {
    "program": str,
    "state": str,
    "after": list,
    "left": bool,
    "unasked": bool,
    "keep": bool,
    "holds": list,
    "released": list,
}
_ENTRY_FIELDS = {
    **dict.fromkeys(("address", "kind", "namespace", "name", "size"), str),
    **{"size_ignored": bool, "version": str, "contract": str, "fixed": dict, "release": str},
}
_REQUIRED = ("version", "stacks"), ("state",), ("address", "kind", "name")


class LockError(Exception):
    """The lock file cannot be used, or cannot be changed as asked."""

    def __init__(self, message: str, fix: str) -> None:
        super().__init__(f"{message}\n    Fix: {fix}")
        self.message, self.fix = message, fix


def read(path: Path) -> Lock:
    """Read a lock file. Only one that does not exist counts as empty."""
    try:
        raw = path.read_bytes()
    except OSError as error:
        if isinstance(error, FileNotFoundError) and not path.is_symlink():
            return {}
        raise LockError(f"{path.name} cannot be read: {error.strerror}", f"Make {path} a readable file.") from None
    try:
        text = raw.decode(json.detect_encoding(raw))
        if conflict := _CONFLICT.search(text):
            line = text.count("\n", 0, conflict.start()) + 1
            raise LockError(
                f"{path.name} has an unresolved merge conflict at line {line}",
                "Keep both sides: delete only the three marker lines. Then synthesize, which tidies the file.",
            )
        if not text.strip():
            raise ValueError("it is empty")
        return _lock(_content(text), path)
    except (ValueError, RecursionError) as error:
        raise LockError(f"{path.name} is corrupt: {error}", _RESTORE) from None


def is_untidy(path: Path) -> bool:
    """Whether a file that ``read`` accepts is no plain JSON, as after a merge."""
    try:
        json.loads(path.read_bytes(), object_pairs_hook=_without_repeats)
    except (ValueError, OSError) as error:
        return isinstance(error, ValueError)
    return False


def _content(text: str) -> object:
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except ValueError:
        if (content := read_by_lines(text)) is None:
            raise
        return content


def write(path: Path, lock: Lock) -> None:
    """Replace the lock file in one step."""
    try:
        write_atomically(path, render(lock))
    except OSError as error:
        raise LockError(f"{path.name} cannot be written: {error.strerror}", f"Make {path.parent} writable.") from None


def render(lock: Lock) -> str:
    """The text of a lock file: sorted JSON with a line for each entry, so that it diffs and merges well."""
    stacks = []
    for key, record in sorted(lock.items()):
        members = [f'"program": {json.dumps(record.program)}'] if record.program else []
        members.append(f'"state": {json.dumps(record.state)}')
        if record.after is not None:
            members.append(f'"after": {json.dumps(sorted(record.after))}')
        members += [f'"{name}": true' for name in ("left", "unasked", "keep") if getattr(record, name)]
        for name, entries in (("holds", record.holds), ("released", record.released)):
            if entries:
                members.append(_nested(f'"{name}": [', sorted(set(map(_line, entries))), "]", 4))
        if record.holds or record.released or record.after is not None:
            stacks.append(_nested(f"{json.dumps(key)}: {{", members, "}", 3))
    return _nested("{", [f'"version": {VERSION}', _nested('"stacks": {', stacks, "}", 2)], "}", 1) + "\n"


def _nested(opening: str, members: list[str], closing: str, depth: int) -> str:
    lines = ",".join(f"\n{'  ' * depth}{member}" for member in members)
    return f"{opening}{lines}\n{'  ' * (depth - 1)}{closing}"


def _line(entry: Entry) -> str:
    values = vars(entry) | {"fixed": dict(sorted(entry.fixed.items()))}
    return json.dumps({name: values[name] for name in _ENTRY_FIELDS if values[name] or name in _REQUIRED[2]})


def _without_repeats(pairs: list[tuple[str, Any]]) -> Json:
    members = dict(pairs)
    if len(members) < len(pairs):
        keys = [key for key, _ in pairs]
        raise ValueError(f"{next(key for key in members if keys.count(key) > 1)!r} appears twice, as after a bad merge")
    return members


def _checked(value: object, where: str, fields: dict[str, Any], required: tuple[str, ...]) -> Json:
    if not isinstance(value, dict):
        raise ValueError(f"{where} is not an object")
    for name in (*required, *value):
        if name not in fields:
            raise ValueError(f"{where} has the unknown field {name!r}")
        if type(value.get(name)) is not fields[name]:
            raise ValueError(f"{where} has no valid {name!r}")
    return value


def _lock(data: object, path: Path) -> Lock:
    version = data.get("version") if isinstance(data, dict) else None
    if isinstance(version, int) and version > VERSION:
        message = f"{path.name} has format version {version}, and this release reads version {VERSION}"
        raise LockError(message, "Upgrade cdktf-homelab.")
    top = _checked(data, "its top level", {"version": int, "stacks": dict}, _REQUIRED[0])
    if version != VERSION:
        raise ValueError(f"there is no format version {version}")
    lock: Lock = {}
    for key, value in top["stacks"].items():
        fields = _checked(value, f"the stack {key!r}", _RECORD_FIELDS, _REQUIRED[1])
        holds, released = (_entries(fields.pop(name, []), key, name) for name in ("holds", "released"))
        if not all(isinstance(name, str) for name in fields.get("after", ())):
            raise ValueError(f"the stack {key!r} has no valid 'after'")
        if any(entry.release is None for entry in released):
            raise ValueError(f"a released entry of the stack {key!r} has no 'release'")
        lock[key] = Record(**fields, holds=holds, released=released)
    return lock


def _entries(values: list[object], key: str, section: str) -> list[Entry]:
    checked = [_checked(value, f"an entry of the stack {key!r}", _ENTRY_FIELDS, _REQUIRED[2]) for value in values]
    return [_entry(fields) for fields in (safer_of_each(checked) if section == "holds" else checked)]


def _entry(fields: Json) -> Entry:
    release = Release(fields["release"]) if "release" in fields else None
    fields.update(kind=Kind(fields["kind"]), release=release)
    return Entry(**fields)
