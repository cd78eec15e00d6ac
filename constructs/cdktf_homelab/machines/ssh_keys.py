"""Checks of OpenSSH public keys."""

from __future__ import annotations

import base64
import re

from ..errors import Fault

_FIELDS = {
    "ssh-ed25519": 2,
    "ssh-rsa": 3,
    "ecdsa-sha2-nistp256": 3,
    "ecdsa-sha2-nistp384": 3,
    "ecdsa-sha2-nistp521": 3,
    "sk-ssh-ed25519@openssh.com": 3,
    "sk-ecdsa-sha2-nistp256@openssh.com": 4,
}
_OPTIONS = r'(?:(?:[\w=,-]|"[^"]*")+[ \t]+)??'
_LINE = re.compile(rf"{_OPTIONS}({'|'.join(map(re.escape, _FIELDS))})[ \t]+(\S+)(?:[ \t].*)?")
_FIX = "Pass the one line of a .pub file, such as Path('~/.ssh/id_ed25519.pub').expanduser().read_text()."


def key_fault(text: str) -> Fault | None:
    """What is wrong with a line for ``authorized_keys`` and the fix, or None."""
    line = text.strip()
    if "PRIVATE KEY" in line or line.startswith("PuTTY-User-Key-File"):
        return Fault("an SSH key is a private key", _FIX)
    shown = f"the SSH key {line if len(line) <= 48 else line[:45] + '...'!r}"
    if len(line.splitlines()) > 1:
        return Fault(f"{shown} has several lines", "Give each key as an item of its own, on one line.")
    match = _LINE.fullmatch(line)
    if match is None:
        return Fault(f"{shown} is not an OpenSSH public key of a current type", _FIX)
    kind, fields = match[1], _split(match[2])
    if len(fields) != _FIELDS[kind] or fields[0] != kind.encode() or ("ed25519" in kind and len(fields[1]) != 32):
        return Fault(f"{shown} is cut short or damaged", _FIX)
    return None


def _split(encoded: str) -> list[bytes]:
    """The length-prefixed fields of a key, or none if they do not add up."""
    try:
        blob = base64.b64decode(encoded, validate=True)
    except ValueError:
        return []
    fields = []
    while blob:
        end = 4 + int.from_bytes(blob[:4])
        if end > len(blob):
            return []
        fields.append(blob[4:end])
        blob = blob[end:]
    return fields
