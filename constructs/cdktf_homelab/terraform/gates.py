"""The names of gates: ``terraform_data`` that synth puts around a resource. It is nothing on the cluster."""

from __future__ import annotations

import re
from enum import StrEnum

from .documents import Json

HELPER = "terraform_data.edits"
"""What the address of each helper of ``passes/edits/`` starts with. Like a gate, it is nothing on the cluster."""
UNTOUCHED = "HOMELAB_UNTOUCHED"
"""From ``homelab up``: the gates that pass at once, since the apply leaves their resources as they are."""
PYTHON = "HOMELAB_PYTHON"
"""From ``homelab up``: the Python in which gates run."""
WAITING = "Waiting for "
"""Starts each line of a gate's output that tells of progress."""
WAIT_FLAGS = {
    "Deployment": "wait_for_rollout",
    "StatefulSet": "wait_for_rollout",
    "DaemonSet": "wait_for_rollout",
    "Job": "wait_for_completion",
    "Service": "wait_for_load_balancer",
    "HelmRelease": "wait",
}
"""By kind, the argument that makes a provider wait. Each is true by default."""


class Gate(StrEnum):
    ROLLOUT = "rollout"
    """Exists once the last change of a workload or release has been seen to run."""
    CLAIM = "claim"
    """Exists once a release's name has been found free, or ours."""
    EDIT = "edit"
    """Holds the time of the last edit of a release."""

    def name_for(self, address: str) -> str:
        return f"homelab-{self}--{address.replace('.', '--')}"

    def address_for(self, address: str) -> str:
        """The address of this gate of the resource at ``address``."""
        return f"terraform_data.{self.name_for(address)}"


_GATE = re.compile(rf"terraform_data\.homelab-(?:{'|'.join(Gate)})--(\w+)--(.+)")


def is_gate(address: str) -> bool:
    return _GATE.fullmatch(address) is not None


def behind(address: str) -> str:
    """The address of the resource that a gate belongs to. Any other address stays as it is."""
    return _GATE.sub(r"\1.\2", address)


def is_bookkeeping(item: Json) -> bool:
    """Whether an entry of a plan's ``resource_changes`` is a gate's or a helper's, or only hands a wait to a gate."""
    if item["address"].startswith(HELPER):
        return True
    change = item["change"]
    if change["actions"] != ["update"] or "importing" in change or "previous_address" in item:
        return is_gate(item["address"])
    changed = {name for name, value in change["after"].items() if _filled(change["before"].get(name)) != _filled(value)}
    return is_gate(item["address"]) or changed in ({"wait_for_rollout"}, {"wait_for_completion"})


def _filled(value: object) -> object:
    """A value without its empty parts, which a provider spells now as null and now as an empty collection."""
    if isinstance(value, dict):
        return {key: part for key, item in value.items() if (part := _filled(item)) is not None} or None
    if isinstance(value, list):
        return [_filled(item) for item in value] or None
    return value
