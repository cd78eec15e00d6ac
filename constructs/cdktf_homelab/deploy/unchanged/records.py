"""Keeps one hash for each stack, of everything that its last empty plan depended on. It is only a cache."""

from __future__ import annotations

import contextlib
import hashlib
import threading
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from ...errors import CommandError
from ..api import Access, ClusterApi
from ..engine import Engine
from ..health.survey import Surveys
from ..project import SynthesizedStack
from .live import live_view
from .local import engine_identity, local_hash
from .reads import Doubt, Reads, reads_of

_FORMAT = 1
"""Raise it when the hash comes to cover more, so that no older record is trusted."""
_CANNOT_TELL = (Doubt, CommandError, OSError)


@dataclass(frozen=True)
class _Inputs:
    """A stack as it was just before its plan."""

    stack: SynthesizedStack
    access: Access
    reads: Reads
    local: bytes


class Records:
    """Belongs to one run, whose threads share it. With ``full``, no record is trusted, and each is made anew."""

    def __init__(self, engine: Engine, *, full: bool) -> None:
        self._engine, self._full = engine, full
        self.surveys = Surveys()
        """The clusters as last read. After ``save`` they show what the run left."""
        self.skipped: list[str] = []
        self._lock = threading.Lock()
        self._planned = False
        self._before: dict[str, tuple[_Inputs, str]] = {}
        self._empty: list[str] = []
        self._applies = 0
        self._surveyed_after = 0
        self._comes_after: dict[str, int] = {}
        """For each stack, the number of the last apply of its own or of any that it comes after."""

    def skips(self, stack: SynthesizedStack) -> bool:
        """Whether the stack's plan is certain to be empty. If not, it must be planned, and its record is gone."""
        self._catch_up(stack)
        with contextlib.suppress(*_CANNOT_TELL):
            inputs = self._inputs(stack)
            fingerprint = self._fingerprint(inputs)
            self._before[stack.name] = inputs, fingerprint
            if not self._full and self._file(stack).read_bytes() == fingerprint.encode():
                self.skipped.append(stack.name)
                return True
        self._planned = True
        with contextlib.suppress(OSError):
            self._file(stack).unlink()
        return False

    def note_empty_plan(self, stack: SynthesizedStack) -> None:
        with contextlib.suppress(*_CANNOT_TELL):
            if stack.name in self._before and self._inputs(stack) == self._before[stack.name][0]:
                self._empty.append(stack.name)

    def note_apply(self, stack: SynthesizedStack) -> None:
        with self._lock:
            self._applies += 1
            self._comes_after[stack.name] = self._applies

    def save(self) -> None:
        """Record each empty plan whose objects were the same before and after it, since only then did it see those."""
        if self._planned:
            self.surveys = Surveys()
        for name in self._empty:
            inputs, fingerprint = self._before[name]
            with contextlib.suppress(*_CANNOT_TELL):
                if self._fingerprint(inputs) == fingerprint:
                    self._file(inputs.stack).write_text(fingerprint, encoding="ascii")

    def _catch_up(self, stack: SynthesizedStack) -> None:
        """Read the cluster again if a stack that this one comes after has been applied since it was read."""
        with self._lock:
            last = max((self._comes_after.get(other, 0) for other in stack.after), default=0)
            self._comes_after[stack.name] = last
            if last > self._surveyed_after:
                self.surveys, self._surveyed_after = Surveys(), self._applies

    def _inputs(self, stack: SynthesizedStack) -> _Inputs:
        access = Access.of(stack)
        if access is None or stack.departure:
            raise Doubt("it has no cluster, or is to be deleted")
        reads = reads_of(stack.document, stack.folder)
        return _Inputs(stack, access, reads, local_hash(self._engine, stack, access, reads))

    def _fingerprint(self, inputs: _Inputs) -> str:
        with self._lock:
            live = live_view(self.surveys.of(ClusterApi.shared(inputs.access)), inputs.reads)
            return hashlib.sha256(self._identity + inputs.local + live).hexdigest()

    @cached_property
    def _identity(self) -> bytes:
        return repr((_FORMAT, engine_identity(self._engine))).encode()

    def _file(self, stack: SynthesizedStack) -> Path:
        return self._engine.data_folder(stack) / "homelab-empty-plan"
