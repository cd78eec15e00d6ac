"""How the objects of one namespace relate."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ..terraform.documents import dig, many, one
from .object import KubeObject, NamespaceObjects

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


def selected_by(selector: Any, thing: KubeObject) -> list[KubeObject]:
    """The workloads beside ``thing`` whose pods a label selector picks."""
    pairs = [(key, str(value)) for key, value in dig(selector, "match_labels").items()]
    candidates = min((thing.beside.having(_pod_labels, pair) for pair in pairs), key=len, default=[])
    return [workload for workload in candidates if selects(selector, workload)]


def _pod_labels(thing: KubeObject) -> list[tuple[str, str]]:
    return [(key, str(value)) for key, value in thing.pod_labels.items()] if thing.pod else []


def replicas(thing: KubeObject, bound: str) -> int:
    """How many pods a workload has at once: under an autoscaler, its ``min_replicas`` or ``max_replicas``."""
    if autoscalers := thing.beside.having(_scaled, (thing.kind, thing.name)):
        return whole_number(autoscalers[0].spec.get(bound), 1)
    return whole_number(thing.spec.get("replicas", thing.spec.get("parallelism")), 1)


def _scaled(thing: KubeObject) -> list[tuple[str, str]]:
    target = dig(thing.spec, "scale_target_ref")
    return [(str(target.get("kind")), str(target.get("name")))] if thing.kind == "HorizontalPodAutoscaler" else []


def in_namespaces(objects: Sequence[KubeObject], default_level: str | None) -> list[KubeObject]:
    """A site's objects, each knowing the others of its namespace.

    ``default_level`` is the pod security of a declared namespace that states none.
    """
    namespaces: dict[str, NamespaceObjects] = defaultdict(lambda: NamespaceObjects(None))
    placed = []
    for thing in objects:
        is_namespace = thing.kind == "Namespace" and not thing.group
        namespace = namespaces[thing.name if is_namespace else thing.namespace]
        if is_namespace:
            namespace.pod_security = thing.labels.get(ENFORCE_LABEL, default_level)
        placed.append(replace(thing, beside=namespace))
        namespace.objects.append(placed[-1])
    return placed
