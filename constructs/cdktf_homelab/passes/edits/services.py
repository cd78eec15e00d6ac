"""States a Service's defaults, since the provider would keep an old value in place of one."""

from __future__ import annotations

from ...objects.object import KubeObject
from ...terraform.documents import dig, many
from .helpers import is_ignored

OUTSIDE = ("NodePort", "LoadBalancer")
"""The types of Service that have node ports."""
AFFINITY_SECONDS = 10800


def state_defaults(service: KubeObject) -> None:
    """Replacing a Service would also do, but would change its addresses."""
    spec = dig(service.resource.body, "spec")
    type_ = spec.get("type", "ClusterIP")
    defaults: dict[str, object] = {}
    if type_ in ("ClusterIP", *OUTSIDE):
        defaults["internal_traffic_policy"] = "Cluster"
    if type_ in OUTSIDE:
        defaults["external_traffic_policy"] = "Cluster"
    if spec.get("session_affinity") == "ClientIP":
        defaults["session_affinity_config"] = {"client_ip": {"timeout_seconds": AFFINITY_SECONDS}}
    for name, value in defaults.items():
        if not is_ignored(service, f"spec[0].{name}"):
            spec.setdefault(name, value)
    for port in many(spec.get("port")):
        if "port" in port:
            port.setdefault("target_port", str(port["port"]))
