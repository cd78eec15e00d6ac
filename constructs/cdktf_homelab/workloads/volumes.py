"""What a container can mount."""

from __future__ import annotations

import re
from dataclasses import KW_ONLY, dataclass
from typing import Literal

from ..core.component import report
from ..kubernetes.config import Existing, Keyed
from ..kubernetes.storage import Access, Claim, StorageClass, claim_spec
from ..syntax.names import dns_label
from ..syntax.quantities import Quantity, canonical
from ..terraform.documents import Json, compact
from ..terraform.templates import literal, literal_tree
from .references import References, kind_of

# Typed without "0o", these are likelier to mean 0400, 0440 and 0444 than 0620, 0670 and 0674.
_DECIMAL_SLIPS = (400, 440, 444, 500)


@dataclass(frozen=True)
class EmptyDir:
    """Scratch space that lasts as long as the pod. Mounts of equal ones, by name and options, share one folder."""

    name: str = "scratch"
    """The volume's name."""
    _: KW_ONLY
    in_memory: bool = False
    """Keep it in memory, where it counts against the memory limit."""
    size: Quantity | None = None
    """The most that it may hold."""


@dataclass(frozen=True)
class HostPath:
    """A file or folder of the node."""

    path: str
    """Its path on the node."""
    _: KW_ONLY
    type: (
        Literal["Directory", "DirectoryOrCreate", "File", "FileOrCreate", "Socket", "CharDevice", "BlockDevice"] | None
    ) = None
    """What must be there."""


@dataclass(frozen=True, kw_only=True)
class NfsShare:
    """An NFS export that the kubelet mounts directly. ``NfsVolume`` allows mount options."""

    server: str
    """The NFS server."""
    path: str
    """The exported folder."""


@dataclass(frozen=True)
class ClaimTemplate:
    """A claim for each replica of a StatefulSet. Kubernetes cannot change a template once it exists."""

    name: str
    """The template's name. Claims are named ``<name>-<StatefulSet>-<number>``."""
    _: KW_ONLY
    size: Quantity
    """The size of each claim."""
    storage_class: StorageClass | str | None = None
    """Their class. Defaults to the cluster's default class."""
    access: Access = "ReadWriteOnce"
    """Who may mount one at once."""


Source = Claim | Keyed | Existing | EmptyDir | HostPath | NfsShare | ClaimTemplate


@dataclass(frozen=True)
class Mount:
    """A mount with options. Without options, put the thing itself in ``mounts``."""

    source: Source
    """What to mount."""
    _: KW_ONLY
    sub_path: str | None = None
    """Mount only this file or folder of it."""
    read_only: bool = False
    """Forbid writes."""
    mode: int | str | None = None
    """The permissions of a ConfigMap's or Secret's files, such as ``0o600``."""


class Volumes:
    """The volumes of one pod, gathered from its containers' mounts."""

    def __init__(self, references: References) -> None:
        self._references, self._owner = references, references.owner
        self._names: dict[tuple[Source, str | None], str] = {}
        self.blocks: list[Json] = []
        self.claim_templates: list[Json] = []
        self.single_node = False
        """Whether a claim is mounted that only one node can hold."""

    def mount(self, path: str, given: Source | Mount) -> Json:
        """A ``volume_mount`` block. Its volume is added if it is new."""
        mount = given if isinstance(given, Mount) else Mount(given)
        key = mount.source, self._mode(path, mount)
        if key not in self._names:
            self._names[key] = self._add(*key)
        if isinstance(mount.source, Keyed) and mount.sub_path:
            self._references.check_key(mount.source, mount.sub_path)
        block = {"mount_path": path, "sub_path": mount.sub_path, "read_only": mount.read_only or None}
        return {"name": self._names[key], **literal_tree(compact(block))}

    def _mode(self, path: str, mount: Mount) -> str | None:
        """The provider takes exactly four octal digits: it rejects fewer, and more never match the plan."""
        mode = mount.mode
        if mode is None:
            return None
        digits = mode.removeprefix("0o") if isinstance(mode, str) else f"{mode:o}"
        if not isinstance(mount.source, Keyed | Existing) or kind_of(mount.source) == "PersistentVolumeClaim":
            report(self._owner, f"the mount {path!r} has a mode", "Only a ConfigMap or Secret takes one. Use fs_group.")
        elif not re.fullmatch(r"0*[0-7]{1,3}", digits) or mode in _DECIMAL_SLIPS:
            report(self._owner, f"the mount {path!r} has the mode {mode!r}", "Write it in octal, such as 0o600.")
        else:
            return f"{int(digits, 8):04o}"
        return None

    def _add(self, source: Source, mode: str | None) -> str:
        wanted = dns_label(source.path if isinstance(source, HostPath | NfsShare) else source.name, 60)
        name, copies = wanted, 1
        while name in self._names.values():
            copies += 1
            name = f"{wanted}-{copies}"
        if isinstance(source, ClaimTemplate):
            if name != source.name:  # Its claims are named after it, so it cannot be renamed quietly.
                fix = "Use a short DNS label that no other volume of the pod has."
                report(self._owner, f"the claim template name {source.name!r} is not valid or not unique", fix)
            spec = claim_spec(self._owner, source.size, source.access, source.storage_class)
            self.claim_templates.append({"metadata": {"name": name}, "spec": spec})
        else:
            self.blocks.append({"name": name, **self._block(source, mode)})
        return name

    def _block(self, source: Claim | Keyed | Existing | EmptyDir | HostPath | NfsShare, mode: str | None) -> Json:
        if isinstance(source, EmptyDir):
            size = None if source.size is None else canonical(source.size)
            return {"empty_dir": compact({"medium": "Memory" if source.in_memory else None, "size_limit": size})}
        if isinstance(source, HostPath | NfsShare):
            if not source.path.startswith(("/", "${")):
                report(self._owner, f"the path {source.path!r} is not absolute", f"Write '/{source.path}'.")
            if isinstance(source, HostPath):
                return {"host_path": compact({"path": literal(source.path), "type": source.type})}
            return {"nfs": {"server": literal(source.server), "path": literal(source.path)}}
        name, kind = self._references.name(source), kind_of(source)
        if kind == "PersistentVolumeClaim":
            self.single_node |= not isinstance(source, Claim) or source._access.startswith("ReadWriteOnce")
            return {"persistent_volume_claim": {"claim_name": name}}
        if kind == "ConfigMap":
            return {"config_map": compact({"name": name, "default_mode": mode})}
        return {"secret": compact({"secret_name": name, "default_mode": mode})}
