"""The lock file's part in synth: refuse what would lose data, and carry out what has been released."""

from __future__ import annotations

import json
import os
import shlex
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path

from .. import environment
from ..bridge.render import Rendered
from ..core.site import offer_cluster
from ..core.stack import Stack
from ..errors import Problem, SynthError
from ..lock import file
from ..lock.holdings import holdings
from ..lock.reconcile import Current, Reconciliation
from ..lock.records import MOVED_FROM, Lock, Record, Release, site_of, stack_of, state_of
from ..model.program import Program
from ..objects.object import imported_object
from ..terraform.documents import Json, dig, extend, many
from .assemble import assemble


def enforce(program: Program, rendered: dict[str, Rendered]) -> Callable[[], None]:
    """Report the edits that would lose data. Returns what writes the lock file, to call if synth succeeds."""
    path = file.lock_path(program.folder)
    files = {name: stack.folder / "cdk.tf.json" for name, stack in rendered.items()}
    if path is None or not all(found.exists() for found in files.values()):
        return _nothing  # A stack that failed to render would look as if it had lost its resources.
    try:
        old = file.read(path)
    except file.LockError as error:
        program.problems.append(Problem("", "", error.message, error.fix))
        return _nothing
    stacks = _current(program, rendered)
    exists = cache(lambda script: bool(script) and (program.folder / script).is_file())
    result = Reconciliation(old, stacks, {site.name for site in program.sites}, _script(program.folder), exists)
    result.run()
    program.problems += result.problems
    for key, stack in stacks.items():
        if _carry_out(result.lock[key], stack) and (name := stack_of(key)) not in program.drafts:
            files[name].write_text(json.dumps(stack.document, indent=2, sort_keys=True), encoding="utf-8")
    for key in result.departed:
        if any(entry.release is Release.DELETE for entry in result.lock[key].released):
            _empty_out(program, key, result.lock[key], stacks)
    if file.render(result.lock) == file.render(old):
        return _nothing
    if os.environ.get(environment.LOCK_CHECK) and not any(not problem.warning for problem in result.problems):
        changed = [key for key in sorted(old | result.lock) if _text(old, key) != _text(result.lock, key)]
        message = f"{path.name} is out of date for {', '.join(changed)}"
        program.problems.append(Problem("", "", message, f"Synthesize, and commit {path.name}."))
    return lambda: _write(path, result.lock)


def _nothing() -> None:
    """Leave the lock file as it is."""


def _write(path: Path, lock: Lock) -> None:
    try:
        file.write(path, lock)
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


def _current(program: Program, rendered: dict[str, Rendered]) -> dict[str, Current]:
    """Every stack, ordinary CDKTF ones too, by its key in the lock file."""
    found = [(draft.site and draft.site.name, name, draft.document) for name, draft in program.drafts.items()]
    for name, stack in rendered.items():
        if name not in program.drafts:
            inside = (
                site.name for site in program.sites if stack.entry["constructPath"].startswith(f"{site.place.path}/")
            )
            found.append((next(inside, None), name, json.loads((stack.folder / "cdk.tf.json").read_bytes())))
    stacks = {}
    for site, name, document in found:
        key = f"{site}/{name}" if site else name
        stacks[key] = Current(key, _state(program, name, document), document, holdings(document))
    return stacks


def _state(program: Program, name: str, document: Json) -> str:
    return state_of(document, program.outdir / "stacks" / name, program.folder)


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


def _empty_out(program: Program, key: str, record: Record, stacks: dict[str, Current]) -> None:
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
        program.problems.append(Problem(name, "", message, fix))
        return
    if site and all(stack_of(other) != name for other in stacks):
        draft = Stack(site.place.construct, name)._draft
        offer_cluster(draft, site)
        document = assemble(draft)
        if _state(program, name, document) == record.state:
            _carry_out(record, Current(key, record.state, document, []))
            return
        del program.drafts[name]  # It had a backend of its own, which only the program knew.
    message = f"the stack {key!r} is released for deletion, but without its providers and backend nothing can delete it"
    fix = f"Put it back and run `cdktf destroy {name}`. When that is done: `homelab lock prune {shlex.quote(key)}`."
    program.problems.append(Problem("", "", message, fix, warning=True))
