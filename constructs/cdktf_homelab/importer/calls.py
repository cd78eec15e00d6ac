"""Which construct declares each kind of object, and with which arguments."""

from __future__ import annotations

import base64
from collections.abc import Callable

from ..objects.kinds import is_cluster_wide
from ..terraform.documents import Json, dig, many, one
from .cleaning import pod_of
from .containers import claim_options, path_source
from .drafts import Draft, Module
from .narrow_calls import endpoints, external_secret, http_route, limit_range, network_policy, route_options
from .source import NONE, Call, SideFile, unless
from .workloads import WORKLOADS, workload, workload_with

_LONGEST_INLINE = 200
ROUTES = ("Ingress", "HttpRoute")
_TRAEFIK = "traefik.ingress.kubernetes.io/router."


def _config_map(module: Module, draft: Draft) -> Call:
    data: Json = {}
    for key, text in dig(draft.manifest, "data").items():
        long = len(text) > _LONGEST_INLINE or text.count("\n") > 2
        data[key] = text
        if long and not text.startswith("\ufeff"):  # A file would lose that mark.
            data[key] = _side_file(draft, key, text.encode()) or text
    for key, encoded in dig(draft.manifest, "binaryData").items():
        data[key] = content = base64.b64decode(encoded)
        if len(content) > _LONGEST_INLINE and content.decode(errors="ignore").encode() != content:
            data[key] = _side_file(draft, key, content) or content
    call = Call("ConfigMap")
    call.options["data"] = data
    return call


def _side_file(draft: Draft, key: str, content: bytes) -> SideFile | None:
    """None where the names make no plain path, or one that a Mac takes for another key's."""
    keys = [*dig(draft.manifest, "data"), *dig(draft.manifest, "binaryData")]
    plain = all(name.strip(".") and not set(name) & set("/\\\0") and len(name) < 200 for name in (draft.name, key))
    if not plain or [other.lower() for other in keys].count(key.lower()) > 1:
        return None
    # The project's tools must not take an app's script, or its .gitignore, for their own.
    suffix = ".txt" if key.endswith((".py", ".pyi", ".ipynb", "ruff.toml", "pyproject.toml")) or key[0] == "." else ""
    return None if suffix and key + suffix in keys else SideFile(f"{draft.name}/{key}{suffix}", content)


def _claim(module: Module, draft: Draft) -> Call:
    spec = draft.manifest["spec"]
    return Call("VolumeClaim", **claim_options(spec), volume=module.refer("PersistentVolume", spec.get("volumeName")))


def _volume(module: Module, draft: Draft) -> Call:
    spec = draft.manifest["spec"]
    source = path_source(spec)
    if source is None:
        csi = spec["csi"]
        source = Call(
            "CsiVolume",
            driver=csi["driver"],
            handle=csi["volumeHandle"],
            attributes=csi.get("volumeAttributes"),
            fs_type=csi.get("fsType"),
        )
    return Call(
        "PersistentVolume",
        source=source,
        size=spec["capacity"]["storage"],
        access=unless(spec["accessModes"][0], "ReadWriteOnce"),
        storage_class=unless(spec.get("storageClassName") or NONE, "static"),
        mount_options=spec.get("mountOptions"),
    )


def _service(module: Module, draft: Draft) -> Call:
    spec = draft.manifest["spec"]
    headless, ports = spec.get("clusterIP") == "None", many(spec.get("ports"))
    # Pods may need a headless Service to start, so that one must not wait for them.
    target = None if headless else _target(module, spec)
    offered = _container_ports(target) if target else []
    return Call(
        "Service",
        target=target.variable if target else spec.get("selector"),
        ports=[_service_port(port, offered, alone=len(ports) == 1) for port in ports],
        type="Headless" if headless else spec.get("type"),
        external_name=spec.get("externalName"),
        load_balancer_ip=spec.get("loadBalancerIP"),
        traffic_policy=spec.get("externalTrafficPolicy"),
    )


def _container_ports(draft: Draft) -> list[Json]:
    ports: list[Json] = []
    for container in pod_of(draft.manifest)["containers"]:
        ports += many(container.get("ports"))
    return ports


def _target(module: Module, spec: Json) -> Draft | None:
    named = {port["targetPort"] for port in many(spec.get("ports")) if isinstance(port["targetPort"], str)}
    target = workload_with(module, dig(spec, "selector"))
    return target if target and named <= {port.get("name") for port in _container_ports(target)} else None


def _service_port(port: Json, offered: list[Json], *, alone: bool) -> Call | int:
    number: int = port["port"]
    numbers = [found["containerPort"] for found in offered if found.get("protocol") == port.get("protocol")]
    implied = numbers[0] if alone and len(numbers) == 1 else number if number in numbers or not numbers else None
    call = Call(
        "Port",
        number,
        name=port.get("name"),
        protocol=port.get("protocol"),
        target=unless(port["targetPort"], implied),
        node_port=port.get("nodePort"),
    )
    return call if call.options else number


def _ingress(module: Module, draft: Draft) -> Call:
    spec = draft.manifest["spec"]
    rule, tls = spec["rules"][0], one(spec.get("tls"))
    options = route_options(draft, [_route_path(module, path) for path in rule["http"]["paths"]], rule["host"])
    middlewares = options["annotations"].pop(f"{_TRAEFIK}middlewares", None)
    entry_point = options["annotations"].pop(f"{_TRAEFIK}entrypoints", NONE)
    return Call(
        "Ingress",
        **options,
        middlewares=middlewares and middlewares.split(","),
        tls=Call("Existing.secret", tls["secretName"]) if "secretName" in tls else None if tls else False,
        entry_point=unless(entry_point, "websecure"),
        ingress_class=spec.get("ingressClassName"),
    )


def _route_path(module: Module, path: Json) -> Call:
    backend = path["backend"]["service"]
    service, port = module.refer("Service", backend["name"]), backend["port"].get("number") or backend["port"]["name"]
    return Call("RoutePath", path.get("path", "/"), service=service, port=port, type=path["pathType"])


def _role(module: Module, draft: Draft) -> Call:
    call = Call("Role", cluster_wide=draft.kind == "ClusterRole" or None)
    call.options["grants"] = [_grant(rule) for rule in many(draft.manifest.get("rules"))]
    return call


def _grant(rule: Json) -> Call:
    groups = rule.get("apiGroups", [""])
    return Call(
        "Grant",
        verbs=rule["verbs"],
        resources=rule.get("resources"),
        api_group=unless(groups[0], "") if len(groups) == 1 else groups,
        names=rule.get("resourceNames"),
        urls=rule.get("nonResourceURLs"),
    )


def _binding(module: Module, draft: Draft) -> Call:
    kind, name = draft.manifest["roleRef"]["kind"], draft.manifest["roleRef"]["name"]
    by_name = kind == "ClusterRole" and not module.construct(kind, name)
    subjects: list[object] = []
    for subject in draft.manifest["subjects"]:
        elsewhere = unless(subject.get("namespace"), module.namespace)
        if subject["kind"] != "ServiceAccount":
            subjects.append(Call("Subject.user" if subject["kind"] == "User" else "Subject.group", subject["name"]))
        elif not elsewhere and (account := module.construct("ServiceAccount", subject["name"])):
            subjects.append(account.variable)
        else:
            subjects.append(Call("Subject.service_account", subject["name"], namespace=elsewhere))
    return Call(
        "RoleBinding",
        role=None if by_name else module.refer(kind, name),
        cluster_role=name if by_name else None,
        subjects=subjects,
        cluster_wide=draft.kind == "ClusterRoleBinding" or None,
    )


def _autoscaler(module: Module, draft: Draft) -> Call:
    spec = draft.manifest["spec"]
    aims = {}
    for metric in spec["metrics"]:
        aims[metric["resource"]["name"]] = metric["resource"]["target"]["averageUtilization"]
    return Call(
        "HorizontalPodAutoscaler",
        target=module.refer(spec["scaleTargetRef"]["kind"], spec["scaleTargetRef"]["name"]),
        max_replicas=spec["maxReplicas"],
        min_replicas=spec.get("minReplicas"),
        cpu_percent=None if aims == {"cpu": 80} else aims.get("cpu"),
        memory_percent=aims.get("memory"),
    )


def _budget(module: Module, draft: Draft) -> Call:
    spec = draft.manifest["spec"]
    target = workload_with(module, spec["selector"]["matchLabels"])
    if target is None or target.kind not in ("Deployment", "StatefulSet"):
        raise LookupError("a workload with the same selector")
    bounds = {"min_available": spec.get("minAvailable"), "max_unavailable": spec.get("maxUnavailable")}
    return Call("DisruptionBudget", target=target.variable, **bounds)


def _priority_class(module: Module, draft: Draft) -> Call:
    manifest = draft.manifest
    return Call(
        "PriorityClass",
        value=manifest.get("value", 0),
        default=manifest.get("globalDefault"),
        preempt=False if manifest.get("preemptionPolicy") == "Never" else None,
        description=manifest.get("description"),
    )


RULES: dict[str, Callable[[Module, Draft], Call]] = {
    "ServiceAccount": lambda module, draft: Call("ServiceAccount"),
    "Role": _role,
    "ClusterRole": _role,
    "RoleBinding": _binding,
    "ClusterRoleBinding": _binding,
    "ResourceQuota": lambda module, draft: Call("ResourceQuota", hard=draft.manifest["spec"]["hard"]),
    "LimitRange": limit_range,
    "PriorityClass": _priority_class,
    "ExternalSecret": external_secret,
    "ConfigMap": _config_map,
    "PersistentVolume": _volume,
    "PersistentVolumeClaim": _claim,
    **dict.fromkeys(WORKLOADS, workload),
    "HorizontalPodAutoscaler": _autoscaler,
    "PodDisruptionBudget": _budget,
    "Service": _service,
    "Endpoints": endpoints,
    "Ingress": _ingress,
    "HTTPRoute": http_route,
    "NetworkPolicy": network_policy,
}
"""In the order of the module, in which an object comes after those that it is passed."""


def call_for(module: Module, draft: Draft) -> Call:
    """The construct with the options of its kind. Raises ``LookupError`` if the object lacks what those need."""
    manifest = draft.manifest
    if draft.is_release:
        return Call("HelmRelease", **manifest["spec"])
    if draft.as_manifest:
        api_version, namespaced = manifest["apiVersion"], "namespace" in manifest["metadata"]
        fields = {name: value for name, value in manifest.items() if name not in ("apiVersion", "kind", "metadata")}
        call = Call(
            "Manifest",
            api_version=api_version,
            kind=draft.kind,
            cluster_scoped=unless(not namespaced, is_cluster_wide(api_version, draft.kind)),
            spec=fields.pop("spec") if isinstance(fields.get("spec"), dict) and fields["spec"] else None,
            fields=fields,
            wait_for="Ready" if draft.kind == "ExternalSecret" else None,
        )
    else:
        call = RULES[draft.kind](module, draft)
    # A workload's rule has dealt with its labels, and a route's with its annotations.
    if (labels := manifest["metadata"].get("labels")) and call.function not in WORKLOADS:
        call.options["labels"] = labels
    if (annotations := manifest["metadata"].get("annotations")) and call.function not in ROUTES:
        call.options["annotations"] = annotations
    return call
