"""What a site knows about its cluster."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from .backends import Backend
from .capabilities import Capability
from .checks import Check
from .drift import DriftRule


@dataclass(frozen=True, kw_only=True)
class ClusterLink:
    """Joins a cluster that the program creates to the site on it."""

    kubeconfig: str
    """The kubeconfig file that the cluster writes, relative to the project. App stacks read nothing else of it."""
    stack: str
    """The stack that every stack of the site comes after."""


@runtime_checkable
class Cluster(Protocol):
    """A cluster that a ``Site`` can be put on."""

    _link: ClusterLink


@dataclass(eq=False, kw_only=True)
class SiteModel:
    """A site's settings, as its stacks read them. See ``Site`` for their meaning."""

    name: str
    path: str
    domain: str | None
    internal_domain: str | None
    kubeconfig: str | None
    context: str | None
    cluster: Cluster | None
    after: dict[str, str]
    """The stacks that every stack of the site comes after, with the reason."""
    backend: Backend
    drift: list[DriftRule]
    checks: list[Check]
    existing: set[Capability] | None
    ingress_class: str
    middlewares: tuple[str, ...]
    forward_auth: str
    gateway: str
    internal_gateway: str
    dns_target: str | None
    internal_dns_target: str | None
    secret_store: str
    cluster_domain: str
    publishes_http_routes: bool = False
    """Whether a Gateway API route asks for a DNS record."""

    def service_host(self, name: str, namespace: str) -> str:
        """A Service's whole DNS name. musl does not try the search path for a name with ``ndots`` dots or more."""
        return f"{name}.{namespace}.svc.{self.cluster_domain}"
