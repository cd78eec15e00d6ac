"""Applies a cluster's stack in parts, for the commands that decide themselves when a node may stop."""

import contextlib
import copy
import json
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ...clusters import record
from ...clusters.problems import ClusterError
from ...clusters.record import Record
from ...lock.plans import guarded_changes, settle
from ...terraform.documents import Json
from ...terraform.folder import DOCUMENT
from ..engine import Engine, Plan, Progress
from ..project import SynthesizedStack
from .state import ClusterState

Edit = Callable[[Json], None]
"""Changes the `resource` section of the stack's document, for one apply."""


@dataclass(frozen=True)
class Pending:
    """What an apply of the whole stack would do to the nodes that exist."""

    restarts: Sequence[str] = ()
    """The nodes whose VM must be stopped for a change."""
    lost: Sequence[str] = ()
    """The nodes that get a blank boot disk."""
    reconfigured: Sequence[str] = ()
    """The nodes that are sent another configuration."""
    lines: Sequence[str] = ()
    """The steps of the plan, in words. Empty if there is nothing to do."""


@dataclass
class ClusterStack:
    """A cluster's stack in a scratch folder, on the cluster's real state."""

    engine: Engine
    project: Path
    stack: SynthesizedStack
    wanted: Record
    read_state: Callable[[], ClusterState]
    progress: Progress

    def pending(self) -> Pending:
        members = self.read_state().member_names
        with self._plan() as plan:
            return self._pending(plan, members)

    def prepare(self, pending: Pending) -> None:
        """Register the new images with the factory, and give a cluster of the first release its stamps."""
        kept = [name for name in self.read_state().member_names if name in self.wanted.nodes]
        kept = [name for name in kept if name not in pending.lost]
        stamps = [record.TRACKED, *map(record.disk, kept)]
        # A configuration that is stamped later than its disk is staged if it needs a reboot.
        stamps += [record.configuration(name) for name in kept if name not in pending.reconfigured]
        self._apply([*self.wanted.schematics, *(f"terraform_data.{name}" for name in stamps)])

    def restart(self, node: str) -> None:
        """Apply the changes to one node's VM, and to nothing else."""
        address = self.wanted.nodes[node].machine

        def let_proxmox_stop_it(resources: Json) -> None:
            type_, _, name = address.partition(".")
            if "reboot_after_update" in resources[type_][name]:
                resources[type_][name]["reboot_after_update"] = True

        self._apply([address], let_proxmox_stop_it, may_stop=[node])

    def rebuild(self, lost: Collection[str]) -> None:
        """Make the nodes that are missing and configure them. Nothing bootstraps etcd, or waits for it."""

        def never_bootstrap(resources: Json) -> None:
            resources["terraform_data"][record.LOST]["input"] = ""

        kept = [name for name in self.read_state().member_names if name in self.wanted.nodes]
        self._apply([self.wanted.nodes[name].configuration for name in kept], never_bootstrap, may_stop=lost)

    def configure(self) -> None:
        """Apply everything but the gates that wait for reboots, which a plain apply would then make again."""

        def drop_gates(resources: Json) -> None:
            notes = resources["terraform_data"]
            # The caller has read the versions back. This gate reads the kubeconfig, which a new API address removes.
            del notes["versions"]["provisioner"]
            for name in _reboot_gates(resources):
                notes[record.APPLIED]["depends_on"].remove(f"terraform_data.{name}")
                del notes[name]
            # Until `finish`, a plain plan then refuses to go near a node that may hold a staged configuration.
            for name in notes:
                if name.startswith(record.BOOTED_PREFIX):
                    notes[name]["triggers_replace"] = "unconfirmed"

        self._apply((), drop_gates)

    def finish(self) -> None:
        """Apply everything, once no node waits for a reboot."""

        def open_gates(resources: Json) -> None:
            for name in _reboot_gates(resources):
                del resources["terraform_data"][name]["provisioner"]

        self._apply((), open_gates)

    def _apply(self, targets: Sequence[str], *edits: Edit, may_stop: Collection[str] = ()) -> None:
        members = self.read_state().member_names
        with self._plan(targets, *edits) as plan:
            if others := [name for name in self._pending(plan, members).restarts if name not in may_stop]:
                raise ClusterError(f"The plan has changed, and would now stop {', '.join(others)}.")
            if plan.raw:
                self.engine.apply(plan, self._relay)
            if not targets:
                settle(self.project, self.stack.name, self.stack.document, plan.raw)

    def _relay(self, line: str) -> None:
        if not line.startswith("terraform_data.") or "Still" in line:
            self.progress(f"  {line}")

    @contextlib.contextmanager
    def _plan(self, targets: Sequence[str] = (), *edits: Edit) -> Iterator[Plan]:
        document = copy.deepcopy(self.stack.document)
        del document["resource"]["terraform_data"][record.GUARD]["lifecycle"]
        for edit in edits:
            edit(document["resource"])
        edited = replace(
            self.stack, configuration={**self.stack.configuration, DOCUMENT: json.dumps(document).encode()}
        )
        with self.engine.plan(edited, targets=targets) as plan:
            if losses := guarded_changes(self.project, self.stack.name, self.stack.document, plan.raw):
                raise ClusterError(plan.redact("\n".join(map(str, losses))))
            yield plan

    def _pending(self, plan: Plan, members: Sequence[str]) -> Pending:
        changes = {item["address"]: item["change"] for item in plan.raw.get("resource_changes", [])}
        changes = {address: change for address, change in changes.items() if change["actions"] != ["no-op"]}
        nodes = {name: self.wanted.nodes[name] for name in members if name in self.wanted.nodes}
        lost = [name for name, node in nodes.items() if "create" in changes.get(node.boot_disk, {}).get("actions", ())]
        restarts = [name for name, node in nodes.items() if name not in lost and _stops(changes.get(node.machine))]
        networks = [change for address, change in changes.items() if address.startswith("libvirt_network.")]
        if restarts and any("delete" in change["actions"] for change in networks):
            raise ClusterError(
                "A change to the cluster's NAT network would cut off all its nodes at once. "
                "Restore 'network', or build a new cluster."
            )
        reconfigured = [name for name, node in nodes.items() if node.configuration in changes]
        lines = [f"{change.action} {change.address}" for change in plan.changes]
        return Pending(restarts, lost, reconfigured, lines)


def _reboot_gates(resources: Json) -> list[str]:
    return [name for name in resources["terraform_data"] if name.startswith(record.REBOOT_PREFIX)]


def _stops(change: Json | None) -> bool:
    """Whether a planned change to a VM takes a restart."""
    if change is None:
        return False
    before, after = change["before"] or {}, change["after"] or {}
    if "reboot_after_update" not in after:
        return True
    # Proxmox changes disks and network cards while the VM runs.
    return any(before.get(key) != after.get(key) for key in ("cpu", "memory", "initialization", "started"))
