"""``adopt(keep_unset=True)``: keeps the provider from writing its own defaults into an object that lacks them.

The provider reads an absent ``automountServiceAccountToken`` as false, defaults it to true, and so plans an update that
restarts the pods and means nothing. Ignoring the attribute is no cure: the next real update would send that false.
So such an attribute is false only while the live spec equals the program's, when nothing is sent at all.
"""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from ..model.document import Documents, StackDocument
from ..model.program import Program, paths_up
from ..objects.conversion import field_path, to_manifest
from ..objects.kinds import KINDS, POD_SPECS
from ..objects.unstated import JOB_LABELS, LAST_APPLIED, WORKLOAD_DEFAULTS, is_hidden_key
from ..terraform.documents import Json, Resource, at, clone, dig, extend, many, one, steps
from ..terraform.templates import is_known
from .edits.dropped import claim_namespaces

_JOB_SPEC = "spec[0].job_template[0].spec[0]"
_EMPTY_DEPTH = 6
# The lookup spells out every absent field as null, and the server adds its defaults. Both are cut from the JSON text.
_SAYS_NOTHING = "|".join(
    [
        r'"[^"\\]+":(?:null|""|\[\])',
        r'"(?:restartPolicy":"Always|apiVersion":"v1|kind":"PersistentVolumeClaim|phase":"Pending|path":"/)"',
        r'"(?:maxSurge":"25%|maxUnavailable":"25%|type":"RollingUpdate)"',
        r'"(?:divisor":1|runAsNonRoot":false)',
        *(f'"{name}":' + json.dumps(value).replace('"0"', "0") for name, value in WORKLOAD_DEFAULTS.items()),
    ]
)


class _Default(NamedTuple):
    """An attribute whose value the live object means without stating it."""

    block: str
    attribute: str
    value: bool | int


def keep_unset_fields(program: Program, documents: Documents) -> None:
    """Rewrite the workloads, accounts and bindings of each adoption that asked for it."""
    paths = {adoption.path for adoption in program.adoptions if adoption.keep_unset}
    if not paths:
        return
    for stack in documents.values():
        lookups = dig(stack.json, "data", "kubernetes_resources")
        for resource in stack.resources:
            lookup = f"adopt-{resource.type}-{resource.name}"
            if lookup not in lookups or paths.isdisjoint(paths_up(resource.path)):
                continue
            live = f"data.kubernetes_resources.{lookup}.objects[0]"
            if resource.type in POD_SPECS:
                _keep_workload(stack, resource, live)
            elif resource.type == "kubernetes_service_account_v1":  # Its update sends only what changed.
                unset = f"try({live}.automountServiceAccountToken == null, false)"
                resource.body.setdefault("automount_service_account_token", f"${{!{unset}}}")
            elif resource.type == "kubernetes_role_binding_v1":
                _keep_subjects(resource.body, live)


def _keep_subjects(binding: Json, live: str) -> None:
    """An account with no namespace is in that of its binding, so either spelling is always right."""
    home = dig(binding, "metadata").get("namespace")
    for index, subject in enumerate(many(binding.get("subject"))):
        if is_known(home) and subject.get("kind") == "ServiceAccount" and subject.get("namespace") == home:
            unset = f"try({live}.subjects[{index}].namespace == null, false)"
            subject["namespace"] = f'${{{unset} ? "" : {json.dumps(home)}}}'


def _keep_workload(stack: StackDocument, resource: Resource, live: str) -> None:
    body = resource.body
    manifest = to_manifest(resource.type, clone(body))
    if manifest is None or not is_known(json.dumps(manifest)):
        return
    kind = manifest["kind"]
    wanted, found = {"spec": manifest["spec"]}, f"spec = {live}.spec"
    if kind == "CronJob":  # Any update of one sends its spec, even that of a label.
        stated = {part: manifest["metadata"].get(part, {}) for part in ("labels", "annotations")}
        if any(map(is_hidden_key, [*stated["labels"], *stated["annotations"]])):
            return
        wanted["metadata"] = stated
        found += f", metadata = {{labels = {live}.metadata.labels, annotations = {live}.metadata.annotations}}"
    job = {"CronJob": _JOB_SPEC, "Job": "spec[0]"}.get(kind)
    if job and "completions" not in one(at(body, job)):  # The provider refuses a 0 here, and never sends one.
        extend(body.setdefault("lifecycle", {}), "ignore_changes", [f"{job}.completions"])
    for path in _not_compared(kind, body):
        _put(wanted, path, f"${{try({live}.{path}, null)}}")
    name = f"as-found-{resource.type}-{resource.name}"
    for block, attribute, value in list(_defaults(kind, body)):
        path = field_path(kind, f"{block}.{attribute}")
        unset, stated_value = f"try({live}.{path}, null) == null", json.dumps(value)
        _put(wanted, path, f"${{{unset} ? null : {stated_value}}}")
        zero = "false" if value is True else "0"
        one(at(body, block))[attribute] = f"${{local.{name} && {unset} ? {zero} : {stated_value}}}"
    texts = f"[for side in [{{{found}}}, local.wanted-{name}] : {_comparable('jsonencode(side)')}]"
    stack.json.setdefault("locals", {}).update(
        {f"wanted-{name}": wanted, name: f"${{try(length(distinct({texts})) == 1, false)}}"}
    )


def _defaults(kind: str, body: Json) -> Iterator[_Default]:
    pod_path = KINDS[kind].pod_attribute
    pod = one(at(body, pod_path))
    candidates = [
        _Default(pod_path, name, True) for name in ("automount_service_account_token", "enable_service_links")
    ]
    for group in ("container", "init_container"):
        for index, container in enumerate(many(pod.get(group))):
            if "security_context" not in container:
                continue
            block = f"{pod_path}.{group}[{index}].security_context[0]"
            candidates.append(_Default(block, "allow_privilege_escalation", True))
            if dig(pod, "security_context").get("run_as_non_root"):
                candidates.append(_Default(block, "run_as_non_root", True))
    if kind == "CronJob":
        candidates += [_Default(_JOB_SPEC, "backoff_limit", 6), _Default(_JOB_SPEC, "parallelism", 1)]
    for default in candidates:
        if one(at(body, default.block)).get(default.attribute, default.value) == default.value:
            yield default


def _not_compared(kind: str, body: Json) -> list[str]:
    """The fields that the plan takes from the live object."""
    ignored = dig(body, "lifecycle").get("ignore_changes", []) + claim_namespaces(body)
    paths = [field_path(kind, path) for path in ignored if path.startswith("spec") or kind == "CronJob"]
    paths.append(f"{KINDS[kind].pod_field}.serviceAccount")
    if kind == "CronJob":
        paths.append(f'metadata.annotations["{LAST_APPLIED}"]')
    if kind == "Job":
        paths += ["spec.selector", *(f'spec.template.metadata.labels["{label}"]' for label in JOB_LABELS)]
    return paths


def _put(tree: Any, path: str, value: str) -> None:
    *parents, last = steps(path) or ("",)
    for step in parents:
        if isinstance(tree, list) and isinstance(step, int) and step < len(tree):
            tree = tree[step]
        elif isinstance(tree, dict) and isinstance(step, str):
            tree = tree.setdefault(step, {})
        else:
            return
    if isinstance(tree, dict):
        tree[last] = value


def _comparable(text: str) -> str:
    """An expression for the JSON ``text``, less all that says nothing. A port is a number on one side only."""
    cuts = [(r'"(\d+)"', "$1"), (r"\}", ",}"), (f"(?:{_SAYS_NOTHING}),", "")]
    cuts += [(r'"[^"\\]+":\{,?\},', "")] * _EMPTY_DEPTH
    for pattern, replacement in cuts:
        text = f"replace({text}, {json.dumps(f'/{pattern}/')}, {json.dumps(replacement)})"
    return text
