"""Runs every check on the final documents."""

from __future__ import annotations

import reprlib
import traceback
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from ...errors import Fault, did_you_mean
from ...model.checks import Check, CheckedObject, Finding
from ...model.document import Documents, StackDocument
from ...model.program import Program
from ...model.site import SiteModel
from ...objects.namespaces import in_namespaces
from ...objects.object import KubeObject
from ...terraform.documents import Resource
from ...terraform.references import with_outputs_inlined
from ...terraform.templates import is_known
from ..drift import unknown_kinds
from . import outages, running
from .objects import object_faults
from .pods import pod_faults
from .read_only import read_only
from .recovery import RECOVERY_CIRCLE
from .secrets import check_secrets

CHECKS = (*outages.CHECKS, *running.CHECKS)
_LIBRARY = str(Path(__file__).parents[2])
Owners = dict[Resource, StackDocument]
"""The stack of each resource."""


def run_checks(program: Program, documents: Documents) -> None:
    """Check each object alone, then each site's objects against each other. No check edits a document."""
    by_site: dict[SiteModel, list[StackDocument]] = defaultdict(list)
    for stack in documents.values():
        check_secrets(stack)
        for fault in unknown_kinds(stack.model.drift):
            stack.model.report(*fault)
        if stack.model.site:
            by_site[stack.model.site].append(_with_other_stacks_values(stack, documents))
    for site, stacks in by_site.items():
        _check_site(program, site, stacks)
    if by_site:
        _check_waivers(program)
    for participant in program.participants:
        participant._validate(documents)


def _with_other_stacks_values(stack: StackDocument, documents: Documents) -> StackDocument:
    if "terraform_remote_state" not in stack.json.get("data", {}):
        return stack
    earlier = [documents[name].json for name in stack.model.after if name in documents]
    return StackDocument(stack.model, with_outputs_inlined(stack.json, earlier))


def _check_site(program: Program, site: SiteModel, stacks: list[StackDocument]) -> None:
    for fault in unknown_kinds(site.drift):
        program.report(*fault, path=site.path)
    owners: Owners = {}
    objects: list[KubeObject] = []
    for stack in stacks:
        owners |= dict.fromkeys(stack.resources, stack)
        objects += stack.objects
        _check_alone(stack)
    _check_owners(objects, owners)
    level = "baseline" if site.cluster else None  # Talos enforces that wherever a namespace states no level.
    for thing in in_namespaces(objects, level):
        for check in CHECKS:
            _report(program, check, thing, check.find(thing) or (), owners)
    if site.checks or any(stack.model.checks for stack in stacks):
        _run_users_checks(program, site, in_namespaces([read_only(thing) for thing in objects], level), owners)


def _check_alone(stack: StackDocument) -> None:
    """Report what the API server would reject. No waiver would help with that."""
    for thing in stack.objects:
        findings = list(object_faults(thing, raw=stack.block_of(thing.resource) is None))
        if thing.pod:
            findings += pod_faults(thing)
        for finding in findings:
            stack.report(thing.resource, finding.message, finding.fix, warning=finding.warning)


def _check_owners(objects: list[KubeObject], owners: Owners) -> None:
    """Two resources for one object would undo each other on every apply."""
    seen: dict[tuple[str, str, str, str], KubeObject] = {}
    for thing in objects:
        first, stack = seen.setdefault(thing.identity, thing), owners[thing.resource]
        if first is not thing and thing.name and is_known(thing.name) and not stack.is_duplicate(thing.resource):
            message = f"the {thing.kind} {thing.name!r} is also declared by {first.resource.path}"
            fix = "Give one of them another name, or declare it once and pass it to both."
            stack.report(thing.resource, message, fix)


def _run_users_checks(program: Program, site: SiteModel, objects: list[KubeObject], owners: Owners) -> None:
    broken: list[Check] = []
    for thing in objects:
        stack = owners[thing.resource]
        for check in (*site.checks, *stack.model.checks):
            if check in broken:
                continue
            found = _findings(check, thing)
            if isinstance(found, Fault):
                stack.report(thing.resource, *found)
                broken.append(check)  # It would most likely fail in the same way on every other object.
            else:
                _report(program, check, thing, found, owners)


def _findings(check: Check, thing: CheckedObject) -> list[tuple[Any, ...]] | Fault:
    """What a user's check finds, or else what is wrong with the check."""
    try:
        found = list(check.find(thing) or ())
    except Exception as error:
        frames = [
            frame for frame in traceback.extract_tb(error.__traceback__) if not frame.filename.startswith(_LIBRARY)
        ]
        where = f" at {Path(frames[-1].filename).name}, line {frames[-1].lineno}" if frames else ""
        message = f"the check {check.id!r} raised {type(error).__name__}{where}: {error}"
        return Fault(message, "Mend the check. It is given objects of every kind, so let it look at .kind first.")
    for pair in found:
        if not (isinstance(pair, tuple) and len(pair) == 2 and all(isinstance(text, str) for text in pair)):
            fix = 'Write each fault as: yield "what is wrong", "How to mend it."'
            return Fault(f"the check {check.id!r} gave {reprlib.repr(pair)}, which is not a pair of strings", fix)
    return found


def _report(
    program: Program, check: Check, thing: KubeObject, found: Iterable[tuple[Any, ...]], owners: Owners
) -> None:
    for parts in found:
        finding = Finding(*parts)
        about = finding.about or [thing]
        if not any(program.waives(check.id, involved.resource.path) for involved in about):
            resource, fix = about[0].resource, f"{finding.fix} Or call .waive({check.id!r}, reason='...') on it."
            owners[resource].report(resource, f"{finding.message} [{check.id}]", fix, warning=check.warning)


def _check_waivers(program: Program) -> None:
    checks = list(CHECKS)
    for site in program.sites:
        checks += site.checks
    for stack in program.stacks.values():
        checks += stack.checks
    ids = [*dict.fromkeys(check.id for check in checks), RECOVERY_CIRCLE]
    for id_ in sorted(program.waivers.keys() - ids):
        for path in program.waivers[id_]:
            program.report(f"it waives {id_!r}, which is no check", did_you_mean(id_, ids), path=path)
