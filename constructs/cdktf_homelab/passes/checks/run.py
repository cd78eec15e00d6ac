"""Runs every check on the final documents."""

from __future__ import annotations

from collections import defaultdict

from ...errors import did_you_mean
from ...model.document import Documents, StackDocument
from ...model.program import Program
from ...model.site import SiteModel
from ...objects.namespaces import by_namespace
from ...objects.object import KubeObject
from ...terraform.references import with_outputs_inlined
from ...terraform.templates import is_known
from ..drift import unknown_kinds
from .objects import object_faults
from .outages import CHECKS
from .pods import pod_faults
from .secrets import check_secrets

Owners = dict[KubeObject, StackDocument]
"""The objects of a site, each with its stack."""


def run_checks(program: Program, documents: Documents) -> None:
    """Check each object alone, then each site's objects against each other. No check edits a document."""
    by_site: dict[SiteModel, Owners] = defaultdict(dict)
    for stack in documents.values():
        check_secrets(stack)
        for fault in unknown_kinds(stack.model.drift):
            stack.model.report(*fault)
        if "terraform_remote_state" in stack.json.get("data", {}):
            earlier = [documents[name].json for name in stack.model.after if name in documents]
            stack = StackDocument(stack.model, with_outputs_inlined(stack.json, earlier))
        if stack.model.site:
            by_site[stack.model.site].update(dict.fromkeys(stack.objects, stack))
    for site, owners in by_site.items():
        for fault in unknown_kinds(site.drift):
            program.report(*fault, path=site.path)
        _check_alone(owners)
        _check_owners(owners)
        _check_outages(program, site, owners)
    if by_site:
        _check_waivers(program)
    for participant in program.participants:
        participant._validate(documents)


def _check_alone(owners: Owners) -> None:
    for thing, stack in owners.items():
        findings = list(object_faults(thing, raw=stack.block_of(thing.resource) is None))
        if thing.pod:
            findings += pod_faults(thing)
        for finding in findings:
            stack.report(thing.resource, finding.message, finding.fix, warning=finding.warning)


def _check_owners(owners: Owners) -> None:
    """Two resources for one object would undo each other on every apply."""
    seen: dict[tuple[str, str, str, str], KubeObject] = {}
    for thing, stack in owners.items():
        first = seen.setdefault(thing.identity, thing)
        if first is not thing and thing.name and is_known(thing.name) and not stack.is_duplicate(thing.resource):
            message = f"the {thing.kind} {thing.name!r} is also declared by {first.resource.path}"
            stack.report(
                thing.resource, message, "Give one of them another name, or declare it once and pass it to both."
            )


def _check_outages(program: Program, site: SiteModel, owners: Owners) -> None:
    # Talos enforces baseline wherever a namespace states no level.
    for namespace in by_namespace(owners, "baseline" if site.cluster else None):
        for id_, check in CHECKS.items():
            for message, fix, _, about in check(namespace):
                waived = tuple(f"{path}/" for path in program.waivers.get(id_, ()))
                if not any(f"{thing.resource.path}/".startswith(waived) for thing in about):
                    fix = f"{fix} Or call .waive({id_!r}, reason='...') on it."
                    owners[about[0]].report(about[0].resource, f"{message} [{id_}]", fix)


def _check_waivers(program: Program) -> None:
    for id_ in sorted(program.waivers.keys() - CHECKS.keys()):
        for path in program.waivers[id_]:
            program.report(f"it waives {id_!r}, which is no check", did_you_mean(id_, [*CHECKS]), path=path)
