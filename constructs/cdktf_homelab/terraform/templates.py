"""Turns user text into Terraform templates that evaluate to the same text."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

SECRET_MARK = re.compile(r"<<homelab-secret:(\d+)>>")
"""What a secret looks like inside a string. Only ``secrets.reveal`` replaces it; synth refuses any that is left."""

OBJECT_MARK = re.compile(r"<<homelab-object:(.*?)>>")
"""What an object that has no text form looks like inside a string. Synth refuses it."""

BYTE_ORDER_MARK = "\ufeff"

_REFERENCE = re.compile(r"(\$\{TfToken\[[\w.:-]+\]\}|<<homelab-secret:\d+>>)")
_TOKEN = re.compile(r"[$#&]\{TfToken\[|-\d\.\d+e\+2(?:89|98)")  # Number tokens are huge negative floats.
_OPENER = re.compile(r"([$%]+)\{")
_TRAILING_DOLLARS = re.compile(r"\$+\Z")
_QUOTED = re.compile(r'\$\{"([$%]*)"\}')
_ESCAPE = re.compile(r'\$\$\{|%%\{|\$\{"[$%]*"\}')


def _quote(signs: str) -> str:
    return f'${{"{signs}"}}'


def _escape(match: re.Match[str]) -> str:
    # Doubling works for a lone sign. Terraform misreads it after another one, so a run of them is quoted.
    signs = match[1]
    return f"{signs * 2}{{" if len(signs) == 1 else f"{_quote(signs)}{{"


def _escape_beside_reference(piece: str) -> str:
    # cdktf takes "$${" for an open expression and drops the braces of the tokens after it, so quote the sign instead.
    piece = _OPENER.sub(lambda match: f"{_quote(match[1])}{{", piece)
    return _TRAILING_DOLLARS.sub(lambda match: _quote(match[0]), piece)


def literal(text: str) -> str:
    """Escape ``${`` and ``%{`` in ``text``. cdktf tokens and secrets inside it are kept."""
    if text.startswith(BYTE_ORDER_MARK):  # Terraform drops one that starts a template.
        return _quote("") + BYTE_ORDER_MARK + literal(text[1:])
    if "{" not in text and "<<" not in text:
        return text
    pieces = _REFERENCE.split(text)
    if len(pieces) == 1:
        return _OPENER.sub(_escape, text)
    return "".join(piece if index % 2 else _escape_beside_reference(piece) for index, piece in enumerate(pieces))


def literal_tree(value: Any) -> Any:
    """Apply ``literal`` to every string of a JSON-like value, map keys included."""
    if isinstance(value, str):
        return literal(value)
    if isinstance(value, Mapping):
        return {literal(str(key)): literal_tree(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [literal_tree(item) for item in value]
    return value


def object_mark(description: str) -> str:
    """The text of an object that has none, so that synth can tell when one was formatted into a string."""
    return f"<<homelab-object:{description}>>"


def has_token(text: str) -> bool:
    """Whether ``text`` holds a cdktf token, which only Node can resolve."""
    return ("TfToken[" in text or "e+2" in text) and _TOKEN.search(text) is not None


def without_escapes(template: str) -> str:
    """``template`` with its escapes removed, so that every ``${`` left starts an expression."""
    return _ESCAPE.sub("", template) if "{" in template else template


def is_known(value: object) -> bool:
    """Whether a value from a Terraform document is fixed at synth: present, with no expression or token in it."""
    if isinstance(value, str):
        return "${" not in without_escapes(value)
    return value is not None and not (isinstance(value, float) and value < -1e289)


def unescape(template: str) -> str:
    """The text that a template with no expressions evaluates to."""
    return _ESCAPE.sub(lambda match: _QUOTED.sub(r"\1", match[0]) if '"' in match[0] else match[0][1:], template)
