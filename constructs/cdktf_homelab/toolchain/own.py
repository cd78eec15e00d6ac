"""The programs that the user already has."""

import contextlib
import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

from ..files import write_atomically
from . import settings
from .pins import Pin, ToolError, Version, parse_version, short_hash

LAUNCHER_MARK = ".homelab-launchers"
"""Marks a folder of our launchers, which are on PATH under `homelab run` and are not the user's programs."""


def on_path(program: str) -> Iterator[str]:
    """Every copy of a program on PATH, in order. A name with a slash is a path."""
    for folder in [""] if os.sep in program else os.get_exec_path():
        found = shutil.which(program, path=folder or os.curdir)
        if found and not Path(found).with_name(LAUNCHER_MARK).exists():
            yield str(Path(found).absolute())


def named(program: str) -> str | None:
    """The copy that the user has named in a variable. Whatever its version, it is what they want."""
    variable = settings.variable_for(program)
    chosen = os.environ.get(variable)
    if not chosen:
        return None
    found = next(on_path(os.path.expanduser(chosen)), None)  # noqa: PTH111  (A Path would drop the ./ of ./tofu.)
    if found is None and chosen != program:
        problem = "is not a program" if os.sep in chosen else "is not on PATH"
        raise ToolError(f"{variable} is {chosen!r}, which {problem}. Correct it, or unset it.")
    return found


def suitable(program: str, pin: Pin) -> str | None:
    """The first copy on PATH that runs, and is of a release that the pin accepts."""
    for path in on_path(program):
        if not pin.oldest:
            return path
        version = version_of(path, pin)
        if version is not None and pin.accepts(version):
            return path
    return None


def version_of(path: str, pin: Pin) -> Version | None:
    """The release that a program says it is, or None if it does not run or does not say."""
    status = Path(path).stat()
    identity = short_hash(f"{path} {status.st_ino} {status.st_size} {status.st_mtime_ns}")
    note = settings.cache_folder() / "versions" / identity
    with contextlib.suppress(OSError):  # Asking takes up to a second, so the answer is kept.
        return parse_version(note.read_text(encoding="utf-8"))
    answer = _ask(path, pin)
    if answer is None:
        return None
    with contextlib.suppress(OSError):  # The user's own tools need no cache.
        write_atomically(note, answer)
    return parse_version(answer)


def _ask(path: str, pin: Pin) -> str | None:
    try:
        result = subprocess.run(
            [path, *pin.ask_version],
            env={**os.environ, "CHECKPOINT_DISABLE": "1", "DISABLE_VERSION_CHECK": "1"},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=60,
            check=True,
        )
    except (OSError, subprocess.SubprocessError):
        return None
    found = re.search(r"\d+\.\d+\.\d+", result.stdout)
    return found[0] if found else None
