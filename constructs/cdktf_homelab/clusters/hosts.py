"""Where a cluster's nodes run. Each back end turns a node into a VM behind the same method, `_prepare`."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from ..core.component import check_url, depend, report
from ..core.secrets import reveal
from ..core.stack import Stack
from ..machines import domain, proxmox
from ..machines.disks import DataDisk
from ..machines.hosts import LibvirtHost
from ..machines.networks import VirtualNetwork
from ..machines.nics import Nic
from ..machines.pins import pin
from ..machines.storage import BaseImage, StoragePool
from ..machines.virtual_machine import VirtualMachine
from ..model.secrets import SecretValue
from ..model.stack import Block
from ..syntax.urls import url_fault, with_scheme
from ..terraform.documents import Json, extend
from ..terraform.templates import literal
from . import record
from .layout import Layout
from .machine_config import NodeConfig
from .talos import NodeBody
from .versions import Version

MakeVm = Callable[[NodeConfig, Block], NodeBody]
"""Declares a node's VM, given the schematic that must be registered before its image can be fetched."""

_SHUTDOWN_SECONDS = 480
"""A node that the guest agent shuts down takes up to a minute to cordon itself, and five to drain."""


@dataclass(frozen=True, kw_only=True)
class LibvirtNodes:
    """Runs a cluster's nodes on a libvirt host."""

    uri: str = "qemu:///system"
    """The host, as ``LibvirtHost`` takes it."""
    key_file: str | Path | None = None
    """The private SSH key for the host."""
    known_hosts: str | Path | None = None
    """The file that holds the host's key. Defaults to ``~/.ssh/known_hosts``."""
    pool: str | None = None
    """An existing storage pool. Without one, each cluster gets its own under ``/var/lib/libvirt/images``."""
    emulate: bool = False
    """Run the nodes under software emulation, on a host without KVM."""

    def _prepare(self, stack: Stack, layout: Layout) -> MakeVm:
        host = LibvirtHost(
            stack, "host", uri=self.uri, key_file=self.key_file, known_hosts=self.known_hosts, emulate=self.emulate
        )
        pool = StoragePool(host, self.pool or stack.name, existing=bool(self.pool))
        network = VirtualNetwork(
            host,
            layout.bridge or stack.name,
            mode="bridge" if layout.bridge else "nat",
            cidr=str(layout.cidr),
            gateway=layout.gateway,
            dns=layout.dns,
        )

        def make(config: NodeConfig, schematic: Block) -> NodeBody:
            node = config.node
            # An image for each node: a node keeps its disk through upgrades, and a later one starts on the new version.
            url = config.schematic.disk_image(Version.parse(layout.spec.versions.talos))
            image = BaseImage(host, node.name, url=url, pool=pool, frozen=True)
            depend(image._block, [schematic])
            vm = VirtualMachine(
                host,
                node.name,
                image=image,
                cpu_cores=node.pool.cpu_cores,
                memory=f"{node.pool.memory}Mi",
                disk_size=f"{node.pool.disk_size}Gi",
                nics=[Nic(network, address=node.address, mac=node.mac)],
                # The lock file guards them. prevent_destroy would also stop the destroy of the whole cluster.
                disks=[
                    DataDisk(name, size=f"{disk.size}Gi", prevent_destroy=False) for name, disk in config.disks.items()
                ],
                login=False,
            )
            _pin_sizes(stack, config, vm)
            return NodeBody(
                machine=vm._domain,
                boot_disk=vm._boot,
                disk_id=vm._boot.ref("id"),
                install={"disk": "/dev/vda"},
                place=f"in the pool {self.pool or stack.name}",
                stops_to_change=True,
            )

        return make


def _pin_sizes(stack: Stack, config: NodeConfig, vm: VirtualMachine) -> None:
    """The provider cannot grow a volume, and an apply must not pass as if it had."""
    node = config.node.name
    for (name, disk), letter in zip(config.disks.items(), "bcdefghi", strict=False):
        pinned = record.disk_size(node, name)
        fix = (
            f"libvirt's provider cannot resize it. To grow it, run `virsh blockresize {node} vd{letter} {disk.size}G` "
            f"on the host, and then `tofu state rm terraform_data.{pinned}`."
        )
        depend(pin(stack, pinned, f"{disk.size}Gi", subject=f"The disk {name} of {node}", fix=fix), [vm._data[name]])


def allow_for_drain(final_domain: Json) -> None:
    """Give a node's `libvirt_domain` time to drain, from the next time that it is defined.

    This edits the final document, after the hash that replaces a changed domain, so that no running VM restarts.
    """
    longer = domain.stopping(_SHUTDOWN_SECONDS)
    final_domain.update(longer)
    extend(final_domain["lifecycle"], "ignore_changes", list(longer))


@dataclass(frozen=True, kw_only=True)
class ProxmoxNodes:
    """Runs a cluster's nodes on a Proxmox VE node, 8.4 or later. Its certificate is always checked."""

    endpoint: str
    """The API, such as ``pve.example.com:8006``, with or without ``https://``."""
    api_token: SecretValue
    """The token, in the form ``user@realm!name=secret``."""
    node: str
    """The Proxmox node."""
    datastore: str = "local-lvm"
    """Where disks are kept."""
    image_datastore: str = "local"
    """Where images are downloaded to. It needs the content type Import."""
    vlan: int | None = None
    """The VLAN tag of the nodes' network cards."""

    def _prepare(self, stack: Stack, layout: Layout) -> MakeVm:
        self._check(stack, layout)
        endpoint = literal(with_scheme(self.endpoint))
        settings = {"endpoint": endpoint, "api_token": reveal(stack, self.api_token), "insecure": False}
        stack._model.offer(proxmox.PROXMOX, settings)
        images: dict[str, Block] = {}

        def make(config: NodeConfig, schematic: Block) -> NodeBody:
            node = config.node
            if node.group not in images:
                url = config.schematic.disk_image(Version.parse(layout.spec.versions.talos))
                name = f"talos-{layout.name}-{node.group}"
                image = proxmox.declare_image(stack, name, url=url, node=self.node, datastore=self.image_datastore)
                depend(images.setdefault(node.group, image), [schematic])
            guest = proxmox.Guest(
                name=node.name,
                cores=node.pool.cpu_cores,
                memory=node.pool.memory,
                boot_size=node.pool.disk_size,
                disks={name: disk.size for name, disk in config.disks.items()},
                bridge=layout.bridge or "",
                vlan=self.vlan,
                mac=node.mac,
                address=f"{node.address}/{layout.cidr.prefixlen}",
                gateway=layout.gateway,
                dns=layout.dns,
            )
            vm = proxmox.declare_vm(stack, guest, image=images[node.group], node=self.node, datastore=self.datastore)
            return NodeBody(
                machine=vm,
                boot_disk=vm,
                disk_id=vm.ref("id"),
                install={"disk": proxmox.BOOT_DEVICE},
                place=f"on the Proxmox node {self.node}",
                read_at_start={"vm": [guest.cores, guest.memory, guest.address, guest.gateway, list(guest.dns)]},
            )

        return make

    def _check(self, stack: Stack, layout: Layout) -> None:
        check_url(stack, "the Proxmox endpoint", self.endpoint)
        if not url_fault(self.endpoint) and not with_scheme(self.endpoint).startswith("https://"):
            fix = "Write it like 'https://pve.example.com:8006'."
            report(stack, f"the Proxmox endpoint {self.endpoint!r} is not an HTTPS address", fix)
        if self.vlan is not None and not 1 <= self.vlan <= 4094:
            report(stack, f"vlan is {self.vlan}", "Use 1 to 4094.")
        if not layout.bridge:
            fix = "Give it a network with a bridge and a cidr, or give all clusters one in clusters.policy.yaml."
            report(stack, "it names no bridge, and Proxmox cannot make it a NAT network of its own", fix)
