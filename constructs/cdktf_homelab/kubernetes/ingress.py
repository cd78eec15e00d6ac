"""Routes from outside the cluster, through Traefik by default."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, Unpack

from constructs import Construct

from ..core.arguments import checked
from ..core.component import report
from ..model.capabilities import INTERNAL_ENTRY, Need
from ..terraform.documents import Json, compact, dig
from ..terraform.templates import literal, literal_tree
from .base import ObjectOptions
from .config import Existing, SecretSource
from .routes import INTERNAL_ENTRY_POINT, Dashboard, Destination, Dns, PathType, Route, RoutePath
from .service import Service

_TRAEFIK = "traefik.ingress.kubernetes.io/router."


class Ingress(Route):
    """An HTTPS route to a Service. It is behind the site's forward authentication unless it is ``public``.

    Args:
        scope: The stack, or a construct in it.
        name: The Ingress's name.
        service: Where requests go: a ``Service``, or the name of one that something else creates, such as a chart.
        port: The Service's port, by number or name. Defaults to its first.
        host: A name under the site's domain, or a whole host name with dots. Defaults to ``name``.
        path: The prefix of the paths to route.
        paths: Several paths, in place of ``path``. Each may lead to another Service.
        path_type: How paths are matched.
        public: True lets anyone in, with no authentication.
        internal: Serve it only on Traefik's entry point ``internal``, under the site's internal domain.
        dns: Whether external-dns publishes a record, and whether Cloudflare proxies it. None leaves that to
            external-dns, which publishes every route that it sees.
        tls: The Secret with its certificate. Defaults to the ingress controller's own certificate. False leaves
            TLS out of the Ingress.
        middlewares: Traefik middlewares after the site's, as ``namespace/name`` or a name in this namespace.
        skip_middlewares: Those of the site's middlewares that it does without.
        entry_point: The Traefik entry point. None stands for Traefik's default ones.
        ingress_class: Its class. Defaults to the site's.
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
        service: Service | str,
        port: int | str | None = None,
        host: str | None = None,
        path: str = "/",
        paths: Sequence[str | RoutePath] = (),
        path_type: PathType = "Prefix",
        public: bool = False,
        internal: bool = False,
        dns: Dns | None = "none",
        tls: SecretSource | Existing | Literal[False] | None = None,
        middlewares: Sequence[str] = (),
        skip_middlewares: Sequence[str] = (),
        entry_point: str | None = "websecure",
        ingress_class: str | None = None,
        dashboard: Dashboard | None = None,
        **options: Unpack[ObjectOptions],
    ) -> None:
        super().__init__(scope, name, options)
        self.host = self._whole_host(host or name, internal)
        if internal and (entry_point not in ("websecure", INTERNAL_ENTRY_POINT) or self._other_class(ingress_class)):
            report(self, "it is internal, but names another entry point or ingress class", "Keep one of them.")
        destinations = self._destinations(RoutePath(path, service=service, port=port, type=path_type), paths)
        if f"{_TRAEFIK}middlewares" in (options.get("annotations") or {}):
            report(self, "an annotation would replace its middlewares and its authentication", "Pass middlewares=.")
        chain = self._chain(public, middlewares, skip_middlewares)
        annotations = {
            f"{_TRAEFIK}entrypoints": INTERNAL_ENTRY_POINT if internal else entry_point,
            f"{_TRAEFIK}middlewares": ",".join(dict.fromkeys(map(self._middleware, chain))) or None,
            **self._dns_annotations(dns, internal),
            **self._dashboard_annotations(dashboard, service),
        }
        secret = self._refer(tls) if isinstance(tls, SecretSource) else literal(tls.name) if tls else None
        spec = {
            "ingress_class_name": literal(ingress_class or self._site.ingress_class),
            "tls": None if tls is False else [compact({"hosts": literal_tree([self.host]), "secret_name": secret})],
            "rule": [{"host": literal(self.host), "http": {"path": [_path(found) for found in destinations]}}],
        }
        if self._other_class(ingress_class) and not public:
            message = f"only Traefik applies the authentication, and {ingress_class!r} is not the site's ingress class"
            report(self, message, "Pass public=True, and protect it in that controller's own way.")
        metadata = self._metadata(annotations=compact(annotations))
        self._declare("kubernetes_ingress_v1", {"metadata": metadata, "spec": compact(spec)})
        if internal:
            self._block.needs.append(Need(INTERNAL_ENTRY))

    def _other_class(self, ingress_class: str | None) -> bool:
        return ingress_class not in (None, self._site.ingress_class)

    def _patched(self, type_: str, body: Json) -> Json:
        after, key = super()._patched(type_, body), f"{_TRAEFIK}middlewares"
        if dig(after, "metadata", "annotations").get(key) != dig(body, "metadata", "annotations").get(key):
            report(self, "its patch would replace its middlewares and its authentication", "Pass middlewares=.")
        return after

    def _middleware(self, given: str) -> str:
        namespace, _, name = given.rpartition("/")
        return given if "@" in given else f"{namespace or self.namespace}-{name}@kubernetescrd"


def _path(destination: Destination) -> Json:
    port = {"name" if isinstance(destination.port, str) else "number": destination.port}
    backend = {"service": {"name": destination.service, "port": port}}
    return {"path": destination.path, "path_type": destination.type, "backend": backend}
