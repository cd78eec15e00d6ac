"""Bans the clients that Traefik's log shows to be attackers."""

from __future__ import annotations

from typing import Unpack

from ..core.arguments import checked
from ..core.component import report
from ..core.site import Site
from ..kubernetes.app_stack import AppStack
from ..kubernetes.external_secret import FromStore
from ..kubernetes.storage import StorageClass
from ..model.secrets import SecretValue
from ..terraform.documents import compact
from .catalogue import ON_EVERY_NODE, CatalogueService, Chart, ChartOptions
from .secrets import make_secret, secret_env
from .traefik import Traefik, middleware

_KEY = "crowdsec-bouncer-key"
_EDGE_KEY = "crowdsec-edge-bouncer-key"
_PLUGIN = {"moduleName": "github.com/maxlerebourg/crowdsec-bouncer-traefik-plugin", "version": "v1.7.1"}


class CrowdSec(CatalogueService):
    """CrowdSec reading Traefik's log, and the middleware ``crowdsec`` in Traefik's namespace that enforces its bans.

    The middleware lets requests through while CrowdSec is down, and routes do not wait for the release.

    Args:
        scope: The site.
        name: The name of its stack. The middleware and its copy of the key go in ``<name>-bouncer``.
        traefik: The ingress controller. It is given the bouncer plugin, which it downloads when it starts.
        bouncer_key: Any long random string, with which the plugin signs in.
        edge_bouncer_key: A second one, for a bouncer outside the cluster.
        storage_class: The class of its two volumes. Defaults to the cluster's default class.
    """

    _chart = Chart("crowdsec", "0.24.0", "https://crowdsecurity.github.io/helm-charts", "crowdsec", privileged=True)

    @checked
    def __init__(
        self,
        scope: Site,
        name: str = "crowdsec",
        *,
        traefik: Traefik,
        bouncer_key: SecretValue | FromStore,
        edge_bouncer_key: SecretValue | FromStore | None = None,
        storage_class: StorageClass | str | None = None,
        **options: Unpack[ChartOptions],
    ) -> None:
        bouncers = {"traefik": _KEY, **({"edge": _EDGE_KEY} if edge_bouncer_key else {})}
        volumes = {volume: {"storageClassName": storage_class} for volume in ("data", "config") if storage_class}
        env = [secret_env(f"BOUNCER_KEY_{bouncer}", secret, "key") for bouncer, secret in bouncers.items()]
        values = {
            "container_runtime": "containerd",
            "agent": {
                "acquisition": [{"namespace": traefik.namespace, "podName": f"{traefik.name}-*", "program": "traefik"}],
                "env": [{"name": "COLLECTIONS", "value": "crowdsecurity/traefik"}],
                "tolerations": ON_EVERY_NODE,
                "resources": {"requests": {"cpu": "50m"}},  # The chart reserves half a core on every node.
            },
            "lapi": compact({"env": env, "persistentVolume": volumes, "resources": {"requests": {"cpu": "50m"}}}),
        }
        super().__init__(scope, name, options, values)
        self._need_storage(storage_class)
        self._add_secret(_KEY, {"key": bouncer_key})
        if edge_bouncer_key:
            self._add_secret(_EDGE_KEY, {"key": edge_bouncer_key})
        if traefik._site is not self._site:
            report(self, f"its Traefik is in the site {traefik._site.name!r}", "Pass the one of this site.")
        traefik._add_values({"experimental": {"plugins": {"crowdsec": _PLUGIN}}})
        stack = AppStack(self, f"{name}-bouncer", namespace=traefik.stack)
        settings = {
            "enabled": True,
            "crowdsecMode": "stream",
            "crowdsecLapiHost": self._site.service_host(f"{name}-service", self.namespace) + ":8080",
            "crowdsecLapiKey": f"urn:k8s:secret:{_KEY}:key",
            "updateMaxFailure": -1,
        }
        key = make_secret(stack, _KEY, {"key": bouncer_key})
        middleware(stack, "crowdsec", {"plugin": {"crowdsec": settings}}, depends_on=[key])
