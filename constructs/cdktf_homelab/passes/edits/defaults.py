"""States the server's defaults in a manifest.

The provider sends back whatever the server once filled in, at the same position, even if what it belonged to has
changed or gone. A default that the manifest states goes with its owner.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from ...objects.kinds import KINDS
from ...objects.object import KubeObject
from ...terraform.documents import Json, at, dig, many, one
from ...terraform.templates import is_known
from ..checks.pods import floats
from .services import AFFINITY_SECONDS

_PROBE = {"timeoutSeconds": 1, "periodSeconds": 10, "successThreshold": 1, "failureThreshold": 3}
_FILES = {"defaultMode": 0o644}
# By the name of the field that holds them, anywhere in a pod.
_IN_POD: dict[str, Json] = {
    "livenessProbe": _PROBE,
    "readinessProbe": _PROBE,
    "startupProbe": _PROBE,
    "httpGet": {"path": "/", "scheme": "HTTP"},
    "grpc": {"service": ""},
    "fieldRef": {"apiVersion": "v1"},
    "resourceFieldRef": {"divisor": "0"},
    "serviceAccountToken": {"expirationSeconds": 3600},
    "ports": {"protocol": "TCP"},
}
_IN_VOLUME: dict[str, Json] = {
    "configMap": _FILES,
    "secret": _FILES,
    "projected": _FILES,
    "downwardAPI": _FILES,
    "hostPath": {"type": ""},
}
_ROLLING: dict[str, tuple[str, Json]] = {
    "Deployment": ("strategy", {"maxSurge": "25%", "maxUnavailable": "25%"}),
    "DaemonSet": ("updateStrategy", {"maxSurge": 0, "maxUnavailable": 1}),
    "StatefulSet": ("updateStrategy", {"partition": 0}),
}


def state_defaults(thing: KubeObject, manifest: Json) -> None:
    """Add the defaults that depend on another field, or that lie in a block which an edit may remove."""
    spec = dig(manifest, "spec")
    if thing.group:
        return
    if thing.pod:
        _pod(one(at(manifest, KINDS[thing.kind].pod_field)))
    if thing.kind in _ROLLING and spec:
        _strategy(spec, *_ROLLING[thing.kind])
    elif thing.kind == "Service":
        _service(spec)
    elif thing.kind == "NetworkPolicy":
        _fill(spec, {"policyTypes": ["Ingress", "Egress"] if spec.get("egress") else ["Ingress"]})
    elif thing.kind == "LimitRange":
        for limit in many(spec.get("limits")):
            state_limit_defaults(limit)
    elif thing.kind in ("RoleBinding", "ClusterRoleBinding"):
        for subject in many(manifest.get("subjects")):
            _fill(subject, {"apiGroup": "" if subject.get("kind") == "ServiceAccount" else "rbac.authorization.k8s.io"})


def _fill(block: Json, defaults: Json) -> None:
    if block:
        block.update(defaults | block)


def _blocks(value: Any) -> Iterator[tuple[str, Json]]:
    """Every nested block, with the name of the field that holds it."""
    for name, item in list(one(value).items()):
        for block in many(item):
            yield name, block
            yield from _blocks(block)


def _pod(pod: Json) -> None:
    for name, block in _blocks(pod):
        _fill(block, _IN_POD.get(name, {}))
    for volume in many(pod.get("volumes")):
        for source, defaults in _IN_VOLUME.items():
            _fill(dig(volume, source), defaults)
    for container in many(pod.get("containers")) + many(pod.get("initContainers")):
        if isinstance(image := container.get("image"), str) and is_known(image):
            _fill(container, {"imagePullPolicy": "Always" if floats(image) else "IfNotPresent"})
    if account := pod.get("serviceAccountName") or pod.get("serviceAccount"):  # The server keeps the two equal.
        pod["serviceAccountName"] = pod["serviceAccount"] = account


def _strategy(spec: Json, field: str, pace: Json) -> None:
    strategy = spec.setdefault(field, {})
    if isinstance(strategy, dict) and strategy.setdefault("type", "RollingUpdate") == "RollingUpdate":
        strategy["rollingUpdate"] = pace | one(strategy.get("rollingUpdate"))


def _service(spec: Json) -> None:
    for port in many(spec.get("ports")):
        _fill(port, {"protocol": "TCP", "targetPort": port.get("port", 0)})
    if spec.get("sessionAffinity") == "ClientIP":
        _fill(spec, {"sessionAffinityConfig": {"clientIP": {"timeoutSeconds": AFFINITY_SECONDS}}})


def state_limit_defaults(limit: Json) -> None:
    """Fill in one item of a LimitRange as the server does."""
    if limit.get("type") == "Container":
        limit["default"] = one(limit.get("max")) | one(limit.get("default"))
        limit["defaultRequest"] = one(limit.get("min")) | limit["default"] | one(limit.get("defaultRequest"))
