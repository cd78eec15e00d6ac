"""The lock file's part in synth: refuse what would lose data, and carry out what has been released."""

from __future__ import annotations

import json
import os
import sys
from collections import defaultdict
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from ..environment import LOCK, LOCK_NAME
from ..errors import Problem, SynthError
from ..lock import file
from ..lock.contracts import without_contracts
from ..lock.holdings import holdings
from ..lock.passwords import depended_on, storing_namespaces
from ..lock.reconcile import Current, Reconciliation
from ..lock.records import Kind, Lock, Record, Release, predates_stacks, site_of, stack_of
from ..model.document import Documents, Rendered, StackDocument
from ..model.program import Program
from ..terraform.documents import Json, dig, extend, many
from .claims import allow_replacement, stop_if_mounted
from .departures import in_use, order_deletions, stand_in, state_in
from .order import Order


@dataclass
class Locking:
    """What the lock file adds to a synth's output."""

    lock: Lock | None = None
    """The new lock file, if it changes."""
    protections: dict[str, Json] = field(default_factory=dict)
    """By stack, the override that gives ``prevent_destroy`` to what is recorded and lacks it."""
    removals: dict[str, Json] = field(default_factory=dict)
    """By stack, the ``removed`` blocks that watch over the deletion of released claims."""
    departed: dict[str, Json] = field(default_factory=dict)
    """By key, the stacks that have left the program. One with ``in_use`` is in the output, empty."""


def reconcile_lock(program: Program, documents: Documents, rendered: dict[str, Rendered], order: Order) -> Locking:
    """Report the edits that would lose data, and carry out releases."""
    path = program.environment.lock
    if not all(stack.file.exists() for stack in rendered.values()):
        return Locking()  # A stack that failed to render would look as if it had lost its resources.
    if path is None:
        if program.environment.sandbox and not os.environ.get(LOCK):
            _rehearse(program, documents, rendered, order)
        return Locking()
    try:
        old = file.read(path)
    except file.LockError as error:
        program.report(error.message, error.fix)
        return Locking()
    result = _compare(program, old, _current(program, documents, rendered, order, old))
    program.problems += result.problems
    locking = Locking()
    for key, stack in result.stacks.items():
        if _carry_out(result.lock[key], stack) and (name := stack_of(key)) not in documents:
            rendered[name].file.write_text(json.dumps(stack.document, indent=2, sort_keys=True), encoding="utf-8")
        for entry in result.lock[key].released:
            if entry.release is Release.DELETE and stack_of(key) in documents:
                allow_replacement(documents[stack_of(key)], entry.resource)
        if stack_of(key) in documents and (blocks := _removals(documents[stack_of(key)], stack, result.lock[key])):
            locking.removals[stack_of(key)] = {"removed": blocks}
        if override := _override(stack.document, result.protected(key)):
            locking.protections[stack_of(key)] = override
    locking.departed = _stand_in_for_departed(program, result, documents, order)
    if file.render(result.lock) != file.render(old) or file.is_untidy(path):
        locking.lock = result.lock
        if program.environment.check_lock and all(problem.warning for problem in result.problems):
            _report_out_of_date(program, path, old, result.lock)
            locking.lock = None
    return locking


def _compare(program: Program, old: Lock, stacks: dict[str, Current]) -> Reconciliation:
    project = program.environment.project
    exists = cache(lambda script: bool(script) and (project / script).is_file())
    result = Reconciliation(old, stacks, {site.name for site in program.sites}, _script(project), exists)
    result.run()
    return result


def _rehearse(program: Program, documents: Documents, rendered: dict[str, Rendered], order: Order) -> None:
    """Say in a sandbox what the site's lock file would refuse. Nothing is written to that file."""
    try:
        old = file.read(program.environment.project / LOCK_NAME)
    except file.LockError as error:
        problems = [Problem("", "", error.message, error.fix)]
    else:
        stacks = _current(program, documents, rendered, order, old) if old else {}
        for key in stacks.keys() & old.keys():
            stacks[key].state = old[key].state
        problems = _compare(program, old, stacks).problems
    for problem in problems:
        if not problem.warning:
            place = f"in the stack {problem.stack!r}, " if problem.stack else ""
            message = f"the sandbox allows what the real site would refuse: {place}{problem.message}"
            program.report(message, problem.fix, warning=True)


def _stand_in_for_departed(
    program: Program, result: Reconciliation, documents: Documents, order: Order
) -> dict[str, Json]:
    departed: dict[str, Json] = {}
    refused = {problem.stack for problem in result.problems if not problem.warning}
    for key in result.departed:
        record = result.lock[key]
        if stack_of(key) in refused:
            continue
        if empty := stand_in(program, key, record, result.stacks):
            _carry_out(record, Current(key, record.state, empty.json, []))
            departed[key] = {"in_use": in_use(documents, site_of(key))}
            documents[stack_of(key)] = empty
        elif record.left:
            departed[key] = {}
    order_deletions(order, result.lock, [key for key in departed if departed[key]])
    return departed


def _removals(document: StackDocument, stack: Current, record: Record) -> list[Json]:
    spoken_for = {*stack.renamed, *(block.get("from") for block in many(stack.document.get("removed")))}
    blocks = {}
    for entry in record.released:
        leaves = entry.release is Release.DELETE and stack.body(entry) is None and entry.address not in spoken_for
        if leaves and entry.kind is Kind.CLAIM and entry.address == entry.resource:
            blocks[entry.address] = stop_if_mounted(document, entry.address, entry.namespace, entry.name)
    return list(filter(None, blocks.values()))


def _override(document: Json, addresses: list[str]) -> Json:
    resources: Json = {}
    for address in addresses:
        type_, _, name = address.partition(".")
        if dig(document, "resource", type_, name, "lifecycle").get("prevent_destroy") is not True:
            resources.setdefault(type_, {})[name] = {"lifecycle": {"prevent_destroy": True}}
    return {"resource": resources} if resources else {}


def _report_out_of_date(program: Program, path: Path, old: Lock, new: Lock) -> None:
    if predates_stacks(old):  # Upgrading the library must not fail anyone's CI.
        old = without_contracts(old)
        new = {key: _as_first_released(record) for key, record in without_contracts(new).items()}
    if changed := [key for key in sorted(old | new) if _text(old, key) != _text(new, key)]:
        program.report(f"{path.name} is out of date for {', '.join(changed)}", f"Synthesize, and commit {path.name}.")


def _as_first_released(record: Record) -> Record:
    holds = [replace(entry, fixed={}) if entry.kind is Kind.PROTECTED else entry for entry in record.holds]
    return replace(record, after=None, holds=[entry for entry in holds if entry.kind is not Kind.GENERATED])


def write_lock(program: Program, lock: Lock | None) -> None:
    """Write what ``reconcile_lock`` returned."""
    try:
        if lock is not None and program.environment.lock:
            file.write(program.environment.lock, lock)
    except file.LockError as error:
        raise SynthError([Problem("", "", error.message, error.fix)]) from None


def _text(lock: Lock, key: str) -> str:
    return file.render({key: lock[key]} if key in lock else {})


def _script(project: Path) -> str:
    """The running script, if it is one of the project's own and not, say, pytest from a virtual environment."""
    script = Path(getattr(sys.modules.get("__main__"), "__file__", None) or project).resolve()
    if (
        script.is_file()
        and script.is_relative_to(project.resolve())
        and "site-packages" not in script.parts
        and script.suffix == ".py"
    ):
        return script.relative_to(project.resolve()).as_posix()
    return ""


def _current(
    program: Program, documents: Documents, rendered: dict[str, Rendered], order: Order, old: Lock
) -> dict[str, Current]:
    """Every stack, ordinary CDKTF ones too, by its key in the lock file."""
    found = [(stack.model.site, name, stack.json) for name, stack in documents.items()]
    for name, ordinary in rendered.items():
        if name not in documents:
            site = next((site for site in program.sites if ordinary.path.startswith(f"{site.path}/")), None)
            found.append((site, name, json.loads(ordinary.file.read_bytes())))
    storing: dict[object, set[str]] = defaultdict(set)
    for stack in documents.values():
        storing[stack.model.site] |= storing_namespaces(stack.objects)
    stacks = {}
    for site, name, document in found:
        key = f"{site.name}/{name}" if site else name
        entries = holdings(document)
        entries += depended_on(document, entries, storing[site], old[key].holds if key in old else ())
        stacks[key] = Current(key, state_in(program, name, document), document, entries, sorted(order.get(name, ())))
    return stacks


def _carry_out(record: Record, stack: Current) -> bool:
    """Edit a stack's document so that Terraform does what its releases say. Returns whether there were any."""
    releases = [entry for entry in (*record.holds, *record.released) if entry.release]
    for entry in releases:
        body = stack.body(entry)
        if body is not None and entry.release is Release.DELETE:
            dig(body, "lifecycle").pop("prevent_destroy", None)
        elif body is None and entry.release is not Release.DELETE and entry.resource not in stack.let_go:
            extend(stack.document, "removed", [{"from": entry.resource, "lifecycle": {"destroy": False}}])
    return bool(releases)
