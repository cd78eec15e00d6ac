"""Routes from outside the cluster, through Traefik by default."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, Unpack

from constructs import Construct

from ..core.arguments import checked
from ..core.component import report
from ..terraform.documents import Json, compact, dig
from ..terraform.templates import literal, literal_tree
from .base import KubernetesObject, ObjectOptions
from .config import Existing, SecretSource
from .service import Service

Dns = Literal["none", "proxied", "direct"]

_TRAEFIK = "traefik.ingress.kubernetes.io/router."
_EXTERNAL_DNS = "external-dns.alpha.kubernetes.io/"


@dataclass(frozen=True, kw_only=True)
class Dashboard:
    """A route's entry on a Homepage dashboard."""

    name: str | None = None
    """The title. Defaults to the route's name."""
    description: str | None = None
    """A line below the title."""
    icon: str | None = None
    """The icon's file name or address."""
    group: str | None = None
    """The section that it appears in."""


class Ingress(KubernetesObject):
    """An HTTPS route to a Service. It is behind the site's forward authentication unless it is ``public``.

    Args:
        scope: The stack, or a construct in it.
        name: The Ingress's name.
        service: Where requests go.
        port: The Service's port. Defaults to its first.
        host: A name under the site's domain, or a whole host name with dots. Defaults to ``name``.
        path: The prefix of the paths to route.
        public: True lets anyone in, with no authentication.
        dns: Whether external-dns publishes a record, and whether Cloudflare proxies it.
        tls: The Secret with its certificate. Defaults to the ingress controller's own certificate.
        middlewares: Traefik middlewares after the site's, as ``namespace/name`` or a name in this namespace.
        entry_point: The Traefik entry point.
        dashboard: Lists it on a Homepage dashboard.
    """

    _kind = "Ingress"

    host: str
    """Its whole host name."""

    @checked
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        service: Service,
        port: int | None = None,
        host: str | None = None,
        path: str = "/",
        public: bool = False,
        dns: Dns = "none",
        tls: SecretSource | Existing | None = None,
        middlewares: Sequence[str] = (),
        entry_point: str = "websecure",
        dashboard: Dashboard | None = None,
        **options: Unpack[ObjectOptions],
    ) -> None:
        super().__init__(scope, name, options)
        site, host = self._site, host or name
        if "." not in host and site.domain is None:
            report(self, f"the host {host!r} needs a domain", "Pass domain= to the Site, or give a whole host name.")
        self.host = host if "." in host or site.domain is None else f"{host}.{site.domain}"
        if not path.startswith("/"):
            report(self, f"path {path!r} does not start with '/'", f"Write '/{path}'.")
        numbers = [offered.number for offered in service._ports if offered.protocol == "TCP"]
        if port is not None and numbers and port not in numbers:
            report(self, f"the Service {service.name!r} has no TCP port {port}", f"Use one of {numbers}.")
        if port is None and not numbers:
            report(self, f"the Service {service.name!r} has no TCP ports", "Give it one, or pass port=.")
        if f"{_TRAEFIK}middlewares" in (options.get("annotations") or {}):
            report(self, "an annotation would replace its middlewares and its authentication", "Pass middlewares=.")
        chain = [*site.middlewares, *([] if public else [site.forward_auth]), *middlewares]
        annotations = {
            f"{_TRAEFIK}entrypoints": entry_point,
            f"{_TRAEFIK}middlewares": ",".join(dict.fromkeys(map(self._middleware, chain))) or None,
            **self._dns_annotations(dns),
            **(_dashboard_annotations(dashboard, name, service) if dashboard else {}),
        }
        backend = {"service": {"name": self._refer(service), "port": {"number": port or next(iter(numbers), 80)}}}
        route = {"path": literal(path), "path_type": "Prefix", "backend": backend}
        secret = self._refer(tls) if isinstance(tls, SecretSource) else tls and literal(tls.name)
        spec = {
            "ingress_class_name": literal(site.ingress_class),
            "tls": [compact({"hosts": literal_tree([self.host]), "secret_name": secret})],
            "rule": [{"host": literal(self.host), "http": {"path": [route]}}],
        }
        metadata = self._metadata(annotations=compact(annotations))
        self._declare("kubernetes_ingress_v1", {"metadata": metadata, "spec": spec})

    def _patched(self, type_: str, body: Json) -> Json:
        after, key = super()._patched(type_, body), f"{_TRAEFIK}middlewares"
        if dig(after, "metadata", "annotations").get(key) != dig(body, "metadata", "annotations").get(key):
            report(self, "its patch would replace its middlewares and its authentication", "Pass middlewares=.")
        return after

    def _middleware(self, given: str) -> str:
        namespace, _, name = given.rpartition("/")
        return given if "@" in given else f"{namespace or self.namespace}-{name}@kubernetescrd"

    def _dns_annotations(self, dns: Dns) -> dict[str, str | None]:
        if dns == "none":  # external-dns publishes every Ingress, except those that name another controller.
            return {f"{_EXTERNAL_DNS}controller": "none"}
        return {
            f"{_EXTERNAL_DNS}hostname": self.host,
            f"{_EXTERNAL_DNS}target": self._site.dns_target,
            f"{_EXTERNAL_DNS}cloudflare-proxied": str(dns == "proxied").lower(),
        }


def _dashboard_annotations(entry: Dashboard, name: str, service: Service) -> Mapping[str, str | None]:
    selector = service._block.body["spec"].get("selector", {})
    fields = {
        "enabled": "true",
        "name": entry.name or name,
        "description": entry.description,
        "icon": entry.icon,
        "group": entry.group,
        "pod-selector": ",".join(f"{key}={value}" for key, value in selector.items()) or None,
    }
    return {f"gethomepage.dev/{field}": value for field, value in fields.items()}
