"""The lock file's part in synth: refuse what would lose data, and carry out what has been released."""

from __future__ import annotations

import json
import shlex
import sys
from functools import cache
from pathlib import Path

from ..errors import Problem, SynthError
from ..lock import file
from ..lock.holdings import holdings
from ..lock.reconcile import Current, Reconciliation
from ..lock.records import MOVED_FROM, Lock, Record, Release, site_of, stack_of, state_of
from ..model.document import Documents, Rendered, StackDocument
from ..model.program import Program
from ..objects.object import imported_object
from ..terraform.documents import Json, dig, extend, many
from .assemble import assemble
from .claims import allow_replacement


def reconcile_lock(program: Program, documents: Documents, rendered: dict[str, Rendered]) -> Lock | None:
    """Report the edits that would lose data, and carry out releases. Returns the new lock file, if it changes."""
    path, project = program.environment.lock, program.environment.project
    if path is None or not all(stack.file.exists() for stack in rendered.values()):
        return None  # A stack that failed to render would look as if it had lost its resources.
    try:
        old = file.read(path)
    except file.LockError as error:
        program.report(error.message, error.fix)
        return None
    stacks = _current(program, documents, rendered)
    exists = cache(lambda script: bool(script) and (project / script).is_file())
    result = Reconciliation(old, stacks, {site.name for site in program.sites}, _script(project), exists)
    result.run()
    program.problems += result.problems
    for key, stack in stacks.items():
        if _carry_out(result.lock[key], stack) and (name := stack_of(key)) not in documents:
            rendered[name].file.write_text(json.dumps(stack.document, indent=2, sort_keys=True), encoding="utf-8")
    for key in stacks:
        for entry in result.lock[key].released:
            if entry.release is Release.DELETE and stack_of(key) in documents:
                allow_replacement(documents[stack_of(key)], entry.resource)
    for key in result.departed:
        deletes = any(entry.release is Release.DELETE for entry in result.lock[key].released)
        if deletes and (empty := _empty_stack(program, key, result.lock[key], stacks)):
            documents[stack_of(key)] = empty
    if file.render(result.lock) == file.render(old):
        return None
    if program.environment.check_lock and all(problem.warning for problem in result.problems):
        changed = [key for key in sorted(old | result.lock) if _text(old, key) != _text(result.lock, key)]
        program.report(f"{path.name} is out of date for {', '.join(changed)}", f"Synthesize, and commit {path.name}.")
    return result.lock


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


def _current(program: Program, documents: Documents, rendered: dict[str, Rendered]) -> dict[str, Current]:
    """Every stack, ordinary CDKTF ones too, by its key in the lock file."""
    found = [(stack.model.site, name, stack.json) for name, stack in documents.items()]
    for name, ordinary in rendered.items():
        if name not in documents:
            site = next((site for site in program.sites if ordinary.path.startswith(f"{site.path}/")), None)
            found.append((site, name, json.loads(ordinary.file.read_bytes())))
    stacks = {}
    for site, name, document in found:
        key = f"{site.name}/{name}" if site else name
        stacks[key] = Current(key, _state(program, name, document), document, holdings(document))
    return stacks


def _state(program: Program, name: str, document: Json) -> str:
    return state_of(document, program.environment.outdir / "stacks" / name, program.environment.project)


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


def _lost_objects_to(key: str, record: Record, stack: Current) -> bool:
    """Whether a stack may have taken over objects that the state of a departed one still lists."""
    namespaces = {entry.namespace for entry in record.released} - {""}
    for block in many(stack.document.get("import")):
        live = imported_object(stack.document, block)
        if block.get("//") == MOVED_FROM + stack_of(key) or (live and live.namespace in namespaces):
            return True
    return False


def _empty_stack(program: Program, key: str, record: Record, stacks: dict[str, Current]) -> StackDocument | None:
    """Stand in for a stack that has left the program with an empty one, whose deploy deletes what it held."""
    name = stack_of(key)
    site = next((site for site in program.sites if site.name == site_of(key)), None)
    neighbours = (stack for stack in stacks.values() if site_of(stack.key) == site_of(key))
    moved = any(entry.release is Release.MOVED for entry in record.released)
    if site and (moved or any(_lost_objects_to(key, record, stack) for stack in neighbours)):
        message = "the stack has left the program, and deleting what it still holds would delete what moved out of it"
        fix = (
            f"Keep it for one deploy, empty: AppStack(site, {name!r}, create_namespace=False). "
            f"Or delete nothing: `homelab lock forget {shlex.quote(key)}`."
        )
        program.report(message, fix, stack=name)
        return None
    if site and all(stack_of(other) != name for other in stacks):
        model = program.new_stack(name, f"{site.path}/{name}", site)
        model.offer_cluster(site)
        empty = assemble(program, model)
        if _state(program, name, empty.json) == record.state:  # If not, it had a backend that only its code knew.
            _carry_out(record, Current(key, record.state, empty.json, []))
            return empty
    message = f"the stack {key!r} is released for deletion, but without its providers and backend nothing can delete it"
    fix = f"Put it back and run `cdktf destroy {name}`. When that is done: `homelab lock prune {shlex.quote(key)}`."
    program.report(message, fix, warning=True)
    return None
