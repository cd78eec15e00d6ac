"""What is known of a stack's health, as data."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum


class Health(StrEnum):
    HEALTHY = "healthy"
    UNHEALTHY = "unhealthy"
    MISSING = "missing"
    """Nothing of it is there."""
    ORPHANED = "orphaned"
    """It has left the program, and has not been deleted."""
    DEPLOYED = "deployed"
    """It has state, and nothing on a cluster to judge it by."""
    UNKNOWN = "unknown"

    @property
    def is_wrong(self) -> bool:
        return self in (Health.UNHEALTHY, Health.MISSING, Health.ORPHANED)


@dataclass(frozen=True)
class Workload:
    kind: str
    namespace: str
    name: str
    ready: int
    wanted: int
    restarts: int
    images: list[str]
    """Those of its running containers, which during a failed update are not the ones in the program."""


@dataclass(frozen=True)
class Claim:
    namespace: str
    name: str
    phase: str
    size: str
    storage_class: str


@dataclass(frozen=True)
class LatestBackup:
    namespace: str
    claim: str
    age: int | None
    """In seconds. None if there is no backup, or the store cannot be read."""


@dataclass(frozen=True)
class Release:
    namespace: str
    name: str
    status: str
    revision: int


@dataclass(frozen=True)
class Finding:
    """Something that is wrong."""

    object: str
    cause: str
    """One word, such as ``image`` or ``crash``."""
    message: str
    fix: str
    log: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        return f"{self.object}: {self.message}"


@dataclass
class StackHealth:
    """It is what ``homelab status --json`` prints, so a field may be added but never renamed."""

    stack: str
    status: Health
    workloads: list[Workload] = field(default_factory=list)
    claims: list[Claim] = field(default_factory=list)
    releases: list[Release] = field(default_factory=list)
    urls: list[str] = field(default_factory=list)
    problems: list[Finding] = field(default_factory=list)
    backups: list[LatestBackup] = field(default_factory=list)
