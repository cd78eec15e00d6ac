"""Turns a value of a document into an expression, so that it can stand inside another one."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator

_OPENER = re.compile(r"(?<!\$)\$\{")
_BRACE = re.compile(r"[{}]")


def as_expression(value: object) -> str:
    """An expression with the value of a template, or of any other JSON value."""
    if isinstance(value, list):
        return f"[{', '.join(map(as_expression, value))}]"
    if isinstance(value, dict):
        entries = (f"{as_expression(key)} = {as_expression(value[key])}" for key in sorted(value))
        return f"{{{', '.join(entries)}}}"
    if not isinstance(value, str):
        return json.dumps(value)
    pieces = list(_pieces(value))
    if len(pieces) == 1 and value.startswith("${"):
        return f"({value[2:-1]})"
    quoted = (piece if piece.startswith("${") else json.dumps(piece, ensure_ascii=False)[1:-1] for piece in pieces)
    return f'"{"".join(quoted)}"'


def is_all_expressions(template: str) -> bool:
    """Whether a template has no text of its own, and so may turn out empty."""
    return all(piece.startswith("${") for piece in _pieces(template))


def _pieces(template: str) -> Iterator[str]:
    """Its runs of text and its ``${...}`` parts, in order."""
    position = 0
    while opener := _OPENER.search(template, position):
        if opener.start() > position:
            yield template[position : opener.start()]
        depth, position = 1, len(template)
        for brace in _BRACE.finditer(template, opener.end()):
            depth += 1 if brace[0] == "{" else -1
            if depth == 0:
                position = brace.end()
                break
        yield template[opener.start() : position]
    if template[position:]:
        yield template[position:]
