"""The list of pinned tools, and their lock files."""

from __future__ import annotations

import hashlib
import json
import os
import re
import sys
import tomllib
from collections.abc import Sequence
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from ..errors import CommandError

HERE = Path(__file__).parent
CONDA_LOCK = HERE / "conda.lock.json"
PLATFORMS = {
    ("linux", "x86_64"): "linux-64",
    ("linux", "aarch64"): "linux-aarch64",
    ("darwin", "x86_64"): "osx-64",
    ("darwin", "arm64"): "osx-arm64",
}

Version = tuple[int, ...]


class ToolError(CommandError):
    """A tool is missing and cannot be fetched. The text says how to supply it."""


class Pin(NamedTuple):
    """One table of tools.toml, which describes the fields."""

    name: str
    spec: str
    source: str = "conda-forge"
    programs: Sequence[str] = ()
    provider: str | None = None
    ask_version: Sequence[str] = ("--version",)
    oldest: str | None = None
    newest: str | None = None
    development: bool = False

    @property
    def version(self) -> str:
        """The pinned release, such as ``1.11.5``."""
        return self.spec.split()[1].strip("=.*")

    @property
    def title(self) -> str:
        """What messages call it."""
        return f"{self.name} {self.version}"

    @property
    def releases(self) -> str:
        """Which releases of the user's own will do, to follow a name in a message."""
        if not self.oldest:
            return ""
        return f" {self.oldest}" if self.newest == self.oldest else f" {self.oldest} or newer"

    @property
    def npm_folder(self) -> Path:
        """Where the package.json and package-lock.json of an npm tool are."""
        return HERE / "npm" / self.name

    def locked_files(self) -> dict[str, str] | None:
        """The SHA-256 of each conda package, by its path in the channel. None if this platform is not locked."""
        entry = _conda_lock().get(self.name, {})
        if entry.get("spec") != self.spec:
            raise ToolError(f"{CONDA_LOCK.name} does not have {self.spec!r}. Run `make pins`.")
        files: dict[str, str] | None = entry["platforms"].get(platform())
        return files

    def digest(self) -> str:
        """Changes whenever what would be installed does."""
        if self.source == "npm":
            return _file_hash(self.npm_folder / "package-lock.json")
        return short_hash(json.dumps([self.spec, platform(), self.locked_files()]))

    def accepts(self, version: Version) -> bool:
        """Whether a release of the user's own will do."""
        oldest, newest = parse_version(self.oldest or ""), parse_version(self.newest or "")
        return version >= oldest and version[: len(newest)] <= newest


@cache
def pins() -> dict[str, Pin]:
    """Every pin, by name."""
    tables = tomllib.loads((HERE / "tools.toml").read_text(encoding="utf-8"))
    return {name: Pin(name, **table) for name, table in tables.items()}


def pins_of(program: str) -> list[Pin]:
    """The pins that give a program, with the default first."""
    return [pin for pin in pins().values() if program in pin.programs]


def offered() -> list[str]:
    """The programs that users get."""
    for_users = [pin for pin in pins().values() if not pin.development]
    return list(dict.fromkeys(chain.from_iterable(pin.programs for pin in for_users)))


def platform() -> str:
    """This machine's platform, as conda names it."""
    machine = os.uname().machine
    return PLATFORMS.get((sys.platform, machine), f"{sys.platform}-{machine}")


def parse_version(text: str) -> Version:
    """The numbers of ``v1.12.6`` or ``20``."""
    return tuple(int(number) for number in re.findall(r"\d+", text))


def short_hash(text: str) -> str:
    """Names a folder or a file after what it holds."""
    return hashlib.sha256(os.fsencode(text)).hexdigest()[:12]


@cache
def _conda_lock() -> dict[str, Any]:
    locked: dict[str, Any] = json.loads(CONDA_LOCK.read_bytes())
    return locked


@cache
def _file_hash(path: Path) -> str:
    return short_hash(path.read_text(encoding="utf-8"))
