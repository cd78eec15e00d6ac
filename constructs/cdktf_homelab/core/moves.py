"""Takes over objects that already run: from another stack, from HCL, or from nobody.

A plain ``import`` block fails on a cluster where its object does not exist, which would break a cold start. So each
import here has a ``for_each`` over a lookup of the object: one element if it exists, none if it does not.
"""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import partial
from typing import Any

from cdktf import App
from constructs import Construct

from ..errors import Problem, SynthError
from ..lock.holdings import KEPT_PASSWORD, holdings_of
from ..lock.records import MOVED_FROM, Kind
from ..model.program import Program
from ..model.stack import Draft, Resource
from ..objects.kinds import POD_SPECS
from ..objects.object import HELM_RELEASE, LiveObject, live_object
from ..syntax.names import address_name
from ..terraform.documents import Json, dig, extend, one
from ..terraform.templates import is_known
from .location import Deferred
from .stack import Stack

_ADDRESS = re.compile(r"[A-Za-z_][\w-]*\.[A-Za-z_][\w-]*(?:\.[A-Za-z_][\w-]*\.[A-Za-z_][\w-]*)*")
_PASSWORD = re.compile(r"\b(random_password\.[\w-]+)\.result")
_HOLD = "Put the password alone under one key of a Secret, deploy that, and pass the Secret along with it."
_DISPOSABLE = ("terraform_data", "null_resource", "time_sleep")
_EXPOSING = ("kubernetes_service_v1", "kubernetes_ingress_v1")


def adopt(*constructs: Construct, replaces: Sequence[str] = ()) -> None:
    """Take over the live objects of these constructs where they exist, and create them where they do not.

    Give each construct the name and namespace of its object, and a workload its ``selector`` too.

    Args:
        constructs: Library constructs, raw resources, or whole stacks. Everything inside them is adopted, and with a
            workload the Service and Ingress of its name.
        replaces: Addresses under which the stack's own state still lists the objects, such as
            ``kubernetes_deployment.web`` or ``module.wiki``. They leave the state, and nothing is deleted.
    """
    _request("adopt", constructs, None, replaces)


def move(*constructs: Construct, from_stack: Stack | str, replaces: Sequence[str] = ()) -> None:
    """Keep the live objects of constructs that come from another stack of the same site.

    Their new stack adopts them and the old one lets go of them. The two can be deployed in either order.

    Args:
        constructs: Library constructs, raw resources, or whole stacks, at their new place.
        from_stack: The old stack, or its name. It need not be in the program any more.
        replaces: Their addresses in the old stack, where those differ from the new ones.
    """
    _request("move", constructs, from_stack, replaces)


@dataclass(frozen=True)
class _Request:
    path: str
    """The path of the construct."""
    source: str | None
    """The stack that it moves from. None for an adoption."""
    replaces: tuple[str, ...]
    """Further addresses to let go of."""


def _request(verb: str, constructs: Sequence[object], source: object, replaces: object) -> None:
    located = [_locate(verb, construct) for construct in constructs or [None]]
    program, first = located[0]

    def refuse(message: str, fix: str) -> None:
        program.problems.append(Problem("", first, f"{verb}(): {message}", fix))

    name = source.name if isinstance(source, Stack) else source
    if verb == "move" and not (isinstance(name, str) and name):
        return refuse(f"from_stack is {source!r}", "Pass the old stack, or its name.")
    if isinstance(replaces, str) or not isinstance(replaces, Sequence):
        return refuse(f"replaces is {replaces!r}", "Pass a list of addresses.")
    for address in replaces:
        if not isinstance(address, str) or not _ADDRESS.fullmatch(address) or address.startswith("data."):
            fix = "Write it as `tofu state list` does, less any [key]: 'kubernetes_deployment.web' or 'module.wiki'."
            refuse(f"{address!r} is not the address of a resource or module", fix)
    for _, path in located:
        request = _Request(path, name if isinstance(name, str) else None, tuple(map(str, replaces)))
        program.rewrites.append(partial(_carry_out, request))
    if _keep_passwords in program.rewrites:
        program.rewrites.remove(_keep_passwords)
    return program.rewrites.append(_keep_passwords)


def _locate(verb: str, construct: object) -> tuple[Program, str]:
    if isinstance(construct, Deferred):
        return construct._place.program, construct._place.path
    if isinstance(construct, Construct) and isinstance(app := construct.node.root, App):
        return Program.of(app), construct.node.path
    message = f"{verb}() was given {construct!r}, which is not a construct of a cdktf App"
    raise SynthError([Problem("", "", message, "Pass constructs or stacks, each as an argument of its own.")])


def _within(path: str, outer: str) -> bool:
    return not outer or path == outer or path.startswith(f"{outer}/")


def _carry_out(request: _Request, program: Program) -> None:
    found = False
    for draft in program.drafts.values():
        if not (_within(draft.place.path, request.path) or _within(request.path, draft.place.path)):
            continue
        resources = _with_companions(draft, [found for found in draft.resources if _within(found.path, request.path)])
        found = found or bool(resources)
        for resource in resources:
            _take_over(resource, request.source)
        if request.source is None:
            _let_go(draft, [address for address in request.replaces if not _declared(draft, address)])
        elif resources:
            _leave(program, request, resources)
    if not found:
        message = "there is nothing in it to adopt or move"
        program.problems.append(Problem("", request.path, message, "Pass a construct in one of this library's stacks."))


def _with_companions(draft: Draft, resources: list[Resource]) -> list[Resource]:
    """Add the Service and Ingress that ``expose()`` puts beside a workload, which a program may not have kept."""

    def named(resource: Resource) -> tuple[object, object]:
        metadata = dig(resource.body, "metadata")
        return metadata.get("namespace"), metadata.get("name")

    workloads = [named(resource) for resource in resources if resource.block and resource.type in POD_SPECS]
    others = (other for other in draft.of_type(*_EXPOSING) if other.block and other not in resources)
    return [*resources, *(other for other in others if named(other) in workloads)]


def _addresses_in(old: Draft, resource: Resource) -> list[str]:
    """The addresses that a resource may have had in its old stack.

    Outside its stack's namespace a default address names the object's own, so it can change with the stack.
    """
    addresses = [resource.address]
    live = live_object(resource.draft.document, resource.type, resource.body)
    if live and live.namespace and resource.block:
        homes = (getattr(draft.place.construct, "namespace", None) for draft in (old, resource.draft))
        before, now = (live.name if home == live.namespace else f"{live.namespace}__{live.name}" for home in homes)
        stems = (stem for stem in ("", f"{live.kind.lower()}_") if resource.name == address_name(stem + now))
        addresses += [f"{resource.type}.{address_name(stem + before)}" for stem in stems]
    return addresses


def _declared(draft: Draft, address: str) -> bool:
    type_, _, name = address.partition(".")
    return name in (draft.document if type_ == "module" else draft.document.get("resource", {})).get(type_, {})


def _let_go(draft: Draft, addresses: Sequence[str]) -> None:
    extend(draft.document, "removed", [{"from": address, "lifecycle": {"destroy": False}} for address in addresses])


def _leave(program: Program, request: _Request, resources: list[Resource]) -> None:
    """Make the old stack let go. One that has left the program is never applied, so it deletes nothing."""
    new, old = resources[0].draft, program.drafts.get(request.source or "")

    def refuse(message: str, fix: str) -> None:
        program.problems.append(Problem(new.name, request.path, message, fix))

    if old is new:
        refuse(f"it moves from {new.name!r}, which is the stack it is in", "Name the old stack, or use adopt().")
    elif old and old.site is not new.site:
        refuse(f"it moves from {old.name!r}, which is in another site", "Objects cannot move between clusters.")
    elif old:
        staying = {live_object(old.document, other.type, other.body) for other in old.resources} - {None}
        for resource in resources:
            if resource.type in _DISPOSABLE:  # A gate or a timer may as well be destroyed. The new stack makes its own.
                continue
            free = [address for address in _addresses_in(old, resource) if not _declared(old, address)]
            if not free or live_object(new.document, resource.type, resource.body) in staying:
                fix = "Remove it there. If the move is long deployed and the name reused, call adopt() instead."
                refuse(f"{resource.address} moves from the stack {old.name!r}, which still declares it", fix)
            _let_go(old, free)
        _let_go(old, [address for address in request.replaces if not _declared(old, address)])
    elif meant := _near(request.source or "", [name for name in program.drafts if name != new.name]):
        message = f"it moves from {request.source!r}, which is not in the program, though {meant!r} is"
        fix = f"Did you mean {meant!r}? If the old stack has left the program, adopt() is all it takes."
        refuse(message, fix)


def _near(name: str, names: list[str]) -> str | None:
    return next(iter(get_close_matches(name, names, n=1, cutoff=0.75)), None)


def _lookup_name(resource: Resource) -> str:
    return f"adopt-{resource.type}-{resource.name}"


def _take_over(resource: Resource, source: str | None) -> None:
    document, moving = resource.draft.document, source is not None
    if resource.type == "random_password" and moving:
        resource.draft.program.checks.append(lambda _: _check_kept(resource))
    if resource.type in (*_DISPOSABLE, "random_password"):
        return
    live = live_object(document, resource.type, resource.body)
    if live is None or not live.name or "count" in resource.body or "for_each" in resource.body:
        message = f"{resource.address} is not one named Kubernetes object or Helm release, so it cannot be looked up"
        fix = "Leave it out of the call, and carry it over from the old state with `tofu state mv`."
        resource.report(message, fix, warning=not moving)
        return
    name = _lookup_name(resource)
    type_, lookup = _lookup(resource, live)
    document.setdefault("data", {}).setdefault(type_, {})[name] = lookup
    if type_ == "kubernetes_resources":
        exists = f"length(data.{type_}.{name}.objects) > 0"
    else:
        exists = f"try(length(data.{type_}.{name}.metadata[0].uid), 0) > 0"
    block = {
        "for_each": f'${{toset({exists} ? ["live"] : [])}}',
        "id": _import_id(resource, live),
        "to": resource.address,
    }
    if source:
        block["//"] = MOVED_FROM + source
    if all(other.get("to") != resource.address for other in document.setdefault("import", [])):
        document["import"].append(block)
    # The lock file has not seen the live object. If the program describes it wrongly, the plan must fail.
    holds = holdings_of(document, resource.type, resource.name, resource.body)
    if any(entry.kind is not Kind.NAMESPACE for entry in holds) and not resource.draft.program.sandbox:
        resource.body.setdefault("lifecycle", {})["prevent_destroy"] = True


def _import_id(resource: Resource, live: LiveObject) -> str:
    if resource.type == "kubernetes_manifest":
        namespace = f"namespace={live.namespace}," if live.namespace else ""
        return f"apiVersion={live.api_version},kind={live.kind},{namespace}name={live.name}"
    return f"{live.namespace}/{live.name}" if live.namespace else live.name


def _lookup(resource: Resource, live: LiveObject) -> tuple[str, Json]:
    """The type and body of a data source that finds the object, and does not fail if there is none."""
    alias = resource.body.get("provider", "")
    body: Json = {"provider": alias} if alias.startswith("kubernetes.") else {}
    if (live.api_version, live.kind) == ("v1", "Secret"):  # This one marks the content as sensitive.
        return "kubernetes_secret_v1", body | {"metadata": {"name": live.name, "namespace": live.namespace}}
    if live.namespace:
        body["namespace"] = live.namespace
    if live.kind == HELM_RELEASE:
        selector = f"owner=helm,name={live.name},status in (deployed,failed)"
        return "kubernetes_resources", body | {"api_version": "v1", "kind": "Secret", "label_selector": selector}
    body |= {"api_version": live.api_version, "kind": live.kind, "field_selector": f"metadata.name={live.name}"}
    labels = dig(resource.body, "spec", "selector").get("match_labels")
    if live.api_version == "apps/v1" and isinstance(labels, dict) and is_known(json.dumps(labels)):
        body["lifecycle"] = {"postcondition": [_same_selector(live, labels)]}
    return "kubernetes_resources", body


def _same_selector(live: LiveObject, labels: Json) -> Json:
    """A selector cannot change, so a workload adopted with another one would be deleted and made again."""
    found = "[for live in self.objects : jsonencode(live.spec.selector.matchLabels)]"
    return {
        "condition": f"${{alltrue([for text in {found} : text == jsonencode({json.dumps(labels)})])}}",
        "error_message": f'Adopting the {live} would replace it. Give it selector=${{join("", {found})}}.',
    }


def _keep_passwords(program: Program) -> None:
    """Make each generated password that an adopted Secret holds keep its live value.

    A password lives only in its state, and importing one would print it. So its users read it from the live Secret.
    """
    for draft in program.drafts.values():
        lookups = draft.document.get("data", {}).get("kubernetes_secret_v1", {})
        secrets = [secret for secret in draft.resources if _lookup_name(secret) in lookups] if lookups else []
        kept: dict[str, str] = {}
        for secret in secrets:
            for key, value in one(secret.body.get("data")).items():
                if (found := _PASSWORD.search(str(value))) and value == f"${{{found[0]}}}":
                    live = f"data.kubernetes_secret_v1.{_lookup_name(secret)}.data[{json.dumps(key)}]"
                    kept.setdefault(found[1], f"try({live}, {found[0]})")
        for secret in secrets:
            for password in sorted({*_PASSWORD.findall(json.dumps(secret.body))} - kept.keys()):
                secret.report(
                    f"it holds {password} inside other text, so a new one would be generated", _HOLD, warning=True
                )
        if kept:
            for section in ("resource", "locals", "output"):
                _substitute(draft.document.get(section, {}), kept)


def _check_kept(password: Resource) -> None:
    if password.address not in KEPT_PASSWORD.findall(json.dumps(password.draft.document["resource"])):
        password.report("no Secret that moves with this password holds it, so a new one would be generated", _HOLD)


def _substitute(node: Any, kept: dict[str, str]) -> None:
    for key, value in node.items() if isinstance(node, dict) else enumerate(node):
        if isinstance(value, str):
            node[key] = _PASSWORD.sub(lambda found: kept.get(found[1], found[0]), value)
        elif isinstance(value, dict | list):
            _substitute(value, kept)
