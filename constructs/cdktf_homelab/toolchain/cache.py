"""Fetches pinned tools into the cache.

Each has a folder that is named after its hashes, and counts only once it holds a mark. So different releases of
this library share the cache, and whatever an interrupted run leaves behind is cleared by the next.
"""

import contextlib
import fcntl
import json
import os
import shutil
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from pathlib import Path

from . import own, settings
from .pins import HERE, Pin, ToolError, pins

_COMPLETE = ".complete"


class _FetchError(Exception):
    """Why a download failed."""


def prefix(name: str) -> Path:
    """The folder of a pinned package and its dependencies, which is fetched if it is not in the cache."""
    return fetch(pins()[name])


def folder_of(pin: Pin) -> Path:
    """Where a tool is, or will be."""
    return settings.cache_folder() / "tools" / f"{pin.name}-{pin.version}-{pin.digest()}"


def is_cached(pin: Pin) -> bool:
    """Whether a tool is there, whole."""
    folder = folder_of(pin)
    parts = [folder / _COMPLETE, *(folder / "bin" / name for name in pin.programs)]
    return all(os.access(part, os.F_OK) for part in parts)


def fetch(pin: Pin) -> Path:
    """The folder of a tool, after installing it if need be."""
    folder = folder_of(pin)
    if is_cached(pin):
        return folder
    if not settings.downloads_allowed():
        raise ToolError(f"{pin.title} is missing, and {settings.DOWNLOADS} is off.\n{_how_to_supply(pin)}")
    with locked(folder) as guard:
        if is_cached(pin):
            return folder
        say(f"Fetching {pin.title} from {pin.source}...")
        started = time.monotonic()
        (folder / _COMPLETE).unlink(missing_ok=True)
        shutil.rmtree(folder, ignore_errors=True)
        try:
            install = _install_npm if pin.source == "npm" else _install_conda
            install(pin, folder, guard)
        except _FetchError as error:
            shutil.rmtree(folder, ignore_errors=True)
            raise ToolError(
                f"{pin.title} is missing, and could not be fetched from {pin.source}: {error}\n{_how_to_supply(pin)}"
            ) from None
        (folder / _COMPLETE).touch()
        say(f"Fetched {pin.title} in {time.monotonic() - started:.0f} s.")
    return folder


@contextlib.contextmanager
def locked(folder: Path) -> Iterator[int]:
    """Keep other commands from writing a folder of the cache. Gives the descriptor that holds the lock."""
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with folder.with_name(f".{folder.name}.lock").open("w") as guard:
            fcntl.flock(guard, fcntl.LOCK_EX)
            yield guard.fileno()
    except OSError as error:
        raise ToolError(
            f"Cannot write to the cache of tools, {settings.cache_folder()}: {error.strerror}. "
            f"Name another folder in {settings.CACHE}."
        ) from None


def node_for_npm_tools() -> str:
    """A Node with npm beside it. cdktf-cli has a native module, which is prebuilt up to Node 22."""
    pin = pins()["node"]
    found = own.suitable("node", pin._replace(newest="22"))
    if found and Path(found).with_name("npm").exists():
        return found
    return str(fetch(pin) / "bin" / "node")


def _install_conda(pin: Pin, folder: Path, guard: int) -> None:
    job: dict[str, object] = {
        "spec": pin.spec,
        "files": pin.locked_files(),
        "channel": settings.channel(),
        "folder": str(folder),
    }
    # Other threads work beneath a live display, which the bars would garble.
    job["bars"] = sys.stderr.isatty() and threading.current_thread() is threading.main_thread()
    # In a process of its own, because py-rattler's threads can crash the interpreter while it shuts down.
    command = [sys.executable, "-P", str(HERE / "conda.py")]
    # The child shares the lock, so that nobody clears the folder while it outlives a parent that was killed.
    result = subprocess.run(command, input=json.dumps(job), stdout=subprocess.PIPE, text=True, pass_fds=[guard])
    if result.returncode:
        raise _FetchError(result.stdout.strip() or f"the installer exited with status {result.returncode}")


def _install_npm(pin: Pin, folder: Path, guard: int) -> None:
    """No install script runs: the one native module ships prebuilt."""
    node_folder = Path(node_for_npm_tools()).parent
    folder.mkdir()
    for name in ("package.json", "package-lock.json"):
        shutil.copyfile(pin.npm_folder / name, folder / name)
    flags = ["--ignore-scripts", "--no-audit", "--no-fund", "--no-update-notifier", "--loglevel=error"]
    result = subprocess.run(
        [node_folder / "npm", "ci", *flags, "--fetch-retries=1", "--fetch-retry-mintimeout=1000"],
        cwd=folder,
        env={**os.environ, "PATH": os.pathsep.join([str(node_folder), *os.get_exec_path()])},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        errors="replace",
        pass_fds=[guard],
    )
    if result.returncode:
        raise _FetchError("\n".join(result.stderr.strip().splitlines()[:5]))
    (folder / "bin").symlink_to("node_modules/.bin")


def _how_to_supply(pin: Pin) -> str:
    online = f"Run this again with a network and with {settings.DOWNLOADS} unset."
    if pin.provider:
        return f"The engine will ask its registry for {pin.provider}. To supply it, name a mirror in ~/.tofurc."
    if not pin.programs:
        return online
    variables = " and ".join(map(settings.variable_for, pin.programs))
    return f"{online} Or install {' and '.join(pin.programs)}{pin.releases} on PATH, or give the path in {variables}."


def say(line: str) -> None:
    """Show progress, apart from a command's own output."""
    print(line, file=sys.stderr, flush=True)
