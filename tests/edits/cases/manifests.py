"""Manifests, with values as people write them in YAML."""

from tests.edits.case import Case
from tests.helpers import IMAGE

BASES = {"Manifest": {"api_version": "v1", "kind": "ConfigMap"}}


def template(*containers, **pod):
    containers = containers or [{}]
    spec = {"containers": [{"name": "main", "image": IMAGE, **container} for container in containers], **pod}
    return {"metadata": {"labels": {"app": "web"}}, "spec": spec}


def deployment(*containers, app="web", spec=(), **pod):
    pods = template(*containers, **pod) | {"metadata": {"labels": {"app": app}}}
    return {"selector": {"matchLabels": {"app": app}}, "template": pods, **dict(spec)}


def of_kind(api_version, kind, argument, base, first, second):
    """The edits from `base` to `first`, on to `second`, and back."""
    needs = {"api_version": api_version, "kind": kind, argument: base}
    return Case("Manifest", argument, first, second, needs=needs, empty=False)


def binding(role, *subjects):
    return {"roleRef": {"apiGroup": RBAC, "kind": "ClusterRole", "name": role}, "subjects": list(subjects)}


RBAC = "rbac.authorization.k8s.io"
RESPELLED = {
    "resources": {"requests": {"cpu": 0.5, "memory": "0.5Gi"}, "limits": {"cpu": "1000m", "memory": "2048Mi"}},
    "env": [{"name": "EMPTY", "value": ""}, {"name": "N", "valueFrom": {"fieldRef": {"fieldPath": "metadata.name"}}}],
    "args": [],
    "stdin": False,
    "readinessProbe": {"httpGet": {"port": 80}, "initialDelaySeconds": 0},
    "securityContext": {"allowPrivilegeEscalation": False, "capabilities": {"add": []}},
    "volumeMounts": [{"name": "tmp", "mountPath": "/tmp", "readOnly": False}],
}
VOLUMES = [{"name": "config", "configMap": {"name": "x"}}, {"name": "tmp", "emptyDir": {"sizeLimit": "1024Mi"}}]
RESPELLED_POD = {"volumes": VOLUMES, "hostNetwork": False, "nodeSelector": {}, "serviceAccountName": "one"}
REORDERED = deployment(
    {"name": "proxy", "image": "proxy:latest", "env": [{"name": "EMPTY", "value": "full"}], "resources": {}},
    {"readinessProbe": {"tcpSocket": {"port": 80}}},
    volumes=VOLUMES[::-1],
    serviceAccountName="two",
    spec={"strategy": {"type": "Recreate"}, "replicas": 0, "paused": False},
)
HTTP, HTTPS = {"name": "http", "port": 80}, {"name": "https", "port": 443}
PERSON, ROBOT = {"kind": "User", "name": "ada"}, {"kind": "ServiceAccount", "name": "ci", "namespace": "ci"}
ONCE = {"restartPolicy": "Never"}
MIDDLEWARE = {"api_version": "traefik.io/v1alpha1", "kind": "Middleware", "spec": {"compress": {}}}

CASES = [
    Case("Manifest", "kind", "Secret"),
    Case(
        "Manifest",
        "api_version",
        "autoscaling/v1",
        needs={
            "api_version": "autoscaling/v2",
            "kind": "HorizontalPodAutoscaler",
            "spec": {"maxReplicas": 2, "scaleTargetRef": {"apiVersion": "apps/v1", "kind": "Deployment", "name": "x"}},
        },
    ),
    Case("Manifest", "labels", {"a": "1"}, {"b": ""}, together=True),
    Case("Manifest", "fields", {"data": {"a": "1", "b": 2}}, {"data": {"a": ""}, "binaryData": {}}, together=True),
    Case(
        "Manifest",
        "spec",
        {"headers": {"sslRedirect": False}},
        {"chain": {"middlewares": []}},
        needs=MIDDLEWARE,
        empty=False,
    ),
    of_kind("v1", "Secret", "fields", {"data": {}}, {"stringData": {"a": "${é}"}}, {"stringData": {"a": "", "b": 2}}),
    of_kind("apps/v1", "Deployment", "spec", deployment(), deployment(RESPELLED, **RESPELLED_POD), REORDERED),
    of_kind(
        "apps/v1",
        "DaemonSet",
        "spec",
        deployment(),
        deployment(app="other"),
        deployment(spec={"updateStrategy": {"type": "OnDelete"}}),
    ),
    of_kind(
        "batch/v1",
        "Job",
        "spec",
        {"template": template(**ONCE)},
        {"template": template({"args": ["a"]}, **ONCE)},
        {"template": template(**ONCE), "backoffLimit": 0},
    ),
    of_kind(
        "v1",
        "Service",
        "spec",
        {"ports": [HTTPS]},
        {"ports": [HTTP, HTTPS], "selector": {}},
        {"ports": [HTTP], "clusterIP": "None"},
    ),
    of_kind(
        "v1",
        "Service",
        "spec",
        {"ports": [HTTPS], "type": "NodePort"},
        {"ports": [HTTP, HTTPS], "type": "NodePort"},
        {"ports": [HTTP]},
    ),
    of_kind(
        f"{RBAC}/v1", "RoleBinding", "fields", binding("view", PERSON), binding("view", ROBOT, PERSON), binding("edit")
    ),
    of_kind(
        "networking.k8s.io/v1",
        "NetworkPolicy",
        "spec",
        {"podSelector": {}},
        {"podSelector": {}, "egress": [{}]},
        {"podSelector": {"matchLabels": {}}, "ingress": []},
    ),
    Case(
        "Manifest",
        "spec",
        {"hard": {"configmaps": "2000", "requests.cpu": 0.5}},
        {"hard": {"pods": 0}, "scopes": []},
        needs={"kind": "ResourceQuota", "namespace": "oracle-limits"},
        empty=False,
    ),
    Case(
        "Manifest",
        "spec",
        {"limits": [{"type": "Container", "max": {"cpu": "2000m"}}]},
        {"limits": [{"type": "Container", "min": {"memory": "0.5Gi"}}]},
        needs={"kind": "LimitRange", "namespace": "oracle-limits", "spec": {"limits": []}},
        empty=False,
    ),
]
