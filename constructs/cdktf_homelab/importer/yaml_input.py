"""Reads Kubernetes objects from YAML or JSON, as ``kubectl`` would."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import YAMLError

from ..errors import CommandError, did_you_mean
from ..files import marked_encoding
from ..objects.fields import shape_of
from ..objects.kinds import KINDS, custom_group
from ..objects.patch_faults import patch_faults
from ..terraform.documents import Json
from .cleaning import without_nulls, without_server_fields

MOST_BYTES = 16 * 2**20
MOST_VALUES = 2_000_000
DEEPEST = 100
_SUFFIXES = (".yaml", ".yml", ".json")
# Kubernetes reads YAML 1.1, but with no dates and no numbers in base 60.
_WORDS: dict[str, Any] = {
    **dict.fromkeys(["", "~", "null", "Null", "NULL"]),
    **dict.fromkeys(["y", "Y", "yes", "Yes", "YES", "true", "True", "TRUE", "on", "On", "ON"], True),
    **dict.fromkeys(["n", "N", "no", "No", "NO", "false", "False", "FALSE", "off", "Off", "OFF"], False),
}
_KIND = re.compile(r"[A-Z][A-Za-z0-9]*")
_KINDS_BY_LOWER_CASE = {kind.lower(): kind for kind in KINDS}
_OCTAL = re.compile(r"[-+]?0[0-7]{1,22}")
_INTEGER = re.compile(r"[-+]?(0|[1-9][0-9]{0,19}|0x[0-9a-fA-F]{1,16}|0o[0-7]{1,22})")
_FLOAT = re.compile(r"[-+]?(\.[0-9]+|[0-9]{1,20}(\.[0-9]*)?)([eE][-+]?[0-9]{1,2})?")


def read_files(paths: Sequence[str]) -> list[Json]:
    """The objects in files, in folders at any depth, and on standard input for ``-``."""
    objects: list[Json] = []
    for name, text in _texts(paths):
        for line, document in _documents(name, text):
            objects += _objects(document, f"{name}, line {line}")
    return objects


def _texts(paths: Sequence[str]) -> list[tuple[str, str]]:
    texts, room = [], MOST_BYTES
    for path in _files(paths):
        name = "standard input" if path is None else str(path)
        try:
            with sys.stdin.buffer if path is None else path.open("rb") as file:
                raw = file.read(room + 1)
            room -= len(raw)
            if room < 0:
                raise CommandError(f"{name}: the input is over {MOST_BYTES // 2**20} MiB in all. Import it in parts.")
            texts.append((name, raw.decode(marked_encoding(raw))))
        except OSError as error:
            raise CommandError(f"Cannot read {name}: {error.strerror}. Check the path.") from None
        except UnicodeDecodeError as error:
            line = raw[: error.start].count(b"\n") + 1
            raise CommandError(f"{name}, line {line}: this is not UTF-8 text. Save the file as UTF-8.") from None
    return texts


def _files(paths: Sequence[str]) -> Iterator[Path | None]:
    for given in dict.fromkeys(paths):
        if given == "-":
            yield None
        elif Path(given).is_dir():
            for path in sorted(Path(given).rglob("*")):
                hidden = any(part.startswith(".") for part in path.relative_to(given).parts)
                if path.suffix.lower() in _SUFFIXES and path.is_file() and not hidden:
                    yield path
        else:
            yield Path(given)


@dataclass
class _Open:
    """A list or a mapping that is being read. A mapping's keys and values alternate in ``items``."""

    start: Any
    values_before: int
    items: list[Any] = field(default_factory=list)


def _documents(name: str, text: str) -> Iterator[tuple[int, Any]]:
    try:
        yield from _build(name, YAML(typ="safe").parse(text))
    except YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        line = mark.line if mark else text[: getattr(error, "position", 0)].count("\n")
        problem = getattr(error, "problem", None) or getattr(error, "reason", "it cannot be read")
        raise CommandError(f"{name}, line {line + 1}: this is not YAML: {problem}. Mend that line.") from None


def _build(name: str, stream: Iterator[Any]) -> Iterator[tuple[int, Any]]:
    """Each document with its first line. It is built from events, so that depth and aliases can be limited."""
    opened: list[_Open] = []
    anchors: dict[str, tuple[Any, int]] = {}
    values = 0
    for event in stream:
        start, before = event, values
        values += 1
        if isinstance(event, events.CollectionStartEvent):
            opened.append(_Open(event, before))
            if len(opened) > DEEPEST:
                raise _refusal(name, event, f"it is nested more than {DEEPEST} deep. Leave that object out")
            continue
        if isinstance(event, events.CollectionEndEvent):
            done = opened.pop()
            start, before = done.start, done.values_before
            value = done.items if isinstance(event, events.SequenceEndEvent) else _mapping(name, done)
        elif isinstance(event, events.AliasEvent):
            if event.anchor not in anchors:
                raise _refusal(name, event, f"nothing before it is named &{event.anchor}. Put the value in quotes")
            values += anchors[event.anchor][1]
            if values > MOST_VALUES:
                raise _refusal(name, event, f"its aliases make over {MOST_VALUES:,} values. Import it in parts")
            value = anchors[event.anchor][0]
        elif isinstance(event, events.ScalarEvent):
            value = event.value if event.style or str(event.tag).endswith("str") else _plain(event.value)
        else:
            continue
        if start.anchor and not isinstance(event, events.AliasEvent):
            anchors[start.anchor] = value, values - before
        if opened:
            opened[-1].items.append(value)
        else:
            yield start.start_mark.line + 1, value


def _refusal(name: str, event: Any, message: str) -> CommandError:
    return CommandError(f"{name}, line {event.start_mark.line + 1}: {message}.")


def _plain(text: str) -> Any:
    if text in _WORDS:
        return _WORDS[text]
    if _OCTAL.fullmatch(text):
        return int(text, 8)
    if _INTEGER.fullmatch(text):
        return int(text, 0)
    return float(text) if _FLOAT.fullmatch(text) else text


def _mapping(name: str, done: _Open) -> Json:
    inherited: Json = {}
    own: Json = {}
    for key, value in zip(done.items[::2], done.items[1::2], strict=True):
        if isinstance(key, dict | list):
            raise _refusal(name, done.start, "a key is not text. If this is a template, render it first")
        if key == "<<":
            for parent in value if isinstance(value, list) else [value]:
                if not isinstance(parent, dict):
                    raise _refusal(name, done.start, "<< is given no mapping. Give it the alias of one")
                inherited = parent | inherited
            continue
        text = str(key).lower() if isinstance(key, bool) else str(key)
        if own.setdefault(text, value) != value:
            raise _refusal(name, done.start, f"{text!r} has two values here. Remove one, or put --- between objects")
    return inherited | own


def _objects(document: Any, place: str) -> Iterator[Json]:
    if document is None:
        return
    kind = document.get("kind") if isinstance(document, dict) else None
    if not isinstance(kind, str) or not isinstance(document.get("apiVersion"), str):
        spaces = r"\xa0" in ascii(document)
        fix = "Replace its no-break spaces." if spaces else "Give it apiVersion and kind, or leave it out."
        raise CommandError(f"{place}: this is no Kubernetes object. {fix}")
    if kind.endswith("List") and isinstance(document.get("items", 0), list | None):
        implied = {} if kind == "List" else {"apiVersion": document["apiVersion"], "kind": kind.removesuffix("List")}
        for item in document["items"] or ():
            yield from _objects(implied | item if isinstance(item, dict) else item, place)
        return
    if document["apiVersion"].startswith("kustomize.config.k8s.io/"):
        raise CommandError(f"{place}: this is a kustomization. Run: kubectl kustomize DIR | homelab import --file -")
    if not custom_group(document["apiVersion"]):
        spelled = _KINDS_BY_LOWER_CASE.get(kind.lower(), kind)
        if spelled != kind or not _KIND.fullmatch(kind):
            raise CommandError(f"{place}: there is no kind {kind!r}. {did_you_mean(spelled, list(KINDS))}")
    metadata = document.get("metadata")
    if not isinstance(metadata, dict) or not isinstance(metadata.get("name"), str) or not metadata["name"]:
        raise CommandError(f"{place}: the {kind} has no metadata.name. Give it one, as text.")
    if set(metadata["name"]) & set("/%"):
        raise CommandError(f"{place}: the {kind} {metadata['name']!r}: no name may hold / or %. Rename it.")
    # Of a Secret or a custom resource only the metadata is checked: a message must not quote a secret.
    shape = None if kind == "Secret" else shape_of(document["apiVersion"], kind)
    checked = without_server_fields(document if shape else {"metadata": metadata})
    for fault in patch_faults(checked, shape or shape_of("v1", "Secret")):
        message = fault.message.removeprefix("patch.").replace("patch has", "it has")
        fix = fault.fix.replace("Pass a string", "Give it text, in quotes")
        raise CommandError(f"{place}: the {kind} {metadata['name']!r}: {message}. {fix}")
    yield without_nulls(document)
