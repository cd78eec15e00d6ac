"""Stacks that have left the program. Each is named until it has been deleted or let go."""

from __future__ import annotations

import shlex

from ..lock.reconcile import Current
from ..lock.records import MOVED_FROM, Lock, Record, Release, site_of, stack_of, state_of
from ..model.document import Documents, StackDocument
from ..model.program import Program
from ..objects.object import imported_object
from ..terraform.documents import Json, many
from .assemble import assemble
from .order import Order


def state_in(program: Program, name: str, document: Json) -> str:
    """A stack's state, as the lock file names it."""
    return state_of(document, program.environment.outdir / "stacks" / name, program.environment.project)


def stand_in(program: Program, key: str, record: Record, stacks: dict[str, Current]) -> StackDocument | None:
    """An empty stack, whose deploy deletes what a departed one held, if that is asked for. If not, name it."""
    name, quoted = stack_of(key), shlex.quote(key)
    released = not record.unasked and any(entry.release is Release.DELETE for entry in record.released)
    if not (released or record.left):
        return None
    empty = _empty_stack(program, key, record, stacks)
    if empty and program.environment.prune:
        return empty
    let_go = f"To leave it running, unmanaged: `homelab lock release {quoted} --keep`."
    if released and _has_lost_objects(program, key, record, stacks):
        message = "the stack has left the program, and deleting what it still holds would delete what moved out of it"
        fix = (
            "Run `homelab up --prune`, which spares that. "
            f"Or keep it for one deploy, empty: AppStack(site, {name!r}, create_namespace=False). "
            f"Or delete nothing: `homelab lock forget {quoted}`."
        )
        program.report(message, fix, stack=name)
    elif released and empty:
        message = f"the stack {key!r} has left the program, and is released for deletion: the next deploy deletes it"
        program.report(message, f"After `cdktf deploy`, run `homelab lock prune {quoted}`.", warning=True)
        return empty
    elif released:
        message = (
            f"the stack {key!r} is released for deletion, but without its providers and backend nothing can delete it"
        )
        fix = f"Put it back and run `cdktf destroy {name}`. When that is done: `homelab lock prune {quoted}`."
        program.report(message, fix, warning=True)
    else:
        delete = "To delete it: `homelab up --prune`."
        if not empty:
            delete = (
                f"Only its code knows its providers and backend, so to delete it, first run `cdktf destroy {name}`."
            )
        message = f"the stack {key!r} has left the program, and whatever it deployed is still there"
        program.report(message, f"{delete} {let_go}", warning=True)
    return None


def _empty_stack(program: Program, key: str, record: Record, stacks: dict[str, Current]) -> StackDocument | None:
    name = stack_of(key)
    site = next((site for site in program.sites if site.name == site_of(key)), None)
    if site is None or any(stack_of(other) == name for other in stacks):
        return None
    model = program.new_stack(name, f"{site.path}/{name}", site)
    model.offer_cluster(site)
    empty = assemble(program, model)
    return empty if state_in(program, name, empty.json) == record.state else None


def _has_lost_objects(program: Program, key: str, record: Record, stacks: dict[str, Current]) -> bool:
    """Whether other stacks may have taken over objects that the state of a departed one still lists."""
    if all(site.name != site_of(key) for site in program.sites):
        return False
    if any(entry.release is Release.MOVED for entry in record.released):
        return True
    namespaces = {entry.namespace for entry in record.released} - {""}
    for stack in stacks.values():
        if site_of(stack.key) != site_of(key):
            continue
        for block in many(stack.document.get("import")):
            live = imported_object(stack.document, block)
            if block.get("//") == MOVED_FROM + stack_of(key) or (live and live.namespace in namespaces):
                return True
    return False


def order_deletions(order: Order, lock: Lock, keys: list[str]) -> None:
    """Have each of the stand-ins wait for those that were deployed after it."""
    for key in keys:
        later = [stack_of(other) for other in keys if stack_of(key) in (lock[other].after or ())]
        order[stack_of(key)] = {name: ["it is deleted first"] for name in later}


def in_use(documents: Documents, site: str) -> list[tuple[str, str, str, str]]:
    """The identities of a site's objects and of the namespaces that they are in. No departed stack may delete one."""
    found = set()
    for stack in documents.values():
        if stack.model.site and stack.model.site.name == site:
            namespaces = {stack.model.namespace, *(thing.namespace for thing in stack.touched)}
            found |= {("", "Namespace", "", namespace) for namespace in namespaces if namespace}
            found |= {thing.identity for thing in stack.objects}
    return sorted(found)
