"""The pod network, and load balancer addresses that nodes announce on the LAN."""

from __future__ import annotations

import ipaddress
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Unpack

from ..core.arguments import checked
from ..core.component import report
from ..core.site import Site
from ..kubernetes.manifest import Manifest
from ..model.capabilities import LOAD_BALANCER, POD_NETWORK, Capability
from ..model.document import Documents
from ..model.site import SiteModel
from ..terraform.documents import Json, compact, many
from .catalogue import CatalogueService, Chart, ChartOptions
from .nodes import NodeHost, NodeNeeds

# The chart's own lists without SYS_MODULE, which Talos grants to no workload.
_AGENT_CAPABILITIES = (
    *("CHOWN", "KILL", "NET_ADMIN", "NET_RAW", "IPC_LOCK", "SYS_ADMIN"),
    *("SYS_RESOURCE", "DAC_OVERRIDE", "FOWNER", "SETGID", "SETUID"),
)
_CLEANUP_CAPABILITIES = ("NET_ADMIN", "SYS_ADMIN", "SYS_RESOURCE")
_POOL = "CiliumLoadBalancerIPPool"


class Cilium(CatalogueService):
    """Cilium as the CNI and in place of kube-proxy. Every other pod of the site comes after it.

    On a cluster that this program creates, it switches off the default CNI and kube-proxy.

    Args:
        scope: The site.
        name: The name of its stack. The address pool goes in ``<name>-pool``.
        addresses: Free addresses on the nodes' network for LoadBalancer Services. Each is an address, a CIDR or a
            range such as ``192.0.2.200-192.0.2.219``.
        interfaces: Regular expressions for the interfaces that announce them. Defaults to all.
        api_server: ``host:port`` at which every node reaches the API server with no pod network. Defaults to the
            local proxy of Talos.
    """

    _chart = Chart("cilium", "1.19.6", "https://helm.cilium.io", "kube-system", privileged=True)

    @checked
    def __init__(
        self,
        scope: Site,
        name: str = "cilium",
        *,
        addresses: Sequence[str] = (),
        interfaces: Sequence[str] = (),
        api_server: str = "localhost:7445",
        **options: Unpack[ChartOptions],
    ) -> None:
        host, _, port = api_server.rpartition(":")
        valid = bool(host) and "/" not in host and port.isdecimal() and 0 < int(port) < 65536
        values: Json = {
            "ipam": {"mode": "kubernetes"},
            "kubeProxyReplacement": True,
            "k8sServiceHost": host.strip("[]"),
            "k8sServicePort": int(port) if valid else 0,
            "cgroup": {"autoMount": {"enabled": False}, "hostRoot": "/sys/fs/cgroup"},
            "securityContext": {
                "capabilities": {"ciliumAgent": _AGENT_CAPABILITIES, "cleanCiliumState": _CLEANUP_CAPABILITIES}
            },
            "rollOutCiliumPods": True,
            "operator": {"replicas": 1, "rollOutPods": True},  # A second replica needs a second node.
        }
        if addresses:  # Each announced Service renews a lease, which the default rate limit would starve.
            values |= {"l2announcements": {"enabled": True}, "k8sClientRateLimit": {"qps": 32, "burst": 64}}
        super().__init__(scope, name, options, values, provides=[POD_NETWORK, Capability.crds("cilium.io")])
        if not valid:
            report(self, f"api_server is {api_server!r}", "Write it as 'host:port', such as '192.0.2.10:6443'.")
        if isinstance(cluster := self._site.cluster, NodeHost):
            cluster._require(NodeNeeds(service=name, replaces_cni=True, replaces_kube_proxy=True))
        if addresses:
            self._announce(addresses, interfaces)
        elif interfaces:
            report(self, "it has interfaces but no addresses to announce on them", "Pass addresses= too.")

    def _announce(self, addresses: Sequence[str], interfaces: Sequence[str]) -> None:
        stack = self._sibling("pool")
        spec: Json = {"blocks": list(self._blocks_of(addresses))}
        pool = Manifest(stack, "default", api_version="cilium.io/v2", kind=_POOL, spec=spec, cluster_scoped=True)
        pool._block.provides.append(LOAD_BALANCER)
        Manifest(
            stack,
            "default",
            api_version="cilium.io/v2alpha1",
            kind="CiliumL2AnnouncementPolicy",
            spec=compact({"loadBalancerIPs": True, "interfaces": list(interfaces)}),
            cluster_scoped=True,
        )

    def _blocks_of(self, addresses: Sequence[str]) -> Iterator[Json]:
        taken: dict[str, tuple[Any, Any]] = {}
        cluster = self._site.cluster
        in_use: Mapping[str, str] = cluster._taken_addresses() if isinstance(cluster, NodeHost) else {}
        for text in addresses:
            start, dash, stop = (part.strip() for part in text.partition("-"))
            block = {"cidr": text.strip()} if "/" in text else {"start": start, "stop": stop if dash else start}
            if (span := _span(block)) is None:
                fix = "Write an address, a network as '192.0.2.192/27', or a rising range as '192.0.2.200-192.0.2.219'."
                report(self, f"the addresses {text!r} are not valid", fix)
                continue
            for other, (first, last) in taken.items():
                if first.version == span[0].version and first <= span[1] and span[0] <= last:
                    report(self, f"the addresses {text!r} overlap {other!r}", "List each address once.")
            for address, owner in in_use.items():
                if span[0].version == 4 and span[0] <= ipaddress.ip_address(address) <= span[1]:
                    message = f"the addresses {text!r} include {address}, which is the address of {owner}"
                    report(self, message, "List only free addresses.")
                    break
            taken[text] = span
            yield block


def _span(block: Json) -> tuple[Any, Any] | None:
    """The first and last address of a pool's block. None if it is malformed."""
    try:
        if "cidr" in block:
            network = ipaddress.ip_network(block["cidr"])
            return network[0], network[-1]
        first: Any = ipaddress.ip_address(block["start"])
        last = ipaddress.ip_address(block["stop" if "stop" in block else "start"])
        return (first, last) if first <= last else None
    except (ValueError, TypeError, KeyError):
        return None


def pools_without(documents: Documents, site: SiteModel, address: str) -> list[str]:
    """The ranges of the site's Cilium pools, if it has some and none holds ``address``."""
    blocks = []
    for stack in documents.values():
        for thing in stack.objects:
            if thing.kind == _POOL and stack.model.site is site:
                blocks += many(thing.spec.get("blocks"))
    spans, wanted = [span for block in blocks if (span := _span(block))], ipaddress.ip_address(address)
    if any(first.version == wanted.version and first <= wanted <= last for first, last in spans):
        return []
    return [f"{first}-{last}" for first, last in spans]
