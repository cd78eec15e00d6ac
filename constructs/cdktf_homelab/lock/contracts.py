"""The form of machine configuration that each Talos cluster has, which must outlast an edit of its version."""

from __future__ import annotations

from dataclasses import replace

from ..environment import LOCK_NAME, Environment
from . import file
from .records import Lock, stack_of


def recorded_contract(environment: Environment, stack: str) -> str:
    """The Talos series that the lock file has for a cluster's stack. Empty if it has none."""
    try:
        # Also when the lock file is switched off: a cluster must not get another configuration for that.
        lock = file.read(environment.lock or environment.project / LOCK_NAME)
    except file.LockError:
        return ""  # The lock phase reports it.
    entries = [entry for key in lock if stack_of(key) == stack for entry in lock[key].holds]
    return next((entry.contract for entry in entries if entry.contract), "")


def without_contracts(lock: Lock) -> Lock:
    """The lock file as the first release wrote it."""
    return {
        key: replace(record, holds=[replace(entry, contract="") for entry in record.holds])
        for key, record in lock.items()
    }
