"""Takes over objects that already run: from another stack, from HCL, or from nobody.

A plain ``import`` block fails on a cluster where its object does not exist, which would break a cold start. So each
import here has a ``for_each`` over a lookup of the object: one element if it exists, none if it does not.
"""

from __future__ import annotations

import json
import re
from collections import defaultdict
from collections.abc import Sequence
from difflib import get_close_matches
from typing import Any

from ..errors import Fault
from ..lock.holdings import KEPT_PASSWORD, holdings_of
from ..lock.records import MOVED_FROM, Kind
from ..model.document import Documents, StackDocument
from ..model.program import Adoption, Program, paths_up
from ..objects.chart_version import state_version
from ..objects.kinds import POD_SPECS
from ..objects.object import KubeObject, owned_object
from ..syntax.names import address_name
from ..terraform.documents import Json, Resource, dig, extend, many, one
from ..terraform.templates import is_known

_PASSWORD = re.compile(r"\b(random_password\.[\w-]+)\.result")
_HOLD = "Put the password alone under one key of a Secret, deploy that, and pass the Secret along with it."
_DISPOSABLE = ("terraform_data", "null_resource", "time_sleep")
_EXPOSING = ("kubernetes_service_v1", "kubernetes_ingress_v1")


def apply_adoptions(program: Program, documents: Documents) -> None:
    """Write the ``import`` and ``removed`` blocks that ``adopt()`` and ``move()`` asked for."""
    moved: list[tuple[StackDocument, Resource]] = []
    imported = {stack: _imported(stack.json) for stack in documents.values()}
    tree = _Tree(documents if program.adoptions else {})
    for adoption in program.adoptions:
        found = [(stack, tree.chosen(adoption.path, stack)) for stack in tree.stacks_for(adoption.path)]
        for stack, resources in found:
            for resource in resources:
                _take_over(stack, resource, adoption.source, imported[stack])
            if adoption.source is None:
                _let_go(stack, adoption.replaces)
            elif resources:
                moved += [(stack, resource) for resource in resources]
                if fault := _leave(adoption, stack, resources, documents):
                    stack.model.report(*fault, path=adoption.path)
        if not any(resources for _, resources in found):
            fix = "Pass a construct in one of this library's stacks."
            program.report("there is nothing in it to adopt or move", fix, path=adoption.path)
    for stack in documents.values():
        _keep_passwords(stack)
    for stack, resource in moved:
        if resource.type == "random_password" and resource.address not in KEPT_PASSWORD.findall(
            json.dumps(stack.json["resource"])
        ):
            stack.report(
                resource, "no Secret that moves with this password holds it, so a new one would be generated", _HOLD
            )


def _imported(document: Json) -> set[object]:
    return {block.get("to") for block in many(document.get("import"))}


class _Tree:
    """The stacks and resources at or below each construct, so that no adoption has to look at all of them."""

    def __init__(self, documents: Documents) -> None:
        self._at = {stack.model.path: stack for stack in documents.values()}
        self._stacks: dict[str, list[StackDocument]] = defaultdict(list)
        self._resources: dict[tuple[StackDocument, str], list[Resource]] = defaultdict(list)
        self._places: dict[Resource, int] = {}
        self._exposing: dict[Resource, list[Resource]] = {}
        for stack in documents.values():
            for path in (*paths_up(stack.model.path), ""):
                self._stacks[path].append(stack)
            for place, resource in enumerate(stack.resources):
                self._places[resource] = place
                for path in (*paths_up(resource.path), ""):
                    self._resources[stack, path].append(resource)
            self._exposing |= _exposing(stack)

    def stacks_for(self, path: str) -> list[StackDocument]:
        """The stack that holds a construct, or the stacks that it is or holds."""
        return self._stacks.get(path) or [self._at[above] for above in paths_up(path) if above in self._at]

    def chosen(self, path: str, stack: StackDocument) -> list[Resource]:
        """The resources of a stack that the adoption of a construct takes."""
        inside = self._resources[stack, path]
        beside = [other for resource in inside for other in self._exposing.get(resource, ())]
        return list(dict.fromkeys([*inside, *sorted(beside, key=self._places.__getitem__)]))


def _exposing(stack: StackDocument) -> dict[Resource, list[Resource]]:
    """expose() puts a Service and an Ingress beside a workload, and a program may not have kept those to pass them."""
    ours = [thing for thing in stack.objects if stack.block_of(thing.resource)]
    by_name = defaultdict(list)
    for thing in ours:
        if thing.resource.type in _EXPOSING:
            by_name[thing.namespace, thing.name].append(thing.resource)
    return {thing.resource: by_name[thing.namespace, thing.name] for thing in ours if thing.resource.type in POD_SPECS}


def _addresses_in(old: StackDocument, new: StackDocument, resource: Resource) -> list[str]:
    """The addresses that a resource may have had in its old stack.

    Outside its stack's namespace a default address names the object's own, so it can change with the stack.
    """
    addresses = [resource.address]
    live = owned_object(new.json, resource)
    if live and live.namespace and new.block_of(resource):
        homes = old.model.namespace, new.model.namespace
        before, now = (live.name if home == live.namespace else f"{live.namespace}__{live.name}" for home in homes)
        stems = (stem for stem in ("", f"{live.kind.lower()}_") if resource.name == address_name(stem + now))
        addresses += [f"{resource.type}.{address_name(stem + before)}" for stem in stems]
    return addresses


def _let_go(stack: StackDocument, addresses: Sequence[str]) -> list[str]:
    """Drop from a stack's state those addresses that it does not declare, and return them."""
    free = []
    for address in addresses:
        type_, _, name = address.partition(".")
        if name not in (stack.json if type_ == "module" else stack.json.get("resource", {})).get(type_, {}):
            free.append(address)
    extend(stack.json, "removed", [{"from": address, "lifecycle": {"destroy": False}} for address in free])
    return free


def _leave(adoption: Adoption, new: StackDocument, resources: list[Resource], documents: Documents) -> Fault | None:
    """Make the old stack let go. One that has left the program is never applied, so it deletes nothing."""
    source = adoption.source or ""
    old = documents.get(source)
    if old is None:
        for meant in get_close_matches(
            source, [name for name in documents if name != new.model.name], n=1, cutoff=0.75
        ):
            message = f"it moves from {source!r}, which is not in the program, though {meant!r} is"
            return Fault(
                message, f"Did you mean {meant!r}? If the old stack has left the program, adopt() is all it takes."
            )
        return None
    if old is new:
        return Fault(f"it moves from {source!r}, which is the stack it is in", "Name the old stack, or use adopt().")
    if old.model.site is not new.model.site:
        return Fault(f"it moves from {source!r}, which is in another site", "Objects cannot move between clusters.")
    staying = {thing.identity for thing in old.objects}
    for resource in resources:
        if resource.type in _DISPOSABLE:  # A gate or a timer may as well be destroyed. The new stack makes its own.
            continue
        live = owned_object(new.json, resource)
        if not _let_go(old, _addresses_in(old, new, resource)) or (live and live.identity in staying):
            fix = "Remove it there. If the move is long deployed and the name reused, call adopt() instead."
            message = f"{resource.address} moves from the stack {source!r}, which still declares it"
            new.model.report(message, fix, path=adoption.path)
    _let_go(old, adoption.replaces)
    return None


def _lookup_name(resource: Resource) -> str:
    return f"adopt-{resource.type}-{resource.name}"


def _take_over(stack: StackDocument, resource: Resource, source: str | None, imported: set[object]) -> None:
    document, moving = stack.json, source is not None
    if resource.type in (*_DISPOSABLE, "random_password"):
        return
    live = owned_object(document, resource)
    if live is None or not live.name or "count" in resource.body or "for_each" in resource.body:
        message = f"{resource.address} is not one named Kubernetes object or Helm release, so it cannot be looked up"
        fix = "Leave it out of the call, and carry it over from the old state with `tofu state mv`."
        stack.report(resource, message, fix, warning=not moving)
        return
    # The live values of a release that moves are the program's own, so we know whether any is secret.
    may_hold_secrets = resource.type == "helm_release" and (not moving or resource.body.get("set_sensitive"))
    if may_hold_secrets and state_version(resource.body, stack.model.environment):
        block = _upgrade_in_place(resource, live)
    else:
        block = _import_if_present(document, resource, live)
    if source:
        block["//"] = MOVED_FROM + source
    if resource.address not in imported:
        imported.add(resource.address)
        document.setdefault("import", []).append(block)
    # The lock file has not seen the live object. If the program describes it wrongly, the plan must fail.
    holds = holdings_of(document, resource)
    if any(entry.kind is not Kind.NAMESPACE for entry in holds):
        resource.body.setdefault("lifecycle", {})["prevent_destroy"] = True


def _upgrade_in_place(resource: Resource, live: KubeObject) -> Json:
    """Take over a release as ``helm upgrade --install`` does. An import would print its live values, secrets too."""
    resource.body.setdefault("upgrade_install", True)
    # It imports nothing. The lock file and the guard of `homelab up` learn from it that the release is adopted.
    return {"for_each": "${toset([])}", "id": live.import_id, "to": resource.address}


def _import_if_present(document: Json, resource: Resource, live: KubeObject) -> Json:
    name = _lookup_name(resource)
    type_, lookup = _lookup(resource, live)
    document.setdefault("data", {}).setdefault(type_, {})[name] = lookup
    if type_ == "kubernetes_resources":
        exists = f"length(data.{type_}.{name}.objects) > 0"
    else:
        exists = f"try(length(data.{type_}.{name}.metadata[0].uid), 0) > 0"
    return {
        "for_each": f'${{toset({exists} ? ["live"] : [])}}',
        "id": live.import_id,
        "to": resource.address,
    }


def _lookup(resource: Resource, live: KubeObject) -> tuple[str, Json]:
    """The type and body of a data source that finds the object, and does not fail if there is none."""
    alias = resource.body.get("provider", "")
    body: Json = {"provider": alias} if alias.startswith("kubernetes.") else {}
    if (live.api_version, live.kind) == ("v1", "Secret"):  # This one marks the content as sensitive.
        return "kubernetes_secret_v1", body | {"metadata": {"name": live.name, "namespace": live.namespace}}
    if live.namespace:
        body["namespace"] = live.namespace
    if resource.type == "helm_release":
        selector = f"owner=helm,name={live.name},status in (deployed,failed)"
        return "kubernetes_resources", body | {"api_version": "v1", "kind": "Secret", "label_selector": selector}
    body |= {"api_version": live.api_version, "kind": live.kind, "field_selector": f"metadata.name={live.name}"}
    labels = dig(resource.body, "spec", "selector").get("match_labels")
    if live.api_version == "apps/v1" and isinstance(labels, dict) and is_known(json.dumps(labels)):
        body["lifecycle"] = {"postcondition": [_same_selector(live, labels)]}
    return "kubernetes_resources", body


def _same_selector(live: KubeObject, labels: Json) -> Json:
    """A selector cannot change, so a workload adopted with another one would be deleted and made again."""
    found = "[for live in self.objects : jsonencode(live.spec.selector.matchLabels)]"
    return {
        "condition": f"${{alltrue([for text in {found} : text == jsonencode({json.dumps(labels)})])}}",
        "error_message": f'Adopting the {live.title} would replace it. Give it selector=${{join("", {found})}}.',
    }


def _keep_passwords(stack: StackDocument) -> None:
    """Make each generated password that an adopted Secret holds keep its live value.

    A password lives only in its state, and importing one would print it. So its users read it from the live Secret.
    """
    lookups = dig(stack.json, "data", "kubernetes_secret_v1")
    secrets = [secret for secret in stack.resources if _lookup_name(secret) in lookups]
    kept: dict[str, str] = {}
    for secret in secrets:
        for key, value in one(secret.body.get("data")).items():
            if (found := _PASSWORD.search(str(value))) and value == f"${{{found[0]}}}":
                live = f"data.kubernetes_secret_v1.{_lookup_name(secret)}.data[{json.dumps(key)}]"
                kept.setdefault(found[1], f"try({live}, {found[0]})")
    for secret in secrets:
        for password in sorted({*_PASSWORD.findall(json.dumps(secret.body))} - kept.keys()):
            message = f"it holds {password} inside other text, so a new one would be generated"
            stack.report(secret, message, _HOLD, warning=True)
    if kept:
        for section in ("resource", "locals", "output"):
            _substitute(stack.json.get(section, {}), kept)


def _substitute(node: Any, kept: dict[str, str]) -> None:
    for key, value in node.items() if isinstance(node, dict) else enumerate(node):
        if isinstance(value, str):
            node[key] = _PASSWORD.sub(lambda found: kept.get(found[1], found[0]), value)
        elif isinstance(value, dict | list):
            _substitute(value, kept)
