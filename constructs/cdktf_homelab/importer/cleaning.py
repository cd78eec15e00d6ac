"""Takes from an object what the server and controllers added, and spells the rest in one way."""

from __future__ import annotations

import json
from typing import Any, NamedTuple

from ..objects.fields import Field, Shape, shape_of
from ..objects.kinds import GATEWAY_API, KINDS, custom_group
from ..objects.unstated import JOB_LABELS, LAST_APPLIED, WORKLOAD_DEFAULTS, is_hidden_key
from ..passes.edits.defaults import state_limit_defaults
from ..syntax.quantities import canonical
from ..terraform.documents import Json, at, compact, dig, many, one

_SERVER_METADATA = (
    "uid", "resourceVersion", "generation", "creationTimestamp", "managedFields", "selfLink", "finalizers",
    "ownerReferences", "deletionTimestamp", "deletionGracePeriodSeconds", "generateName",
)  # fmt: skip
_STAMPS = (
    LAST_APPLIED, "deployment.kubernetes.io/", "deprecated.daemonset.template.generation", "pv.kubernetes.io/",
    "volume.kubernetes.io/", "volume.beta.kubernetes.io/storage-provisioner", "kubernetes.io/metadata.name",
    "kubernetes.io/change-cause", "batch.kubernetes.io/", "endpoints.kubernetes.io/",
    "kustomize.toolkit.fluxcd.io/name",
    "argocd.argoproj.io/tracking-id", "argocd.argoproj.io/instance", "metallb.io/ip-allocated-from-pool",
    "metallb.universe.tf/ip-allocated-from-pool", "field.cattle.io/publicEndpoints",
)  # fmt: skip
_TEXT_MAPS = ("labels", "annotations", "matchLabels", "nodeSelector", "data")
_RESTART_STAMPS = ("kubectl.kubernetes.io/restartedAt", "reloader.stakater.com/last-reloaded-from")
_DEFAULTS = WORKLOAD_DEFAULTS | {
    "allocateLoadBalancerNodePorts": True,
    "allowPrivilegeEscalation": True,
    "automountServiceAccountToken": True,
    "enableServiceLinks": True,
    "externalTrafficPolicy": "Cluster",
    "hostPort": 0,
    "nodePort": 0,
    "internalTrafficPolicy": "Cluster",
    "ipFamilyPolicy": "SingleStack",
    "publishNotReadyAddresses": False,
    "sessionAffinity": "None",
}
_DEFAULTS_IN = {
    ("fieldRef", "apiVersion"): "v1",
    ("", "globalDefault"): False,
    ("", "immutable"): False,
    ("", "preemptionPolicy"): "PreemptLowerPriority",
    ("httpGet", "path"): "/",
    ("spec", "minReplicas"): 1,
    ("spec", "persistentVolumeReclaimPolicy"): "Retain",
    ("spec", "replicas"): 1,
    ("spec", "restartPolicy"): "Always",
    ("spec", "type"): "ClusterIP",
    ("strategy", "type"): "RollingUpdate",
    ("tolerations", "operator"): "Equal",
    ("updateStrategy", "type"): "RollingUpdate",
}
_REMOTE_DEFAULTS = {"conversionStrategy": "Default", "decodingStrategy": "None", "metadataPolicy": "None"}
_CUSTOM_DEFAULTS: dict[tuple[str, str], Json] = {
    ("external-secrets.io", "ExternalSecret"): {
        **{f".spec.data.remoteRef.{name}": value for name, value in _REMOTE_DEFAULTS.items()},
        **{f".spec.dataFrom.extract.{name}": value for name, value in _REMOTE_DEFAULTS.items()},
        ".spec.refreshInterval": "1h0m0s",
        ".spec.target": {},
        ".spec.target.creationPolicy": "Owner",
        ".spec.target.deletionPolicy": "Retain",
        ".spec.target.template.engineVersion": "v2",
        ".spec.target.template.mergePolicy": "Replace",
    },
    (GATEWAY_API, "HTTPRoute"): {
        ".spec.parentRefs.group": GATEWAY_API,
        ".spec.parentRefs.kind": "Gateway",
        ".spec.rules.backendRefs.group": "",
        ".spec.rules.backendRefs.kind": "Service",
        ".spec.rules.backendRefs.weight": 1,
        ".spec.rules.matches": [{"path": {"value": "/"}}],
        ".spec.rules.matches.path.type": "PathPrefix",
    },
}
"""What their definitions fill in, by the field's path."""
_PACES: dict[str, tuple[str, Json]] = {
    "Deployment": ("strategy", {"maxSurge": "25%", "maxUnavailable": "25%"}),
    "DaemonSet": ("updateStrategy", {"maxSurge": 0, "maxUnavailable": 1}),
}
_NOTHING_IF_EMPTY = (
    "metadata", "resources", "affinity", "strategy", "updateStrategy", "rollingUpdate", "dnsConfig",
    "persistentVolumeClaimRetentionPolicy",
)  # fmt: skip


class Cleaned(NamedTuple):
    """An object as its author meant it."""

    manifest: Json
    stamps: list[tuple[str, str]]
    """What others added and a plan would remove: ``labels`` or ``annotations``, and the key."""


def without_nulls(value: Any) -> Any:
    """A copy in which no field is null. To Kubernetes such a field is absent, and such a label or key is empty."""
    if isinstance(value, list):
        return [without_nulls(item) for item in value]
    if not isinstance(value, dict):
        return value
    found = {name: without_nulls(item) for name, item in value.items() if item is not None}
    for name in _TEXT_MAPS:
        if isinstance(value.get(name), dict):
            found[name] |= {key: "" for key, item in value[name].items() if item is None}
    return found


def without_server_fields(manifest: Json) -> Json:
    """A copy with no status, and none of the server's bookkeeping."""
    found: Json = without_nulls({name: value for name, value in manifest.items() if name != "status"})
    found["metadata"] = {name: value for name, value in found["metadata"].items() if name not in _SERVER_METADATA}
    if found.get("kind") == "StatefulSet":
        for template in many(dig(found, "spec").get("volumeClaimTemplates")):
            for name in ("apiVersion", "kind", "status"):
                one(template).pop(name, None)
    return found


def clean(live: Json) -> Cleaned:
    """An object less what its author did not write."""
    manifest, owned = without_server_fields(live), _owned_fields(live)
    stamps = []
    for part in ("labels", "annotations"):
        keys = dig(manifest, "metadata", part)
        for key in list(keys):
            if live["kind"] == "Job" and key in JOB_LABELS:
                del keys[key]
            elif key.startswith(_STAMPS) or (owned and f"f:{key}" not in owned and not _copied_from_pods(live, key)):
                del keys[key]
                if not is_hidden_key(key):
                    stamps.append((part, key))
    if shape_of(live["apiVersion"], live["kind"]):
        _drop_assigned(manifest, live, owned)
    return Cleaned(normal(manifest), stamps)


def _copied_from_pods(live: Json, key: str) -> bool:
    return live["kind"] == "Job" and key in dig(live, "spec", "template", "metadata", "labels")


def _owned_fields(live: Json) -> set[str]:
    """The name of each field that a client wrote. What admission policies and allocators add has no manager."""
    names: set[str] = set()
    waiting = [entry.get("fieldsV1") for entry in many(live["metadata"].get("managedFields"))]
    while waiting:
        fields = one(waiting.pop())
        names.update(fields)
        waiting += fields.values()
    return names


def _drop_assigned(manifest: Json, live: Json, owned: set[str]) -> None:
    kind, spec = manifest["kind"], dig(manifest, "spec")
    annotations = dig(live, "metadata", "annotations")

    def assigned(name: str) -> bool:
        if owned:
            return f"f:{name}" not in owned
        return "uid" in live["metadata"] and json.dumps(name) not in annotations.get(LAST_APPLIED, "")

    if kind == "Service":
        spec.pop("clusterIPs", None)
        for name in ("clusterIP", "ipFamilies", "healthCheckNodePort"):
            if spec.get(name) != "None" and assigned(name):
                spec.pop(name, None)
        # Routers and bookmarks point at a NodePort Service's ports, whoever chose them.
        if spec.get("type") == "LoadBalancer" and assigned("nodePort"):
            for port in many(spec.get("ports")):
                port.pop("nodePort", None)
    elif kind == "PersistentVolumeClaim" and "pv.kubernetes.io/bound-by-controller" in annotations:
        spec.pop("volumeName", None)
    elif kind == "PersistentVolume":
        spec["claimRef"] = compact({name: dig(spec, "claimRef").get(name) for name in ("name", "namespace")}) or None
        if "pv.kubernetes.io/bound-by-controller" in annotations:
            del spec["claimRef"]
    elif kind == "Namespace":
        manifest.pop("spec", None)
    elif kind == "ClusterRole" and manifest.get("aggregationRule"):
        manifest.pop("rules", None)
    elif kind == "Job" and not spec.get("manualSelector"):
        spec.pop("selector", None)
        for label in JOB_LABELS:
            dig(spec, "template", "metadata", "labels").pop(label, None)
    template = dig(spec, "jobTemplate", "spec", "template") or dig(spec, "template")
    for stamp in (*_RESTART_STAMPS, *(["keel.sh/update-time"] if keel_updates(live) else [])):
        dig(template, "metadata", "annotations").pop(stamp, None)
    if owned and "f:dnsConfig" not in owned:
        pod_of(manifest).pop("dnsConfig", None)


def pod_of(manifest: Json) -> Json:
    """The spec of an object's pods. Empty if it runs none."""
    kind = KINDS.get(manifest["kind"])
    if not kind or not kind.pod_field or kind.api_version != manifest["apiVersion"]:
        return {}
    return one(at(manifest, kind.pod_field))


def keel_updates(live: Json) -> bool:
    """Whether a workload asks Keel to update its images."""
    marks = dig(live, "metadata", "labels") | dig(live, "metadata", "annotations")
    return bool(marks.get("keel.sh/policy", "never") != "never")


def containers_of(manifest: Json) -> list[Json]:
    """The containers of an object's pods, then the init containers."""
    pod = pod_of(manifest)
    return [*many(pod.get("containers")), *many(pod.get("initContainers"))]


def normal(manifest: Json) -> Json:
    """One spelling for all manifests that mean the same: no defaults, no nulls, and canonical quantities."""
    shape = shape_of(manifest["apiVersion"], manifest["kind"])
    if shape is None:
        defaults = _CUSTOM_DEFAULTS.get((custom_group(manifest["apiVersion"]), manifest["kind"]), {})
        return dict(_without_defaults(manifest, "", defaults)) | {"metadata": compact(manifest["metadata"])}
    manifest = without_nulls(manifest)
    kind, spec = manifest["kind"], dig(manifest, "spec")
    if kind == "StatefulSet" and not dig(spec, "updateStrategy").get("type"):
        spec["updateStrategy"] = {"rollingUpdate": {"partition": 0} | dig(spec, "updateStrategy", "rollingUpdate")}
    for template in many(spec.get("volumeClaimTemplates")):
        dig(template, "metadata").pop("namespace", None)  # Its claims are made beside the StatefulSet regardless.
    if kind in _PACES:
        strategy, defaults = _PACES[kind]
        pace = dig(spec, strategy, "rollingUpdate")
        for name in [name for name in pace if pace[name] == defaults.get(name)]:
            del pace[name]
    if kind == "Service":
        for port in many(spec.get("ports")):
            port["targetPort"] = port.get("targetPort") or port.get("port")
    if kind == "NetworkPolicy":
        spec.setdefault("podSelector", {})
        spec["policyTypes"] = spec.get("policyTypes") or (["Ingress", "Egress"] if spec.get("egress") else ["Ingress"])
    if kind == "LimitRange":
        for limit in many(spec.get("limits")):
            state_limit_defaults(limit)
    if kind.endswith("RoleBinding"):
        for party in (dig(manifest, "roleRef"), *many(manifest.get("subjects"))):
            if party.get("kind") == "ServiceAccount":
                party.setdefault("namespace", manifest["metadata"].get("namespace"))
            else:
                party["apiGroup"] = "rbac.authorization.k8s.io"
    _normal_pod(manifest)
    return _object(manifest, shape, "")


def _without_defaults(value: Any, path: str, defaults: Json) -> Any:
    if isinstance(value, list):
        return [_without_defaults(item, path, defaults) for item in value]
    if not isinstance(value, dict):
        return value
    found = {}
    for name, given in value.items():
        place = f"{path}.{name}"
        item = _without_defaults(given, place, defaults)
        if place not in defaults or item != defaults[place]:
            found[name] = item
    return found


def _normal_pod(manifest: Json) -> None:
    pod = pod_of(manifest)
    if alias := pod.pop("serviceAccount", None):
        pod["serviceAccountName"] = pod.get("serviceAccountName") or alias
    non_root = bool(dig(pod, "securityContext").get("runAsNonRoot"))
    if not non_root:
        dig(pod, "securityContext").pop("runAsNonRoot", None)
    if not compact(dig(pod, "securityContext")):
        pod.pop("securityContext", None)
    for container in containers_of(manifest):
        name, _, digest = str(container.get("image")).rpartition("/")[2].partition("@")
        latest = name.endswith(":latest") or not (":" in name or digest)
        container["imagePullPolicy"] = container.get("imagePullPolicy") or ("Always" if latest else "IfNotPresent")
        if dig(container, "securityContext").get("runAsNonRoot") == non_root:
            del container["securityContext"]["runAsNonRoot"]
    for volume in many(pod.get("volumes")):
        if [name for name in volume if volume[name] is not None] == ["name"]:
            volume["emptyDir"] = {}


def _object(value: Json, shape: Shape, parent: str) -> Json:
    found: Json = {}
    for name, item in value.items():
        field = shape.fields.get(name)
        if field and item is not None:
            item = _value(item, field)
        if item is None or item == [] or item == _DEFAULTS_IN.get((parent, name), _DEFAULTS.get(name)):
            continue
        if item == "" and name != "storageClassName":  # There, it asks for no class in place of the default one.
            continue
        if item == {} and (name in _NOTHING_IF_EMPTY or (field and field.holds == "map")):
            continue
        found[name] = item
    return found


def _value(value: Any, field: Field) -> Any:
    if field.shape and field.holds == "list":
        return [_object(one(item), field.shape, field.name) for item in value]
    if field.shape and field.holds == "one":
        return _object(value, field.shape, field.name)
    if field.type == "quantity":
        return {key: canonical(item) for key, item in value.items()} if field.holds == "map" else canonical(value)
    return value
