"""Networks that VMs attach to."""

from __future__ import annotations

import re
from collections.abc import Sequence
from ipaddress import IPv4Address, IPv4Interface, IPv4Network
from typing import Literal

from cdktf import TerraformResource
from constructs import Construct

from ..core.arguments import checked
from ..core.component import Component, declare, model_of, report
from ..errors import SynthError
from ..model.stack import Block
from ..syntax.names import LABEL_NAME
from ..terraform.documents import Json
from ..terraform.templates import literal
from .hosts import LIBVIRT, Hosted
from .replacement import replace_on_change

_DEVICE = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.-]{0,14}")
_ZONE = re.compile(r"[A-Za-z0-9_/-]+")


def parse_address(owner: Component, argument: str, text: str) -> IPv4Address | None:
    """An IPv4 address, or None after reporting it."""
    try:
        return IPv4Address(text)
    except ValueError:
        report(owner, f"{argument} {text!r} is not an IPv4 address", "Write it like '10.77.0.10', with no prefix.")
        return None


class VirtualNetwork(Hosted):
    """An IPv4 network for VMs. Changing one that this creates replaces it, and restarts the stack's VMs on it.

    Args:
        scope: The host, or a construct in its stack.
        name: The network's name in libvirt.
        mode: ``nat`` creates a network that reaches the outside through the host, and ``isolated`` one that reaches
            only the host. ``bridge`` uses a bridge of the host, and ``existing`` a libvirt network, such as
            ``default``. Those two create nothing, and the other arguments describe what is there.
        cidr: Its addresses, such as ``10.77.0.0/24``. Optional where nothing is created and all VMs use DHCP.
        dhcp: The first and last address that DHCP hands out. A created network has no DHCP without it.
        gateway: The host's address on it, by default the first. For a bridge, the router's, with no default.
        dns: Name servers for VMs with a static address. Defaults to the gateway.
        bridge: The bridge device. For mode ``bridge`` it defaults to ``name``; otherwise libvirt picks one.
        zone: The firewalld zone of a created network's bridge. The host must run firewalld.
    """

    @checked
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        mode: Literal["nat", "isolated", "bridge", "existing"] = "nat",
        cidr: str | None = None,
        dhcp: Sequence[str] | None = None,
        gateway: str | None = None,
        dns: Sequence[str] = (),
        bridge: str | None = None,
        zone: str | None = None,
    ) -> None:
        super().__init__(scope, name, "network", LABEL_NAME)
        self._mode, self._created = mode, mode in ("nat", "isolated")
        self._bridge = bridge or name if mode == "bridge" else bridge
        self._has_cidr, self._has_dhcp = cidr is not None, dhcp is not None or not self._created
        self._cidr = self._parse_cidr(cidr)
        self._gateway = self._cidr[1] if self._cidr and mode != "bridge" else None
        if gateway is not None:
            self._gateway = self._member(self, "gateway", gateway)
        self._dhcp = None if dhcp is None else self._parse_range(dhcp)
        self._dns = [server for text in dns if (server := parse_address(self, "dns", text))]
        self._check_bridge(zone)
        self._block: Block | None = None
        logical_id = self._claim_name(name) if self._created else name
        if logical_id == name:
            self._check_overlap()
        if self._created:
            self._declare(logical_id, zone)

    @property
    def resource(self) -> TerraformResource:
        """The underlying ``libvirt_network``. Only the modes ``nat`` and ``isolated`` have one."""
        if self._block is None:
            report(self, f"a network of mode {self._mode!r} has no .resource", "Change it on the host.")
            raise SynthError(self._location.program.problems)
        return self._twin.resource(self._block)

    def _parse_cidr(self, text: str | None) -> IPv4Network | None:
        if text is None:
            if self._created:
                report(self, f"a network of mode {self._mode!r} needs addresses", "Pass cidr='10.77.0.0/24'.")
            return None
        try:
            given = IPv4Interface(text)
        except ValueError:
            report(self, f"cidr {text!r} is not an IPv4 network", "Write it like '10.77.0.0/24'.")
            return None
        network = given.network
        if not 8 <= network.prefixlen <= 30:
            report(self, f"cidr {text!r} has a prefix of {network.prefixlen} bits", "Use /8 to /30, such as /24.")
        elif network.is_loopback or network.is_multicast or network.is_reserved or network[0].is_unspecified:
            report(self, f"cidr {text!r} is reserved", "Use private addresses, such as '10.77.0.0/24'.")
        else:
            if given.ip != network.network_address:
                report(self, f"cidr {text!r} is an address, not a network", f"Write '{network}'.")
            return network
        return None

    def _member(self, owner: Component, argument: str, text: str) -> IPv4Address | None:
        """An address that a machine on this network may have, or None after reporting it against ``owner``."""
        address, cidr = parse_address(owner, argument, text), self._cidr
        if not self._has_cidr and not self._created:
            report(owner, f"{argument} is {text!r}, but the network {self.name!r} has no cidr", "Give it cidr=.")
        if address is None or cidr is None:
            return None
        if not cidr.network_address < address < cidr.broadcast_address:
            report(
                owner,
                f"{argument} {text!r} is outside the usable addresses of the network {self.name!r} ({cidr})",
                f"Use one from {cidr[1]} to {cidr[-2]}.",
            )
            return None
        return address

    def _parse_range(self, ends: Sequence[str]) -> tuple[IPv4Address, IPv4Address] | None:
        if len(ends) != 2:
            report(self, f"dhcp is {ends!r}", "Give the first and the last address, as ('10.77.0.100', '10.77.0.200').")
            return None
        first, last = (self._member(self, "dhcp", end) for end in ends)
        if first is None or last is None:
            return None
        if first > last:
            report(self, f"the DHCP range {first} to {last} runs backwards", "Give the lower address first.")
        elif self._gateway and first <= self._gateway <= last:
            report(self, f"the DHCP range {first} to {last} holds the gateway {self._gateway}", "Leave it outside.")
        elif int(last) - int(first) >= 65535:
            report(self, f"the DHCP range {first} to {last} is too large for libvirt", "Keep it to 65,535 addresses.")
        else:
            return first, last
        return None

    def _check_bridge(self, zone: str | None) -> None:
        if self._bridge is not None:
            if self._mode == "existing":
                report(self, f"bridge is {self._bridge!r}, but an existing network has its own", "Use mode='bridge'.")
            elif not _DEVICE.fullmatch(self._bridge):
                report(self, f"bridge {self._bridge!r} is not a device name", "Use up to 15 characters, as in 'br0'.")
            elif self._created:
                self._claim("bridge", self._bridge, "Name another, or leave it to libvirt.")
        if zone is not None and not self._created:
            report(self, f"zone is {zone!r}, but mode {self._mode!r} creates no bridge", "Set the zone on the host.")
        elif zone is not None and not _ZONE.fullmatch(zone):
            report(self, f"zone {zone!r} is not a firewalld zone", "Use one that `firewall-cmd --get-zones` lists.")

    @property
    def _segment(self) -> tuple[bool, str | None]:
        """The same for two constructs that describe one network of a host."""
        return self._mode == "bridge", self._bridge if self._mode == "bridge" else self.name

    def _check_overlap(self) -> None:
        for host in self._host._peers():
            for other in host._location.constructs_in(model_of(host)):
                if not isinstance(other, VirtualNetwork) or other._segment == self._segment:
                    continue
                if self._cidr and other._cidr and self._cidr.overlaps(other._cidr):
                    report(
                        self,
                        f"cidr '{self._cidr}' overlaps {other._cidr} of {other._location.path}",
                        "Give each network of a host its own addresses.",
                    )

    def _declare(self, logical_id: str, zone: str | None) -> None:
        addresses: Json = {"address": str(self._gateway), "prefix": self._cidr.prefixlen if self._cidr else 0}
        if self._dhcp:
            addresses["dhcp"] = {"ranges": [{"start": str(self._dhcp[0]), "end": str(self._dhcp[1])}]}
        body: Json = {"name": literal(self.name), "autostart": True, "ips": [addresses]}
        if self._mode == "nat":
            body["forward"] = {"mode": "nat"}
        if bridge := {key: literal(text) for key, text in (("name", self._bridge), ("zone", zone)) if text}:
            body["bridge"] = bridge
        self._block = declare(self, "libvirt_network", logical_id, body, provider=LIBVIRT)
        # The provider's update applies only autostart, and drops any other change.
        replace_on_change(self, self._block, in_place=["autostart"])
