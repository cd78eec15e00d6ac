"""Applies drift rules to every resource of a stack, raw ones too, whatever the program did to them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import cache

from ..errors import Fault, did_you_mean
from ..model.document import StackDocument
from ..model.drift import DriftRule
from ..objects.conversion import field_path
from ..objects.kinds import HELM_RELEASE, KINDS, MANIFEST
from ..objects.object import KubeObject
from ..terraform.documents import at, extend, many, steps

_PICK = re.compile(r'\b((?:init_)?container)\["([^"]+)"\]')
# A list where a name belongs, as in keel(["web"]), and a block with no index.
_LIST_AS_NAME = re.compile(r'\["[\[({]')
_NO_INDEX = re.compile(r"(?:^|\.)(?:spec|metadata|template)\.")
_RULE_KINDS = sorted({*KINDS, HELM_RELEASE, "Manifest", "DefaultServiceAccount", "PodSecurityPolicy"})
_ALSO_SPELLED = {"CSIDriver": "CsiDriver", "APIService": "ApiService"}


def unknown_kinds(rules: Sequence[DriftRule]) -> Iterator[Fault]:
    """The rules that name no kind of resource, and so would silently do nothing."""
    for rule in rules:
        for kind in rule.kinds:
            if kind not in _RULE_KINDS and kind not in _ALSO_SPELLED.values():
                fix = f"{did_you_mean(kind, _RULE_KINDS)} Every custom resource is a 'Manifest'."
                yield Fault(f"the drift rule {rule.marker} is for the unknown kind {kind!r}", fix)


def apply_drift_rules(stack: StackDocument) -> None:
    """Add each rule's paths and marker to the resources that it applies to."""
    shared = [*(stack.model.site.drift if stack.model.site else ()), *stack.model.drift]
    for thing in stack.objects:
        block = stack.block_of(thing.resource)
        own = block.drift if block else []
        for rule in own:
            if not (_names_kind(rule, thing) or _names_manifests(rule, thing)):
                kind = "Manifest" if thing.group else thing.kind
                fix = f"It is for {', '.join(rule.kinds)}. Remove it here."
                stack.report(thing.resource, f"the drift rule {rule.marker} does not apply to a {kind}", fix)
        if active := [rule for rule in (*shared, *own) if _applies(rule, thing)]:
            _apply(stack, thing, active, own)


def _names_kind(rule: DriftRule, thing: KubeObject) -> bool:
    return not thing.group and (thing.kind in rule.kinds or _ALSO_SPELLED.get(thing.kind) in rule.kinds)


def _names_manifests(rule: DriftRule, thing: KubeObject) -> bool:
    return thing.resource.type == MANIFEST and "Manifest" in rule.kinds


def _applies(rule: DriftRule, thing: KubeObject) -> bool:
    if _names_manifests(rule, thing):
        return rule.where is None or rule.where(thing.resource.body)
    return _names_kind(rule, thing) and (
        rule.where is None or rule.where(thing.fields if thing.manifest else thing.resource.body)
    )


def _apply(stack: StackDocument, thing: KubeObject, rules: list[DriftRule], own: list[DriftRule]) -> None:
    resource = thing.resource
    owners: dict[str, DriftRule] = {}
    markers: dict[str, str] = {}
    for rule in rules:
        for pattern in rule.paths:
            for path in _expand(stack, thing, rule, pattern, strict=rule in own):
                markers.setdefault(rule.marker, rule.reason)
                first = owners.setdefault(path, rule)
                if path.endswith(".image") and first.marker != rule.marker:
                    fix = "An image has one owner. Keep one of the rules, or name different containers."
                    stack.report(resource, f"both {first.marker} and {rule.marker} own {path}", fix)
    if not owners:
        return
    lifecycle = resource.body.setdefault("lifecycle", {})
    if resource.type == MANIFEST:
        paths = [
            path if _names_manifests(rule, thing) else field_path(thing.kind, path) for path, rule in owners.items()
        ]
        extend(resource.body, "computed_fields", paths)
    else:
        extend(lifecycle, "ignore_changes", list(owners))
    lifecycle["//"] = "; ".join(f"{marker}: {reason}" for marker, reason in markers.items())


@cache
def _filled_in(kind: str, pattern: str) -> str | None:
    """``pattern`` with its placeholders filled in. None if the kind has no such part."""
    pod = KINDS[kind].pod_attribute if kind in KINDS else ""
    template = pod.rpartition(".")[0]
    if ("{pod}" in pattern and not pod) or ("{template}" in pattern and not template):
        return None
    return pattern.replace("{pod}", pod).replace("{template}", template)


@cache
def _is_path(path: str, typed: bool) -> bool:
    unindexed = typed and _NO_INDEX.search(path.partition('["')[0])
    return steps(path) is not None and not unindexed and not _LIST_AS_NAME.search(path)


def _expand(stack: StackDocument, thing: KubeObject, rule: DriftRule, pattern: str, *, strict: bool) -> list[str]:
    """The attribute paths that a rule's pattern stands for. ``strict`` reports a container that is not there."""
    resource, typed = thing.resource, not _names_manifests(rule, thing)
    path = _filled_in(thing.kind if typed else "", pattern)
    if path is None:
        return []
    if not _is_path(path, typed):
        fix = """Write it as Terraform does, such as 'metadata[0].labels["team"]'."""
        stack.report(resource, f"the drift rule {rule.marker} has the path {pattern!r}", fix)
        return []
    pick = _PICK.search(path) if "container[" in path else None
    if pick is None:
        return [path]
    names = [str(container.get("name")) for container in many(at(thing.fields, path[: pick.end(1)]))]
    if strict and pick[2] not in ("*", *names):
        stack.report(
            resource, f"{rule.marker} names the container {pick[2]!r}, which is not there", did_you_mean(pick[2], names)
        )
    head, tail = path[: pick.end(1)], path[pick.end() :]
    return [f"{head}[{index}]{tail}" for index, name in enumerate(names) if pick[2] in ("*", name)]
