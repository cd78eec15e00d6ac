"""Finds a bootstrap that reached its node and missed the state. The provider would retry it until it gave up."""

from typing import Any

from ... import toolchain
from ..engine import Plan
from .talosctl import Member, Talosctl, private_file, talosconfig_of

_BOOTSTRAP = "talos_machine_bootstrap"


def unrecorded_bootstraps(plan: Plan) -> list[str]:
    """The addresses of the bootstraps that a plan creates although etcd already runs on their node."""
    found = []
    for item in plan.raw.get("resource_changes", []):
        if item["type"] != _BOOTSTRAP or item["change"]["actions"] != ["create"]:
            continue
        after = item["change"]["after"]
        # In a cluster's first plan the keys are not known yet, and no node can have them.
        if (after.get("client_configuration") or {}).get("client_key") and _etcd_runs(after):
            found.append(item["address"])
    return found


def _etcd_runs(bootstrap: dict[str, Any]) -> bool:
    with private_file(talosconfig_of(bootstrap["client_configuration"])) as talosconfig:
        node = Member(bootstrap["node"], bootstrap["node"], control_plane=True)
        return Talosctl(toolchain.program("talosctl"), talosconfig, timeout=0).has_etcd_leader(node)
