"""Compare the clusters that are wanted with their states."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from ...clusters.record import REBOOT_PREFIX, STACK_PREFIX, Record, disk_size
from ...clusters.versions import Version
from .state import ClusterState
from .upgrades import obstacles


@dataclass
class Change:
    """What is to happen to one cluster."""

    name: str
    action: Literal["create", "update", "remove", "unchanged", "test"]
    half_created: bool = False
    """Whether it has resources, but no apply of it has ever finished."""
    details: list[str] = field(default_factory=list)
    steps: list[str] = field(default_factory=list)
    """Commands to run in place of a plain apply."""
    obstacles: list[str] = field(default_factory=list)
    """Why the running cluster cannot become the wanted one."""
    stacks: list[str] = field(default_factory=list)
    """Its stack, and those that come after it."""
    repositories: list[str] = field(default_factory=list)
    """The GitHub repositories that Argo CD on it follows."""


def compare(wanted: Record | None, state: ClusterState) -> Change:
    """Decide what is to happen to a cluster. `wanted` is None for one that has left the file."""
    name, applied = state.name, state.applied
    half_created = bool(state.instances) and applied is None
    if wanted is None:
        left = f"{len(state.instances)} resources" if state.instances else "only its entry in the lock file"
        return Change(name, "remove", half_created, [f"{left} left: run `homelab clusters destroy {name}`"])
    if applied is None:
        details = [f"{len(wanted.nodes)} nodes, Talos {wanted.talos}, Kubernetes {wanted.k8s}"]
        if half_created:
            details.append(f"an apply stopped after {len(state.instances)} resources: apply again, or destroy it")
        return Change(name, "create", half_created, [*details, *_images(wanted, list(wanted.nodes))])
    if not wanted.document and not wanted.contract_requested:  # The program would take it from the lock file.
        wanted = wanted.model_copy(update={"contract": applied.contract})
    details = list(_differences(applied, wanted))
    if not details and (applied.description != wanted.description or wanted.document not in (None, applied.document)):
        details.append(f"its configuration changes: `cdktf diff {STACK_PREFIX}{name}` shows how")
    details += _images(wanted, [node for node in wanted.nodes if node not in applied.nodes])
    gates = {node: state.instances.get(f"terraform_data.{REBOOT_PREFIX}{node}", {}) for node in wanted.nodes}
    waiting = [node for node, gate in gates.items() if gate.get("status") == "tainted"]
    if waiting:
        details.append(f"waiting for a reboot: {', '.join(waiting)}")
    elif not state.settled:
        details.append("its last apply did not finish")
    blocked = [*obstacles(applied, wanted), *_resized_disks(wanted, state)]
    steps = [f"homelab clusters upgrade {name}"] if not blocked and (waiting or _restarts(applied, wanted)) else []
    return Change(name, "update" if details else "unchanged", False, details, steps, blocked)


def _images(wanted: Record, new_nodes: list[str]) -> Iterator[str]:
    for name in new_nodes:
        if address := wanted.nodes[name].maintenance_address:
            iso = wanted.schematic(name).iso(Version.parse(wanted.talos))
            yield f"boot {name} from {iso}, and see that it is at {address}"


def _resized_disks(wanted: Record, state: ClusterState) -> Iterator[str]:
    for name, node in wanted.nodes.items():
        for disk, size in node.disks.items():
            if (was := state.pinned(disk_size(name, disk))) not in (None, f"{size}Gi"):
                yield (
                    f"libvirt's provider cannot resize the disk {disk} of {name} from {was} to {size}Gi. "
                    f"`cdktf diff {STACK_PREFIX}{wanted.name}` prints the commands that grow it."
                )


def _restarts(old: Record, new: Record) -> bool:
    """Whether nodes must restart for other versions, extensions or hardware."""
    if (old.talos, old.k8s, old.contract) != (new.talos, new.k8s, new.contract):
        return True
    for name in old.nodes.keys() & new.nodes.keys():
        was, now = old.nodes[name], new.nodes[name]
        if (was.cpu_cores, was.memory) != (now.cpu_cores, now.memory):
            return True
        if new.document and (was.extensions != now.extensions or was.disks.keys() != now.disks.keys()):
            return True
    return False


def _differences(old: Record, new: Record) -> Iterator[str]:
    for what, was, now in (("Talos", old.talos, new.talos), ("Kubernetes", old.k8s, new.k8s)):
        if was != now:
            yield f"{what} {was} -> {now}"
    if old.contract != new.contract:
        yield f"form of configuration {old.contract} -> {new.contract}"
    # Without the program, the disks and extensions that services bring are unknown.
    fields = ["role", "address", "cpu_cores", "memory", "disk_size", *(["disks", "extensions"] if new.document else [])]
    for name, node in new.nodes.items():
        if name not in old.nodes:
            yield f"add {name} at {node.address}"
            continue
        for key in fields:
            if (was := getattr(old.nodes[name], key)) != (now := getattr(node, key)):
                yield f"{name}: {key} {_words(was)} -> {_words(now)}"
    for name in reversed(old.nodes):
        if name not in new.nodes:
            disks = f", with its disks {', '.join(old.nodes[name].disks)}" if old.nodes[name].disks else ""
            yield f"drain, reset and remove {name}{disks}"


def _words(value: object) -> str:
    if isinstance(value, dict):
        value = [f"{name} {size}Gi" if size else name for name, size in value.items()]
    return (", ".join(value) or "none") if isinstance(value, list) else str(value)


def as_text(changes: list[Change]) -> str:
    lines = []
    for change in changes:
        lines.append(f"{change.action:<10}{change.name}{' (half-created)' if change.half_created else ''}")
        lines += [f"{'':<12}{detail}" for detail in change.details]
        lines += [f"{'':<12}Cannot apply: {obstacle}" for obstacle in change.obstacles]
        lines += [f"{'':<12}To take one node at a time, run: {step}" for step in change.steps]
    return "\n".join(lines) or "No clusters."


def as_markdown(changes: list[Change]) -> str:
    """The plan for a job summary."""
    lines = ["### Clusters", "", "| Cluster | Action | Details | Repository |", "| --- | --- | --- | --- |"]
    for change in changes:
        action = f"**{change.action}**" if change.action == "remove" else change.action
        details = "<br>".join([*change.details, *(f"**Cannot apply:** {text}" for text in change.obstacles)])
        links = ", ".join(f"[{name}](https://github.com/{name})" for name in change.repositories)
        if change.half_created:
            action += " (half-created)"
        lines.append(f"| {change.name} | {action} | {details} | {links} |")
    for change in changes:
        if change.steps:
            lines += ["", f"To change {change.name} one node at a time, run:", "", "```sh", *change.steps, "```"]
    return "\n".join([*lines, "", "Get a cluster's kubeconfig with `homelab clusters kubeconfig NAME`."])
