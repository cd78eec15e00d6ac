"""One Kubernetes cluster, and the settings that its stacks share."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path

from constructs import Construct

from ..model.backends import Backend, LocalBackend
from ..model.capabilities import Capability
from ..model.checks import Check
from ..model.drift import DEFAULT_RULES, DriftRule
from ..model.site import Cluster, SiteModel
from ..syntax.names import DNS_LABEL, DNS_SUBDOMAIN, is_qualified
from .arguments import checked
from .component import Component, report, stacks_of


class Site(Component):
    """One Kubernetes cluster, and the settings that its stacks share.

    Args:
        scope: The cdktf app.
        name: The site's name. It is part of where state is kept, so it cannot change later.
        domain: Routes get the host ``<name>.<domain>``.
        internal_domain: The domain of admin pages. Defaults to ``internal.<domain>``.
        kubeconfig: The kubeconfig file of a cluster that already exists. A relative path starts at the project.
        context: A context in that file. Without one, the file's own current context applies.
        cluster: A cluster that this program creates. Give this or ``kubeconfig``.
        depends_on: What must exist before any stack of the site, such as the VM that its cluster runs on.
        backend: Where state is kept. Defaults to files under ``state/``.
        drift: Drift rules for every resource of the site, on top of those that are always on.
        checks: Your own checks, for every object of the site.
        existing: What the cluster already has, and no stack needs to provide.
        ingress_class: The class of every Ingress.
        middlewares: Traefik middlewares that every route gets, as ``namespace/name``.
        forward_auth: The middleware that protects every route that is not public, as ``namespace/name``.
        gateway: Traefik's gateway, which every ``HttpRoute`` uses, as ``namespace/name``.
        internal_gateway: Traefik's gateway for routes with ``internal=True``.
        dns_target: The address or host that DNS records point at. Defaults to the ingress controller's address.
        internal_dns_target: The same for internal routes. Defaults to the ``internal_address`` of a ``Traefik`` that
            is declared before them.
        secret_store: The ClusterSecretStore that ExternalSecrets read.
        cluster_domain: The DNS domain of the cluster's Services, if the cluster was set up with another one.
    """

    name: str
    """The site's name."""
    domain: str | None
    """The site's domain."""

    @checked
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        domain: str | None = None,
        internal_domain: str | None = None,
        kubeconfig: str | Path | None = None,
        context: str | None = None,
        cluster: Cluster | None = None,
        depends_on: Sequence[Construct] = (),
        backend: Backend | None = None,
        drift: Sequence[DriftRule] = (),
        checks: Sequence[Check] = (),
        existing: Sequence[Capability] | None = None,
        ingress_class: str = "traefik",
        middlewares: Sequence[str] = (),
        forward_auth: str = "traefik/forward-auth",
        gateway: str = "traefik/websecure",
        internal_gateway: str = "traefik/internal",
        dns_target: str | None = None,
        internal_dns_target: str | None = None,
        secret_store: str = "openbao",
        cluster_domain: str = "cluster.local",
    ) -> None:
        super().__init__(scope, name)
        self.name, self.domain = name, domain
        program = self._location.program
        if bool(kubeconfig) == bool(cluster):
            report(
                self,
                "it has both a kubeconfig and a cluster" if cluster else "it names no cluster",
                "Pass either kubeconfig='path/to/file' or cluster=. A site never falls back to the current context.",
            )
        if any(other.name == name for other in program.sites):
            report(self, f"the site name {name!r} is used twice", "Give one site another name.")
        link = cluster._link if cluster else None
        path = link.kubeconfig if link else os.fspath(kubeconfig) if kubeconfig else None
        if sandbox := program.environment.sandbox:
            path, context = str(sandbox / "kubeconfig"), None
        after: dict[str, str] = {}
        for other in depends_on:
            after |= dict.fromkeys(stacks_of(other), "the site depends on it")
        if link:
            after[link.stack] = "runs on the cluster"
        self._model = self._location.site = SiteModel(
            name=name,
            path=self._location.path,
            domain=domain,
            internal_domain=internal_domain or (domain and f"internal.{domain}"),
            kubeconfig=path,
            context=context,
            cluster=cluster,
            after=after,
            backend=backend or LocalBackend(),
            drift=[*DEFAULT_RULES, *drift],
            checks=list(checks),
            existing=None if existing is None else set(existing),
            ingress_class=ingress_class,
            middlewares=tuple(middlewares),
            forward_auth=forward_auth,
            gateway=gateway,
            internal_gateway=internal_gateway,
            dns_target=dns_target,
            internal_dns_target=internal_dns_target,
            secret_store=secret_store,
            cluster_domain=cluster_domain,
        )
        program.sites.append(self._model)
        self._check_names(internal_domain)

    def _check_names(self, internal_domain: str | None) -> None:
        if fault := DNS_LABEL.fault(self.name):
            report(self, f"the site name {fault.message}", fault.fix)
        elif "--" in self.name:
            report(self, f"the site name {self.name!r} holds '--', which state names use", "Use single hyphens.")
        domains = {"domain": self.domain, "internal_domain": internal_domain}
        for argument, domain in (domains | {"cluster_domain": self._model.cluster_domain}).items():
            if domain is not None and DNS_SUBDOMAIN.fault(domain):
                report(self, f"{argument} {domain!r} is not a DNS name", "Write it in lower case, as 'example.com'.")
        for gateway in (self._model.gateway, self._model.internal_gateway):
            if not is_qualified(gateway):
                report(self, f"the gateway {gateway!r} is not a valid name", "Write it as 'namespace/name'.")
        if self._model.gateway == self._model.internal_gateway:
            report(self, "its two gateways are one, so internal routes would be served outside", "Name two gateways.")
        for middleware in (*self._model.middlewares, self._model.forward_auth):
            if middleware.count("/") != 1:
                report(self, f"the middleware {middleware!r} names no namespace", "Write it as 'namespace/name'.")
