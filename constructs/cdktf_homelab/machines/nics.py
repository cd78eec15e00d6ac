"""A VM's network interfaces, as libvirt and the guest see them."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass

from ..core.component import report
from ..syntax.names import digest
from ..terraform.documents import Json
from ..terraform.templates import literal
from .hosts import Hosted
from .networks import VirtualNetwork

_MAC = re.compile(r"[0-9a-f]{2}(?::[0-9a-f]{2}){5}")


@dataclass(frozen=True)
class Nic:
    """A virtio network interface."""

    network: VirtualNetwork
    """What it is plugged into."""
    _: KW_ONLY
    address: str | None = None
    """A static IPv4 address, outside the network's DHCP range. None asks DHCP."""
    mac: str | None = None
    """Its MAC. The default follows from the names of the VM and the network, so it survives rebuilds."""


def settle_nics(owner: Hosted, stem: str, nics: Sequence[Nic]) -> list[Nic]:
    """Check the interfaces of a VM, and return them with their MACs."""
    seen: Counter[str] = Counter()
    settled = []
    for nic in nics:
        network = nic.network
        # Users' DHCP reservations and guests' network settings hold these MACs: never change the derivation.
        tail = digest(f"{stem}\n{network.name}\n{seen[network.name]}", 6)
        seen[network.name] += 1
        mac = f"52:54:00:{tail[:2]}:{tail[2:4]}:{tail[4:]}"
        if nic.mac is not None:
            mac = nic.mac.lower().replace("-", ":")  # libvirt reads it back in this form.
        # Bridges of several hosts lead to one LAN.
        shared = network._mode == "bridge"
        if not _MAC.fullmatch(mac):
            report(owner, f"mac {nic.mac!r} is not a MAC address", "Write it like '52:54:00:12:34:56'.")
        elif int(mac[:2], 16) & 1 or mac.startswith("fe") or mac == "00:00:00:00:00:00":
            report(owner, f"mac {nic.mac!r} is multicast or reserved", "Start it with '52:54:00'.")
        else:
            owner._claim("MAC", mac, "Give one of the interfaces another mac=.", everywhere=shared)
        if nic.address is not None:
            _check_static(owner, network, nic.address, shared)
        elif not network._has_dhcp:
            report(
                owner,
                f"its interface on {network.name!r} has no address, and that network has no DHCP",
                "Pass address= to the Nic, or dhcp= to the network.",
            )
        settled.append(Nic(network, address=nic.address, mac=mac))
    return settled


def _check_static(owner: Hosted, network: VirtualNetwork, text: str, shared: bool) -> None:
    address = network._member(owner, "address", text)
    if address is None:
        return
    if address == network._gateway:
        report(owner, f"address {text!r} is the gateway of the network {network.name!r}", "Use another address.")
    elif network._dhcp and network._dhcp[0] <= address <= network._dhcp[1]:
        report(
            owner,
            f"address {text!r} is inside the DHCP range of the network {network.name!r}",
            f"Use one outside {network._dhcp[0]} to {network._dhcp[1]}.",
        )
    else:
        owner._claim("address", text, "Give one of them another address.", everywhere=shared)


def interface(owner: Hosted, nic: Nic) -> Json:
    """An entry of a domain's ``devices.interfaces``."""
    network = nic.network
    name = network._name_for(owner, network._block)
    bridged = network._mode == "bridge"
    source = {"bridge": {"bridge": literal(str(network._bridge))}} if bridged else {"network": {"network": name}}
    return {"model": {"type": "virtio"}, "mac": {"address": literal(str(nic.mac))}, "source": source}


def network_config(nics: Sequence[Nic], *, use_gateway4: bool) -> Json:
    """The guest's network settings, in version 2. Only the first interface with a way out gets a default route.

    cloud-init has deprecated ``gateway4``, but it is the form that other readers of NoCloud data, such as Talos, know.
    """
    ethernets = {}
    routed = False
    for index, nic in enumerate(nics):
        network = nic.network
        way_out = network._mode != "isolated" and (nic.address is None or network._gateway is not None)
        entry: Json = {"match": {"macaddress": nic.mac}, "dhcp4": nic.address is None}
        if nic.address is None:
            if routed:
                entry["dhcp4-overrides"] = {"use-routes": False}
        elif network._cidr:
            entry["addresses"] = [f"{nic.address}/{network._cidr.prefixlen}"]
            if way_out and not routed:
                via = str(network._gateway)
                entry |= {"gateway4": via} if use_gateway4 else {"routes": [{"to": "0.0.0.0/0", "via": via}]}
            if servers := network._dns or ([network._gateway] if way_out and network._gateway else []):
                entry["nameservers"] = {"addresses": [str(server) for server in servers]}
        routed = routed or way_out
        ethernets[f"eth{index}"] = entry
    return {"version": 2, "ethernets": ethernets}
