"""Says which live Kubernetes object a resource of a Terraform document stands for."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Any

from ..terraform.documents import Json, at, dig, one

_KINDS = {
    "v1": "ConfigMap Endpoints LimitRange Namespace PersistentVolume PersistentVolumeClaim Pod ReplicationController"
    " ResourceQuota Secret Service ServiceAccount",
    "apps/v1": "DaemonSet Deployment StatefulSet",
    "batch/v1": "CronJob Job",
    "autoscaling/v2": "HorizontalPodAutoscaler",
    "policy/v1": "PodDisruptionBudget",
    "networking.k8s.io/v1": "Ingress IngressClass NetworkPolicy",
    "rbac.authorization.k8s.io/v1": "ClusterRole ClusterRoleBinding Role RoleBinding",
    "storage.k8s.io/v1": "CSIDriver StorageClass",
    "scheduling.k8s.io/v1": "PriorityClass",
    "admissionregistration.k8s.io/v1": "MutatingWebhookConfiguration ValidatingWebhookConfiguration",
    "apiregistration.k8s.io/v1": "APIService",
}
_BY_WORD = {kind.lower(): (version, kind) for version, kinds in _KINDS.items() for kind in kinds.split()}
_CLUSTER_WIDE = ("Namespace", "PersistentVolume", "CSIDriver", "APIService", "ClusterRole", "ClusterRoleBinding")
_TYPE = re.compile(r"kubernetes_(\w+?)(?:_v\d(?:beta\d)?)?")
_REFERENCE = re.compile(r"\$\{(?:local\.([\w-]+)|([a-z]\w*)\.([\w-]+)\.([\w.\[\]]+))\}")
_MAX_HOPS = 10

HELM_RELEASE = "Helm release"
"""The ``kind`` of a ``helm_release``, which is not one of Kubernetes' own."""


@dataclass(frozen=True)
class LiveObject:
    """The coordinates of an object on a cluster. The strings are Terraform templates."""

    api_version: str
    """Its API group and version. Empty for a Helm release."""
    kind: str
    """Its kind."""
    namespace: str
    """Its namespace. Empty if it has none."""
    name: str
    """Its name. Empty if the server generates it."""

    def __str__(self) -> str:
        return f"{self.kind} {self.namespace}{'/' * bool(self.namespace)}{self.name}"


def live_object(document: Json, type_: str, body: Json) -> LiveObject | None:
    """The object that a resource of ``document`` manages. None if it manages none that is known here."""
    if type_ == "helm_release":
        version, kind, metadata, namespace = "", HELM_RELEASE, body, "default"
    elif type_ == "kubernetes_manifest":
        manifest = one(body.get("manifest"))
        version, kind = manifest.get("apiVersion", ""), manifest.get("kind", "")
        metadata, namespace = dig(manifest, "metadata"), ""
    else:
        typed = _TYPE.fullmatch(type_)
        version, kind = _BY_WORD.get(typed[1].replace("_", "") if typed else "", ("", ""))
        cluster_wide = kind in _CLUSTER_WIDE or kind.endswith(("Class", "Configuration"))
        metadata, namespace = dig(body, "metadata"), "" if cluster_wide else "default"
    if not kind:
        return None
    namespace = resolved(document, metadata.get("namespace")) or namespace
    return LiveObject(version, kind, namespace, resolved(document, metadata.get("name")))


def imported_object(document: Json, block: Json) -> LiveObject | None:
    """The object that an ``import`` block of ``document`` takes over."""
    type_, _, name = str(block.get("to")).partition(".")
    return live_object(document, type_, document.get("resource", {}).get(type_, {}).get(name, {}))


def resolved(document: Json, value: Any) -> str:
    """``value`` as text, following references to what the document spells out, such as a namespace's name."""
    for _ in range(_MAX_HOPS):
        match = _REFERENCE.fullmatch(value) if isinstance(value, str) and value.startswith("${") else None
        if match is None:
            break
        local, type_, name, path = match.groups()
        if local:
            target = one(document.get("locals")).get(local)
        else:
            if path == "id" and type_.startswith(("kubernetes_namespace", "kubernetes_storage_class")):
                path = "metadata.name"
            target = at(document.get("resource", {}).get(type_, {}).get(name), re.sub(r"\.(\d+)", r"[\1]", path))
        if not isinstance(target, str | int | float):
            break
        value = target
    return "" if value is None or value == "${null}" else str(value)
