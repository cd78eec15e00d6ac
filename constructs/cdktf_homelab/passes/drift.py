"""What is applied to every resource of a stack at synth, raw ones too, whatever the program did to them."""

from __future__ import annotations

import importlib
import re
from collections.abc import Sequence
from functools import cache

from ..bridge.bindings import KUBERNETES
from ..core.location import Place
from ..errors import did_you_mean
from ..model.drift import POD_KINDS, DriftRule
from ..model.stack import Draft, Resource
from ..objects.kinds import MARKER, POD_SPECS
from ..terraform.documents import at, extend, many, one, steps
from .views import kind_of

_PICK = re.compile(r'\b((?:init_)?container)\["([^"]+)"\]')
# A list where a name belongs, as in keel(["web"]), and a block with no index.
_LIST_AS_NAME = re.compile(r'\["[\[({]')
_NO_INDEX = re.compile(r"(?:^|\.)(?:spec|metadata|template)\.")
_MANIFEST_POD_SPECS = {"Pod": "spec", "CronJob": "spec.jobTemplate.spec.template.spec"}
_WAITS = {
    "Deployment": "wait_for_rollout",
    "StatefulSet": "wait_for_rollout",
    "DaemonSet": "wait_for_rollout",
    "Job": "wait_for_completion",
    "Service": "wait_for_load_balancer",
    "HelmRelease": "wait",
}


@cache
def _known_kinds() -> list[str]:
    modules = importlib.import_module(str(KUBERNETES.package)).__all__
    kinds = {kind_of(f"kubernetes_{name}") for name in modules if name != "provider" and not name.startswith("data_")}
    return sorted(filter(None, kinds | {"HelmRelease"}))


def check_kinds(place: Place, rules: Sequence[DriftRule]) -> None:
    """Report the rules of a site or stack that name no kind of resource, and so would silently do nothing."""
    for rule in rules:
        for kind in (kind for kind in rule.kinds if kind not in _known_kinds()):
            fix = f"{did_you_mean(kind, _known_kinds())} Every custom resource is a 'Manifest'."
            place.report(f"the drift rule {rule.marker} is for the unknown kind {kind!r}", fix)


def apply_drift_rules(draft: Draft, rules: Sequence[DriftRule]) -> None:
    """Add each rule's paths and marker to the resources that it applies to."""
    for resource in draft.resources:
        kind = kind_of(resource.type)
        own = resource.block.drift if resource.block else []
        for rule in own:
            if kind not in rule.kinds:
                fix = f"It is for {', '.join(rule.kinds)}. Remove it here."
                resource.report(f"the drift rule {rule.marker} does not apply to a {kind}", fix)
        active = [r for r in (*rules, *own) if kind in r.kinds and (r.where is None or r.where(resource.body))]
        if active:
            _apply(resource, active, own)


def _apply(resource: Resource, rules: list[DriftRule], own: list[DriftRule]) -> None:
    owners: dict[str, DriftRule] = {}
    markers: dict[str, str] = {}
    for rule in rules:
        for pattern in rule.paths:
            for path in _expand(resource, rule, pattern, strict=rule in own):
                markers.setdefault(rule.marker, rule.reason)
                first = owners.setdefault(path, rule)
                if path.endswith(".image") and first.marker != rule.marker:
                    fix = "An image has one owner. Keep one of the rules, or name different containers."
                    resource.report(f"both {first.marker} and {rule.marker} own {path}", fix)
    paths = list(owners)
    lifecycle = resource.body.setdefault("lifecycle", {}) if paths else {}
    if resource.type != "kubernetes_manifest":
        extend(lifecycle, "ignore_changes", paths)
    else:
        if (kind := one(resource.body.get("manifest")).get("kind")) in POD_KINDS:
            paths.append(f"{_MANIFEST_POD_SPECS.get(kind, 'spec.template.spec')}.dnsConfig")
            markers[MARKER] = "Kyverno adds dnsConfig"
        extend(resource.body, "computed_fields", paths)
    lifecycle["//"] = "; ".join(f"{marker}: {reason}" for marker, reason in markers.items())


@cache
def _place(type_: str, pattern: str) -> str | None:
    """``pattern`` with its placeholders filled in. None if the type has no such part."""
    pod = POD_SPECS.get(type_, "")
    template = pod.rpartition(".")[0]
    if ("{pod}" in pattern and not pod) or ("{template}" in pattern and not template):
        return None
    return pattern.replace("{pod}", pod).replace("{template}", template)


@cache
def _is_path(type_: str, path: str) -> bool:
    unindexed = type_ != "kubernetes_manifest" and _NO_INDEX.search(path.partition('["')[0])
    return steps(path) is not None and not unindexed and not _LIST_AS_NAME.search(path)


def _expand(resource: Resource, rule: DriftRule, pattern: str, *, strict: bool) -> list[str]:
    """The attribute paths that a rule's pattern stands for. ``strict`` reports a container that is not there."""
    path = _place(resource.type, pattern)
    if path is None:
        return []
    if not _is_path(resource.type, path):
        fix = """Write it as Terraform does, such as 'metadata[0].labels["team"]'."""
        resource.report(f"the drift rule {rule.marker} has the path {pattern!r}", fix)
        return []
    pick = _PICK.search(path) if "container[" in path else None
    if pick is None:
        return [path]
    names = [str(container.get("name")) for container in many(at(resource.body, path[: pick.end(1)]))]
    if strict and pick[2] not in ("*", *names):
        resource.report(
            f"{rule.marker} names the container {pick[2]!r}, which is not there", did_you_mean(pick[2], names)
        )
    head, tail = path[: pick.end(1)], path[pick.end() :]
    return [f"{head}[{index}]{tail}" for index, name in enumerate(names) if pick[2] in ("*", name)]


def set_waits(draft: Draft) -> None:
    """Never wait for a claim to bind: a timeout would taint it. In the sandbox, where no pod starts, never wait."""
    for resource in draft.resources:
        kind = kind_of(resource.type)
        if kind == "PersistentVolumeClaim":
            resource.body.setdefault("wait_until_bound", False)
        elif draft.program.sandbox and kind in _WAITS:
            resource.body[_WAITS[kind]] = False
            if kind == "HelmRelease":  # Hooks are pods too.
                resource.body["disable_webhooks"] = True
