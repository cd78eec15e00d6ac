"""What platform services need from the nodes, in a form that a cluster can turn into machine configuration."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol, runtime_checkable

DATA_PATH = "/var/mnt/longhorn"


@dataclass(frozen=True, kw_only=True)
class StorageDisk:
    """A mounted file system on which Longhorn keeps replicas."""

    path: str = DATA_PATH
    """Where the file system is mounted on the node."""
    tags: Sequence[str] = ("local", "volume")
    """The tags by which storage classes select the disk."""


@dataclass(frozen=True, kw_only=True)
class NodeStorage:
    """How a node that holds replicas is mounted and marked."""

    mount_options: Sequence[str] = ("bind", "rshared", "rw")
    """The options of the bind mount with which the kubelet shares each disk with the host."""
    labels: Mapping[str, str] = field(default_factory=lambda: {"node.longhorn.io/create-default-disk": "config"})
    """The labels that make Longhorn read the node's disks from its annotations."""

    def annotations(self, disks: Sequence[StorageDisk]) -> dict[str, str]:
        """Return the node annotations that register and tag `disks`."""
        config = [{"path": disk.path, "allowScheduling": True, "tags": list(disk.tags)} for disk in disks]
        return {"node.longhorn.io/default-disks-config": json.dumps(config, separators=(",", ":"))}


@dataclass(frozen=True, kw_only=True)
class NodeNeeds:
    """What one service asks of the nodes."""

    service: str
    """The name of the service, for messages."""
    replaces_cni: bool = False
    """The cluster must start with no CNI, so its nodes are not Ready until the service runs."""
    replaces_kube_proxy: bool = False
    """The cluster must not run kube-proxy."""
    extensions: Sequence[str] = ()
    """Talos system extensions, for every node that may mount a volume."""
    storage: NodeStorage | None = None
    """The mount and marks of the nodes that hold replicas."""


@runtime_checkable
class NodeHost(Protocol):
    """A cluster whose nodes this program configures. `platform` cannot import `clusters`, so this is the contract."""

    def _require(self, needs: NodeNeeds) -> None:
        """Configure the nodes for a service."""

    def _storage_nodes(self) -> Mapping[str, Sequence[StorageDisk]] | None:
        """Return the disks of each node that holds replicas, by node name. None if the cluster was refused."""

    def _taints(self) -> Mapping[str, Sequence[str]]:
        """Return the taints of each node, by node name."""

    def _taken_addresses(self) -> Mapping[str, str]:
        """Return what has each fixed address on the nodes' network, by address."""
