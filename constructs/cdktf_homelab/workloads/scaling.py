"""Autoscalers and disruption budgets."""

from __future__ import annotations

from typing import Unpack

from constructs import Construct

from ..core.arguments import checked
from ..core.component import report
from ..kubernetes.base import KubernetesObject, ObjectOptions
from ..model.drift import DriftRule
from ..terraform.templates import literal_tree
from .kinds import Deployment, StatefulSet
from .numbers import count_or_percentage


class HorizontalPodAutoscaler(KubernetesObject):
    """Scales a workload with its load. Terraform then leaves the workload's replicas alone.

    Args:
        scope: The stack, or a construct in it.
        name: The autoscaler's name.
        target: The workload.
        max_replicas: The most pods.
        min_replicas: The fewest pods.
        cpu_percent: The CPU use to aim for, as a share of the request. Defaults to 80 if no aim is given.
        memory_percent: The memory use to aim for, as a share of the request.
    """

    _kind = "HorizontalPodAutoscaler"

    @checked
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        target: Deployment | StatefulSet,
        max_replicas: int,
        min_replicas: int = 1,
        cpu_percent: int | None = None,
        memory_percent: int | None = None,
        **options: Unpack[ObjectOptions],
    ) -> None:
        super().__init__(scope, name, options)
        if not 1 <= min_replicas <= max_replicas:
            fix = "Keep 1 <= min_replicas <= max_replicas."
            report(self, f"it scales from {min_replicas} to {max_replicas} replicas", fix)
        given = {"cpu": cpu_percent, "memory": memory_percent}
        aims = {resource: aim for resource, aim in given.items() if aim is not None} or {"cpu": 80}
        metrics = []
        for resource, aim in aims.items():
            if aim < 1:
                report(self, f"{resource}_percent is {aim}", "Give a positive percentage, such as 80.")
            if not any(resource in amounts for amounts in target._pod["container"][0]["resources"].values()):
                fix = f"Pass {resource}= to {target.name!r}, unless a limit range gives it a default."
                report(self, f"it scales on {resource}, which its workload does not request", fix, warning=True)
            goal = {"type": "Utilization", "average_utilization": aim}
            metrics.append({"type": "Resource", "resource": {"name": resource, "target": goal}})
        spec = {
            "scale_target_ref": {"api_version": "apps/v1", "kind": target._kind, "name": self._refer(target)},
            "min_replicas": min_replicas,
            "max_replicas": max_replicas,
            "metric": metrics,
        }
        self._declare("kubernetes_horizontal_pod_autoscaler_v2", {"metadata": self._metadata(), "spec": spec})
        target._block.drift.append(DriftRule.autoscaled())


class DisruptionBudget(KubernetesObject):
    """Limits how many of a workload's pods a drain may evict at once. Give one of the two bounds.

    Args:
        scope: The stack, or a construct in it.
        name: The budget's name.
        target: The workload.
        min_available: How many pods must stay: a number or a percentage.
        max_unavailable: How many pods may be missing.
    """

    _kind = "PodDisruptionBudget"

    @checked
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        target: Deployment | StatefulSet,
        min_available: int | str | None = None,
        max_unavailable: int | str | None = None,
        **options: Unpack[ObjectOptions],
    ) -> None:
        super().__init__(scope, name, options)
        given = {"min_available": min_available, "max_unavailable": max_unavailable}
        bounds = {key: count_or_percentage(self, key, value) for key, value in given.items() if value is not None}
        if len(bounds) != 1:
            report(self, f"it has {len(bounds)} bounds", "Pass either min_available or max_unavailable.")
        self._refer(target)
        spec = {"selector": {"match_labels": literal_tree(target.selector)}, **bounds}
        self._declare("kubernetes_pod_disruption_budget_v1", {"metadata": self._metadata(), "spec": spec})
