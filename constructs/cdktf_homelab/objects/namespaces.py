"""The objects of one namespace, and questions about how they relate."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from ..passes.views import View
from ..terraform.documents import Json, dig, many, one

HOSTNAME = "kubernetes.io/hostname"
REQUIRED = "required_during_scheduling_ignored_during_execution"


def whole_number(value: Any, default: int) -> int:
    """``value`` as a number, or ``default`` if it is missing or not known at synth."""
    return int(value) if str(value).isdecimal() else default


def selects(selector: Any, view: View) -> bool:
    """Whether a label selector's ``match_labels`` pick the pods of ``view``."""
    labels = dig(selector, "match_labels")
    return bool(labels) and labels.items() <= view.pod_labels.items()


def claims_of(view: View) -> set[str]:
    """The names of the claims that a workload mounts."""
    claims = (one(volume.get("persistent_volume_claim")) for volume in many(view.pod.get("volume")))
    return {str(claim["claim_name"]) for claim in claims if "claim_name" in claim}


def pinned_node(view: View) -> str | None:
    """The one node that a workload's pods can run on, if there is one."""
    if node := view.pod.get("node_name") or one(view.pod.get("node_selector")).get(HOSTNAME):
        return str(node)
    terms = many(dig(view.pod, "affinity", "node_affinity", REQUIRED).get("node_selector_term"))
    for match in many(terms[0].get("match_expressions")) if len(terms) == 1 else ():
        if (match.get("key"), match.get("operator"), len(match.get("values", ()))) == (HOSTNAME, "In", 1):
            return str(match["values"][0])
    return None


def follows(view: View, other: View) -> bool:
    """Whether the pods of ``view`` must run on the same node as those of ``other``."""
    terms = many(dig(view.pod, "affinity", "pod_affinity").get(REQUIRED))
    return any(term.get("topology_key") == HOSTNAME and selects(term.get("label_selector"), other) for term in terms)


class Neighbourhood:
    """The objects of one namespace, from every stack of a site."""

    def __init__(self, name: str, objects: Iterable[View], pod_security: str | None) -> None:
        self.name, self.objects, self.pod_security = name, list(objects), pod_security
        self.workloads = [view for view in self.objects if view.pod]
        self._by_kind: dict[str, list[View]] = defaultdict(list)
        for view in self.objects:
            self._by_kind[view.kind].append(view)

    def of_kind(self, kind: str) -> list[View]:
        """Its objects of one kind."""
        return self._by_kind.get(kind, [])

    def replicas(self, view: View, bound: str) -> int:
        """How many pods a workload has at once: under an autoscaler, its ``min_replicas`` or ``max_replicas``."""
        for autoscaler in self.of_kind("HorizontalPodAutoscaler"):
            target = dig(autoscaler.spec, "scale_target_ref")
            if (target.get("kind"), target.get("name")) == (view.kind, view.name):
                return whole_number(autoscaler.spec.get(bound), 1)
        return whole_number(view.spec.get("replicas", view.spec.get("parallelism")), 1)

    def container_limits(self) -> list[tuple[View, Json]]:
        """The rules of its limit ranges that apply to containers."""
        limits = ((view, limit) for view in self.of_kind("LimitRange") for limit in many(view.spec.get("limit")))
        return [(view, limit) for view, limit in limits if limit.get("type") == "Container"]
