"""What a recovery needs before the cluster is back."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from .site import SiteModel
from .stack import StackModel


@dataclass(frozen=True, kw_only=True)
class Lifeline:
    """The way to one kind of backups. No part of it may be lost with the cluster."""

    site: SiteModel
    stack: StackModel
    path: str
    """The construct that has these backups."""
    endpoints: list[str | None]
    """The servers that hold them, of which one is enough. None is AWS."""
    entries: Mapping[str, str] = field(default_factory=dict)
    """For each argument that comes from the secret store, the path of its entry."""


@dataclass(frozen=True)
class StoreServer:
    """The server behind a site's secret store."""

    url: str
    on_the_cluster: bool = False
    """Whether the program runs it there. If not, its address may still show that."""
    refilled: bool | frozenset[str] = False
    """The entries that come back from the secrets file. True is all."""

    def loses(self, entry: str) -> bool:
        """Whether an entry is gone once the server's volume is."""
        return not (self.refilled if isinstance(self.refilled, bool) else entry in self.refilled)
