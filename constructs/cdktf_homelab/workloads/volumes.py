"""What a container can mount."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Literal, NamedTuple

from ..core.component import report
from ..errors import did_you_mean
from ..kubernetes.backup import Backup
from ..kubernetes.config import Existing, Keyed
from ..kubernetes.persistent_volume import Access, HostPath, NfsShare, path_source
from ..kubernetes.storage import Claim, StorageClass, claim_spec
from ..syntax.names import dns_label
from ..syntax.quantities import Quantity, canonical
from ..terraform.documents import Json, compact
from ..terraform.templates import literal, literal_tree
from .references import References, kind_of, optional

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
    labels: Mapping[str, str] | None = field(default=None, hash=False)
    """The labels of each claim."""
    annotations: Mapping[str, str] | None = field(default=None, hash=False)
    """The annotations of each claim."""
    backup: Backup | None = field(default=None, hash=False)
    """Backs up each claim, and fills one that is made anew. Unlike the other fields, it may change at any time."""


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
    name: str | None = None
    """The volume's name in the pod. Defaults to that of the source. Give it to adopt a workload that already runs."""
    items: Mapping[str, str] | None = field(default=None, hash=False)
    """Only these keys of a ConfigMap or Secret, each with the path of its file."""
    propagation: Literal["HostToContainer", "Bidirectional"] | None = None
    """Whether later mounts below it reach the container, or also the node."""


class _Volume(NamedTuple):
    """What mounts must have in common to share a volume."""

    source: Source
    name: str | None
    mode: str | None
    items: tuple[tuple[str, str], ...]


class Volumes:
    """The volumes of one pod, gathered from its containers' mounts."""

    def __init__(self, references: References) -> None:
        self._references, self._owner = references, references.owner
        self._names: dict[_Volume, str] = {}
        self.blocks: list[Json] = []
        self.claim_templates: list[Json] = []
        self.single_node = False
        """Whether a claim is mounted that only one node can hold."""

    def mount(self, path: str, given: Source | Mount) -> Json:
        """A ``volume_mount`` block. Its volume is added if it is new."""
        mount = given if isinstance(given, Mount) else Mount(given)
        volume = _Volume(mount.source, mount.name, self._mode(path, mount), self._items(path, mount))
        if volume not in self._names:
            self._names[volume] = self._add(volume)
        if isinstance(mount.source, Keyed) and mount.sub_path and not volume.items:
            self._references.check_key(mount.source, mount.sub_path)
        block = {
            "mount_path": path,
            "sub_path": mount.sub_path,
            "read_only": mount.read_only or None,
            "mount_propagation": mount.propagation,
        }
        return {"name": self._names[volume], **literal_tree(compact(block))}

    def sort(self, order: Sequence[str]) -> None:
        """Put the volumes and claim templates named in ``order`` first. The others stay as they were first mounted."""
        names = list(self._names.values())
        for name in order:
            if name not in names:
                fix = did_you_mean(name, names) if names else "Remove it."
                report(self._owner, f"volume_order names {name!r}, which is not among its volumes", fix)
        places = {name: place for place, name in enumerate(order)}
        self.blocks.sort(key=lambda block: places.get(block["name"], len(order)))
        self.claim_templates.sort(key=lambda template: places.get(template["metadata"]["name"], len(order)))

    def _mode(self, path: str, mount: Mount) -> str | None:
        """The provider takes exactly four octal digits: it rejects fewer, and more never match the plan."""
        mode = mount.mode
        if mode is None:
            return None
        digits = mode.removeprefix("0o") if isinstance(mode, str) else f"{mode:o}"
        if not _has_keys(mount.source):
            report(self._owner, f"the mount {path!r} has a mode", "Only a ConfigMap or Secret takes one. Use fs_group.")
        elif not re.fullmatch(r"0*[0-7]{1,3}", digits) or mode in _DECIMAL_SLIPS:
            report(self._owner, f"the mount {path!r} has the mode {mode!r}", "Write it in octal, such as 0o600.")
        else:
            return f"{int(digits, 8):04o}"
        return None

    def _items(self, path: str, mount: Mount) -> tuple[tuple[str, str], ...]:
        items = mount.items or {}
        if items and not _has_keys(mount.source):
            report(self._owner, f"the mount {path!r} has items", "Only a ConfigMap or Secret has keys. Use sub_path.")
        for key, file in items.items():
            if isinstance(mount.source, Keyed):
                self._references.check_key(mount.source, key)
            if not file or file.startswith(("/", "..")) or ".." in file.split("/"):
                fix = "Give a relative path with no '..'."
                report(self._owner, f"the mount {path!r} puts the key {key!r} at {file!r}", fix)
        files = list(items.values())
        if files and mount.sub_path and not any(f"{file}/".startswith(f"{mount.sub_path}/") for file in files):
            message = f"the sub_path {mount.sub_path!r} of the mount {path!r} is not among its items"
            report(self._owner, message, did_you_mean(mount.sub_path, files))
        return tuple(items.items())

    def _add(self, volume: _Volume) -> str:
        source = volume.source
        wanted = dns_label(source.path if isinstance(source, HostPath | NfsShare) else source.name, 60)
        name, copies = wanted, 1
        while name in self._names.values():
            copies += 1
            name = f"{wanted}-{copies}"
        if volume.name is not None:
            name = literal(volume.name)
            if name in self._names.values():
                fix = "Give one another name. To share a volume, repeat its name, mode and items in each Mount."
                report(self._owner, f"two different volumes are named {name!r}", fix)
                return name
        if isinstance(source, ClaimTemplate):
            self._add_template(source, name)
        else:
            self.blocks.append({"name": name, **self._block(source, volume)})
        return name

    def _add_template(self, template: ClaimTemplate, name: str) -> None:
        if name != template.name:  # Its claims are named after it, so it cannot be renamed quietly.
            fix = "Use a short DNS label that no other volume of the pod has, and give its Mount no other name."
            report(self._owner, f"the claim template name {template.name!r} is not valid or not unique", fix)
        metadata = compact({"name": name, "labels": template.labels, "annotations": template.annotations})
        spec = claim_spec(self._owner, template.size, template.access, template.storage_class)
        self.claim_templates.append({"metadata": literal_tree(metadata), "spec": spec})

    def _block(self, source: Claim | Keyed | Existing | EmptyDir | HostPath | NfsShare, volume: _Volume) -> Json:
        if isinstance(source, EmptyDir):
            size = None if source.size is None else canonical(source.size)
            return {"empty_dir": compact({"medium": "Memory" if source.in_memory else None, "size_limit": size})}
        if isinstance(source, HostPath | NfsShare):
            return path_source(self._owner, source)
        name, kind = self._references.name(source), kind_of(source)
        if kind == "PersistentVolumeClaim":
            self.single_node |= not isinstance(source, Claim) or source._access.startswith("ReadWriteOnce")
            return {"persistent_volume_claim": {"claim_name": name}}
        items = [{"key": literal(key), "path": literal(file)} for key, file in volume.items]
        files = compact({"default_mode": volume.mode, "items": items}) | optional(source)
        if kind == "ConfigMap":
            return {"config_map": {"name": name, **files}}
        return {"secret": {"secret_name": name, **files}}


def _has_keys(source: Source) -> bool:
    return isinstance(source, Keyed | Existing) and kind_of(source) != "PersistentVolumeClaim"
