"""Where a cluster's nodes run. Each back end turns a node into a VM behind the same method, `_prepare`."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from ..core.component import check_url, depend, report
from ..core.secrets import reveal
from ..core.stack import Stack
from ..machines import proxmox
from ..machines.disks import DataDisk
from ..machines.hosts import LibvirtHost
from ..machines.networks import VirtualNetwork
from ..machines.nics import Nic
from ..machines.storage import BaseImage, StoragePool
from ..machines.virtual_machine import VirtualMachine
from ..model.secrets import SecretValue
from ..model.stack import Block
from ..syntax.urls import url_fault, with_scheme
from ..terraform.templates import literal
from .layout import Layout
from .machine_config import NodeConfig
from .talos import NodeVm
from .versions import Version

MakeVm = Callable[[NodeConfig, Block], NodeVm]
"""Declares a node's VM, given the schematic that must be registered before its image can be fetched."""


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

        def make(config: NodeConfig, schematic: Block) -> NodeVm:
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
            return NodeVm(vm._domain, vm._boot, "/dev/vda", f"in the pool {self.pool or stack.name}")

        return make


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

        def make(config: NodeConfig, schematic: Block) -> NodeVm:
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
            return NodeVm(vm, vm, proxmox.BOOT_DEVICE, f"on the Proxmox node {self.node}")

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
