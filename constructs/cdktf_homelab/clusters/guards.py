"""What a plan of a cluster's stack refuses, under any command that runs the engine."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..core.component import declare
from ..core.location import Located
from ..machines.pins import pin
from ..model.stack import Block
from ..terraform.documents import Json
from . import record
from .layout import Layout, Node
from .stamps import Stamp
from .versions import USER_VOLUMES


class History(NamedTuple):
    """The stamps of one node."""

    node: Node
    disk: Stamp
    """When it last got a blank boot disk."""
    joined: Stamp
    """When it was first configured."""
    started: Stamp | None
    """When its VM was last defined. None if no apply ever stops the node."""


def all_blank(disks: Iterable[Stamp]) -> str:
    """An expression that is true if this plan gives each of these nodes a blank boot disk."""
    return f"alltrue([{', '.join(disk.fresh for disk in disks)}])"


def guard_nodes(
    stack: Located, cluster: str, nodes: Sequence[History], *, bootstrapped: Stamp, unguarded_change: str
) -> None:
    """Refuse a plan that would stop several nodes, or leave running nodes with no etcd.

    Nothing depends on the guard, so `homelab clusters` passes it by applying one node at a time with `-target`.
    """
    upgrade = f"Run `homelab clusters upgrade {cluster}`, which takes one node at a time."
    everything_lost = all_blank(history.disk for history in nodes)
    etcd_lost = all_blank(history.disk for history in nodes if history.node.role == "controlplane")
    # A node that has lost its disk is down already.
    restarts = [
        f'{h.started.fresh} && {h.joined.old} && {h.disk.old} ? "{h.node.name}" : ""' for h in nodes if h.started
    ]
    restarting = f"compact([{', '.join(restarts)}])"
    conditions = [
        _unless(
            f"{bootstrapped.old} && {etcd_lost} && !{everything_lost}",
            f"This would give every control plane of {cluster} a blank disk, which leaves it with no etcd. "
            f"Run `homelab clusters recover {cluster} --from FILE` with a snapshot.",
        ),
        _unless(
            unguarded_change,
            f"This changes nodes of {cluster}, whose state does not yet show what would restart them. {upgrade}",
        ),
    ]
    if restarts:
        message = f'This would stop ${{join(", ", {restarting})}} at the same time. {upgrade}'
        conditions.append(_unless(f"length({restarting}) > 1", message))
    declare(stack, "terraform_data", record.GUARD, {"lifecycle": {"precondition": conditions}}, provider=None)


def _unless(fault: str, message: str) -> Json:
    return {"condition": f"${{!({fault})}}", "error_message": message}


def pin_cluster(stack: Located, layout: Layout, *, has_data_disks: bool) -> list[Block]:
    """Keep what a running cluster cannot change. States hold these values: never reword them."""
    subject, series = f"The cluster {layout.name}", layout.contract.series
    host = f"on the host {layout.spec.host}" if layout.spec.host else "on the default host"
    pins = [pin(stack, "host", host, subject=subject, fix="Restore 'host', or build a new cluster.")]
    if layout.spec.versions.config:
        pins.append(declare(stack, "terraform_data", record.CONTRACT, {"input": series}, provider=None))
    else:
        fix = "Under 'versions', set 'config' to the first to keep it, or to the second to change it."
        pins.append(pin(stack, record.CONTRACT, series, subject=f"The configuration of {layout.name}", fix=fix))
    if has_data_disks:
        form = "that of Talos v1.10 and later" if layout.contract >= USER_VOLUMES else "that of Talos v1.9 and earlier"
        fix = "The nodes would not find their data. Restore 'config' under 'versions'."
        pins.append(pin(stack, "disk_form", form, subject=f"The form of the data disks of {layout.name}", fix=fix))
    return pins
