"""Asks a stack's cluster whether it answers, before an engine spends minutes finding that it does not."""

import contextlib
import threading
import time

from .api import Access, ClusterApi
from .api_errors import Forbidden, Unreachable
from .project import SynthesizedStack

_STILL_THERE = 2.0
"""Seconds for which one answer serves further stacks."""


class ClusterLost(Unreachable):
    """The cluster did not answer when another stack asked, and that stack has said so."""

    def __init__(self, message: str, stack: str) -> None:
        super().__init__(message)
        self.stack = stack


class Reach:
    """Belongs to one run. A cluster is asked only when a stack's turn comes, since an earlier one may create it."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._lost: dict[Access, tuple[str, str]] = {}
        self._ask_again: dict[Access, float] = {}

    def require(self, stack: SynthesizedStack) -> None:
        """Raise ``Unreachable`` for the first stack whose cluster is lost, and ``ClusterLost`` for the later ones."""
        access = Access.of(stack)
        if access is None:
            return
        with self._lock, contextlib.suppress(Forbidden):
            if access in self._lost:
                raise ClusterLost(*self._lost[access])
            if time.monotonic() < self._ask_again.get(access, 0):
                return
            try:
                ClusterApi.shared(access).check()
            except Unreachable as error:
                self._lost[access] = str(error), stack.name
                raise
            self._ask_again[access] = time.monotonic() + _STILL_THERE
