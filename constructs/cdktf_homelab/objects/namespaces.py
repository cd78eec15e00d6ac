"""The objects of one namespace, and questions about how they relate."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from ..terraform.documents import Json, dig, many, one
from .object import KubeObject

BUILT_IN = frozenset({"default", "kube-system", "kube-public", "kube-node-lease"})
ENFORCE_LABEL = "pod-security.kubernetes.io/enforce"
HOSTNAME = "kubernetes.io/hostname"
REQUIRED = "required_during_scheduling_ignored_during_execution"


def whole_number(value: Any, default: int) -> int:
    """``value`` as a number, or ``default`` if it is missing or not known at synth."""
    return int(value) if str(value).isdecimal() else default


def selects(selector: Any, thing: KubeObject) -> bool:
    """Whether a label selector's ``match_labels`` pick the pods of ``thing``."""
    labels = dig(selector, "match_labels")
    return bool(labels) and labels.items() <= thing.pod_labels.items()


def claims_of(thing: KubeObject) -> set[str]:
    """The names of the claims that a workload mounts."""
    claims = (one(volume.get("persistent_volume_claim")) for volume in many(thing.pod.get("volume")))
    return {str(claim["claim_name"]) for claim in claims if "claim_name" in claim}


def pinned_node(thing: KubeObject) -> str | None:
    """The one node that a workload's pods can run on, if there is one."""
    if node := thing.pod.get("node_name") or one(thing.pod.get("node_selector")).get(HOSTNAME):
        return str(node)
    terms = many(dig(thing.pod, "affinity", "node_affinity", REQUIRED).get("node_selector_term"))
    if len(terms) != 1:
        return None
    for match in many(terms[0].get("match_expressions")):
        if (match.get("key"), match.get("operator"), len(match.get("values", ()))) == (HOSTNAME, "In", 1):
            return str(match["values"][0])
    return None


def follows(thing: KubeObject, other: KubeObject) -> bool:
    """Whether the pods of ``thing`` must run on the same node as those of ``other``."""
    terms = many(dig(thing.pod, "affinity", "pod_affinity").get(REQUIRED))
    return any(term.get("topology_key") == HOSTNAME and selects(term.get("label_selector"), other) for term in terms)


class NamespaceObjects:
    """The objects of one namespace, from every stack of a site."""

    def __init__(self, name: str, objects: Iterable[KubeObject], pod_security: str | None) -> None:
        self.name, self.objects, self.pod_security = name, list(objects), pod_security
        self.workloads = [thing for thing in self.objects if thing.pod]
        self._by_kind: dict[str, list[KubeObject]] = defaultdict(list)
        for thing in self.objects:
            self._by_kind[thing.kind].append(thing)

    def of_kind(self, kind: str) -> list[KubeObject]:
        """Its objects of one kind."""
        return self._by_kind.get(kind, [])

    def replicas(self, thing: KubeObject, bound: str) -> int:
        """How many pods a workload has at once: under an autoscaler, its ``min_replicas`` or ``max_replicas``."""
        for autoscaler in self.of_kind("HorizontalPodAutoscaler"):
            target = dig(autoscaler.spec, "scale_target_ref")
            if (target.get("kind"), target.get("name")) == (thing.kind, thing.name):
                return whole_number(autoscaler.spec.get(bound), 1)
        return whole_number(thing.spec.get("replicas", thing.spec.get("parallelism")), 1)

    def container_limits(self) -> list[tuple[KubeObject, Json]]:
        """The rules of its limit ranges that apply to containers."""
        limits = ((thing, limit) for thing in self.of_kind("LimitRange") for limit in many(thing.spec.get("limit")))
        return [(thing, limit) for thing, limit in limits if limit.get("type") == "Container"]


def by_namespace(objects: Iterable[KubeObject], default_level: str | None) -> list[NamespaceObjects]:
    """Group objects by namespace. ``default_level`` is the pod security of a declared namespace that states none."""
    members: dict[str, list[KubeObject]] = defaultdict(list)
    levels: dict[str, str | None] = {}
    for thing in objects:
        members[thing.name if thing.kind == "Namespace" else thing.namespace].append(thing)
        if thing.kind == "Namespace":
            levels[thing.name] = thing.labels.get(ENFORCE_LABEL, default_level)
    return [NamespaceObjects(name, found, levels.get(name)) for name, found in members.items()]
