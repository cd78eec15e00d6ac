"""Volumes that no provisioner makes, and the places where their files can be."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Literal, Unpack

from constructs import Construct

from ..core.arguments import checked
from ..core.component import report
from ..objects.namespaces import HOSTNAME
from ..syntax.quantities import Quantity, canonical
from ..terraform.documents import Json, compact
from ..terraform.templates import literal, literal_tree
from .base import KubernetesObject, ObjectOptions

Access = Literal["ReadWriteOnce", "ReadWriteOncePod", "ReadWriteMany", "ReadOnlyMany"]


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


@dataclass(frozen=True, kw_only=True)
class CsiVolume:
    """A volume that a CSI driver already has, as the source of a ``PersistentVolume``."""

    driver: str
    """The driver, such as ``smb.csi.k8s.io``."""
    handle: str
    """The driver's id for the volume."""
    attributes: Mapping[str, str] = field(default_factory=dict)
    """The driver's settings for it."""
    fs_type: str | None = None
    """Its file system."""


def path_source(owner: KubernetesObject, source: HostPath | NfsShare) -> Json:
    """The block for a folder of a node or of an NFS server, which pods and PersistentVolumes spell alike."""
    if not source.path.startswith(("/", "${")):
        report(owner, f"the path {source.path!r} is not absolute", f"Write '/{source.path}'.")
    if isinstance(source, HostPath):
        return {"host_path": compact({"path": literal(source.path), "type": source.type})}
    return {"nfs": {"server": literal(source.server), "path": literal(source.path)}}


class PersistentVolume(KubernetesObject):
    """Storage that is already there. Pass it to a ``VolumeClaim`` as ``volume``. Deleting it leaves the files alone.

    Args:
        scope: The stack, or a construct in it.
        name: The volume's name.
        source: Where its files are.
        size: The size that Kubernetes is told.
        access: Who may mount it at once.
        storage_class: A class name that its claim must also have. No such class needs to exist. None gives it no
            class, and a claim then binds to it only on a cluster with no default class.
        nodes: The nodes that can reach it. Pods that mount it run there.
        local: Make a ``HostPath`` a ``local`` volume, which must already exist and takes a pod's ``fs_group``.
        mount_options: Options for mounting it.
        prevent_destroy: Whether Terraform refuses to delete it.
    """

    _kind = "PersistentVolume"

    @checked
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        source: HostPath | NfsShare | CsiVolume,
        size: Quantity,
        access: Access = "ReadWriteOnce",
        storage_class: str | None = "static",
        nodes: Sequence[str] = (),
        local: bool = False,
        mount_options: Sequence[str] = (),
        prevent_destroy: bool = True,
        **options: Unpack[ObjectOptions],
    ) -> None:
        super().__init__(scope, name, options)
        if local and not (isinstance(source, HostPath) and source.type is None and nodes):
            report(self, "it is local, but is not a folder on named nodes", "Pass source=HostPath(path) and nodes=.")
        match = {"key": HOSTNAME, "operator": "In", "values": nodes}
        spec = {
            "capacity": {"storage": canonical(size)},
            "access_modes": [access],
            "persistent_volume_reclaim_policy": "Retain",
            "storage_class_name": storage_class or None,
            "mount_options": mount_options,
            "node_affinity": {"required": {"node_selector_term": [{"match_expressions": [match]}]}} if nodes else None,
        }
        spec = literal_tree(compact(spec)) | {"persistent_volume_source": self._source(source, local)}
        body = {"metadata": self._metadata(namespaced=False), "spec": [spec]}
        self._declare("kubernetes_persistent_volume_v1", body, namespaced=False)
        if prevent_destroy:
            self._block.meta["lifecycle"] = {"prevent_destroy": True}

    def _source(self, source: HostPath | NfsShare | CsiVolume, local: bool) -> Json:
        if not isinstance(source, CsiVolume):
            [(kind, block)] = path_source(self, source).items()
            return {"local" if local else kind: block}
        if not (source.driver and source.handle):
            report(self, f"its source is {source}", "Give both a driver and a handle.")
        csi = {
            "driver": source.driver,
            "volume_handle": source.handle,
            "volume_attributes": source.attributes,
            "fs_type": source.fs_type,
        }
        return {"csi": literal_tree(compact(csi))}
