"""Services."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Literal, Unpack

from constructs import Construct

from ..core.arguments import checked
from ..core.component import report
from ..errors import did_you_mean
from ..terraform.documents import Json, compact
from ..terraform.templates import literal, literal_tree
from .base import KubernetesObject, ObjectOptions, PodOwner
from .monitor import SERVICE_LABEL, Monitor, declare_monitor
from .ports import Port, as_ports, ports_in

ServiceType = Literal["ClusterIP", "Headless", "NodePort", "LoadBalancer", "ExternalName"]


class Service(KubernetesObject):
    """A stable address for a workload's pods. ``workload.expose()`` makes the usual one.

    Args:
        scope: The stack, or a construct in it.
        name: The Service's name.
        target: A workload, or the labels of the pods.
        ports: Its ports. Defaults to those of the workload's containers.
        type: How it is reached. ``Headless`` gives each pod a DNS record.
        external_name: For ``ExternalName``: the host that it stands for.
        load_balancer_ip: For ``LoadBalancer``: the address to ask for.
        traffic_policy: For ``NodePort`` and ``LoadBalancer``: ``Local`` keeps the client's address.
        monitor: Have Prometheus scrape its pods, through a ServiceMonitor.
        wait: Whether to wait for a load balancer's address.
    """

    _kind = "Service"

    host: str
    """Its whole DNS name inside the cluster, such as ``web.wiki.svc.cluster.local``."""

    @checked
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        target: PodOwner | Mapping[str, str] | None = None,
        ports: Sequence[int | Port] = (),
        type: ServiceType = "ClusterIP",
        external_name: str | None = None,
        load_balancer_ip: str | None = None,
        traffic_policy: Literal["Cluster", "Local"] | None = None,
        monitor: Monitor | bool = False,
        wait: bool = True,
        **options: Unpack[ObjectOptions],
    ) -> None:
        super().__init__(scope, name, options)
        self.host = self._site.service_host(name, self.namespace)
        outside = type in ("NodePort", "LoadBalancer")
        for argument, given, fits in (
            ("external_name", external_name, type == "ExternalName"),
            ("load_balancer_ip", load_balancer_ip, type == "LoadBalancer"),
            ("traffic_policy", traffic_policy, outside),
            ("a node_port", any(port.node_port for port in as_ports(ports)), outside),
            ("monitor", monitor, type != "ExternalName"),
            ("target", target, type != "ExternalName"),
        ):
            if given and not fits:
                report(self, f"{argument} means nothing for the type {type!r}", "Remove it, or change the type.")
        if target == {}:
            report(self, "target has no labels, so it would lead to no pod", "Pass a workload, or its pods' labels.")
        offered = target._ports if isinstance(target, PodOwner) else []
        self._ports = as_ports(ports) or [replace(port, node_port=None) for port in offered]
        if type == "ExternalName" and not external_name:
            report(self, "an ExternalName Service has no external_name", "Pass external_name='host.example.com'.")
        elif not self._ports and type not in ("Headless", "ExternalName"):
            report(self, "it has no ports", "Give the workload a port=, or the Service ports=.")
        if isinstance(target, PodOwner):
            self._refer(target)
            target = target._selector_for(self)
        spec = {
            "type": "ClusterIP" if type == "Headless" else type,
            "cluster_ip": "None" if type == "Headless" else None,
            "selector": target,
            "external_name": external_name,
            "load_balancer_ip": load_balancer_ip,
            "external_traffic_policy": (traffic_policy or "Cluster") if outside else None,
        }
        named = len(self._ports) > 1 or bool(monitor)  # A ServiceMonitor knows a port only by its name.
        spec = literal_tree(spec) | {"port": [self._port(port, offered, named) for port in self._ports]}
        labels = {SERVICE_LABEL: name} if monitor else {}
        body = {"metadata": self._metadata(labels=labels), "spec": compact(spec), "wait_for_load_balancer": wait}
        self._declare("kubernetes_service_v1", body)
        self._ports = ports_in(self._block.body["spec"].get("port", ()), "port")
        if monitor:
            declare_monitor(self, "ServiceMonitor", monitor, self._ports, labels)

    def _port(self, port: Port, offered: list[Port], named: bool) -> Json:
        """The target port is always stated: the provider would keep an old one after the port changed."""
        target = port.target
        numbers = [found.number for found in offered if found.protocol == port.protocol]
        names = [found.name for found in offered if found.name]
        asked = port.number if target is None else target
        meant = [found for found in offered if asked in (found.number, found.name)]
        mapped = target is None and len(numbers) == 1 and len(self._ports) == 1
        if meant and not mapped and all(found.protocol != port.protocol for found in meant):
            number, protocol = meant[0].number, meant[0].protocol
            message = f"port {port.number} is {port.protocol}, but its workload has {asked!r} as {protocol}"
            fix = f"Give the workload Port({number}, protocol={port.protocol!r}) too, or use {protocol} here."
            # What passed before this check was made only gets a warning.
            report(self, message, fix, warning=target is not None or not numbers)
            target = asked
        elif target is None:
            target = numbers[0] if len(numbers) == 1 and len(self._ports) == 1 else port.number
            if numbers and target not in numbers:
                fix = f"Say which with Port({port.number}, target=...): the workload has {numbers}."
                report(self, f"port {port.number} matches no port of its workload", fix)
        elif isinstance(target, str) and offered and target not in names:
            fix = did_you_mean(target, names) if names else "Give the target as a number."
            report(self, f"its workload has no port named {target!r}", fix)
        name = port.name or (f"{port.protocol.lower()}-{port.number}" if named else None)
        return compact(
            {
                "name": name and literal(name),
                "port": port.number,
                "protocol": port.protocol,
                "target_port": literal(str(target)),
                "node_port": port.node_port,
            }
        )
