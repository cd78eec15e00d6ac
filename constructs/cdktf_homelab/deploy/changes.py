"""Turns a plan into what people may see of it, with no secret values."""

import base64
import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, product, takewhile
from typing import Any

from ..terraform.documents import Json, dig

HIDDEN = "(secret)"
_UNKNOWN = "(known after apply)"
_SECRET_NAME = re.compile(r"passw(or)?d|secret|token|credential|(private|api|access)[_-]?key", re.IGNORECASE)
_NAMES_A_SECRET = re.compile(r"(name|namespace|ref|_token_seconds)$", re.IGNORECASE)
_SHORTEST_SECRET = 4
"""Anything shorter would blank out parts of unrelated words."""
_WIDTH = 80
_SIGNS = {"create": "+", "update": "~", "replace": "-/+", "delete": "-", "import": "<-", "move": "->", "forget": "."}


@dataclass(frozen=True)
class Difference:
    """One attribute that a plan changes."""

    path: str
    actual: str | None
    """What it is now, as text. None if it is absent."""
    wanted: str | None
    """What the program says, as text. None if it is to go."""


@dataclass(frozen=True)
class Change:
    """One step of a plan."""

    address: str
    """The address of the resource, or ``output.<name>``."""
    action: str
    """``create``, ``update``, ``replace``, ``delete``, ``import``, ``move`` or ``forget``."""
    attributes: tuple[Difference, ...] = ()
    """What differs, for an update or a replacement."""


class Redactor:
    """Blanks known secret values in any text, as they stand and in the encodings that providers use."""

    def __init__(self, secrets: Iterable[str] = ()) -> None:
        self.secrets = {secret for secret in secrets if len(secret) >= _SHORTEST_SECRET}
        self._forms = sorted(set(chain.from_iterable(map(_encodings, self.secrets))), key=len, reverse=True)

    def __call__(self, text: str) -> str:
        for form in self._forms:
            text = text.replace(form, HIDDEN)
        return text


def _encodings(secret: str) -> tuple[str, ...]:
    return secret, json.dumps(secret)[1:-1], base64.b64encode(secret.encode(errors="replace")).decode()


def secrets_of(plan: Json) -> Iterator[str]:
    """Every string that a plan marks as sensitive. Providers copy some into attributes that have no such mark."""
    for item in plan.get("resource_changes", []):
        for side in ("before", "after"):
            yield from (value for _, value, marked in _side(item["change"], side) if marked and isinstance(value, str))


def read_changes(plan: Json, redact: Redactor) -> list[Change]:
    """The steps of a plan, as ``show -json`` gives it."""
    changes = []
    for item in plan.get("resource_changes", []):
        if item["mode"] == "managed" and (action := _action(item)):
            differences = _differences(item, redact) if action in ("update", "replace", "import") else ()
            changes.append(Change(item["address"], action, tuple(differences)))
    for name, change in plan.get("output_changes", {}).items():
        if change["actions"] != ["no-op"]:
            changes.append(Change(f"output.{name}", change["actions"][0]))
    return changes


def lines_of(changes: Iterable[Change]) -> Iterator[str]:
    for change in changes:
        yield f"  {_SIGNS.get(change.action, '?')} {change.action} {change.address}"
        for item in change.attributes:
            actual, wanted = _excerpts(item.actual or "(absent)", item.wanted or "(absent)")
            yield f"      {item.path}: {actual} -> {wanted}"


def summary(changes: Iterable[Change], *, done: bool = False) -> str:
    """Such as ``2 to create, 1 to update``, or with ``done``, ``2 created, 1 updated``."""
    actions = [change.action for change in changes]
    words = {action: f"{action.removesuffix('e')}ed" if done else f"to {action}" for action in _SIGNS}
    words |= {"forget": "forgotten"} if done else {}
    return ", ".join(f"{actions.count(action)} {word}" for action, word in words.items() if action in actions)


def _action(item: Json) -> str | None:
    actions = item["change"]["actions"]
    if len(actions) > 1:
        return "replace"
    if "importing" in item["change"]:
        return "import"
    if actions == ["no-op"]:
        return "move" if item.get("previous_address", item["address"]) != item["address"] else None
    return str(actions[0])


def _leaves(value: Any, marks: Any, path: str = "", marked: bool = False) -> Iterator[tuple[str, Any, bool]]:
    """Each scalar with its path, and whether ``marks``, a tree of the same shape, marks it or something above it."""
    marked = marked or marks is True
    if isinstance(value, dict):
        for key, item in value.items():
            step = f".{key}" if key.isidentifier() else f"[{json.dumps(key)}]"
            yield from _leaves(item, marks.get(key) if isinstance(marks, dict) else None, path + step, marked)
    elif isinstance(value, list):
        for index, item in enumerate(value):
            mark = marks[index] if isinstance(marks, list) and index < len(marks) else None
            yield from _leaves(item, mark, f"{path}[{index}]", marked)
    elif value is not None:
        yield path, value, marked


def _side(change: Json, side: str) -> list[tuple[str, Any, bool]]:
    return list(_leaves(change.get(side), change.get(f"{side}_sensitive")))


def _differences(item: Json, redact: Redactor) -> Iterator[Difference]:
    change = item["change"]
    before, after = _side(change, "before"), _side(change, "after")
    old = {path: value for path, value, _ in before}
    new = {path: value for path, value, _ in after}
    marked = {path for path, _, mark in (*before, *after) if mark}
    unknown = [path for path, value, _ in _leaves(change.get("after_unknown"), None) if value]
    computed = tuple(path + sign for path, sign in product(unknown, ".["))
    kind = dig(change.get("before"), "manifest").get("kind") or dig(change.get("after"), "manifest").get("kind")
    is_secret = item["type"].startswith("kubernetes_secret") or kind == "Secret"
    for path in dict.fromkeys((*old, *new)):
        if old.get(path) == new.get(path) or path.startswith(computed):
            continue
        hide = is_secret or path in marked or _looks_secret(path, old) or _looks_secret(path, new)
        actual, wanted = (
            None if path not in side else HIDDEN if hide else redact(json.dumps(side[path], ensure_ascii=False))
            for side in (old, new)
        )
        yield Difference(redact(path.removeprefix(".")), actual, _UNKNOWN if path in unknown else wanted)


def _looks_secret(path: str, values: dict[str, Any]) -> bool:
    """Whether a string goes by a name such as ``DB_PASSWORD``. What someone set by hand has no mark."""
    parent, _, name = path.rpartition(".")
    if name == "value":
        name = str(values.get(f"{parent}.name", ""))
    return isinstance(values.get(path), str) and bool(_SECRET_NAME.search(name)) and not _NAMES_A_SECRET.search(name)


def _excerpts(first: str, second: str) -> list[str]:
    """Both texts, with long ones cut down to where they begin to differ."""
    long = max(len(first), len(second)) > _WIDTH
    shared = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(first, second, strict=False)))
    start = max(0, shared - _WIDTH // 4) if long else 0
    end = start + _WIDTH
    opening = "..." if start else ""
    return [opening + text[start:end] + ("..." if len(text) > end else "") for text in (first, second)]
