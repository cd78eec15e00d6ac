"""Turns a plan into what people may see of it, with no secret values."""

import base64
import json
import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Any
from urllib.parse import quote, quote_plus

from ..terraform.documents import Json, dig
from .differences import Pair, differing, excerpts, sides_of

HIDDEN = "(secret)"
_UNKNOWN = "(known after apply)"
_SECRET_NAME = re.compile(r"passw(or)?d|secret|token|credential|(private|api|access)[_-]?key", re.IGNORECASE)
_NAMES_A_SECRET = re.compile(r"(name|namespace|ref|_token_seconds)$", re.IGNORECASE)
_SHORTEST_SECRET = 4
"""Anything shorter would blank out parts of unrelated words."""
_SHORTEST_PART = 8
_ESCAPED_BY_GO = re.compile("[<>&\u2028\u2029]")
_GO_ESCAPES = dict(zip('\a\b\f\n\r\t\v"\\', 'abfnrtv"\\', strict=True))
_FROM_THE_LIVE_RELEASE = (".metadata.values", ".metadata.notes")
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


def _encodings(secret: str) -> Iterator[str]:
    # Terraform composes accents, and a message may quote a single line of a key.
    lines = [line.strip() for line in secret.split("\n") if len(line.strip()) >= _SHORTEST_PART]
    for text in {secret, unicodedata.normalize("NFC", secret), *lines}:
        raw = text.encode(errors="replace")
        quoted = json.dumps(text, ensure_ascii=False)[1:-1]
        as_go_json = _ESCAPED_BY_GO.sub(lambda found: f"\\u{ord(found[0]):04x}", quoted)
        yield from (text, quoted, as_go_json, json.dumps(text)[1:-1], json.dumps(as_go_json, ensure_ascii=False)[1:-1])
        yield "".join(char if char.isprintable() and char not in '"\\' else _go_escape(char) for char in text)
        yield from (quote(raw, safe=""), quote_plus(raw), base64.b64encode(raw).decode())
        for skipped in range(3):  # Inside a longer value, base64 starts its groups of three at any of its bytes.
            groups = (len(raw) - skipped) // 3
            if groups * 3 >= _SHORTEST_PART:
                yield base64.b64encode(raw[skipped : skipped + groups * 3]).decode()


def _go_escape(char: str) -> str:
    """A character as Go's ``%q`` writes it."""
    if char in _GO_ESCAPES:
        return f"\\{_GO_ESCAPES[char]}"
    code = ord(char)
    return f"\\x{code:02x}" if code < 0x80 else f"\\u{code:04x}" if code < 0x10000 else f"\\U{code:08x}"


def secrets_in_state(state: str) -> Iterator[str]:
    """Every string that a state file marks as sensitive. Older engines leave out the marks that providers set."""
    try:
        resources = json.loads(state)["resources"]
    except (ValueError, LookupError, TypeError):
        return
    for resource in resources:
        for instance in resource["instances"]:
            attributes = instance.get("attributes", {})
            values = [_at_steps(attributes, steps) for steps in instance.get("sensitive_attributes", [])]
            if resource["type"].startswith(("kubernetes_secret", "random_password")):
                values += [attributes.get(name) for name in ("data", "binary_data", "result")]
            yield from (value for _, value, _ in _leaves(values, None) if isinstance(value, str))


def _at_steps(value: Any, steps: list[Json]) -> Any:
    for step in steps:
        key = step["value"]["value"] if isinstance(step["value"], dict) else step["value"]
        try:
            value = value[key]
        except (LookupError, TypeError):  # An attribute of any type is stored in a wrapper. Take all of it.
            return value.get("value") if isinstance(value, dict) and "type" in value else None
    return value["value"] if isinstance(value, dict) and value.keys() == {"type", "value"} else value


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
            actual, wanted = excerpts(item.actual or "(absent)", item.wanted or "(absent)")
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
    kind = dig(change.get("before"), "manifest").get("kind") or dig(change.get("after"), "manifest").get("kind")
    is_secret = item["type"].startswith("kubernetes_secret") or kind == "Secret"
    pairs = list(differing(*sides_of(change)))
    if item["type"] == "kubernetes_manifest":
        pairs = _without_repeats(pairs)
    for pair in pairs:
        hide = is_secret or True in (pair.old.sensitive, pair.new.sensitive) or _looks_secret(pair)
        hide = hide or (item["type"] == "helm_release" and pair.path in _FROM_THE_LIVE_RELEASE)
        actual, wanted = (_text(side.value, redact, hide=hide) for side in (pair.old, pair.new))
        yield Difference(redact(pair.path.removeprefix(".")), actual, _UNKNOWN if pair.new.unknown is True else wanted)


def _without_repeats(pairs: list[Pair]) -> list[Pair]:
    """A manifest has the last program in ``manifest`` and the live object in ``object``. Show each change once."""
    live = {pair.path.removeprefix(".object") for pair in pairs if pair.path.startswith(".object")}
    return [pair for pair in pairs if pair.path.removeprefix(".manifest") not in live]


def _text(value: Any, redact: Redactor, *, hide: bool) -> str | None:
    if value is None:
        return None
    return HIDDEN if hide else redact(json.dumps(value, ensure_ascii=False))


def _looks_secret(pair: Pair) -> bool:
    """Whether a string goes by a name such as ``DB_PASSWORD``. What someone set by hand has no mark."""
    is_text = isinstance(pair.old.value, str) or isinstance(pair.new.value, str)
    return is_text and is_secret_name(pair.name)


def is_secret_name(name: str) -> bool:
    """Whether what goes by this name is likely a secret, and not just the name of one."""
    return bool(_SECRET_NAME.search(name)) and not _NAMES_A_SECRET.search(name)
