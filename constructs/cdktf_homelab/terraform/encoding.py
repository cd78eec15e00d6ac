"""Writes JSON as synth's files hold it."""

from __future__ import annotations

import json
from json.encoder import encode_basestring_ascii as _quoted
from typing import Any


def encoded(content: Any) -> bytes:
    """What ``json.dumps(content, indent=2, sort_keys=True)`` gives.

    With an indent, the standard library passes each piece up through one generator for each level of nesting. That
    took a third of a large synth.
    """
    return _text(content, "\n").encode()


def _text(value: Any, newline: str) -> str:
    kind, inner = type(value), newline + "  "
    if kind is dict and value:
        parts = []
        for key in sorted(value):
            item = value[key]
            name = _quoted(key if isinstance(key, str) else json.dumps(key))
            parts.append(f"{name}: {_quoted(item) if type(item) is str else _text(item, inner)}")
        return f"{{{inner}{(',' + inner).join(parts)}{newline}}}"
    if kind is list and value:
        parts = [_quoted(item) if type(item) is str else _text(item, inner) for item in value]
        return f"[{inner}{(',' + inner).join(parts)}{newline}]"
    if kind is bool:
        return "true" if value else "false"
    if kind is int:
        return str(value)
    if value and isinstance(value, dict | list | tuple):
        return _text(dict(value) if isinstance(value, dict) else list(value), newline)
    return json.dumps(value)
