"""Finds a recovery that depends on itself: backups, keys or states that are lost with what they would bring back."""

from __future__ import annotations

from collections.abc import Iterator
from urllib.parse import urlsplit

from ...errors import Fault
from ...model.backends import KubernetesBackend, S3Backend
from ...model.document import Documents, StackDocument
from ...model.program import Program
from ...model.recovery import Lifeline
from ...model.site import SiteModel
from ...model.stack import StackModel
from ...syntax.urls import url_fault, with_scheme
from ...terraform.documents import dig, many
from ..order import Order, routes_from

RECOVERY_CIRCLE = "recovery-circle"


def check_recovery(program: Program, documents: Documents, order: Order) -> None:
    """Refuse each circle. In a program that has asked for no part of an unattended recovery, only warn."""
    servers = _Servers(documents)
    for line in program.lifelines:
        for fault in _faults_of(line, program, servers):
            _report(program, line.stack, line.path, fault)
    for stack in program.stacks.values():
        for fault in _state_faults(stack, program, servers, order):
            _report(program, stack, stack.path, fault)


def _report(program: Program, stack: StackModel, path: str, fault: Fault) -> None:
    if not program.waives(RECOVERY_CIRCLE, path):
        message = f"its recovery would depend on itself: {fault.message} [{RECOVERY_CIRCLE}]"
        fix = f"{fault.fix} Or call .waive({RECOVERY_CIRCLE!r}, reason='...') on it."
        stack.report(message, fix, path=path, warning=not program.recovers)


def _faults_of(line: Lifeline, program: Program, servers: _Servers) -> Iterator[Fault]:
    if line.endpoints and all(servers.is_on(line.site, url, line.stack.namespace) for url in line.endpoints):
        message = f"the backup store {_host(line.endpoints[0])} is on the same cluster"
        yield Fault(message, "Back up to a server that outlives the cluster.")
    store = program.stores.get(line.site)
    if not (store and (store.on_the_cluster or servers.is_on(line.site, store.url))):
        return
    if lost := [argument for argument, entry in line.entries.items() if store.loses(entry)]:
        message = f"the secret store is on the same cluster, and holds the only copy of {', '.join(lost)}"
        yield Fault(message, "Pass a SensitiveVariable for each, or have OpenBao(fill=...) write their entries.")


def _state_faults(stack: StackModel, program: Program, servers: _Servers, order: Order) -> Iterator[Fault]:
    """A stack cannot be planned without its state, so what holds that must not wait for the stack."""
    fix = "Give this stack a backend outside the cluster."
    match stack.backend:
        case S3Backend(endpoint=endpoint):
            for server in servers.behind(endpoint):
                if server is stack or stack.name in routes_from(order, server.name):
                    message = f"its state is at {_host(endpoint)}, which the stack {server.name} must first bring back"
                    yield Fault(message, fix)
        case KubernetesBackend(kubeconfig=str(kubeconfig)):
            for site in program.sites:
                needed = site.cluster and {site.cluster._link.stack, *routes_from(order, site.cluster._link.stack)}
                if needed and stack.name in needed and site.kubeconfig == kubeconfig:
                    yield Fault(f"its state is on the cluster of the site {site.name!r}, which it helps to make", fix)


def _host(url: str | None) -> str:
    if not url or url_fault(url, path=True):
        return ""
    return (urlsplit(with_scheme(url)).hostname or "").rstrip(".")


class _Servers:
    """The host names that the program's own stacks serve."""

    def __init__(self, documents: Documents) -> None:
        self._documents = documents
        self._by_host: dict[str, list[StackModel]] | None = None

    def behind(self, url: str | None) -> list[StackModel]:
        """The stacks with a Service or a route of that name."""
        if not (host := _host(url)):
            return []
        if self._by_host is None:
            self._by_host = {}
            for stack in self._documents.values():
                for name in set(_hosts_of(stack)):
                    self._by_host.setdefault(name, []).append(stack.model)
        return self._by_host.get(host, [])

    def is_on(self, site: SiteModel, url: str | None, namespace: str | None = None) -> bool:
        """Whether a pod of the site, in ``namespace``, would find that server on its own cluster."""
        host = _host(url)
        if host.endswith((".svc", f".svc.{site.cluster_domain}")):
            return True
        stacks = self.behind(f"{host}.{namespace}" if host and namespace and "." not in host else url)
        return any(_runs_beside(stack, site) for stack in stacks)


def _runs_beside(stack: StackModel, site: SiteModel) -> bool:
    """Several sites can share a cluster. In a sandbox, all have one kubeconfig."""
    if stack.site is None or stack.environment.sandbox:
        return stack.site is site
    return (stack.site.kubeconfig, stack.site.context) == (site.kubeconfig, site.context)


def _hosts_of(stack: StackDocument) -> Iterator[str]:
    for thing in stack.objects:
        if thing.kind == "Service" and thing.spec.get("type") != "ExternalName" and thing.spec.get("selector"):
            yield f"{thing.name}.{thing.namespace}"
        elif thing.kind == "Ingress":
            yield from (str(rule.get("host")) for rule in many(thing.spec.get("rule")))
        elif thing.kind == "HTTPRoute":
            yield from map(str, dig(thing.manifest, "spec").get("hostnames", ()))
