"""Compare the clusters that are wanted with their states."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from ...clusters.record import STACK_PREFIX, NodeRecord, Record
from .state import ClusterState
from .upgrades import obstacles, upgrade_steps


@dataclass
class Change:
    """What is to happen to one cluster."""

    name: str
    action: Literal["create", "update", "remove", "unchanged"]
    half_created: bool = False
    """Whether it has resources, but no apply of it has ever finished."""
    details: list[str] = field(default_factory=list)
    steps: list[str] = field(default_factory=list)
    """Commands to run, in order, before the apply."""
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
        return Change(name, "create", half_created, details)
    details = list(_differences(applied, wanted))
    if not details and (applied.description != wanted.description or wanted.document not in (None, applied.document)):
        details.append(f"its configuration changes: `cdktf diff {STACK_PREFIX}{name}` shows how")
    if not state.settled:
        details.append("its last apply did not finish")
    blocked = list(obstacles(applied, wanted))
    steps = [] if blocked else upgrade_steps(applied, wanted)
    return Change(name, "update" if details else "unchanged", False, details, steps, blocked)


def _differences(old: Record, new: Record) -> Iterator[str]:
    for what, was, now in (("Talos", old.talos, new.talos), ("Kubernetes", old.k8s, new.k8s)):
        if was != now:
            yield f"{what} {was} -> {now}"
    # Without the program, the disks and extensions that services bring are unknown.
    fields = [key for key in NodeRecord.model_fields if new.document or key not in ("disks", "extensions")]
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
        value = [f"{name} {size}Gi" for name, size in value.items()]
    return (", ".join(value) or "none") if isinstance(value, list) else str(value)


def as_text(changes: list[Change]) -> str:
    lines = []
    for change in changes:
        lines.append(f"{change.action:<10}{change.name}{' (half-created)' if change.half_created else ''}")
        lines += [f"{'':<12}{detail}" for detail in change.details]
        lines += [f"{'':<12}Cannot apply: {obstacle}" for obstacle in change.obstacles]
        if change.steps:
            lines.append(f"{'':<12}Run these in order, each once the one before has finished, and then apply:")
            lines += [f"{'':<14}{step}" for step in change.steps]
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
            lines += ["", f"Before applying {change.name}, run:", "", "```sh", *change.steps, "```"]
    return "\n".join([*lines, "", "Get a cluster's kubeconfig with `homelab clusters kubeconfig NAME`."])
