"""Namespaces, and the quotas and limits in them."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal, Unpack

from constructs import Construct

from ..core.arguments import checked
from ..core.component import report
from ..objects.namespaces import ENFORCE_LABEL
from ..syntax.quantities import Quantity, canonical, parse
from ..terraform.documents import compact
from .base import KubernetesObject, ObjectOptions

Tier = Literal["0-core", "1-cluster", "2-gpu", "3-edge", "4-aux"]
PodSecurityLevel = Literal["privileged", "baseline", "restricted"]


class Namespace(KubernetesObject):
    """A namespace beyond the one that each ``AppStack`` makes for itself.

    Args:
        scope: The stack, or a construct in it.
        name: The namespace's name.
        tier: Its ``tier`` label.
        pod_security: The pod security level that it enforces.
    """

    _kind = "Namespace"

    @checked
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        tier: Tier | None = None,
        pod_security: PodSecurityLevel | None = None,
        **options: Unpack[ObjectOptions],
    ) -> None:
        super().__init__(scope, name, options)
        metadata = self._metadata(labels=compact({"tier": tier, ENFORCE_LABEL: pod_security}), namespaced=False)
        self._declare("kubernetes_namespace_v1", {"metadata": metadata}, namespaced=False)

    def _as_namespace(self) -> tuple[str, Construct | None]:
        return self.name, self


def _quantities(amounts: Mapping[str, Quantity] | None) -> dict[str, str]:
    return {resource: canonical(amount) for resource, amount in (amounts or {}).items()}


class ResourceQuota(KubernetesObject):
    """A cap on what a namespace may use in all.

    Args:
        scope: The stack, or a construct in it.
        name: The quota's name.
        hard: The caps, such as ``{"requests.cpu": 2, "limits.memory": "8Gi", "pods": 20}``.
    """

    _kind = "ResourceQuota"

    @checked
    def __init__(
        self, scope: Construct, name: str, *, hard: Mapping[str, Quantity], **options: Unpack[ObjectOptions]
    ) -> None:
        super().__init__(scope, name, options)
        if not hard:  # The provider crashes on an empty spec.
            report(self, "hard is empty", "Give it a cap, or remove the quota.")
        body = {"metadata": self._metadata(), "spec": {"hard": _quantities(hard)}}
        self._declare("kubernetes_resource_quota_v1", body)


class LimitRange(KubernetesObject):
    """Defaults and bounds for each container in a namespace. Each argument maps a resource to an amount.

    Args:
        scope: The stack, or a construct in it.
        name: The limit range's name.
        default_requests: The requests of a container that states none.
        default_limits: The limits of a container that states none.
        minimum: The least that a container may request.
        maximum: The greatest limit that a container may have.
    """

    _kind = "LimitRange"

    @checked
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        default_requests: Mapping[str, Quantity] | None = None,
        default_limits: Mapping[str, Quantity] | None = None,
        minimum: Mapping[str, Quantity] | None = None,
        maximum: Mapping[str, Quantity] | None = None,
        **options: Unpack[ObjectOptions],
    ) -> None:
        super().__init__(scope, name, options)
        least, most = _quantities(minimum), _quantities(maximum)
        # The API server fills in missing defaults in this way. Stating them keeps the plan empty.
        limits = most | _quantities(default_limits)
        requests = least | limits | _quantities(default_requests)
        for resource in requests:
            chain = [found[resource] for found in (least, requests, limits, most) if resource in found]
            values = [value for value in map(parse, chain) if value is not None]
            if values != sorted(values):
                fix = "Keep minimum <= default_requests <= default_limits <= maximum."
                report(self, f"its amounts of {resource} are out of order: {', '.join(chain)}", fix)
        limit = compact(
            {"type": "Container", "default_request": requests, "default": limits, "min": least, "max": most}
        )
        self._declare("kubernetes_limit_range_v1", {"metadata": self._metadata(), "spec": {"limit": [limit]}})
