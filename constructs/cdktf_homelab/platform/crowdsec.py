"""Bans the clients that Traefik's log shows to be attackers."""

from __future__ import annotations

from pathlib import Path
from typing import Unpack

from ..core.arguments import checked
from ..core.component import report
from ..core.site import Site
from ..kubernetes.app_stack import AppStack
from ..kubernetes.config import ConfigMap
from ..kubernetes.external_secret import FromStore
from ..kubernetes.rbac import Grant, ServiceAccount
from ..kubernetes.storage import StorageClass
from ..model.secrets import SecretValue
from ..terraform.documents import Json, compact, dig
from ..workloads.kinds import CronJob
from ..workloads.security import PodSecurity, Security
from .catalogue import ON_EVERY_NODE, CatalogueService, Chart, ChartOptions
from .crowdsec_plugin import deployment_lists, plugin_values
from .secrets import make_secret, secret_env
from .traefik import Traefik, middleware

_KEY = "crowdsec-bouncer-key"
_EDGE_KEY = "crowdsec-edge-bouncer-key"
_RESTART = "restart-agents"
_DOWNLOADS = {"hub": "/etc/crowdsec/hub", "data": "/var/lib/crowdsec/data"}


def _kept_on_the_node(name: str, own_values: Json) -> Json:
    """The agent's values that keep its rules and their lists. It exits if it has to fetch them and cannot."""
    if own_values.keys() & {"extraVolumes", "extraVolumeMounts", "persistentVolume"}:  # These could clash with ours.
        return {}
    volumes, mounts = [], []
    for folder, path in _DOWNLOADS.items():
        # With no type, containerd makes the folder. Talos's kubelet cannot see that part of the node.
        volumes.append({"name": folder, "hostPath": {"path": f"/var/lib/{name}-agent/{folder}"}})
        mounts.append({"name": folder, "mountPath": path})
    return {"extraVolumes": volumes, "extraVolumeMounts": mounts}


class CrowdSec(CatalogueService):
    """CrowdSec reading Traefik's log, and the middleware ``crowdsec`` in Traefik's namespace that enforces its bans.

    The middleware lets requests through while CrowdSec is down, and routes do not wait for the release.

    Args:
        scope: The site.
        name: The name of its stack. The middleware and its copy of the key go in ``<name>-bouncer``.
        traefik: The ingress controller. It is given the bouncer plugin, which each of its pods downloads once.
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
                **_kept_on_the_node(name, dig(dict(options.get("values") or {}), "agent")),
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
        traefik._add_values(plugin_values())
        traefik._add_to_deployment(deployment_lists())
        self._restart_stuck_agents()
        stack = AppStack(self, f"{name}-bouncer", namespace=traefik.stack)
        settings = {
            "enabled": True,
            "crowdsecMode": "stream",
            "crowdsecLapiHost": self._site.service_host(f"{name}-service", self.namespace) + ":8080",
            "crowdsecLapiKey": f"urn:k8s:secret:{_KEY}:key",
            "updateMaxFailure": -1,
        }
        if traefik._proxies:
            settings["forwardedHeadersTrustedIPs"] = traefik._proxies
        key = make_secret(stack, _KEY, {"key": bouncer_key})
        middleware(stack, "crowdsec", {"plugin": {"crowdsec": settings}}, depends_on=[key])

    def _restart_stuck_agents(self) -> None:
        script = {"restart.py": Path(__file__).with_name("restart_agents.py")}
        grant = Grant(verbs=["list", "delete"], resources=["pods"])
        CronJob(
            self.stack,
            _RESTART,
            image="python:3.13-alpine",
            schedule="*/10 * * * *",
            command=["python", "/app/restart.py"],
            env={"SELECTOR": f"k8s-app={self.name},type=agent"},
            mounts={"/app": ConfigMap(self.stack, _RESTART, data=script)},
            service_account=ServiceAccount(self.stack, _RESTART, grants=[grant]),
            pod_security=PodSecurity(user=65534, non_root=True),
            security=Security(read_only_root=True),
            memory="64Mi",
            concurrency="Forbid",
            backoff=0,
            deadline=300,
        )
