"""The one table of Kubernetes' own kinds, and the Terraform types that manage them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property

from .spelling import snake_case

PROTECTED_MARK = "cdktf-homelab/prevent-destroy"
"""The annotation of a protected Secret. It is in the state too, and so outlasts both the code and the lock file."""
MARKER = "KYVERNO_LIFECYCLE_V1"
MANIFEST = "kubernetes_manifest"
HELM_RELEASE = "HelmRelease"
GATEWAY_API = "gateway.networking.k8s.io"

_BY_VERSION = {  # A star marks a kind that has no namespace.
    "v1": "ConfigMap Endpoints LimitRange *Namespace *Node *PersistentVolume PersistentVolumeClaim Pod"
    " ReplicationController ResourceQuota Secret Service ServiceAccount",
    "apps/v1": "DaemonSet Deployment ReplicaSet StatefulSet",
    "batch/v1": "CronJob Job",
    "autoscaling/v2": "HorizontalPodAutoscaler",
    "policy/v1": "PodDisruptionBudget",
    "admissionregistration.k8s.io/v1": "*MutatingWebhookConfiguration *ValidatingAdmissionPolicy"
    " *ValidatingAdmissionPolicyBinding *ValidatingWebhookConfiguration",
    "apiextensions.k8s.io/v1": "*CustomResourceDefinition",
    "apiregistration.k8s.io/v1": "*APIService",
    "certificates.k8s.io/v1": "*CertificateSigningRequest",
    "coordination.k8s.io/v1": "Lease",
    "discovery.k8s.io/v1": "EndpointSlice",
    "flowcontrol.apiserver.k8s.io/v1": "*FlowSchema *PriorityLevelConfiguration",
    "networking.k8s.io/v1": "*IPAddress Ingress *IngressClass NetworkPolicy *ServiceCIDR",
    "node.k8s.io/v1": "*RuntimeClass",
    "rbac.authorization.k8s.io/v1": "*ClusterRole *ClusterRoleBinding Role RoleBinding",
    "resource.k8s.io/v1": "*DeviceClass ResourceClaim ResourceClaimTemplate *ResourceSlice",
    "scheduling.k8s.io/v1": "*PriorityClass",
    "storage.k8s.io/v1": "*CSIDriver *CSINode *StorageClass *VolumeAttachment *VolumeAttributesClass",
}
_TEMPLATE = "spec.template.spec"
_PODS = {  # Where the pod spec is, and the stems of the Terraform types.
    "Deployment": (_TEMPLATE, "deployment deployment_v1"),
    "StatefulSet": (_TEMPLATE, "stateful_set stateful_set_v1"),
    "DaemonSet": (_TEMPLATE, "daemonset daemon_set_v1"),
    "Job": (_TEMPLATE, "job job_v1"),
    "CronJob": (f"spec.jobTemplate.{_TEMPLATE}", "cron_job cron_job_v1"),
    "Pod": ("spec", "pod pod_v1"),
    "ReplicationController": (_TEMPLATE, "replication_controller replication_controller_v1"),
    "ReplicaSet": (_TEMPLATE, ""),
}
_CUSTOM_CLUSTER_WIDE = ("VolumeSnapshotClass", "VolumeSnapshotContent", "GatewayClass")
_MORE_GROUPS = ("authentication", "authorization", "events", "internal.apiserver", "storagemigration")
_GROUPS = {version.rpartition("/")[0] for version in _BY_VERSION} | {f"{name}.k8s.io" for name in _MORE_GROUPS}
_EDITORS = re.compile(r"kubernetes_(labels|annotations|env|node_taint|\w+_v1_data|token_request_v1)")


@dataclass(frozen=True)
class Kind:
    """One row of the table."""

    name: str
    api_version: str = ""
    """Empty for a Helm release, and for a Terraform type that is not in the table."""
    cluster_wide: bool = False
    pod_field: str = ""
    """The field that holds its pod spec, as a manifest spells it."""

    @cached_property
    def pod_attribute(self) -> str:
        """The same as a Terraform attribute path, such as ``spec[0].template[0].spec[0]``."""
        return ".".join(f"{snake_case(step)}[0]" for step in self.pod_field.split(".") if step)


def _rows() -> Iterator[Kind]:
    for api_version, words in _BY_VERSION.items():
        for word in words.split():
            name = word.removeprefix("*")
            yield Kind(name, api_version, word.startswith("*"), _PODS[name][0] if name in _PODS else "")


def _pod_specs() -> Iterator[tuple[str, str]]:
    for name, (_, stems) in _PODS.items():
        for stem in stems.split():
            yield f"kubernetes_{stem}", KINDS[name].pod_attribute


KINDS = {kind.name: kind for kind in _rows()}
POD_SPECS = dict(_pod_specs())
"""The attribute path of the pod spec, by Terraform type."""
_BY_LOWER_CASE = {name.lower(): kind for name, kind in KINDS.items()}


def custom_group(api_version: str) -> str:
    """The API group of a custom resource. Empty for the groups that Kubernetes has built in."""
    group = api_version.rpartition("/")[0]
    return "" if group in _GROUPS or "." not in group else group


def is_cluster_wide(api_version: str, kind: str) -> bool:
    """Whether a kind has no namespace. For a custom resource that is a guess from its name."""
    if kind in KINDS and not custom_group(api_version):
        return KINDS[kind].cluster_wide
    return kind in _CUSTOM_CLUSTER_WIDE or (kind.startswith("Cluster") and kind != "Cluster")


@cache
def kind_of_type(type_: str) -> Kind | None:
    """The kind that a Terraform type manages. None for a type of another provider."""
    if type_ == "helm_release":
        return Kind(HELM_RELEASE)
    if not type_.startswith("kubernetes_"):
        return None
    name = re.sub(r"^kubernetes_|_v\d\w*$", "", type_).title().replace("_", "")
    return _BY_LOWER_CASE.get(name.lower()) or Kind(name)


@cache
def only_edits(type_: str) -> bool:
    """Whether a Terraform type changes part of an object that something else owns."""
    return _EDITORS.fullmatch(type_) is not None
