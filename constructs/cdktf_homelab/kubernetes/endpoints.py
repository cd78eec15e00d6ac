"""Addresses outside the cluster, behind a Service."""

from __future__ import annotations

import ipaddress
from collections.abc import Sequence
from typing import Unpack

from constructs import Construct

from ..core.arguments import checked
from ..core.component import report
from ..terraform.documents import Json, compact
from ..terraform.templates import has_token, literal
from .base import KubernetesObject, ObjectOptions
from .ports import Port, as_ports
from .service import Service


class Endpoints(KubernetesObject):
    """Leads a Service that has no ``target`` to fixed addresses, such as that of a NAS.

    Args:
        scope: The stack, or a construct in it.
        name: The name of the Service, which Kubernetes matches it by.
        addresses: The IP addresses.
        service: That Service. Its target ports are then the ports at the addresses.
        ports: For a Service that something else creates: the ports at the addresses, named as that Service's are.
    """

    _kind = "Endpoints"

    @checked
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        addresses: Sequence[str],
        service: Service | None = None,
        ports: Sequence[int | Port] = (),
        **options: Unpack[ObjectOptions],
    ) -> None:
        super().__init__(scope, name, options)
        if not addresses:
            report(self, "it has no addresses", "Give one, such as '192.0.2.10'.")
        if bool(service) == bool(ports):
            report(self, "it needs one source of ports", "Pass either service= or ports=.")
        blocks = self._ports_of(service) if service else [self._port(port) for port in as_ports(ports)]
        if len(blocks) > 1 and not all("name" in block for block in blocks):
            report(self, "it has several ports, and one has no name", "Name each as its Service does.")
        subset = {"address": [{"ip": self._address(address)} for address in addresses], "port": blocks}
        self._declare("kubernetes_endpoints_v1", {"metadata": self._metadata(), "subset": [compact(subset)]})

    def _address(self, address: str) -> str:
        if has_token(address):
            return literal(address)
        try:
            parsed = ipaddress.ip_address(address)
        except ValueError:
            report(self, f"{address!r} is not an IP address", "For a host name, use Service(type='ExternalName').")
            return literal(address)
        if parsed.is_loopback or parsed.is_link_local or parsed.is_unspecified:
            report(self, f"Kubernetes refuses the address {address!r}", "Give one that every node can reach.")
        return str(parsed)

    def _port(self, port: Port) -> Json:
        if isinstance(port.number, int) and not 0 < port.number < 65536:
            report(self, f"port is {port.number}", "Use a port from 1 to 65535.")
        return compact({"name": port.name and literal(port.name), "port": port.number, "protocol": port.protocol})

    def _ports_of(self, service: Service) -> list[Json]:
        self._refer(service)
        spec = service._block.body["spec"]
        if service.name != self.name:
            report(self, f"its Service is named {service.name!r}", "Give both the same name.")
        if spec.get("selector"):
            report(self, "its Service has a target, so Kubernetes would overwrite the addresses", "Remove target=.")
        ports = []
        for block in spec.get("port", ()):
            target = str(block.get("target_port"))
            number = int(target) if target.isdecimal() else block["port"]
            ports.append(compact({"name": block.get("name"), "port": number, "protocol": block.get("protocol")}))
        return ports
