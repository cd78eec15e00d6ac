"""ServiceMonitors and PodMonitors, which tell the Prometheus operator what to scrape."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from ..core.component import report
from ..terraform.documents import Json, compact
from .base import KubernetesObject
from .manifest import Manifest
from .ports import Port

SERVICE_LABEL = "cdktf-homelab/service"
"""A ServiceMonitor picks its Service by a label, so a monitored Service gets this one."""

_ENDPOINTS = {"ServiceMonitor": "endpoints", "PodMonitor": "podMetricsEndpoints"}


@dataclass(frozen=True, kw_only=True)
class Monitor:
    """How Prometheus scrapes something. ``monitor=True`` stands for the defaults."""

    port: int | str | None = None
    """The port, by number or name. Defaults to the one named ``metrics``, or else the first."""
    path: str = "/metrics"
    """The path of the metrics."""
    interval: int | None = None
    """Seconds between scrapes. Defaults to Prometheus' own setting."""
    labels: Mapping[str, str] = field(default_factory=dict)
    """The monitor's labels, for a Prometheus that picks its monitors by label."""


def declare_monitor(
    owner: KubernetesObject,
    kind: Literal["ServiceMonitor", "PodMonitor"],
    given: Monitor | bool,
    ports: Sequence[Port],
    selector: Mapping[str, str],
) -> None:
    """Add a monitor with the name of ``owner``, for one of its ``ports``."""
    monitor = given if isinstance(given, Monitor) else Monitor()
    if not monitor.path.startswith("/"):
        report(owner, f"its monitor's path {monitor.path!r} does not start with '/'", f"Write '/{monitor.path}'.")
    owner._at_least(1, **{"its monitor's interval": monitor.interval})
    endpoint = {
        **_port(owner, monitor.port, [port for port in ports if port.protocol == "TCP"]),
        "path": monitor.path,
        "interval": None if monitor.interval is None else f"{monitor.interval}s",
    }
    Manifest(
        owner,
        owner.name,
        api_version="monitoring.coreos.com/v1",
        kind=kind,
        spec={"selector": {"matchLabels": selector}, _ENDPOINTS[kind]: [compact(endpoint)]},
        labels=monitor.labels,
        namespace=owner._home(),
    )


def _port(owner: KubernetesObject, wanted: int | str | None, ports: list[Port]) -> Json:
    """Prometheus finds only ports that are declared, and says nothing about one that is not."""
    if not ports:
        report(owner, "it is monitored, but has no TCP port", "Declare the port of its metrics.")
        return {}
    port = next((found for found in ports if (wanted or "metrics") in (found.name, found.number)), None)
    if port is None and wanted is not None:
        offered = [found.name or found.number for found in ports]
        report(owner, f"its monitor uses the port {wanted!r}", f"Declare that port, or use one of {offered}.")
    port = port or ports[0]
    return {"port": port.name} if port.name else {"portNumber": port.number}
