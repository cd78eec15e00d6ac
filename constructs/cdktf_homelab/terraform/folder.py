"""A stack's output folder, which every synth and every run in a project shares, for the site and for a sandbox."""

from __future__ import annotations

import contextlib
import os
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path

DOCUMENT = "cdk.tf.json"
SHELL_GUARD = "homelab_site.tf.json"
"""Stops the engine when it is given the real site's output in a sandbox's shell, or the other way round."""
PROTECTIONS = "homelab_lock_override.tf.json"
"""Adds ``prevent_destroy`` to what the lock file records. Terraform merges a file so named into the document."""
REMOVALS = "homelab_lock_removals.tf.json"
"""Stops the deletion of a released claim that is still mounted."""
RESCUED_STATE = "errored.tfstate"
"""Where the engine leaves a state that it could not save."""

Configuration = Mapping[str, bytes]
"""The files that synth writes for the engine, by name."""

_NAMES = (SHELL_GUARD, PROTECTIONS, REMOVALS, DOCUMENT)


def read(folder: Path) -> Configuration:
    """The configuration that a folder holds now."""
    found = {}
    for name in _NAMES:
        with contextlib.suppress(FileNotFoundError):
            found[name] = (folder / name).read_bytes()
    return found


def write(folder: Path, configuration: Configuration) -> None:
    """Give a folder this configuration, once no run is planning another one in it."""
    with _locked(folder, shared=True):
        if read(folder) == configuration:
            return
    with _locked(folder, shared=False):
        _replace(folder, configuration)


def write_copy(folder: Path, configuration: Configuration) -> None:
    """Give this configuration to a folder that no other process uses, and that so needs no lock."""
    create(folder)
    _replace(folder, configuration)


@contextlib.contextmanager
def holding(folder: Path, configuration: Configuration) -> Iterator[None]:
    """Keep a configuration in its folder for the length of the block. What a later synth wrote there comes back."""
    with _locked(folder, shared=True):
        if read(folder) == configuration:
            yield
            return
    with _locked(folder, shared=False):
        later = read(folder)
        try:
            _replace(folder, configuration)
            yield
        finally:
            _replace(folder, later)


def create(folder: Path) -> None:
    """Make sure of a folder that only its owner can enter, since the engine may rescue a state into it."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    keep_private(folder)


def create_for_state(folder: Path) -> None:
    """Create what is missing of a state's folder, each level for its owner alone. If it cannot, the engine says why."""
    with contextlib.suppress(OSError):
        if not folder.exists():
            create_for_state(folder.parent)
            folder.mkdir(mode=0o700)


def keep_private(path: Path) -> None:
    """Take all rights to a file or folder from others. One that is absent, or someone else's, is left alone."""
    with contextlib.suppress(OSError):
        if (mode := path.stat().st_mode) & 0o077:
            path.chmod(mode & 0o700)


def _replace(folder: Path, configuration: Configuration) -> None:
    # In this order a real document is never there without its guard, even for an engine that takes no lock.
    for name in _NAMES:
        if name in configuration:
            (folder / name).write_bytes(configuration[name])
    for name in _NAMES:
        if name not in configuration:
            (folder / name).unlink(missing_ok=True)


@contextlib.contextmanager
def _locked(folder: Path, *, shared: bool) -> Iterator[None]:
    create(folder)
    if sys.platform == "win32":  # Synth runs there, but no `homelab up` that it could disturb.
        yield
        return
    import fcntl

    descriptor = os.open(folder, os.O_RDONLY)
    try:
        with contextlib.suppress(OSError):  # Some network file systems cannot lock a folder.
            fcntl.flock(descriptor, fcntl.LOCK_SH if shared else fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)
