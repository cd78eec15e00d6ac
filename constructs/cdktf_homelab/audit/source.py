"""What the readers of both Terraform syntaxes have in common."""

import re
from dataclasses import dataclass
from pathlib import Path

from ..files import marked_encoding

LARGEST_HCL = 4 << 20
"""In bytes. The parser is written in Python, and takes most of a minute for this much."""
LARGEST_JSON = 32 << 20
DEEPEST = 100
"""Levels of blocks, brackets and interpolations."""

_CONFLICT = re.compile(r"^<{7} ", re.MULTILINE)


@dataclass(frozen=True)
class Resource:
    """One `resource` block, as far as the audit cares."""

    type: str
    name: str
    """The block's second label."""
    line: int
    """Where the block starts, counted from 1."""
    ignored: tuple[str, ...]
    """The entries of `ignore_changes`, as written. The keyword `all` is an entry."""
    comments: tuple[str, ...]

    @property
    def address(self) -> str:
        return f"{self.type}.{self.name}"


class UnreadableError(Exception):
    """A file that cannot be audited. The message says why."""

    def __init__(self, reason: str, line: int = 1) -> None:
        super().__init__(reason)
        self.line = line


def read_text(path: Path) -> str:
    """Return a file's text with Unix line ends, whichever way an editor saved it."""
    try:
        if path.exists() and not path.is_file():
            raise UnreadableError("it is not a regular file")
        limit = LARGEST_JSON if path.suffix == ".json" else LARGEST_HCL
        if (size := path.stat().st_size) > limit:
            raise UnreadableError(f"it has {size:,} bytes, and the limit is {limit >> 20} MiB; split it")
        raw = path.read_bytes()
    except OSError as error:
        reason = "it is a link to nothing" if path.is_symlink() and not path.exists() else error.strerror
        raise UnreadableError(reason or str(error)) from None
    if raw.startswith(b"\0GITCRYPT"):
        raise UnreadableError("it is encrypted with git-crypt; unlock the repository first")
    try:
        text = raw.decode(marked_encoding(raw))
    except UnicodeDecodeError:
        text = raw.decode("latin-1")  # The syntax is ASCII, so a legacy code page can only garble comments and text.
    if "\0" in text:
        raise UnreadableError("it is binary, or in an encoding other than UTF-8 with no byte order mark")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def too_deep(text: str, position: int) -> UnreadableError:
    """Describe the bracket that opens one level too many."""
    return UnreadableError(f"it is nested too deeply: the limit is {DEEPEST} levels", text.count("\n", 0, position) + 1)


def syntax_error(text: str, reason: str, line: int) -> UnreadableError:
    """Describe a failure to parse, naming an unresolved merge when that is the likely cause."""
    if conflict := _CONFLICT.search(text):
        return UnreadableError("it has an unresolved merge conflict", text.count("\n", 0, conflict.start()) + 1)
    return UnreadableError(reason, max(1, min(line, len(text.splitlines()))))
