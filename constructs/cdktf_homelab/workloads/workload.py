"""The base of every workload: one pod renderer for all five kinds."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, Literal

from constructs import Construct

from ..core.arguments import checked
from ..core.component import report
from ..kubernetes.base import KubernetesObject, ObjectOptions, PodOwner
from ..kubernetes.config import Existing, Keyed, SecretSource
from ..kubernetes.http_route import HttpRoute
from ..kubernetes.ingress import Ingress
from ..kubernetes.monitor import Monitor, declare_monitor
from ..kubernetes.ports import Port, ports_in
from ..kubernetes.priority_class import PriorityClass
from ..kubernetes.rbac import ServiceAccount
from ..kubernetes.routes import Dashboard, Dns
from ..kubernetes.service import Service, ServiceType
from ..objects.kinds import KINDS
from ..syntax.names import dns_label, label_value_fault
from ..terraform.documents import Json, at, compact, dig, one
from ..terraform.templates import literal, literal_tree
from .backups import backup_containers
from .container import Container, ContainerOptions, ContainerRenderer
from .references import References
from .scheduling import Affinity, Spread, Toleration, affinity_block, spread_block, toleration_block
from .security import PodSecurity, pod_security_context
from .volumes import Volumes


class WorkloadOptions(ObjectOptions, ContainerOptions, total=False):
    """The options of every workload, beside those of its main container and of any Kubernetes object."""

    container_name: str | None
    """The main container's name. Defaults to the workload's."""
    init_containers: Sequence[Container]
    """Run to completion, in order, before the other containers start."""
    sidecars: Sequence[Container]
    """Run beside the main container."""
    volume_order: Sequence[str]
    """The names of its volumes and claim templates in order, to adopt a workload. By default they follow the mounts."""
    selector: Mapping[str, str] | Literal[False] | None
    """The labels that pick out its pods. Give them to adopt one that already runs. False gives a job none."""
    selector_as_labels: bool
    """Whether the workload itself gets its selector's labels too. Defaults to true."""
    pod_labels: Mapping[str, str]
    """Further labels of its pods."""
    pod_annotations: Mapping[str, str]
    """The annotations of its pods."""
    reload: bool
    """Have Reloader restart its pods when a Secret or ConfigMap changes on the cluster, as an ExternalSecret's does."""
    restart_on_change: bool
    """Whether editing a ConfigMap or Secret that it uses restarts its pods, through an annotation. Defaults to true."""
    monitor: Monitor | bool
    """Have Prometheus scrape its pods, through a PodMonitor."""
    pull_secrets: Sequence[SecretSource | Existing]
    """Credentials for private registries."""
    service_account: ServiceAccount | str | Literal[False] | None
    """The identity of its pods. Defaults to ``default``. False leaves the field unset, which means the same."""
    mount_token: bool
    """Whether pods get their account's API token. Defaults to true."""
    pod_security: PodSecurity | None
    """Security settings for all of its containers."""
    node_selector: Mapping[str, str]
    """Labels that a node must have."""
    node_name: str | None
    """The one node to run on, past the scheduler. Removing it replaces the workload: prefer ``Affinity.on_nodes``."""
    affinity: Sequence[Affinity]
    """Nodes and pods to seek or to avoid."""
    tolerations: Sequence[Toleration]
    """Taints that do not keep its pods away."""
    spread: Sequence[Spread]
    """How its pods are spread over nodes."""
    priority_class: PriorityClass | str | None
    """Its PriorityClass, or the name of one."""
    runtime_class: str | None
    """The name of the RuntimeClass that runs its containers, such as ``nvidia`` for a GPU."""
    host_network: bool
    """Use the node's network."""
    host_pid: bool
    """See the node's processes."""
    host_ipc: bool
    """Share the node's memory segments and message queues."""
    dns_policy: Literal["ClusterFirst", "ClusterFirstWithHostNet", "Default", "None"] | None
    """How names resolve. By default cluster names do, on the host's network too. ``"None"`` needs ``nameservers``."""
    nameservers: Sequence[str]
    """The addresses of up to three DNS servers, after those of its ``dns_policy``."""
    grace_period: int | None
    """Seconds that a pod gets to stop. Defaults to 30."""
    service_links: bool
    """Whether each Service in the namespace adds variables to the environment. Defaults to true."""


class PodWorkload(PodOwner):
    """The base of ``Deployment``, ``StatefulSet``, ``DaemonSet``, ``Job`` and ``CronJob``.

    Its resource always ignores the ``dns_config`` that Kyverno adds, under the marker ``KYVERNO_LIFECYCLE_V1``. No
    argument, and no change to ``.resource.lifecycle``, turns that off.
    """

    def __init__(self, scope: Construct, name: str, image: str, options: WorkloadOptions) -> None:
        super().__init__(scope, name, options)
        short_name = dns_label(name) if label_value_fault(name) else name
        # The kind is part of the selector, so that a Service never picks up the pods of a Job of the same name.
        default = {"app.kubernetes.io/name": short_name, "cdktf-homelab/kind": self._kind.lower()}
        selector = options.get("selector")
        if selector is False and self._kind not in ("Job", "CronJob"):
            report(self, f"a {self._kind} cannot do without a selector", "Pass its pods' labels, or leave it out.")
        self.selector = {} if selector is False else dict(selector or default)
        self._ports = []
        self._monitor = options.get("monitor")
        self._annotations = {"reloader.stakater.com/auto": "true"} if options.get("reload") else {}
        self._references = References(self)
        self._volumes = Volumes(self._references)
        self._pod = self._pod_spec(image, options)
        self._pod_metadata = self._template_metadata(options)
        self._at_least(0, grace_period=options.get("grace_period"))
        if self._volumes.claim_templates and self._kind != "StatefulSet":
            report(self, f"a {self._kind} mounts a ClaimTemplate", "Mount a VolumeClaim, or use a StatefulSet.")

    @checked
    def expose(
        self,
        *,
        port: int | None = None,
        type: ServiceType = "ClusterIP",
        host: str | None = None,
        public: bool = False,
        dns: Dns = "none",
        tls: SecretSource | Existing | None = None,
        dashboard: Dashboard | None = None,
        internal: bool = False,
        gateway: bool = False,
        monitor: Monitor | bool = False,
    ) -> Service:
        """Add a Service of the same name and, given a ``host``, a route with TLS.

        Args:
            port: One Service port, which leads to the first container port. Defaults to every container port as it is.
            type: How the Service is reached.
            host: A name under the site's domain, or a whole host name with dots.
            public: True lets anyone in, with no authentication.
            dns: Whether external-dns publishes a record, and whether Cloudflare proxies it.
            tls: The Secret with the certificate. Defaults to the ingress controller's own certificate.
            dashboard: Lists the route on a Homepage dashboard.
            internal: Serve the route only on the internal entry point, under the site's internal domain.
            gateway: Make the route an ``HttpRoute`` of the Gateway API, in place of an ``Ingress``.
            monitor: Have Prometheus scrape the Service's pods, through a ServiceMonitor.
        """
        first = self._ports[0] if self._ports else Port(port or 0)
        ports = [] if port is None else [Port(port, protocol=first.protocol, target=first.number)]
        scope, home = self._location.scope, self._home()
        service = Service(scope, self.name, target=self, ports=ports, type=type, monitor=monitor, namespace=home)
        route: dict[str, Any] = {"public": public, "internal": internal, "dns": dns, "dashboard": dashboard}
        if host is None:
            if public or dns != "none" or tls or dashboard or internal or gateway:
                report(self, "expose() has route options but no host", f"Pass host={self.name!r}.")
        elif gateway:
            HttpRoute(scope, self.name, service=service, host=host, namespace=home, **route)
            if tls:
                report(self, "expose() has both tls and gateway", "The gateway holds the certificate. Remove one.")
        else:
            Ingress(scope, self.name, service=service, host=host, tls=tls, namespace=home, **route)
        return service

    def _pod_spec(self, image: str, options: WorkloadOptions) -> Json:
        security = options.get("pod_security") or PodSecurity()
        renderer = ContainerRenderer(self._references, self._volumes, security)
        main = renderer.render(options.get("container_name") or dns_label(self.name), image, options)
        inits, sidecars = options.get("init_containers", ()), options.get("sidecars", ())
        backups = backup_containers(self, image, options, [*inits, *sidecars], security)
        account, priority = options.get("service_account"), options.get("priority_class")
        plain = {
            "automount_service_account_token": options.get("mount_token"),
            "security_context": pod_security_context(security),
            "node_selector": options.get("node_selector"),
            "node_name": options.get("node_name"),
            "affinity": affinity_block(self, options.get("affinity", ())),
            "toleration": [toleration_block(self, toleration) for toleration in options.get("tolerations", ())],
            "topology_spread_constraint": [spread_block(self, spread) for spread in options.get("spread", ())],
            "runtime_class_name": options.get("runtime_class"),
            "host_network": options.get("host_network"),
            "host_pid": options.get("host_pid"),
            "host_ipc": options.get("host_ipc"),
            "dns_policy": options.get("dns_policy")
            or ("ClusterFirstWithHostNet" if options.get("host_network") else None),
            "dns_config": compact({"nameservers": options.get("nameservers")}),
            "termination_grace_period_seconds": options.get("grace_period"),
            "enable_service_links": options.get("service_links"),
        }
        containers = [main, *(renderer.extra(sidecar, init=False) for sidecar in (*sidecars, *backups.sidecars))]
        init_containers = [renderer.extra(init, init=True) for init in (*backups.restorers, *inits)]
        self._volumes.sort(options.get("volume_order", ()))
        templates = {
            "container": containers,
            "init_container": init_containers,
            "volume": self._volumes.blocks,
            "service_account_name": None if account is False else self._name_of(account or "default"),
            "priority_class_name": None if priority is None else self._name_of(priority, anywhere=True),
            "image_pull_secrets": [
                {"name": literal(secret.name) if isinstance(secret, Existing) else self._refer(secret)}
                for secret in options.get("pull_secrets", ())
            ],
        }
        return {**literal_tree(compact(plain)), **compact(templates)}

    def _name_of(self, other: KubernetesObject | str, *, anywhere: bool = False) -> str:
        return literal(other) if isinstance(other, str) else self._refer(other, anywhere=anywhere)

    def _template_metadata(self, options: WorkloadOptions) -> Json:
        labels = options.get("pod_labels", {})
        for key in labels.keys() & self.selector.keys():
            if labels[key] != self.selector[key]:
                message = f"the pod label {key!r} is {labels[key]!r}, but its selector wants {self.selector[key]!r}"
                report(self, message, "Remove the label, or pass selector=.")
        for named in self._named_in_patch:
            if isinstance(named, Keyed):
                self._references.name(named)
        stamp = self._references.finish(restart=self._kind != "CronJob" and options.get("restart_on_change", True))
        annotations = literal_tree(options.get("pod_annotations", {})) | stamp
        return compact({"labels": literal_tree({**labels, **self.selector}), "annotations": annotations})

    def _template(self, **pod: Any) -> Json:
        return {"metadata": self._pod_metadata, "spec": self._pod | pod}

    def _patched(self, type_: str, body: Json) -> Json:
        after = super()._patched(type_, body)
        template = one(at(after, KINDS[self._kind].pod_attribute.rpartition(".")[0]))
        pod = dig(template, "spec")
        if not pod.get("container"):
            report(self, "its patch leaves no container", "Keep one.")
            return body
        if not literal_tree(self.selector).items() <= dig(template, "metadata", "labels").items():
            report(self, "its patch takes the labels of its selector from its pods", "Pass selector= to change them.")
        self._pod, self._pod_metadata = pod, dig(template, "metadata")
        for container in (*pod["container"], *pod.get("init_container", ())):
            container["resources"] = {"requests": {}, "limits": {}} | container.get("resources", {})
        ports = []
        for container in pod["container"]:
            ports += ports_in(container.get("port", ()), "container_port")
        # A patch puts new ports first, but the first port is the one that ``expose`` leads to.
        places = {port.number: place for place, port in reversed(list(enumerate(self._ports)))}
        self._ports = sorted(ports, key=lambda port: places.get(port.number, len(self._ports)))
        return after

    def _declare_workload(self, type_: str, spec: Json, timeout: int | None = None, **top: Any) -> None:
        labels = self.selector if self._options.get("selector_as_labels", True) else None
        metadata = self._metadata(labels=labels, annotations=self._annotations)
        self._at_least(1, timeout=timeout)
        timeouts = None if timeout is None else {"create": f"{timeout}s", "update": f"{timeout}s"}
        self._declare(type_, compact({"metadata": metadata, "spec": compact(spec), "timeouts": timeouts, **top}))
        if self._monitor:
            declare_monitor(self, "PodMonitor", self._monitor, self._ports, self._selector_for(self))
