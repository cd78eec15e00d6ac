"""Where pods may run."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Literal

from ..core.component import report
from ..kubernetes.base import PodOwner
from ..objects.namespaces import HOSTNAME, REQUIRED
from ..terraform.documents import Json, compact

_PREFERRED = "preferred_during_scheduling_ignored_during_execution"

Operator = Literal["In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt"]


@dataclass(frozen=True)
class Affinity:
    """One rule about where a pod runs. Build one with a named constructor.

    A rule is required, unless it has a ``weight`` from 1 to 100, which makes it a preference. Where pods are given
    by their labels, a list of values stands for any of them.
    """

    _block: str
    _key: str
    _weight: int | None
    _operator: Operator = "In"
    _values: Sequence[str] = ()
    _pods: PodOwner | Mapping[str, str | Sequence[str]] | None = None

    @classmethod
    def on_nodes(cls, *names: str, weight: int | None = None) -> Affinity:
        """Run on one of the named nodes."""
        return cls("node_affinity", HOSTNAME, weight, "In", names)

    @classmethod
    def avoid_nodes(cls, *names: str, weight: int | None = None) -> Affinity:
        """Run on none of the named nodes."""
        return cls("node_affinity", HOSTNAME, weight, "NotIn", names)

    @classmethod
    def node_label(
        cls, key: str, *values: str, operator: Operator | None = None, weight: int | None = None
    ) -> Affinity:
        """Run on a node whose label ``key`` has one of ``values``, or any value if none is given."""
        return cls("node_affinity", key, weight, operator or ("In" if values else "Exists"), values)

    @classmethod
    def near(
        cls, pods: PodOwner | Mapping[str, str | Sequence[str]], *, topology: str = HOSTNAME, weight: int | None = None
    ) -> Affinity:
        """Run on the same node as a workload's pods, or in the same ``topology`` domain."""
        return cls("pod_affinity", topology, weight, _pods=pods)

    @classmethod
    def apart(
        cls,
        pods: PodOwner | Mapping[str, str | Sequence[str]] | None = None,
        *,
        topology: str = HOSTNAME,
        weight: int | None = None,
    ) -> Affinity:
        """Run on another node than a workload's pods: by default, this workload's own."""
        return cls("pod_anti_affinity", topology, weight, _pods=pods)


@dataclass(frozen=True)
class Toleration:
    """Lets a pod run on nodes with a taint."""

    key: str | None = None
    """The taint's key. None tolerates every taint."""
    _: KW_ONLY
    value: str | None = None
    """The taint's value. None tolerates any."""
    effect: Literal["NoSchedule", "PreferNoSchedule", "NoExecute"] | None = None
    """The taint's effect. None tolerates any."""
    seconds: int | None = None
    """For ``NoExecute``: how long the pod may stay."""


@dataclass(frozen=True)
class Spread:
    """Spreads a workload's pods evenly."""

    topology: str = HOSTNAME
    """The node label whose values the pods are spread over."""
    _: KW_ONLY
    max_skew: int = 1
    """The greatest difference in the number of pods."""
    required: bool = False
    """Leave a pod pending, rather than exceed the skew."""


def affinity_block(owner: PodOwner, rules: Sequence[Affinity]) -> Json:
    """The pod's ``affinity``. All required node rules go in one term, since terms are alternatives."""
    blocks: Json = {}
    for rule in rules:
        block = blocks.setdefault(rule._block, {})
        if rule._weight is not None and not 1 <= rule._weight <= 100:
            report(owner, f"an affinity has the weight {rule._weight}", "Use 1 to 100, or none to require it.")
        if rule._block != "node_affinity":
            term = _pod_term(owner, rule)
            entry = {"weight": rule._weight, "pod_affinity_term": term} if rule._weight else term
            block.setdefault(_PREFERRED if rule._weight else REQUIRED, []).append(entry)
            continue
        if bool(rule._values) == (rule._operator in ("Exists", "DoesNotExist")):
            fix = "Give values, except with Exists and DoesNotExist."
            report(owner, f"the affinity {rule._key!r} {rule._operator} has the values {list(rule._values)}", fix)
        match = compact({"key": rule._key, "operator": rule._operator, "values": list(rule._values)})
        if rule._weight:
            entry = {"weight": rule._weight, "preference": {"match_expressions": [match]}}
            block.setdefault(_PREFERRED, []).append(entry)
        else:
            required = block.setdefault(REQUIRED, {"node_selector_term": [{"match_expressions": []}]})
            required["node_selector_term"][0]["match_expressions"].append(match)
    return blocks


def _pod_term(owner: PodOwner, rule: Affinity) -> Json:
    pods = owner if rule._pods is None else rule._pods
    namespaces = []
    if isinstance(pods, PodOwner):
        if rule._block == "pod_affinity" and not rule._weight:  # The pod stays pending until the other one runs.
            owner._refer(pods, anywhere=True)
        namespaces = [pods.namespace] if pods.namespace != owner.namespace else []
        pods = pods._selector_for(owner)
    labels = {key: value for key, value in pods.items() if isinstance(value, str)}
    choices = [{"key": key, "operator": "In", "values": list(pods[key])} for key in pods if key not in labels]
    if not all(choice["values"] for choice in choices):
        report(owner, f"an affinity's labels {dict(pods)} hold an empty list", "Give each label a value.")
    selector = compact({"match_labels": labels, "match_expressions": choices}) if choices else {"match_labels": labels}
    return compact({"topology_key": rule._key, "label_selector": [selector], "namespaces": namespaces})


def toleration_block(owner: PodOwner, toleration: Toleration) -> Json:
    """One ``toleration``."""
    if toleration.key and set("=:") & set(toleration.key):
        report(owner, f"the toleration key {toleration.key!r} is a whole taint", "Pass value= and effect= apart.")
    if toleration.value is not None and not toleration.key:
        report(owner, f"a toleration has the value {toleration.value!r} but no key", "Pass the taint's key first.")
    if toleration.seconds is not None and toleration.effect != "NoExecute":
        report(owner, f"the toleration {toleration.key!r} has seconds", "Pass effect='NoExecute' with it.")
    return compact(
        {
            "key": toleration.key,
            "operator": "Exists" if toleration.value is None else "Equal",
            "value": toleration.value,
            "effect": toleration.effect,
            "toleration_seconds": None if toleration.seconds is None else str(toleration.seconds),
        }
    )


def spread_block(owner: PodOwner, spread: Spread) -> Json:
    """One ``topology_spread_constraint``."""
    if spread.max_skew < 1:
        report(owner, f"max_skew is {spread.max_skew}", "Use 1 or more.")
    return {
        "topology_key": spread.topology,
        "max_skew": spread.max_skew,
        "when_unsatisfiable": "DoNotSchedule" if spread.required else "ScheduleAnyway",
        "label_selector": [{"match_labels": owner._selector_for(owner)}],
    }
