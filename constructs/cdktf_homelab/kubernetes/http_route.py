"""Routes through the Gateway API."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Literal, Unpack

from constructs import Construct

from ..core.arguments import checked
from ..core.component import report
from ..model.capabilities import Capability, Need
from ..model.document import StackDocument
from ..objects.kinds import GATEWAY_API
from ..objects.object import KubeObject
from ..syntax.names import DNS_SUBDOMAIN, is_qualified
from ..syntax.urls import is_ip_address
from ..terraform.documents import Json, compact, dig, many
from ..terraform.templates import has_token, literal, literal_tree
from .base import ObjectOptions
from .manifest import Manifest, declare_manifest
from .routes import Dashboard, Destination, Dns, Route, RoutePath
from .service import Service

_MATCHES = {"Prefix": "PathPrefix", "Exact": "Exact"}
_MOST_RULES = 16


class HttpRoute(Route):
    """An HTTPS route through the Gateway API. It is behind the site's forward authentication unless it is ``public``.

    The gateway holds the certificate. ``Traefik(gateway=True)`` makes the site's gateways.

    Args:
        scope: The stack, or a construct in it.
        name: The HTTPRoute's name.
        service: Where requests go: a ``Service``, or the name of one that something else creates, such as a chart.
        port: The Service's port. Defaults to its first. A port's name works only with a ``Service``.
        host: A name under the site's domain, or a whole host name with dots. Defaults to ``name``.
        path: The prefix of the paths to route.
        paths: Several paths, in place of ``path``. Each may lead to another Service.
        path_type: How paths are matched.
        public: True lets anyone in, with no authentication.
        internal: Serve it only on the site's internal gateway, under its internal domain.
        dns: Whether external-dns publishes a record, and whether Cloudflare proxies it. None leaves that to
            external-dns, which publishes every route that it sees.
        middlewares: Traefik middlewares after the site's, as ``namespace/name`` or a name in this namespace.
        skip_middlewares: Those of the site's middlewares that it does without.
        gateway: Another gateway than the site's, as ``namespace/name``. Such a route must be ``public``.
        dashboard: Lists it on a Homepage dashboard.
    """

    _kind = "HTTPRoute"

    host: str
    """Its whole host name."""

    @checked
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        service: Service | str,
        port: int | str | None = None,
        host: str | None = None,
        path: str = "/",
        paths: Sequence[str | RoutePath] = (),
        path_type: Literal["Prefix", "Exact"] = "Prefix",
        public: bool = False,
        internal: bool = False,
        dns: Dns | None = "none",
        middlewares: Sequence[str] = (),
        skip_middlewares: Sequence[str] = (),
        gateway: str | None = None,
        dashboard: Dashboard | None = None,
        **options: Unpack[ObjectOptions],
    ) -> None:
        super().__init__(scope, name, options)
        self.host = self._whole_host(host or name, internal)
        self._check_host()
        parent = self._gateway(gateway, public, internal)
        destinations = self._destinations(RoutePath(path, service=service, port=port, type=path_type), paths)
        if len(destinations) > _MOST_RULES:
            report(self, f"it has {len(destinations)} paths", f"Keep at most {_MOST_RULES} in one route.")
        chain = self._chain(public, middlewares, skip_middlewares)
        # On Traefik's gateways it has a chain even if that is empty, so that the sign-in can add to it.
        traefiks = gateway in (None, self._site.gateway, self._site.internal_gateway)
        self._filters = self._declare_chain(chain) if chain or traefiks else []
        spec = {
            "parentRefs": [literal_tree({"group": GATEWAY_API, "kind": "Gateway", **parent})],
            "hostnames": [literal(self.host)],
            "rules": [self._rule(destination) for destination in destinations],
        }
        # external-dns takes a route's address from its gateway.
        annotations = self._dns_annotations(dns, internal, target=False)
        annotations |= self._dashboard_annotations(dashboard, service)
        fields = {"metadata": self._metadata(annotations=annotations), "spec": spec}
        declare_manifest(self, f"{GATEWAY_API}/v1", self._kind, fields)
        self._block.needs.append(Need(Capability.gateway(**parent)))
        if dns != "none":
            self._site.publishes_http_routes = True

    def _check_host(self) -> None:
        if has_token(self.host):
            return
        if fault := DNS_SUBDOMAIN.fault(self.host.removeprefix("*.")):
            report(self, f"the host {fault.message}", fault.fix)
        elif is_ip_address(self.host):
            report(self, f"the host {self.host!r} is an IP address", "Use a DNS name.")

    def _gateway(self, given: str | None, public: bool, internal: bool) -> dict[str, str]:
        usual = self._site.internal_gateway if internal else self._site.gateway
        if given is not None and not is_qualified(given):
            report(self, f"gateway is {given!r}", "Write it as 'namespace/name'.")
        elif given not in (None, usual) and internal:
            report(self, "it has both internal and gateway", "Keep one of them.")
        elif given not in (None, self._site.gateway, self._site.internal_gateway) and not public:
            # Another controller may skip a filter that it does not know, and serve the route to anyone.
            message = f"only Traefik applies the authentication, and {given!r} is not one of the site's gateways"
            report(self, message, "Pass public=True, and protect it in that controller's own way.")
        namespace, _, name = (given or usual).partition("/")
        return {"namespace": namespace, "name": name}

    def _declare_chain(self, chain: list[str]) -> list[Json]:
        """The filters of each rule. One can name a middleware only in its own namespace, so a chain goes there."""
        links: list[Json] = []
        for given in chain:
            namespace, _, name = given.rpartition("/")
            link = {"name": given} if "@" in given else {"name": name, "namespace": namespace or self.namespace}
            if link not in links:
                links.append(link)
        spec = {"chain": {"middlewares": links}}
        name, api_version = f"{self.name}-route", "traefik.io/v1alpha1"
        middleware = Manifest(self, name, api_version=api_version, kind="Middleware", spec=spec, namespace=self._home())
        reference = {"group": "traefik.io", "kind": "Middleware", "name": self._refer(middleware)}
        return [{"type": "ExtensionRef", "extensionRef": reference}]

    def _port_of(self, service: Service, port: int | str | None) -> int | str:
        if service._block.body["spec"].get("type") == "ExternalName":
            message = f"Traefik's gateway cannot lead to the ExternalName Service {service.name!r}"
            report(self, message, "Use a Service with no target, and give it Endpoints.")
        found = super()._port_of(service, port)
        return next((offered.number for offered in service._ports if offered.name == found), found)

    def _rule(self, destination: Destination) -> Json:
        if isinstance(destination.port, str):
            report(
                self,
                f"the port {destination.port!r} is a name, which the Gateway API does not take",
                "Give its number.",
            )
        if destination.type not in _MATCHES:
            report(self, f"the Gateway API has no path type {destination.type!r}", "Use 'Prefix' or 'Exact'.")
        backend = {"group": "", "kind": "Service", "name": destination.service, "port": destination.port, "weight": 1}
        match = {"path": {"type": _MATCHES.get(destination.type, "Exact"), "value": destination.path}}
        return compact({"matches": [match], "filters": self._filters, "backendRefs": [backend]})

    def _patched(self, type_: str, body: Json) -> Json:
        """A patch replaces the list of rules. The middlewares are put first in each, so that none is left open."""
        after = super()._patched(type_, body)
        if not self._filters:
            return after
        spec = dig(after, "manifest", "spec")
        if _parents(spec) != _parents(body["manifest"]["spec"]):
            report(self, "its patch names another gateway, which might skip its middlewares", "Pass gateway=.")
        for rule in many(spec.get("rules")):
            rule["filters"] = self._filters + [own for own in many(rule.get("filters")) if own not in self._filters]
        return after


def routes_with_chains(document: StackDocument) -> Iterator[tuple[KubeObject, list[Json]]]:
    """Each ``HttpRoute`` of a stack that has a chain, with the document's own list of the middlewares in it."""
    chains = {}
    for thing in document.objects:
        if (thing.group, thing.kind) == ("traefik.io", "Middleware"):
            chains[thing.resource.path.rpartition("/")[0]] = dig(thing.resource.body, "manifest", "spec", "chain")
    for thing in document.objects:
        if thing.kind == "HTTPRoute" and "middlewares" in chains.get(thing.resource.path, {}):
            yield thing, chains[thing.resource.path]["middlewares"]


def _parents(spec: Json) -> set[str]:
    return {f"{parent.get('namespace')}/{parent.get('name')}" for parent in many(spec.get("parentRefs"))}
