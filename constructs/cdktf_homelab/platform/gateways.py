"""Traefik's gateways for the Gateway API: one for each entry point that routes use."""

from __future__ import annotations

from constructs import Construct

from ..kubernetes.manifest import Manifest
from ..kubernetes.routes import EXTERNAL_DNS
from ..objects.kinds import GATEWAY_API
from ..terraform.documents import Json, compact


def gateway_values(gateway_class: str) -> Json:
    """The chart's own gateway is left out: it would be installed before its certificate, and there is only one."""
    return {
        "providers": {"kubernetesGateway": {"enabled": True}},
        "gatewayClass": {"name": gateway_class},
        "gateway": {"enabled": False},
    }


def declare_gateway(
    scope: Construct, name: str, *, gateway_class: str, port: int, secret: str, dns_target: str | None
) -> Manifest:
    """Declare a gateway that routes of every namespace may use. Traefik finds its entry point by ``port``."""
    listener = {
        "name": "https",
        "port": port,
        "protocol": "HTTPS",
        "allowedRoutes": {"namespaces": {"from": "All"}},
        "tls": {"mode": "Terminate", "certificateRefs": [{"group": "", "kind": "Secret", "name": secret}]},
    }
    return Manifest(
        scope,
        name,
        api_version=f"{GATEWAY_API}/v1",
        kind="Gateway",
        spec={"gatewayClassName": gateway_class, "listeners": [listener]},
        annotations=compact({f"{EXTERNAL_DNS}target": dns_target}),
    )
