"""The parts of a cluster in Python. They have the names and the rules of the clusters file."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True, kw_only=True)
class NodeDisk:
    """A data disk on each node of a pool, mounted at ``/var/mnt/<name>``."""

    size: str | int
    """A size such as ``"100Gi"``, or a number of GiB."""
    tags: Sequence[str] = ()
    """Longhorn disk tags. A disk with tags holds Longhorn replicas."""


@dataclass(frozen=True, kw_only=True)
class MachineDisk:
    """One disk of a physical machine. Give at least one of the four values, as ``talosctl get disks`` shows it."""

    serial: str | None = None
    """Its serial number."""
    wwid: str | None = None
    """Its world-wide id."""
    uuid: str | None = None
    """Its UUID."""
    bus_path: str | None = None
    """Where it is plugged in."""
    tags: Sequence[str] | None = None
    """For a data disk only: Longhorn disk tags. A disk with tags holds Longhorn replicas."""


@dataclass(frozen=True, kw_only=True)
class Machine:
    """A physical machine, booted from a Talos image into maintenance mode."""

    name: str
    """Its node is ``<cluster>-<name>``."""
    address: str
    """Its address in the cluster."""
    interface: str
    """The MAC address or the name of its network card."""
    install_disk: MachineDisk
    """The disk that Talos is installed on, which is wiped."""
    maintenance_address: str | None = None
    """The address that DHCP gives it in maintenance mode. Defaults to ``address``."""
    disks: Mapping[str, MachineDisk] = field(default_factory=dict)
    """Data disks by name, each mounted at ``/var/mnt/<name>``."""


@dataclass(frozen=True, kw_only=True)
class NodePool:
    """The control plane, or a pool of workers: VMs of one size, physical machines, or both."""

    cpu_cores: int | None = None
    """Cores of each VM. A pool needs its three sizes, unless it has only ``machines``."""
    memory: str | int | None = None
    """A size such as ``"4Gi"``, or a number of MiB."""
    disk_size: str | int | None = None
    """The boot disk: a size such as ``"20Gi"``, or a number of GiB."""
    count: int = 1
    """The number of VMs. For the control plane it is odd, together with the machines."""
    machines: Sequence[Machine] = ()
    """Physical machines."""
    addresses: Sequence[str] = ()
    """One address for each node, in order. Without them, addresses follow from the names."""
    labels: Mapping[str, str] = field(default_factory=dict)
    """Node labels."""
    taints: Sequence[str] = ()
    """Node taints, as ``key=value:Effect``."""
    disks: Mapping[str, NodeDisk] = field(default_factory=dict)
    """Data disks, by name."""
    extensions: Sequence[str] = ()
    """System extensions for these nodes only."""
    patches: Sequence[Mapping[str, Any]] = ()
    """Talos configuration patches for these nodes only."""
    schedulable: bool | None = None
    """For the control plane only: whether ordinary pods may run on it."""


@dataclass(frozen=True, kw_only=True)
class NodeNetwork:
    """Where a cluster's nodes live."""

    cidr: str | None = None
    """The subnet. Without one, it follows from the cluster's name."""
    bridge: str | None = None
    """An existing bridge on the host. Without one, the cluster gets a NAT network of its own."""
    gateway: str | None = None
    """The router. Defaults to the subnet's first address."""
    dns: Sequence[str] = ()
    """Name servers. Defaults to the gateway."""
    range: str | None = None
    """The part of a bridged subnet from which nodes with no ``addresses`` get theirs. Keep DHCP out of it."""


@dataclass(frozen=True, kw_only=True)
class ClusterVersions:
    """The versions that a cluster runs. The defaults never change."""

    talos: str | None = None
    """The Talos release, such as ``"v1.12.6"``."""
    k8s: str | None = None
    """The Kubernetes release, such as ``"v1.34.3"``."""
    config: str | None = None
    """The Talos series whose form of machine configuration is written. By default it stays as it first was."""
