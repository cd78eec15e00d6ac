"""What the lock file holds. Field names and the values of the enumerations are its format: never change them."""

from __future__ import annotations

import os
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path

from ..terraform.documents import Json, one

MOVED_FROM = "Moved from the stack "
"""Starts the comment of an ``import`` block that ``move`` wrote."""


class Kind(StrEnum):
    """The sorts of thing that hold data."""

    CLAIM = "claim"
    VOLUME = "volume"
    CLAIM_TEMPLATE = "claim template"
    NAMESPACE = "namespace"
    DATA_DISK = "data disk"
    LONGHORN = "Longhorn release"
    LONGHORN_KEY = "Longhorn key"
    TALOS_SECRETS = "Talos secrets"
    REPOSITORY = "repository"
    PASSWORD = "adopted password"
    PROTECTED = "protected resource"
    GENERATED = "generated password"


class Release(StrEnum):
    """What may become of an entry that leaves the program."""

    DELETE = "delete"
    KEEP = "keep"
    MOVED = "moved"


@dataclass(frozen=True, kw_only=True)
class Entry:
    """One thing that holds data."""

    address: str
    """Its Terraform address. A StatefulSet or a Proxmox VM has an entry for each template or disk."""
    kind: Kind
    namespace: str = ""
    """Its Kubernetes namespace, if it has one."""
    name: str
    """Its name outside Terraform."""
    size: str = ""
    """Its declared size, which may only go up."""
    size_ignored: bool = False
    """Whether Terraform ignores the size, so that the live one may be larger."""
    version: str = ""
    """A version that may only go up."""
    contract: str = ""
    """For a Talos cluster, the series whose form of machine configuration its nodes have."""
    fixed: dict[str, str] = field(default_factory=dict)
    """The settings whose change replaces it."""
    release: Release | None = None
    """What the user has allowed, if anything."""

    @property
    def identity(self) -> tuple[Kind, str, str]:
        """What tells the live object from others of its site, whatever address manages it."""
        return self.kind, self.namespace, self.name

    @property
    def resource(self) -> str:
        """Its address without the instance key of ``count`` or ``for_each``."""
        return self.address.partition("[")[0]

    @property
    def full_name(self) -> str:
        """Its name, after its namespace if it has one."""
        return f"{self.namespace}/{self.name}" if self.namespace else self.name

    def __str__(self) -> str:
        return f"the {self.kind} {self.full_name}"


@dataclass(kw_only=True)
class Record:
    """One stack, with its entries."""

    program: str = ""
    """The script that declares the stack, relative to the project. Empty if it is none of the project's."""
    state: str
    after: list[str] | None = None
    """The stacks that it comes after. None if it is on record only for its entries: the first release wrote the
    record, or the stack has been deleted or let go."""
    left: bool = False
    """Whether it has left the program, and is yet to be deleted or let go."""
    unasked: bool = False
    """Whether it left with no data to release. What was released before then is no request to delete the stack."""
    keep: bool = False
    """Whether it is to be let go when it leaves the program."""
    holds: list[Entry] = field(default_factory=list)
    released: list[Entry] = field(default_factory=list)
    """What it no longer declares, but its state may still list."""

    def close(self) -> None:
        """Stop keeping track of the stack itself. Its entries stay."""
        self.after, self.left, self.unasked, self.keep = None, False, False, False


Lock = dict[str, Record]
"""Records by ``site/stack``, or by ``stack`` alone outside a site."""


def predates_stacks(lock: Lock) -> bool:
    """Whether a lock file is as the first release wrote it, with no record of stacks as such or of passwords."""
    return all(record.after is None for record in lock.values())


def site_of(key: str) -> str:
    """The site in a record's key. Empty outside a site."""
    return key.rpartition("/")[0]


def stack_of(key: str) -> str:
    """The stack in a record's key."""
    return key.rpartition("/")[2]


# Only what says which state is meant. Anything else in a backend block may be a credential, or vary by machine.
_LOCATING = ("bucket", "container_name", "namespace", "prefix", "key", "schema_name", "secret_suffix", "path")


def state_of(document: Json, folder: Path, project: Path) -> str:
    """Name the state of the stack whose ``document`` is written to ``folder``, the same in any checkout."""
    backend, settings = next(iter(one(document.get("terraform")).get("backend", {}).items()), ("cloud", {}))
    settings = one(settings)
    if backend == "local":
        path = str(settings.get("path", "terraform.tfstate"))
        if not Path(path).is_absolute() or Path(path).is_relative_to(project):
            path = os.path.relpath(folder / path, project)
        return f"local:{path}"
    return f"{backend}:{'/'.join(str(settings[name]) for name in _LOCATING if settings.get(name))}"
