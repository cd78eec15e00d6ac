"""Reading and writing the files that people keep."""

from __future__ import annotations

import codecs
import os
import uuid
from pathlib import Path

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # Before UTF-16, whose mark it starts with.
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def marked_encoding(raw: bytes) -> str:
    """The encoding that a byte order mark names, or else UTF-8. Decoding with it drops the mark."""
    return next((name for mark, name in _MARKS if raw.startswith(mark)), "utf-8-sig")


def write_atomically(path: Path, text: str, *, private: bool = False) -> None:
    """Replace a file in one step, so that a crash leaves the old one or the new one. A link stays a link.

    Only the owner can read a ``private`` file, from its first byte.
    """
    path = path.resolve()
    path.parent.mkdir(mode=0o700 if private else 0o777, parents=True, exist_ok=True)
    temporary = path.with_name(f".{path.name}.{uuid.uuid4().hex}")
    descriptor = os.open(temporary, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600 if private else 0o666)
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(text.encode())
            file.flush()
            os.fsync(descriptor)
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)
