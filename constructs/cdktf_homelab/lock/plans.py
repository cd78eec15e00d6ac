"""Reads a Terraform plan for what synth cannot see: a tainted resource, or a live object that differs."""

from __future__ import annotations

import re
import shlex
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from ..environment import lock_path
from ..objects.kinds import PROTECTED_MARK
from ..objects.object import KubeObject, imported_object, owned_object
from ..terraform.documents import Json, Resource, dig, many
from .changes import is_rotated
from .edits import editing, everything, spent
from .file import read
from .holdings import holdings, holdings_of, password_entry
from .records import Entry, Kind, Lock, Record, Release, site_of, stack_of, state_of

_NOTHING = Record(state="")
_PREVENT_DESTROY = {"lifecycle": {"prevent_destroy": True}, "data": None}
_DATA_DISK = re.compile(r".+_data_.+\.qcow2")


@dataclass(frozen=True)
class Loss:
    """A step of a plan that would lose data."""

    address: str
    action: str
    """``delete`` or ``replace``."""
    what: str
    """What holds the data, such as ``the claim wiki/data``."""
    fix: str

    def __str__(self) -> str:
        return f"the plan would {self.action} {self.what} ({self.address})\n    Fix: {self.fix}"


def guarded_changes(project: Path, stack: str, document: Json, plan: Json) -> list[Loss]:
    """The deletions and replacements of what holds data in a plan, less those that the user has released.

    Args:
        project: The project's folder.
        stack: The stack's name.
        document: Its ``cdk.tf.json``.
        plan: The output of ``show -json`` for its plan.
    """
    changes = [change for change in plan.get("resource_changes", []) if _destroys(change)]
    if not changes:
        return []
    path = lock_path(project)
    lock = read(path) if path else {}
    key = _key(lock, project, stack, document)
    record = lock.get(key, _NOTHING)
    declared = [entry for entry in holdings(document) if entry.kind is not Kind.NAMESPACE]
    occupied = {entry.namespace for change in plan["resource_changes"] for entry in _live(change)}
    occupied |= {entry.namespace for other in lock if site_of(other) == site_of(key) for entry in lock[other].holds}
    staying = [change for change in plan["resource_changes"] if not _destroys(change)]
    stores = any(entry.kind not in (Kind.NAMESPACE, Kind.GENERATED) for change in staying for entry in _live(change))
    losses = []
    for change in changes:
        live = [entry for entry in _live(change) if entry.kind is not Kind.NAMESPACE or entry.name in occupied]
        live = [entry for entry in live if entry.kind is not Kind.GENERATED or stores]
        recorded = _at(change, [*record.holds, *record.released])
        if (entries := recorded or _at(change, declared) or live) and not _allowed(change, record):
            action = "replace" if "create" in change["change"]["actions"] else "delete"
            losses.append(Loss(change["address"], action, str(entries[0]), _fix(key, stack, change, recorded)))
    adopted = list(_deleted_though_adopted(changes, document))
    return adopted + [loss for loss in losses if all(loss.address != other.address for other in adopted)]


def released_for_deletion(project: Path, stack: str, document: Json) -> list[Entry]:
    """What may be deleted, in all of the site of a stack. Takes what ``guarded_changes`` takes."""
    path = lock_path(project)
    lock = read(path) if path else {}
    key = _key(lock, project, stack, document)
    neighbours = {other: record for other, record in lock.items() if key and site_of(other) == site_of(key)}
    return [entry for _, entry in everything(neighbours) if entry.release is Release.DELETE]


def _deleted_though_adopted(changes: list[Json], document: Json) -> Iterator[Loss]:
    """Objects that the state lists under an old address too, where deleting that would delete what was adopted."""
    adopted = {}
    for block in many(document.get("import")):
        if live := imported_object(document, block):
            adopted[live.title] = block["to"]
    for change in changes:
        live = owned_object({}, _before(change))
        what = live.title if live else ""
        if adopted.get(what, change["address"]) != change["address"]:
            old = re.sub(r"\[[^]]*\]", "", change["address"])
            yield Loss(change["address"], "delete", f"the {what}", f"Add {old!r} to adopt(..., replaces=[...]).")


def settle(project: Path, stack: str, document: Json, plan: Json) -> None:
    """Retire the releases that a plan has used up, once it has been applied. Takes what ``guarded_changes`` takes."""
    path = lock_path(project)
    if path is None or not path.is_file() or b'"release"' not in path.read_bytes():
        return  # The usual case, which is not worth parsing the file for after each of a thousand stacks.
    with editing(path) as lock:
        if record := lock.get(_key(lock, project, stack, document)):
            created = [change for change in plan.get("resource_changes", []) if "create" in change["change"]["actions"]]
            fresh = [entry for change in created for entry in _at(change, record.holds)]
            record.holds = [replace(entry, release=None) if entry in fresh else entry for entry in record.holds]
            record.released = [entry for entry in record.released if entry not in spent(record)]


def _key(lock: Lock, project: Path, stack: str, document: Json) -> str:
    """The key of a stack's record. Two programs may each have a stack of this name, but not with one state."""
    # The depth of the output folder is not known here, so relative paths are compared without their way up.
    way_up = re.compile(r"(?<=^local:)(\.\./)+")
    state = way_up.sub("", state_of(document, project, project))
    return next((key for key in lock if stack_of(key) == stack and way_up.sub("", lock[key].state) == state), "")


def _destroys(change: Json) -> bool:
    return change.get("mode") == "managed" and "delete" in change["change"]["actions"]


def _at(change: Json, entries: list[Entry]) -> list[Entry]:
    addresses = change["address"], change["address"].partition("[")[0]
    return [entry for entry in entries if entry.address in addresses]


def _before(change: Json) -> Resource:
    return Resource(change["type"], change["name"], change["change"].get("before") or {})


def _live(change: Json) -> Iterator[Entry]:
    """What the state says that a resource holds."""
    resource = _before(change)
    if change.get("mode") != "managed" or not resource.body:
        return
    if resource.type == "random_password":
        yield password_entry(resource.address, resource.body)
    elif PROTECTED_MARK in dig(resource.body, "metadata", "annotations"):
        yield from holdings({"resource": {resource.type: {resource.name: resource.body | _PREVENT_DESTROY}}})
    # In a state, only its name tells a data disk from a disposable libvirt volume.
    elif resource.type != "libvirt_volume" or _DATA_DISK.fullmatch(str(resource.body.get("name"))):
        yield from holdings_of({}, resource)


def _allowed(change: Json, record: Record) -> bool:
    holds = _at(change, record.holds)
    if change["type"] == "random_password" and (after := change["change"].get("after")):
        address = change["address"]
        if is_rotated(password_entry(address, _before(change).body), password_entry(address, after)):
            return not any(entry.kind is Kind.LONGHORN_KEY for entry in holds)
    if holds and all(entry.release is Release.DELETE for entry in holds):
        return True
    released = [entry for entry in _at(change, record.released) if entry.release is Release.DELETE]
    live = list(_live(change))
    return any(not _already_replaced(old, holds, live) for old in released)


def _already_replaced(old: Entry, holds: list[Entry], live: list[Entry]) -> bool:
    """Whether the live object is the successor of a released one, and so is not covered by that release."""
    live = [entry for entry in live if entry.kind is not Kind.GENERATED or old.kind is Kind.GENERATED]
    if live and all(entry.identity != old.identity for entry in live):
        return True
    new = next((entry for entry in holds if entry.identity == old.identity), None)
    now = next((entry for entry in live if entry.identity == old.identity), None)
    if new is None or now is None:
        return False
    before, wanted, actual = (
        {"size": entry.size, "version": entry.version, **entry.fixed} for entry in (old, new, now)
    )
    changed = [name for name in before | wanted if before.get(name) != wanted.get(name)]
    return all(actual.get(name) == wanted.get(name) for name in changed)


def _stateful_set(change: Json) -> KubeObject | None:
    live = owned_object({}, _before(change))
    return live if live and live.kind == "StatefulSet" else None


def _fix(key: str, stack: str, change: Json, recorded: list[Entry]) -> str:
    address = shlex.quote(change["address"])
    if change.get("action_reason") == "replace_because_tainted":
        first = f"It is tainted. If it is healthy, run `tofu untaint {address}` in the stack's output folder."
    elif "create" in change["change"]["actions"] and (live := _stateful_set(change)):
        command = f"kubectl -n {live.namespace} delete statefulset {live.name} --cascade=orphan"
        first = f"Undo the edit. Or, to make it and keep the claims, run `{command}` and deploy again."
    elif paths := change["change"].get("replace_paths"):
        first = f"Make the program match the live {', '.join('.'.join(map(str, path)) for path in paths)}."
    elif "create" in change["change"]["actions"]:
        first = "Undo the change that replaces it."
    else:
        first = f"Declare it again, or stop managing it with `tofu state rm {address}` in the stack's output folder."
    if recorded:
        return f"{first} To lose its data: `homelab lock release {shlex.join([key, recorded[0].address])} --delete`."
    return f"{first} To lose its data, deploy once with `cdktf deploy {stack}`."
