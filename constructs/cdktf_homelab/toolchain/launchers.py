"""Puts the project's tools on PATH, as small scripts that fetch a tool the first time that it is run."""

import os
import shlex
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

from . import cache, mirror, own, programs, settings
from .pins import ToolError, offered, pins_of, short_hash


def environment() -> dict[str, str]:
    """The variables to add for a command that may run any of the project's tools. Nothing is fetched."""
    # The last two turn off cdktf's telemetry and its check for updates.
    variables = {
        "PATH": path_with(offered(), path_with_our_python()),
        "CHECKPOINT_DISABLE": "1",
        "DISABLE_VERSION_CHECK": "1",
    }
    variables[settings.ENGINE] = os.environ.get(settings.ENGINE) or _launcher_name("tofu")
    if not mirror.user_has_settings():
        variables["CDKTF_SKIP_PROVIDER_LOCK"] = "true"  # It would ask the registry even for the pinned providers.
    return variables


def path_with(names: Sequence[str], path: str) -> str:
    """A value for PATH on which these programs are the right copies, and which is otherwise ``path``."""
    scripts = {_launcher_name(name): _script(command) for name in names if (command := _command(name, path))}
    if not scripts:
        return path
    try:
        return os.pathsep.join([str(_write(scripts)), path])
    except ToolError as error:  # With no cache to write to, the user's own tools must still work.
        cache.say(f"Warning: {error}")
        return path


def _launcher_name(name: str) -> str:
    """The engine's launcher is called as the engine is, which may be ``terraform``."""
    engine = programs.users_own(name) if name == "tofu" else None
    return Path(engine).name if engine else name


def _command(name: str, path: str) -> list[str] | None:
    """What the launcher of a program runs, or None if ``path`` already leads to the right copy."""
    through_python = [sys.executable, "-P", "-m", "cdktf_homelab.toolchain", name]
    if name == "tofu" and not mirror.user_has_settings():
        return through_python  # Only at `init` is it known which providers a stack needs.
    if found := programs.users_own(name):
        return None if found == shutil.which(_launcher_name(name), path=path) else [found]
    pin = pins_of(name)[0]
    if pin.source == "npm" or not cache.is_cached(pin):
        return through_python
    return [programs.program(name)]


def _script(command: list[str]) -> str:
    return f'#!/bin/sh\nexec {shlex.join(command)} "$@"\n'


def _write(scripts: dict[str, str]) -> Path:
    folder = settings.cache_folder() / "launchers" / short_hash(repr(scripts))
    mark = folder / own.LAUNCHER_MARK
    if mark.exists():
        return folder
    with cache.locked(folder):
        if not mark.exists():
            folder.mkdir(exist_ok=True)
            for name, script in scripts.items():
                (folder / name).write_bytes(os.fsencode(script))
                (folder / name).chmod(0o755)
            mark.touch()
    return folder


def path_with_our_python() -> str:
    """PATH without older launchers, on which ``python`` is the one running now unless another is activated."""
    theirs = [folder for folder in os.get_exec_path() if not os.access(Path(folder, own.LAUNCHER_MARK), os.F_OK)]
    ours = str(Path(sys.executable).parent)
    activated = "VIRTUAL_ENV" in os.environ or "CONDA_PREFIX" in os.environ
    return os.pathsep.join(dict.fromkeys([*theirs, ours] if activated else [ours, *theirs]))
