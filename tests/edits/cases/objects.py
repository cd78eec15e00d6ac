"""Configuration, storage, accounts and namespaces, and the options of every object."""

from functools import partial

from cdktf_homelab import Autoresize, CsiVolume, FromStore, Grant, HostPath, SensitiveVariable, Subject
from tests.edits.case import Case

FULL, OTHER, BLANK = map(SensitiveVariable, ("full", "other", "blank"))
BASES = {
    "ConfigMap": {"data": {"kept": "1"}},
    "Secret": {"data": {"kept": FULL}},
    "TlsSecret": {"certificate": "first", "key": FULL},
    "ExternalSecret": {"extract": "base"},
    "StorageClass": {"provisioner": "csi.example.com"},
    "VolumeClaim": {"size": "1Gi", "storage_class": lambda given: given.storage},
    "NfsVolume": {"server": "nas.example.com", "path": "/films"},
    "PersistentVolume": {"source": HostPath("/srv"), "size": "1Gi"},
    "PriorityClass": {"value": 1},
    "Role": {"grants": [Grant(verbs=["get"], resources=["pods"])]},
    "RoleBinding": {"subjects": [Subject.user("ada")], "cluster_role": "view"},
    "ResourceQuota": {"hard": {"pods": 50}, "namespace": "oracle-limits"},
    "LimitRange": {"namespace": "oracle-limits"},
}

external = partial(Case, "ExternalSecret", together=True)
limit = partial(Case, "LimitRange")
REPLACES = "would replace it"
NAMESPACED = "ConfigMap Service Ingress NetworkPolicy HorizontalPodAutoscaler ServiceAccount Namespace ExternalSecret"
CSI = CsiVolume(driver="csi.example.com", handle="one", attributes={"a": "1"}, fs_type="ext4")
GRANTS = [
    Grant(verbs=["get"], resources=["jobs"], api_group="batch", names=["one"]),
    Grant(verbs=["list", "watch"], resources=["pods"]),
    Grant(verbs=["get"], resources=["nodes"], cluster_wide=True),
    Grant(verbs=["get"], urls=["/metrics"], cluster_wide=True),
    Grant(cluster_role="view", reason="to look"),
]

CASES = [
    Case(NAMESPACED, "labels", {"a": "1", "example.kubernetes.io/b": ""}, together=True),
    Case(NAMESPACED, "annotations", {"a": "", "example.kubernetes.io/b": "2"}, together=True),
    Case("ConfigMap", "logical_id", "one-NAME", "two-NAME"),
    Case("ConfigMap", "namespace", lambda given: given.namespace),
    Case("ConfigMap", "data", {"a": "1", "b": b"\xff"}, together=True),
    Case("ConfigMap", "data", {"kept": ""}, {"kept": b"\xff"}),
    Case("Secret", "data", {"a": FULL, "b": "plain"}),
    Case("Secret", "data", {"kept": BLANK}, {"kept": OTHER}),
    Case("Secret", "data", {"kept": "", "b": FULL}, {"kept": f"{BLANK}{BLANK}"}),
    Case("Secret", "type", "example.com/one", "example.com/two"),
    Case("TlsSecret", "certificate", "second", OTHER, together=True),
    Case("TlsSecret", "key", OTHER, BLANK, together=True),
    external("extract", ["a", "b"]),
    external("keys", {"A": FromStore("a", "one"), "B": FromStore("b")}),
    Case("ExternalSecret", "template", {"a": "{{ .A }}"}, {"a": "", "b": "text"}),
    Case("ExternalSecret", "type", "example.com/one"),
    Case("ExternalSecret", "secret_labels", {"a": "1"}, empty=False),
    Case("ExternalSecret", "secret_annotations", {"a": ""}, empty=False),
    external("refresh", "15m", "0"),
    external("store", "other"),
    external("timeout", 100),
    Case("StorageClass", "provisioner", "nfs.csi.k8s.io"),
    Case("StorageClass", "parameters", {"a": "1"}, {"a": ""}),
    Case("StorageClass", "reclaim", "Delete"),
    Case("StorageClass", "allow_expansion", False, together=True),
    Case("StorageClass", "binding", "WaitForFirstConsumer"),
    Case("StorageClass", "default", True, empty=False),
    Case("StorageClass", "mount_options", ["noatime", "ro"]),
    Case("VolumeClaim", "size", "2Gi", "3072Mi", refused="shrinks"),
    Case("VolumeClaim", "storage_class", "slow", refused=REPLACES),
    Case("VolumeClaim", "access", "ReadWriteMany", refused=REPLACES),
    Case(
        "VolumeClaim",
        "autoresize",
        Autoresize(limit="5Gi"),
        Autoresize(limit="9Gi", threshold="10%", increase="1Gi"),
        refused="no longer ignored",
    ),
    Case("NfsVolume", "server", "other.example.com", refused=REPLACES),
    Case("NfsVolume", "path", "/music", refused=REPLACES),
    Case("NfsVolume", "size", "50Gi", refused="shrinks", unlike=("Claim NAME .spec.resources.requests",)),
    Case("NfsVolume", "mount_options", ["nfsvers=4.2"], ["noatime", "ro"]),
    Case("NfsVolume", "volume_name", "volume-NAME", refused="lock release"),
    Case("NfsVolume", "storage_class", "other", refused=REPLACES),
    Case("VolumeClaim", "volume", "absent", needs={"storage_class": "slow"}, refused=REPLACES, empty=False),
    Case("PersistentVolume", "source", CSI, refused=REPLACES),
    Case("PersistentVolume", "size", "2Gi", refused="shrinks"),
    Case("PersistentVolume", "storage_class", "other", refused=REPLACES),
    Case("PersistentVolume", "local", True, needs={"nodes": ["a"]}, refused=REPLACES, empty=False),
    # Other nodes would replace it, which prevent_destroy refuses. For none at all, the provider plans nothing.
    Case("PersistentVolume", "nodes", ["a"], ["b"], refused="cannot", empty=False),
    Case("PersistentVolume", "access", "ReadWriteMany", together=True),
    Case("PersistentVolume", "mount_options", ["ro"], ["noatime"], needs={"source": CSI}, together=True),
    Case("PriorityClass", "value", 2),
    Case("PriorityClass", "preempt", False),
    Case("PriorityClass", "description", "one", "two"),
    Case("Role", "grants", GRANTS[:2]),
    Case("Role", "grants", GRANTS[:1], needs={"cluster_wide": True}),
    Case("Role", "cluster_wide", True, empty=False),
    Case("RoleBinding", "subjects", [Subject.group("admins"), Subject.service_account("ci", namespace="ci")]),
    Case("RoleBinding", "role", "two", needs={"role": "one", "cluster_role": None}),
    Case("RoleBinding", "cluster_role", "edit"),
    Case("RoleBinding", "cluster_wide", True, empty=False),
    Case("RoleBinding", "reason", "one", "two"),
    Case("ServiceAccount", "role_name", "role-NAME", needs={"grants": GRANTS[:1]}),
    Case("ServiceAccount", "grants", GRANTS, together=True),
    Case("Namespace", "tier", "0-core", "4-aux", together=True),
    Case("Namespace", "pod_security", "baseline", "restricted", together=True),
    Case("ResourceQuota", "hard", {"requests.cpu": 0.5, "configmaps": 2000}),
    limit("default_requests", {"cpu": "20m", "memory": "64Mi"}),
    limit("default_limits", {"cpu": 1}, {"memory": "0.5Gi"}),
    limit("minimum", {"cpu": "10m"}, {"memory": "32Mi"}),
    limit("maximum", {"cpu": 2}, {"memory": "1Gi"}),
]
