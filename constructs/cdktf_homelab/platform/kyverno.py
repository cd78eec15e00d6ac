"""The admission controller, with the policy that the drift rule ``KYVERNO_LIFECYCLE_V1`` makes up for."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Unpack

from ..core.arguments import checked
from ..core.component import report
from ..core.site import Site
from ..kubernetes.manifest import Manifest
from ..model.capabilities import ADMISSION_POLICIES, Capability
from ..terraform.documents import Json
from .catalogue import CatalogueService, Chart, ChartOptions

# Kyverno can derive the rules for controllers from one for pods, but it does not rewrite the path of a JSON patch.
# So each depth of pod spec has a policy of its own.
_TARGETS = {
    "pods": ("spec", {"": ["pods"]}),
    "workloads": ("spec.template.spec", {"apps": ["deployments", "statefulsets", "daemonsets"], "batch": ["jobs"]}),
    "cronjobs": ("spec.jobTemplate.spec.template.spec", {"batch": ["cronjobs"]}),
}


class Kyverno(CatalogueService):
    """Kyverno, with policies that lower ``ndots`` in every new pod and pod template that has no DNS settings.

    Args:
        scope: The site.
        name: The name of its stack. The policies go in ``<name>-policies``, which the site's workloads come after.
        ndots: How many dots make a name absolute. Kubernetes' 5 sends most names through the search list first. None
            adds no policy.
    """

    _chart = Chart("kyverno", "3.9.0", "https://kyverno.github.io/kyverno", "kyverno")

    @checked
    def __init__(
        self, scope: Site, name: str = "kyverno", *, ndots: int | None = 2, **options: Unpack[ChartOptions]
    ) -> None:
        provides = [Capability.crds("kyverno.io"), Capability.crds("policies.kyverno.io")]
        super().__init__(scope, name, options, {}, provides=provides)
        if ndots is None:
            return
        if not 1 <= ndots <= 15:
            report(self, f"ndots is {ndots}", "Give a number from 1 to 15.")
        stack = self._sibling("policies")
        stack.provides(ADMISSION_POLICIES)
        for target, (path, resources) in _TARGETS.items():
            Manifest(
                stack,
                f"ndots-{target}",
                api_version="policies.kyverno.io/v1",
                kind="MutatingPolicy",
                spec=_policy(path, resources, ndots),
                cluster_scoped=True,
            )


def _policy(path: str, resources: Mapping[str, Sequence[str]], ndots: int) -> Json:
    rules = [
        {"apiGroups": [group], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": names}
        for group, names in resources.items()
    ]
    value = f"{{'options': [{{'name': 'ndots', 'value': '{ndots}'}}]}}"
    patch = f"[JSONPatch{{op: 'add', path: '/{path.replace('.', '/')}/dnsConfig', value: {value}}}]"
    return {
        "failurePolicy": "Ignore",  # Pods must still start while Kyverno is down.
        "autogen": {"podControllers": {"controllers": ["none"]}},
        "matchConstraints": {"resourceRules": rules},
        "matchConditions": [{"name": "no-dns-settings", "expression": f"!has(object.{path}.dnsConfig)"}],
        "mutations": [{"patchType": "JSONPatch", "jsonPatch": {"expression": patch}}],
    }
