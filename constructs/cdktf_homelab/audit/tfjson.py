"""Reads resources from Terraform's JSON syntax, which is what `cdktf synth` writes."""

import json
import re
from collections.abc import Container, Iterator

from .source import DEEPEST, Resource, UnreadableError, syntax_error, too_deep

_DECODER = json.JSONDecoder()
_BRACKET = re.compile(r'(?:[^"\[\]{}]++|"(?:[^"\\]++|\\.)*+"?)*+([\[\]{}]?)', re.DOTALL)
"""All up to the next bracket that is in no string."""
_GAP = re.compile(r"[\s,:]*")


def read_json(text: str, types: Container[str]) -> Iterator[Resource]:
    """Parse a whole file and yield its resources of the given types."""
    _check_depth(text)
    try:
        document = json.loads(text)
    except json.JSONDecodeError as error:
        raise syntax_error(text, f"invalid JSON at column {error.colno}: {error.msg}", error.lineno) from None
    except ValueError:
        raise UnreadableError("it holds too long a number") from None
    if not isinstance(document, dict | list):
        raise UnreadableError("it is not a JSON object")
    line, counted = 1, 0
    for section in _values(text, "resource", _skip(text, 0)):
        for kind, _, resources in _members(text, section):
            if kind not in types:
                continue
            for name, start, body in _members(text, resources):
                if name != "//":
                    line, counted = line + text.count("\n", counted, start), start
                    yield _resource(text, kind, name, line, body)


def _check_depth(text: str) -> None:
    depth = 0
    for found in _BRACKET.finditer(text):
        if found[1] in ("{", "["):
            depth += 1
            if depth > DEEPEST:
                raise too_deep(text, found.end())
        elif found[1]:
            depth -= 1


def _resource(text: str, kind: str, name: str, line: int, body: int) -> Resource:
    lifecycles = list(_values(text, "lifecycle", body))
    ignored: list[str] = []
    for position in _values(text, "ignore_changes", *lifecycles):
        value = _DECODER.raw_decode(text, position)[0]
        ignored += map(str, value if isinstance(value, list) else [value])
    notes = _values(text, "//", body, *lifecycles)
    comments = tuple(text[start : _DECODER.raw_decode(text, start)[1]] for start in notes)
    return Resource(kind, name, line, tuple(ignored), comments)


def _skip(text: str, position: int) -> int:
    gap = _GAP.match(text, position)
    return gap.end() if gap else position


def _values(text: str, key: str, *objects: int) -> Iterator[int]:
    for position in objects:
        yield from (value for name, _, value in _members(text, position) if name == key)


def _members(text: str, position: int) -> Iterator[tuple[str, int, int]]:
    """Yield the key, its position and its value's position for each member of the valid JSON at `position`.

    Terraform lets a key repeat, and takes a list of objects wherever it takes an object. `json.loads` would lose the
    repeats, and the positions.
    """
    opening = text[position]
    if opening not in "{[":
        return
    position = _skip(text, position + 1)
    while text[position] not in "}]":
        if opening == "{":
            key, end = _DECODER.raw_decode(text, position)
            start, position = position, _skip(text, end)
            yield key, start, position
        elif text[position] == "{":
            yield from _members(text, position)
        position = _skip(text, _DECODER.raw_decode(text, position)[1])
