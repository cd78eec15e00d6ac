"""The explicit changes to the lock file, which ``homelab lock`` and ``homelab clusters`` make."""

from __future__ import annotations

import fnmatch
import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from ..environment import lock_path
from ..errors import did_you_mean
from .file import LockError, read, render, write
from .records import Entry, Lock, Record, Release, site_of, stack_of

Selection = list[tuple[str, Entry]]
"""Entries, each with the key of its record."""

_EDITING = threading.Lock()


@contextmanager
def editing(path: Path) -> Iterator[Lock]:
    """Read a lock file, and write it back if the block changed it."""
    with _EDITING:
        lock = read(path)
        before = render(lock)
        yield lock
        if render(lock) != before:
            write(path, lock)


def forget_stacks(project: Path, stacks: Iterable[str]) -> None:
    """Erase the records of stacks that have been destroyed. Each is ``stack``, ``site/stack`` or a pattern."""
    if path := lock_path(project):
        with editing(path) as lock:
            for key in {key for pattern in stacks for key in _matching(lock, pattern)}:
                del lock[key]


def forget_departed(project: Path, key: str) -> None:
    """Note that a stack which had left the program has now been deleted."""
    if path := lock_path(project):
        with editing(path) as lock:
            if key in lock:
                lock[key].close()


def records(lock: Lock, stack: str) -> Lock:
    """The records that a command line names."""
    return {key: lock[key] for key in _matching(lock, stack)}


def everything(lock: Lock) -> Selection:
    """All entries, released ones too."""
    return [(key, entry) for key, record in sorted(lock.items()) for entry in (*record.holds, *record.released)]


def select(lock: Lock, stack: str, addresses: Sequence[str] = ()) -> Selection:
    """The entries that a command line names. With no address, that is all of the stack's."""
    keys = _matching(lock, stack)
    if not keys:
        fix = did_you_mean(stack, sorted({*lock, *map(stack_of, lock)})) if lock else "Synthesize the project first."
        raise LockError(f"the lock file has no stack {stack!r}", fix)
    if "/" not in stack and len({site_of(key) for key in keys}) > 1:
        raise LockError(f"{stack!r} names stacks of several sites", f"Use one of: {', '.join(keys)}.")
    entries = everything({key: lock[key] for key in keys})
    known = sorted({address for _, entry in entries for address in (entry.address, entry.resource)})
    if unknown := [address for address in addresses if address not in known]:
        message = f"the lock file has no {', '.join(map(repr, unknown))} in the stack {stack!r}"
        raise LockError(message, did_you_mean(unknown[0], known))
    return [(key, e) for key, e in entries if not addresses or e.address in addresses or e.resource in addresses]


def release(lock: Lock, stack: str, addresses: Sequence[str], choice: Release) -> Selection:
    """Allow entries to leave the program. Returns them."""
    # What has moved belongs to another stack now, and an earlier choice changes only when its address is named.
    chosen = [
        (key, entry)
        for key, entry in select(lock, stack, addresses)
        if entry in lock[key].holds or (addresses and entry.release is not Release.MOVED)
    ]
    for key, entry in chosen:
        entries = lock[key].holds if entry in lock[key].holds else lock[key].released
        entries[entries.index(entry)] = replace(entry, release=choice)
    return chosen


def forget(lock: Lock, chosen: Selection) -> Selection:
    """Erase entries, so that the next synth records whatever the program then declares. Returns them."""
    for key, entry in chosen:
        (lock[key].holds if entry in lock[key].holds else lock[key].released).remove(entry)
    return chosen


def spent(record: Record) -> list[Entry]:
    """The released entries that are of no use once the stack has been deployed.

    What was kept stays on record: a namespace must not be deleted from under it, nor a stale state delete it.
    """
    return [entry for entry in record.released if entry.release is not Release.KEEP]


def _matching(lock: Lock, pattern: str) -> list[str]:
    if pattern in lock and "/" in pattern:
        return [pattern]
    if pattern.startswith("/"):  # A stack outside any site, when a site has one of the same name.
        return [key for key in lock if fnmatch.fnmatchcase(f"/{key}", pattern)]
    return [key for key in sorted(lock) if fnmatch.fnmatchcase(key if "/" in pattern else stack_of(key), pattern)]
