"""Network policies."""

from __future__ import annotations

import ipaddress
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Unpack

from constructs import Construct

from ..core.arguments import checked
from ..core.component import report
from ..terraform.documents import Json, compact
from ..terraform.templates import literal_tree
from .base import KubernetesObject, NamespaceLike, ObjectOptions, PodOwner, namespace_of
from .ports import Port, as_ports


@dataclass(frozen=True, kw_only=True)
class Traffic:
    """Traffic that a network policy allows. With no pods, namespace or range, the other end may be anywhere."""

    pods: PodOwner | Mapping[str, str] | None = None
    """The other end: a workload in any namespace, or pod labels."""
    namespace: str | NamespaceLike | None = None
    """The other end's namespace."""
    cidr: str | None = None
    """The other end's address range, in place of pods and namespace."""
    ports: Sequence[int | Port] = ()
    """The ports. Empty means all."""


class NetworkPolicy(KubernetesObject):
    """Limits the traffic of pods to what is listed.

    Args:
        scope: The stack, or a construct in it.
        name: The policy's name.
        target: A workload, or the labels of the pods. Defaults to every pod in the namespace.
        ingress: What may come in. An empty list allows nothing; None leaves it unrestricted.
        egress: What may go out, in the same way. Remember DNS.
    """

    _kind = "NetworkPolicy"

    @checked
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        target: PodOwner | Mapping[str, str] | None = None,
        ingress: Sequence[Traffic] | None = None,
        egress: Sequence[Traffic] | None = None,
        **options: Unpack[ObjectOptions],
    ) -> None:
        super().__init__(scope, name, options)
        if ingress is None and egress is None:
            report(self, "it restricts nothing", "Pass ingress= or egress=. An empty list allows nothing.")
        if isinstance(target, PodOwner):
            self._refer(target)
            target = target._selector_for(self)
        rules = {
            "policy_types": [kind for kind, given in (("Ingress", ingress), ("Egress", egress)) if given is not None],
            "ingress": [self._rule(traffic, "from") for traffic in ingress or ()],
            "egress": [self._rule(traffic, "to") for traffic in egress or ()],
        }
        spec = literal_tree({"pod_selector": compact({"match_labels": target}), **compact(rules)})
        self._declare("kubernetes_network_policy_v1", {"metadata": self._metadata(), "spec": spec})

    def _rule(self, traffic: Traffic, direction: str) -> Json:
        for field in (field for field in ("cidr", "namespace") if getattr(traffic, field) == ""):
            report(self, f"a Traffic's {field} is empty", "Give a value. Without the field, it allows any address.")
        # A policy works whether or not its peer exists, and two apps may allow each other: no dependency is made.
        pods, namespace = traffic.pods, namespace_of(traffic.namespace)[0] if traffic.namespace else None
        if isinstance(pods, PodOwner):
            namespace, pods = pods.namespace, pods._selector_for(self)
        peer: Json = {} if pods is None else {"pod_selector": compact({"match_labels": pods})}
        if namespace:
            peer["namespace_selector"] = {"match_labels": {"kubernetes.io/metadata.name": namespace}}
        if traffic.cidr:
            if peer:
                report(self, f"the range {traffic.cidr!r} is mixed with pods", "Give it a Traffic of its own.")
            try:
                peer = {"ip_block": {"cidr": str(ipaddress.ip_network(traffic.cidr))}}
            except ValueError as error:
                report(self, f"cidr is not valid: {error}", "Write a range such as '192.0.2.0/24'.")
        ports = [{"port": str(port.number), "protocol": port.protocol} for port in as_ports(traffic.ports)]
        return compact({direction: [peer] if peer else [], "ports": ports})
