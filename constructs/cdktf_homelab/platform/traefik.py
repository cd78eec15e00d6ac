"""The ingress controller, with its middlewares and its certificate."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, Unpack

from constructs import Construct

from ..core.arguments import checked
from ..core.component import report
from ..core.site import Site
from ..kubernetes.base import ObjectOptions
from ..kubernetes.external_secret import FromStore
from ..kubernetes.helm import values_template
from ..kubernetes.manifest import Manifest
from ..kubernetes.routes import EXTERNAL_DNS, INTERNAL_ENTRY_POINT
from ..model.capabilities import INTERNAL_ENTRY, Capability, Need, Strength
from ..model.document import Documents
from ..model.program import Participant
from ..model.secrets import SecretValue
from ..model.site import SiteModel
from ..model.stack import Block
from ..objects.kinds import GATEWAY_API
from ..syntax.urls import is_ip_address
from ..terraform.documents import Json, compact, dig
from .catalogue import ON_EVERY_NODE, CatalogueService, Chart, ChartOptions, merged
from .cert_manager import CertManager
from .cilium import pools_without
from .gateways import declare_gateway, gateway_values
from .secrets import make_secret
from .traefik_plugin import PLUGIN, networks, plugin_values

API_VERSION = "traefik.io/v1alpha1"
BASIC_AUTH = "internal-basic-auth"

_WILDCARD = "wildcard-tls"
_WEBSECURE_PORT = 8443  # The chart's default.
_HEADERS = {
    "stsSeconds": 365 * 24 * 3600,
    "contentTypeNosniff": True,
    "customFrameOptionsValue": "SAMEORIGIN",
    "referrerPolicy": "strict-origin-when-cross-origin",
}


def middleware(scope: Construct, name: str, spec: Mapping[str, Any], **options: Unpack[ObjectOptions]) -> Manifest:
    """Declare a Traefik middleware."""
    return Manifest(scope, name, api_version=API_VERSION, kind="Middleware", spec=spec, **options)


class Traefik(CatalogueService, Participant):
    """Traefik as the site's ingress class, with the middlewares ``security-headers`` and ``rate-limit``.

    Args:
        scope: The site.
        name: The name of its stack. Its custom resources go in ``<name>-middlewares``, ``<name>-certificate``,
            ``<name>-internal`` and ``<name>-gateways``.
        address: The load balancer address of the entry points ``web`` and ``websecure``. Defaults to any free one.
        issuer: A ``CertManager``, or a ClusterIssuer's name. Routes then get a wildcard certificate for the site's
            domains. Without one, Traefik signs its own.
        internal: Adds the entry point ``internal``, on a load balancer of its own, for routes with ``internal=True``.
        internal_users: Lines of an htpasswd file. Adds that entry point, and the middleware ``internal-basic-auth``.
        internal_address: The address of that load balancer. Defaults to any free one.
        gateway: Also serve the Gateway API, with the site's gateways. Something else must install the API's CRDs.
        gateway_tls: The name of the Secret, in Traefik's namespace, with the gateways' certificate. Defaults to the
            wildcard certificate of ``issuer``.
        rate_limit: The requests a second that ``rate-limit`` lets one client make on average.
        trusted_proxies: Proxies in front of it, as ``"cloudflare"``, addresses or networks. Rate limits and bans then
            apply to the client that a proxy names, and not to the proxy.
    """

    _chart = Chart("traefik", "41.3.0", "https://traefik.github.io/charts", "traefik")

    @checked
    def __init__(
        self,
        scope: Site,
        name: str = "traefik",
        *,
        address: str | None = None,
        issuer: CertManager | str | None = None,
        internal: bool = False,
        internal_users: SecretValue | FromStore | None = None,
        internal_address: str | None = None,
        gateway: bool = False,
        gateway_tls: str | None = None,
        rate_limit: int = 100,
        trusted_proxies: Sequence[str] = (),
        **options: Unpack[ChartOptions],
    ) -> None:
        ingress_class = scope._model.ingress_class
        internal = internal or bool(internal_users)
        values = _values(name, ingress_class, address)
        provides = [Capability.crds("traefik.io"), Capability.ingress_class(ingress_class)]
        if internal:
            values = merged(values, _internal(internal_address))
            provides.append(INTERNAL_ENTRY)
            scope._model.internal_dns_target = scope._model.internal_dns_target or internal_address
        if gateway:
            values = merged(values, gateway_values(ingress_class))
        super().__init__(scope, name, options, values, provides=provides)
        self._need_load_balancer("service", "spec")
        self._need_load_balancer("service", "additionalServices", INTERNAL_ENTRY_POINT, "spec")
        self._addresses = compact({"address": address, "internal_address": internal_address})
        self._location.program.participants.append(self)
        if rate_limit < 1:
            report(self, f"rate_limit is {rate_limit}", "Give a positive number of requests a second.")
        self._middlewares, self._has_plugin = self._sibling("middlewares"), False
        self.add_middleware("security-headers", spec={"headers": _HEADERS})
        self._proxies = networks(self, trusted_proxies)
        self._limit_rate({"average": rate_limit, "burst": 2 * rate_limit})
        if issuer:
            self._certify(issuer if isinstance(issuer, str) else issuer.issuer)
        if internal_users:
            stack = self._sibling("internal")
            users = make_secret(stack, BASIC_AUTH, {"users": internal_users})
            middleware(stack, BASIC_AUTH, {"basicAuth": {"secret": users, "removeHeader": True}})
        if internal_address and not internal:
            report(
                self, "it has an internal_address but no internal entry point", "Pass internal_users= or internal=True."
            )
        if gateway:
            self._add_gateways(gateway_tls or (_WILDCARD if issuer else None), internal)
        elif gateway_tls:
            report(self, "it has a gateway_tls but no gateway", "Pass gateway=True too.")

    @checked
    def add_middleware(self, name: str, *, spec: Mapping[str, Any]) -> str:
        """Add a middleware in Traefik's namespace, and return the ``namespace/name`` that routes and sites take.

        Args:
            name: The middleware's name.
            spec: Its ``spec``, such as ``{"compress": {}}``.
        """
        middleware(self._middlewares, name, spec)
        return f"{self.namespace}/{name}"

    def _add_plugin_middleware(self, name: str, settings: Json) -> str:
        """Add a middleware that the library's own plugin carries out."""
        if not self._has_plugin:
            self._add_values(plugin_values())
            self._has_plugin = True
        return self.add_middleware(name, spec={"plugin": {PLUGIN: settings}})

    def _add_to_deployment(self, lists: Mapping[str, list[Json]]) -> None:
        """Add to lists under ``deployment`` in the values. Helm replaces a list, so the user's items are repeated."""
        self._add_values({"deployment": lists})
        own = dig(self._values, "deployment")
        if joined := {name: [*(own[name] or ()), *items] for name, items in lists.items() if name in own}:
            last = values_template(self.release._with_names({"deployment": joined}, "values"))
            self.release._block.forced["values"] = [*self.release._block.body["values"], last]

    def _limit_rate(self, limit: Json) -> None:
        if not self._proxies:
            self.add_middleware("rate-limit", spec={"rateLimit": limit})
            return
        trusted = {"forwardedHeaders": {"trustedIPs": self._proxies}}
        self._add_values({"ports": {"web": trusted, "websecure": trusted}})
        # Traefik's own ipStrategy would put all clients that come through no proxy, as at home, under one limit.
        self._add_plugin_middleware("client-address", {"trustedProxies": self._proxies})
        by_client = limit | {"sourceCriterion": {"requestHeaderName": "X-Real-Ip"}}
        self.add_middleware("client-rate-limit", spec={"rateLimit": by_client})
        steps = [{"name": name, "namespace": self.namespace} for name in ("client-address", "client-rate-limit")]
        self.add_middleware("rate-limit", spec={"chain": {"middlewares": steps}})

    def _declare_late(self) -> None:
        """Have other load balancers come later: one that asks for any free address could get Traefik's."""
        if not self._addresses:
            return
        taken = Capability.service(f"{self.name}-addresses")
        self.release._block.provides.append(taken)
        for stack in self._location.program.stacks.values():
            if stack.site is self._site and stack is not self.stack._model:
                for block in filter(_has_load_balancer, stack.blocks.values()):
                    block.needs.append(Need(taken, Strength.PREFERRED))

    def _add_gateways(self, secret: str | None, internal: bool) -> None:
        self._need(Capability.crds(GATEWAY_API, kind="GatewayClass"))
        if secret is None:
            report(self, "its gateways have no certificate, so would serve nothing", "Pass issuer= or gateway_tls=.")
            return
        site, stack = self._site, self._sibling("gateways")
        gateways = [(site.gateway, "websecure", site.dns_target)]
        if internal:
            gateways.append((site.internal_gateway, INTERNAL_ENTRY_POINT, site.internal_dns_target))
        for qualified, entry_point, target in gateways:
            namespace, _, name = qualified.partition("/")
            if namespace != self.namespace:
                fix = f"Name it '{self.namespace}/{name}' in the Site."
                report(self, f"the site's gateway {qualified!r} is not in Traefik's namespace", fix)
            port = dig(self._values, "ports", entry_point).get("port", _WEBSECURE_PORT)
            gateway_class = self._values["gatewayClass"]["name"]
            declare_gateway(stack, name, gateway_class=gateway_class, port=port, secret=secret, dns_target=target)

    def _certify(self, issuer: str) -> None:
        self._require_domain("the wildcard certificate")
        site, stack = self._site, self._sibling("certificate")
        spec = {
            "secretName": _WILDCARD,
            "issuerRef": {"kind": "ClusterIssuer", "name": issuer},
            "dnsNames": list(dict.fromkeys([site.domain, f"*.{site.domain}", f"*.{site.internal_domain}"])),
        }
        Manifest(stack, "wildcard", api_version="cert-manager.io/v1", kind="Certificate", spec=spec)
        default = {"defaultCertificate": {"secretName": _WILDCARD}}
        Manifest(stack, "default", api_version=API_VERSION, kind="TLSStore", spec=default)

    def _validate(self, documents: Documents) -> None:
        if len(set(self._addresses.values())) < len(self._addresses):
            report(self, f"both load balancers ask for {self._addresses['address']}", "Give each its own address.")
        if not self._proxies and (hosts := _proxied_hosts(documents, self._site)):
            message = f"{hosts[0]} is behind Cloudflare's proxy, so rate limits and bans would hit Cloudflare"
            report(self, message, "Pass trusted_proxies=['cloudflare'].", warning=True)
        for argument, address in self._addresses.items():
            if not is_ip_address(address):
                report(self, f"{argument} is {address!r}", "Give one IP address, such as '192.0.2.200'.")
            elif pools := pools_without(documents, self._site, address):
                message = f"{argument} {address} is in no address pool, so Helm would wait for it in vain"
                report(self, message, f"Choose one in {', '.join(pools)}.")


def _has_load_balancer(block: Block) -> bool:
    in_values = any('"type": "LoadBalancer"' in str(text) for text in block.body.get("values", ()))
    return in_values or dig(block.body, "spec").get("type") == "LoadBalancer"


def _proxied_hosts(documents: Documents, site: SiteModel) -> list[str]:
    hosts = []
    for stack in documents.values():
        if stack.model.site is not site:
            continue
        for thing in stack.objects:
            if thing.annotations.get(f"{EXTERNAL_DNS}cloudflare-proxied") == "true":
                hosts.append(thing.annotations.get(f"{EXTERNAL_DNS}hostname", thing.name))
    return sorted(hosts)


def _load_balancer(address: str | None) -> Json:
    return {"spec": compact({"type": "LoadBalancer", "externalTrafficPolicy": "Local", "loadBalancerIP": address})}


def _values(name: str, ingress_class: str, address: str | None) -> Json:
    return {
        "fullnameOverride": name,
        # Rate limits and CrowdSec need the client's address, which only the policy Local keeps. Cilium announces an
        # address from any node, so with that policy every node must run a pod.
        "deployment": {"kind": "DaemonSet"},
        "tolerations": ON_EVERY_NODE,
        "service": _load_balancer(address),
        "ingressClass": {"name": ingress_class},
        "providers": {"kubernetesCRD": {"allowCrossNamespace": True}},
        "accessLog": {"enabled": True, "format": "json"},
        "ports": {
            "web": {"http": {"redirections": {"entryPoint": {"to": "websecure", "scheme": "https"}}}},
            "websecure": {"asDefault": True},
        },
    }


def _internal(address: str | None) -> Json:
    port = {
        "port": 8444,
        "exposedPort": 443,
        "expose": {INTERNAL_ENTRY_POINT: True},
        "http": {"tls": {"enabled": True}},
    }
    return {
        "ports": {INTERNAL_ENTRY_POINT: port},
        "service": {"additionalServices": {INTERNAL_ENTRY_POINT: _load_balancer(address)}},
    }
