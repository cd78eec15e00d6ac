"""What an Ingress and a Gateway API route share: the host, the paths, the middlewares and the DNS record."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Literal, NamedTuple

from ..core.component import report
from ..errors import did_you_mean
from ..syntax.names import DNS_LABEL
from ..terraform.documents import Json, compact
from ..terraform.templates import has_token, literal
from .base import KubernetesObject
from .service import Service

Dns = Literal["none", "proxied", "direct"]
PathType = Literal["Prefix", "Exact", "ImplementationSpecific"]

EXTERNAL_DNS = "external-dns.alpha.kubernetes.io/"
INTERNAL_ENTRY_POINT = "internal"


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


@dataclass(frozen=True)
class RoutePath:
    """One of a route's paths, with options. Without options, put the path itself in ``paths``."""

    path: str
    """The path."""
    _: KW_ONLY
    service: Service | str | None = None
    """Where its requests go. Defaults to the route's Service."""
    port: int | str | None = None
    """That Service's port, by number or name. Defaults to the route's port, or to the first of another Service."""
    type: PathType | None = None
    """How it is matched. Defaults to the route's ``path_type``."""


class Destination(NamedTuple):
    """A path with every default filled in. Its strings are templates."""

    path: str
    type: PathType
    service: str
    port: int | str


class Route(KubernetesObject):
    """A way from outside the cluster to Services."""

    host: str
    """Its whole host name."""

    def _whole_host(self, host: str, internal: bool) -> str:
        domain = self._site.internal_domain if internal else self._site.domain
        if "." not in host and domain is None:
            report(self, f"the host {host!r} needs a domain", "Pass domain= to the Site, or give a whole host name.")
        return host if "." in host or domain is None else f"{host}.{domain}"

    def _destinations(self, main: RoutePath, paths: Sequence[str | RoutePath]) -> list[Destination]:
        """``main`` holds the route's own arguments, which are the defaults of each of ``paths``."""
        if paths and main.path != "/":
            report(self, "it has both path and paths", f"Put {main.path!r} in paths.")
        found: list[Destination] = []
        for given in paths or [main]:
            one = RoutePath(given) if isinstance(given, str) else given
            if not one.path.startswith("/"):
                report(self, f"path {one.path!r} does not start with '/'", f"Write '/{one.path}'.")
            service = one.service or main.service or ""
            port = main.port if one.port is None and service == main.service else one.port
            type_ = one.type or main.type or "Prefix"
            if any((other.path, other.type) == (literal(one.path), type_) for other in found):
                report(self, f"the path {one.path!r} appears more than once", "Remove or change one of them.")
            found.append(Destination(literal(one.path), type_, *self._backend(service, port)))
        return found

    def _backend(self, service: Service | str, port: int | str | None) -> tuple[str, int | str]:
        if isinstance(service, Service):
            return self._refer(service), self._port_of(service, port)
        if (fault := DNS_LABEL.fault(service)) and not has_token(service):
            report(self, f"the Service name {fault.message}", fault.fix)
        if port is None:
            report(self, f"the Service {service!r} is given by name, so its ports are not known", "Pass port=.")
        elif isinstance(port, int) and not 0 < port < 65536:
            report(self, f"port is {port}", "Use a port from 1 to 65535.")
        elif isinstance(port, str) and port.isdecimal():
            report(self, f"port is {port!r}, which would be a port's name", f"Write {port} without quotes.")
        return literal(service), literal(port) if isinstance(port, str) else port or 80

    def _port_of(self, service: Service, port: int | str | None) -> int | str:
        offered = [found for found in service._ports if found.protocol == "TCP"]
        numbers, names = [found.number for found in offered], [found.name for found in offered if found.name]
        if port is None and not numbers:
            report(self, f"the Service {service.name!r} has no TCP ports", "Give it one, or pass port=.")
        elif port is not None and numbers and port not in (*numbers, *names):
            report(self, f"the Service {service.name!r} has no TCP port {port!r}", f"Use one of {[*numbers, *names]}.")
        return literal(port) if isinstance(port, str) else port or next(iter(numbers), 80)

    def _chain(self, public: bool, middlewares: Sequence[str], skipped: Sequence[str]) -> list[str]:
        """The middlewares that a request passes, in order: the site's, the authentication, then the route's own."""
        site = self._site
        for name in skipped:
            if name == site.forward_auth:
                report(self, f"skip_middlewares holds {name!r}, which is the authentication", "Pass public=True.")
            elif name not in site.middlewares:
                fix = did_you_mean(name, site.middlewares) if site.middlewares else "Remove it."
                report(self, f"skip_middlewares holds {name!r}, which is not among the site's", fix)
        shared = [name for name in site.middlewares if name not in skipped]
        return [*shared, *([] if public else [site.forward_auth]), *middlewares]

    def _dns_annotations(self, dns: Dns | None, internal: bool, *, target: bool = True) -> Json:
        if dns is None:
            return {}
        if dns == "none":  # external-dns publishes every route, except those that name another controller.
            return {f"{EXTERNAL_DNS}controller": "none"}
        address = self._site.internal_dns_target if internal else self._site.dns_target
        if internal and dns == "proxied":
            report(self, "it is internal, so Cloudflare cannot reach it", "Pass dns='direct'.")
        elif internal and address is None:
            fix = "Pass internal_dns_target= to the Site, or declare Traefik(internal_address=...) before the route."
            report(self, "it is internal, but its DNS record would point at the outside address", fix)
        annotations = {
            f"{EXTERNAL_DNS}hostname": self.host,
            f"{EXTERNAL_DNS}target": address if target else None,
            f"{EXTERNAL_DNS}cloudflare-proxied": str(dns == "proxied").lower(),
        }
        return compact(annotations)

    def _dashboard_annotations(self, entry: Dashboard | None, service: Service | str) -> Json:
        if entry is None:
            return {}
        selector = service._block.body["spec"].get("selector", {}) if isinstance(service, Service) else {}
        fields = {
            "enabled": "true",
            "name": entry.name or self.name,
            "description": entry.description,
            "icon": entry.icon,
            "group": entry.group,
            "pod-selector": ",".join(f"{key}={value}" for key, value in selector.items()) or None,
        }
        return {f"gethomepage.dev/{field}": value for field, value in compact(fields).items()}
