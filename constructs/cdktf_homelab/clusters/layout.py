"""Give every node its name and address.

Both follow from the names of the cluster and the pool and from the node's number, never from what else is in the
file. So nothing that is added can move an existing node: when two things would share an address, the file is refused.
The hashes and offsets here are part of the file format.
"""

from __future__ import annotations

import hashlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network
from itertools import combinations
from typing import Any

from .problems import Place, Problem
from .spec import MAX_NODES, ClusterSpec, Machine, Network, Pool
from .versions import USER_VOLUMES, Version

BLOCK = 32
"""Addresses set aside for a pool. Its nodes take the 2nd to the 31st, so none ends in .0 or .255."""

_KUBERNETES = {"podSubnets": IPv4Network("10.244.0.0/16"), "serviceSubnets": IPv4Network("10.96.0.0/12")}


@dataclass(frozen=True)
class Node:
    """One machine of a cluster."""

    name: str
    """The name of the VM, the host and the Kubernetes Node."""
    group: str
    """`cp`, `worker` or the name of its pool."""
    address: str
    pool: Pool
    place: Place
    """Where its pool is described, or its machine."""
    machine: Machine | None = None
    """The physical machine, if it is no VM."""

    @property
    def first_address(self) -> str:
        """Its address before it has a configuration."""
        return (self.machine and self.machine.maintenance_address) or self.address

    @property
    def image_group(self) -> str:
        """A name for the nodes that have the same image."""
        return f"{self.group}_metal" if self.machine else self.group

    @property
    def role(self) -> str:
        """The Talos machine type."""
        return "controlplane" if self.group == "cp" else "worker"

    @property
    def mac(self) -> str:
        """The address of a VM's network card, in QEMU's locally administered range."""
        return "52:54:" + _digest(self.name).to_bytes(8)[:4].hex(":")


@dataclass(frozen=True)
class Layout:
    """A cluster with every default filled in."""

    name: str
    spec: ClusterSpec
    cidr: IPv4Network
    bridge: str | None
    """The host's bridge, or None for a NAT network of the cluster's own."""
    gateway: str
    dns: tuple[str, ...]
    vip: str | None
    """The address that the control planes share."""
    nodes: tuple[Node, ...]
    """Control planes first, then each pool in order. In a pool, VMs come before machines."""
    contract: Version
    """The series that decides the form of the machine configuration."""

    @property
    def has_vms(self) -> bool:
        """Whether it needs a host."""
        return any(node.machine is None for node in self.nodes)

    @property
    def on_lan(self) -> bool:
        """Whether its subnet exists without it, so that other clusters may share it."""
        return bool(self.bridge) or not self.has_vms

    @property
    def endpoint(self) -> str:
        """The URL of the Kubernetes API."""
        return f"https://{self.vip or self.nodes[0].address}:6443"

    def normalised(self) -> dict[str, Any]:
        """Return the cluster as JSON data, the same for every way of writing it."""
        network = {"cidr": str(self.cidr), "bridge": self.bridge, "gateway": self.gateway, "dns": list(self.dns)}
        nodes = [{"name": n.name, "role": n.role, "pool": n.group, "address": n.address} for n in self.nodes]
        derived = {"network": network, "vip": self.vip, "endpoint": self.endpoint, "nodes": nodes}
        return self.spec.model_dump(mode="json") | derived


def _digest(text: str) -> int:
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:8])


def lay_out(name: str, spec: ClusterSpec, default: Network | None = None) -> tuple[Layout, list[Problem]]:
    """Place a cluster's nodes. The layout is only complete when there are no problems."""
    network = spec.network or default or Network()
    # By default one of the 1,792 /20 subnets from 10.128.0.0 to 10.239.255.255, between Talos' services and pods.
    cidr = IPv4Network(network.cidr or (int(IPv4Address("10.128.0.0")) + _digest(name) % 1792 * 4096, 20))
    gateway = network.gateway or str(cidr[1])
    problems = [*_shape_problems(spec), *_network_problems(spec, network, cidr)]
    nodes: list[Node] = []
    vip = spec.vip
    blocks: dict[IPv4Address, str] = {}
    for group, place, pool in spec.groups():
        addresses = list(pool.addresses)
        if not addresses and pool.count:
            if (start := _block(name, group, network, cidr)) is None:
                fix = "List its 'addresses', or give network.range, a part of the subnet that DHCP leaves free."
                fix = fix if network.bridge and not network.range else "List its 'addresses', or use a larger subnet."
                problems.append(Problem(place, f"{cidr} has no addresses set aside for this pool", fix))
                continue
            if (other := blocks.setdefault(start, group)) != group:
                fix = "Rename the newer pool, or list its 'addresses'."
                problems.append(Problem(place, f"the pools '{other}' and '{group}' get the same addresses", fix))
                continue
            first = 11 if group == "cp" else 1
            addresses = [str(start + offset) for offset in range(first, BLOCK - 1)]
            vip = vip or (str(start + 10) if group == "cp" else None)
        if len(addresses) < pool.count:
            message = f"{pool.count} nodes have only {len(addresses)} addresses"
            problems.append(Problem((*place, "addresses"), message, "List an address for each node."))
        for number, address in enumerate(addresses[: pool.count], 1):
            nodes.append(Node(f"{name}-{group}-{number}", group, address, pool, place))
        for index, machine in enumerate(pool.machines):
            nodes.append(
                Node(f"{name}-{machine.name}", group, machine.address, pool, (*place, "machines", index), machine)
            )
    control = spec.controlplane
    if vip is None and control.count + len(control.machines) > 1 and (control.addresses or not control.count):
        key = "count" if control.count else "machines"
        fix = "Add 'vip:', a free address of the subnet outside its DHCP range."
        problems.append(Problem(("controlplane", key), "several control planes need a shared address", fix))
    layout = Layout(
        name, spec, cidr, network.bridge, gateway, network.dns or (gateway,), vip, tuple(nodes), spec.versions.contract
    )
    machines = [node for node in nodes if node.machine]
    if machines:
        problems.extend([*_machine_problems(layout, network), *contract_problems(layout)])
    if network.cidr or not (network.bridge or machines):
        problems.extend(_address_problems(layout))
    return layout, [Problem((name, *p.place), p.message, p.fix) for p in problems]


def _block(cluster: str, group: str, network: Network, cidr: IPv4Network) -> IPv4Address | None:
    if network.bridge:
        shared = IPv4Network(network.range) if network.range else None
        if shared is None or shared.num_addresses < BLOCK:
            return None
        # The subnet's first block is left to the router and other fixed machines.
        skip = int(shared.network_address == cidr.network_address and shared.num_addresses > BLOCK)
        return shared[(skip + _digest(f"{cluster}/{group}") % (shared.num_addresses // BLOCK - skip)) * BLOCK]
    blocks = cidr.num_addresses // BLOCK
    # The last block is left free, for load balancer addresses.
    index = {"cp": 0, "worker": 1}.get(group, 2 + _digest(group) % max(blocks - 3, 1))
    return cidr[index * BLOCK] if index < blocks else None


def _shape_problems(spec: ClusterSpec) -> Iterator[Problem]:
    for reserved in sorted({"cp", "worker"} & set(spec.pools)):
        yield Problem(("pools", reserved), f"'{reserved}' already names other nodes", "Rename the pool.")
    total = sum(pool.count + len(pool.machines) for _, _, pool in spec.groups())
    if total == spec.controlplane.count + len(spec.controlplane.machines) and not spec.controlplane.schedulable:
        place: Place = ("worker_nodes", "count") if spec.worker_nodes else ()
        fix = "Give 'worker_nodes' a count of 1 or more, or set 'schedulable: true' on the control plane."
        yield Problem(place, "the cluster has no worker, so no pod could run", fix)
    if total > MAX_NODES:
        yield Problem((), f"{total} nodes is more than the limit of {MAX_NODES}", "Split the cluster.")
    for _, place, pool in spec.groups():
        if len(pool.disks) > 8:
            yield Problem((*place, "disks"), f"{len(pool.disks)} data disks is more than 8", "Use fewer, larger ones.")


def _network_problems(spec: ClusterSpec, network: Network, cidr: IPv4Network) -> Iterator[Problem]:
    if network.bridge and not network.cidr:
        yield Problem(("network",), f"the subnet behind {network.bridge} is not given", "Add 'cidr:'.")
    elif network.range and not (network.bridge and IPv4Network(network.range).subnet_of(cidr)):
        message = f"{network.range} is not part of {cidr}" if network.bridge else "a range needs a bridge"
        yield Problem(("network", "range"), message, "Give a part of a bridged subnet, or remove it.")
    for key, subnet in _KUBERNETES.items():
        if cidr.overlaps(subnet) and key not in str(spec.patches):
            fix = f"Use another subnet, or set cluster.network.{key} in a patch."
            yield Problem(("network", "cidr"), f"{cidr} overlaps {subnet}, which Kubernetes uses", fix)


def _machine_problems(layout: Layout, network: Network) -> Iterator[Problem]:
    if not network.cidr and not network.bridge:
        yield Problem(("network",), "the subnet of the machines is not given", "Add 'network:' with their 'cidr:'.")
    elif layout.has_vms and not network.bridge:
        fix = "Add 'bridge:', the host's bridge to the machines' network."
        yield Problem(("network",), "its machines could not reach VMs on a NAT network", fix)
    names = {node.name for node in layout.nodes if not node.machine}
    addresses = {layout.gateway: "the gateway"} | {address: owner for address, owner, _ in claims(layout)}
    cards: dict[str, str] = {}
    for node in layout.nodes:
        if not (machine := node.machine):
            continue
        if node.name in names:
            yield Problem((*node.place, "name"), f"two nodes are named {node.name}", "Rename the newer one.")
        names.add(node.name)
        if machine.maintenance_address and (other := addresses.setdefault(node.first_address, node.name)) != node.name:
            message = (
                f"{node.first_address} is also the address of {other}, which would get this machine's configuration"
            )
            yield Problem((*node.place, "maintenance_address"), message, "Give the one that its console shows.")
        if ":" in machine.interface and (other := cards.setdefault(machine.interface, node.name)) != node.name:
            yield Problem((*node.place, "interface"), f"{other} has the same MAC address", "Give each its own.")
        taken = dict.fromkeys(machine.install_disk.identity.items(), "the install disk")
        for name, disk in machine.disks.items():
            if twin := next((taken[value] for value in disk.identity.items() if value in taken), None):
                yield Problem((*node.place, "disks", name), f"it is the same disk as {twin}", "Name another disk.")
            taken |= dict.fromkeys(disk.identity.items(), f"'{name}'")


def contract_problems(layout: Layout) -> Iterator[Problem]:
    """Find what the cluster's form of machine configuration cannot say."""
    for node in layout.nodes:
        if node.machine and node.machine.disks and layout.contract < USER_VOLUMES:
            message = f"the configuration of Talos {layout.contract.series} cannot select a data disk"
            fix = f"Use Talos {USER_VOLUMES.series} or later, with such a 'config' under 'versions'."
            yield Problem((*node.place, "disks"), message, fix)


def claims(layout: Layout) -> Iterator[tuple[str, str, Place]]:
    """Yield each address that a cluster takes, with what has it and where that is described."""
    if layout.vip:
        yield layout.vip, f"the VIP of {layout.name}", ("vip",)
    for node in layout.nodes:
        if node.machine:
            yield node.address, node.name, (*node.place, "address")
        elif listed := node.pool.addresses:
            yield node.address, node.name, (*node.place, "addresses", listed.index(node.address))
        else:
            yield node.address, node.name, node.place


def _address_problems(layout: Layout) -> Iterator[Problem]:
    owners: dict[str, str] = {}
    cidr = layout.cidr
    for address, owner, place in [(layout.gateway, "the gateway", ("network", "gateway")), *claims(layout)]:
        if not cidr[0] < IPv4Address(address) < cidr[-1]:
            fix = f"Give one from {cidr[1]} to {cidr[-2]}, or change network.cidr."
            yield Problem(place, f"{address}, for {owner}, is not a host address in {cidr}", fix)
        elif (other := owners.setdefault(address, owner)) != owner:
            yield Problem(place, f"{address} is the address of both {other} and {owner}", "Give each its own.")


def clashes(layouts: Iterable[Layout]) -> Iterator[Problem]:
    """Find the names and addresses that two clusters share. The later cluster is the one at fault."""
    for first, second in combinations(layouts, 2):
        names = {node.name for node in first.nodes}
        if twin := next((node for node in second.nodes if node.name in names), None):
            message = f"the cluster '{first.name}' also has a node named {twin.name}"
            yield Problem((second.name, *twin.place), message, "Rename the newer cluster or pool.")
        if not first.cidr.overlaps(second.cidr):
            continue
        if not (first.on_lan and second.on_lan):
            message = f"its subnet {second.cidr} overlaps {first.cidr} of the cluster '{first.name}'"
            yield Problem((second.name, "network"), message, "Give the newer cluster a network.cidr of its own.")
            continue
        owners = {address: owner for address, owner, _ in claims(first)}
        for address, owner, place in claims(second):
            if address in owners:
                message = f"{address} is the address of both {owners[address]} and {owner}"
                yield Problem((second.name, *place), message, "List other 'addresses' for the newer one.")
