"""Judges a change to something that stays in the program: is it harmless, or would it lose data?"""

from __future__ import annotations

import re

from ..errors import Fault
from ..syntax import quantities
from .records import Entry, Kind


def fault(old: Entry, new: Entry) -> Fault | None:
    """What is wrong with going from ``old`` to ``new``, or None."""
    changed = [name for name in sorted(old.fixed | new.fixed) if old.fixed.get(name) != new.fixed.get(name)]
    if old.kind is Kind.PROTECTED:  # A Secret may gain keys.
        changed = [name for name in changed if name in old.fixed]
    if changed:
        edits = " and ".join(f"{name} from {_shown(old, name)} to {_shown(new, name)}" for name in changed)
        if old.kind is Kind.LONGHORN_KEY:
            return Fault(f"{old} changes {edits}, and another key opens none of the volumes", "Undo that.")
        if old.kind is Kind.GENERATED:
            fix = f"Undo that. For a new password on purpose, pass rotation={_rotation(old) + 1}."
            return Fault(f"{old} changes {edits}, which makes a new one, and stored data may need the old one", fix)
        if old.kind is Kind.PROTECTED:
            return Fault(f"{old} changes {edits}, which would lose the old value", "Undo that, and add another key.")
        return Fault(f"{old} changes {edits}, which would replace it", "Undo that, or copy the data to a new one.")
    if old.version and new.version and _numbers(new.version) < _numbers(old.version):
        message = f"{old} go from version {old.version} down to {new.version}, which would regenerate the cluster's PKI"
        return Fault(message, f"Keep the version at {old.version} or above.")
    growth = _growth(old, new)
    if growth < 0:
        message = f"{old} shrinks from {old.size} to {new.size}, which takes deleting it and making a new one"
        return Fault(message, f"Keep the size at {old.size} or above, or copy the data to a new one.")
    if old.kind is Kind.CLAIM and old.size_ignored and not new.size_ignored:
        message = f"the size of {old} is no longer ignored. If it has grown past {new.size}, that would replace it"
        return Fault(message, f"Declare the size that `kubectl -n {old.namespace} get pvc {old.name}` shows.")
    if growth > 0 and not new.size_ignored and (steps := growth_by_hand(old, new)):
        message = f"{old} grows from {old.size} to {new.size}, which Terraform would plan and then fail to do"
        return Fault(message, f"Add its size to lifecycle.ignore_changes. {steps}")
    return None


def is_rotated(old: Entry, new: Entry) -> bool:
    """Whether the program asks for a new password in place of the old one."""
    return old.kind is new.kind is Kind.GENERATED and _rotation(new) > _rotation(old)


def _rotation(entry: Entry) -> int:
    text = entry.fixed.get("rotation", "")
    return int(text) if text.isdecimal() else 0


def growth_by_hand(old: Entry, new: Entry) -> str | None:
    """How to carry out a growth that Terraform cannot. None if it did not grow, or Terraform can."""
    if _growth(old, new) <= 0:
        return None
    if new.kind is Kind.CLAIM_TEMPLATE:
        workload, _, template = new.name.partition("/")
        patch = f'{{"spec":{{"resources":{{"requests":{{"storage":"{new.size}"}}}}}}}}'
        return (
            f"Grow each replica's claim: `kubectl -n {new.namespace} patch pvc {template}-{workload}-0 -p '{patch}'`."
        )
    if new.address.startswith("libvirt_volume."):
        command = f"virsh vol-resize --pool {new.fixed.get('pool')} {new.name} {quantities.parse(new.size)}"
        return f"Shut the VM down, run `{command}`, start it, and grow the file system."
    return None


def _growth(old: Entry, new: Entry) -> int:
    """1, 0 or -1. A size that is an expression cannot be compared, and counts as unchanged."""
    before, after = quantities.parse(old.size), quantities.parse(new.size)
    return 0 if before is None or after is None else (after > before) - (after < before)


def _numbers(version: str) -> list[int]:
    """The major and minor version, which are all that the Talos provider compares."""
    return [int(number) for number in re.findall(r"\d+", version)[:2]]


def _shown(entry: Entry, name: str) -> str:
    return repr(entry.fixed[name]) if name in entry.fixed else "unset"
