"""Priority classes."""

from __future__ import annotations

from typing import Unpack

from constructs import Construct

from ..core.arguments import checked
from ..core.component import report
from ..terraform.documents import compact
from ..terraform.templates import literal
from .base import KubernetesObject, ObjectOptions

_LOWEST, _HIGHEST = -(2**31), 10**9


class PriorityClass(KubernetesObject):
    """How much pods matter when the nodes are full. Pass it to a workload as ``priority_class``.

    Args:
        scope: The stack, or a construct in it.
        name: The class's name.
        value: Pods with a higher value are scheduled first and evicted last. Pods with no class have 0.
        default: Whether pods with no class get this one.
        preempt: Whether its pods may evict others to make room.
        description: What it is for.
    """

    _kind = "PriorityClass"

    @checked
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        value: int,
        default: bool = False,
        preempt: bool = True,
        description: str | None = None,
        **options: Unpack[ObjectOptions],
    ) -> None:
        super().__init__(scope, name, options)
        if isinstance(value, int) and not _LOWEST <= value <= _HIGHEST:
            report(self, f"value is {value:,}", f"Use {_LOWEST:,} to {_HIGHEST:,}. Higher ones are Kubernetes' own.")
        if name.startswith("system-"):
            report(self, f"the name {name!r} starts with 'system-', which Kubernetes reserves", "Choose another.")
        body = {
            "metadata": self._metadata(namespaced=False),
            "value": value,
            "global_default": default,
            "preemption_policy": "PreemptLowerPriority" if preempt else "Never",
            "description": description and literal(description),
        }
        self._declare("kubernetes_priority_class_v1", compact(body), namespaced=False)
