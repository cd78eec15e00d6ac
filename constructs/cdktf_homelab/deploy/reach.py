"""Asks a stack's cluster whether it answers, before an engine spends minutes finding that it does not."""

import contextlib
import threading

from .api import Access, ClusterApi
from .api_errors import Forbidden, Unreachable
from .project import SynthesizedStack


class ClusterLost(Unreachable):
    """The cluster did not answer when another stack asked, and that stack has said so."""

    def __init__(self, message: str, stack: str) -> None:
        super().__init__(message)
        self.stack = stack


class Reach:
    """Belongs to one run. A cluster is asked only when a stack's turn comes, since an earlier one may create it."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._lost: dict[Access | None, tuple[str, str]] = {}

    def require(self, stack: SynthesizedStack) -> None:
        """Raise ``Unreachable`` for the first stack whose cluster is lost, and ``ClusterLost`` for the later ones."""
        api, access = ClusterApi.of(stack), Access.of(stack)
        if api is None:
            return
        with self._lock, contextlib.suppress(Forbidden):
            if access in self._lost:
                raise ClusterLost(*self._lost[access])
            try:
                api.check()
            except Unreachable as error:
                self._lost[access] = str(error), stack.name
                raise
