"""What the typed services share: a chart with a checked default version, and options that override it."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, TypedDict

from constructs import Construct

from ..core.component import report
from ..core.site import Site
from ..kubernetes.storage import StorageClass
from ..model.capabilities import DEFAULT_STORAGE_CLASS, LOAD_BALANCER, Capability, Need, Strength
from ..objects.namespaces import BUILT_IN
from ..terraform.documents import dig
from ..terraform.templates import literal
from .service import HelmService

ON_EVERY_NODE = ({"operator": "Exists", "effect": "NoSchedule"},)
"""The tolerations of a DaemonSet that must also run on control planes and on tainted nodes."""


@dataclass(frozen=True)
class Chart:
    """An upstream chart."""

    name: str
    version: str
    """The version that the library's values were rendered with."""
    repository: str
    namespace: str
    privileged: bool = False
    """Whether its pods break the ``baseline`` pod security level."""
    max_history: int = 5


class ChartOptions(TypedDict, total=False):
    """The options of every typed service."""

    version: str | None
    """The chart's exact version. Defaults to the one that the library's values were checked against."""
    chart: str | Path | None
    """Another copy of the chart: a name in ``repository``, an ``oci://`` address or a local folder."""
    repository: str | None
    """Another repository, such as a mirror."""
    namespace: str | None
    """Where it runs. Defaults to the chart's usual namespace."""
    values: Mapping[str, Any] | None
    """Further chart values. Maps are merged into the library's, and anything else replaces what it set."""
    timeout: int
    """Seconds to wait for the release. Defaults to 600."""
    depends_on: Sequence[Construct]
    """Other constructs, services or stacks that must exist first."""


def version_of(text: str) -> tuple[int, ...]:
    """The numbers that a version such as ``v1.10.2`` starts with, for comparing. Empty if it has none."""
    match = re.match(r"v?(\d+(?:\.\d+)*)", text)
    return tuple(map(int, match[1].split("."))) if match else ()


def merged(base: Mapping[str, Any], over: Mapping[str, Any]) -> dict[str, Any]:
    """Two sets of values, combined as Helm combines two values files."""
    result = dict(base)
    for key, value in over.items():
        both_maps = isinstance(value, Mapping) and isinstance(base.get(key), Mapping)
        result[key] = merged(base[key], value) if both_maps else value
    return result


class CatalogueService(HelmService):
    """A ``HelmService`` that knows its chart."""

    _chart: ClassVar[Chart]

    def __init__(
        self,
        scope: Site,
        name: str,
        options: ChartOptions,
        values: Mapping[str, Any],
        *,
        provides: Sequence[Capability] = (),
        needs: Sequence[Capability] = (),
        wait: bool = True,
    ) -> None:
        known, self._values = self._chart, merged(values, options.get("values") or {})
        chart, namespace = options.get("chart") or known.name, options.get("namespace") or known.namespace
        local = isinstance(chart, Path) or chart.startswith((".", "/"))
        in_repository = not (local or str(chart).startswith("oci://"))
        super().__init__(
            scope,
            name,
            chart=chart,
            version=options.get("version") or (None if local else known.version),
            repository=options.get("repository") or (known.repository if in_repository else None),
            namespace=namespace,
            pod_security="privileged" if known.privileged and namespace not in BUILT_IN else None,
            values=self._values,
            provides=provides,
            needs=needs,
            wait=wait,
            timeout=options.get("timeout", 600),
            max_history=known.max_history,
            depends_on=options.get("depends_on", ()),
        )

    def _add_values(self, values: Mapping[str, Any]) -> None:
        """Give the release values that another service needs there. Its own values win over them."""
        self.release._block.default_values.insert(0, literal(json.dumps(values, sort_keys=True)))

    def _need(self, capability: Capability) -> None:
        """Come after what provides ``capability``. An existing cluster may have it already, but a new one does not."""
        strength = Strength.REQUIRED if self._site.cluster else Strength.OPTIONAL
        self.release._block.needs.append(Need(capability, strength))

    def _need_load_balancer(self, *service: str) -> None:
        """Helm waits until a LoadBalancer Service has an address. ``service`` leads to its type in the values."""
        if dig(self._values, *service).get("type") == "LoadBalancer":
            self._need(LOAD_BALANCER)

    def _need_storage(self, storage_class: StorageClass | str | None) -> None:
        """State that the chart makes a claim of this class, or of the default class."""
        if storage_class is None:
            self._need(DEFAULT_STORAGE_CLASS)
        else:
            name = storage_class if isinstance(storage_class, str) else storage_class.name
            self.release._block.needs.append(Need(Capability.storage_class(name)))

    def _require_domain(self, purpose: str) -> None:
        if self._site.domain is None:
            report(self, f"{purpose} needs a domain", "Pass domain= to the Site.")
