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
    booted: Stamp
    """When the settings last changed that it takes on only by booting."""
    started: Stamp | None
    """When its VM was last defined. None if no apply ever stops the node."""


def all_blank(disks: Iterable[Stamp]) -> str:
    """An expression that is true if this plan gives each of these nodes a blank boot disk."""
    return f"alltrue([{', '.join(disk.fresh for disk in disks)}])"


def guard_nodes(
    stack: Located, cluster: str, nodes: Sequence[History], *, bootstrapped: Stamp, unguarded_change: str
) -> None:
    """Refuse a plan that would reboot a node or stop several, or leave running nodes with no etcd.

    Nothing depends on the guard, so `homelab clusters` passes it by applying one node at a time with `-target`.
    """
    upgrade = f"Run `homelab clusters upgrade {cluster}`, which takes one node at a time."
    everything_lost = all_blank(history.disk for history in nodes)
    etcd_lost = all_blank(history.disk for history in nodes if history.node.role == "controlplane")
    rebooting = _running_nodes((history, history.booted) for history in nodes)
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
        _unless(f"length({rebooting}) > 0", f'This takes a reboot of ${{join(", ", {rebooting})}}. {upgrade}'),
    ]
    if restarts := [(history, history.started) for history in nodes if history.started]:
        restarting = _running_nodes(restarts)
        stop = f'This would restart ${{join(", ", {restarting})}}'
        roster = Stamp.declare(stack, "roster", {"triggers_replace": sorted(history.node.name for history in nodes)})
        conditions += [
            _unless(f"length({restarting}) > 1", f"{stop} at the same time. {upgrade}"),
            _unless(f"length({restarting}) == 1 && {roster.fresh}", f"{stop} while others join or leave. {upgrade}"),
        ]
    declare(stack, "terraform_data", record.GUARD, {"lifecycle": {"precondition": conditions}}, provider=None)


def _running_nodes(stamps: Iterable[tuple[History, Stamp]]) -> str:
    """An expression for the names of the nodes whose stamp this plan renews, but for new ones and blank ones."""
    names = [f'{stamp.fresh} && {h.joined.old} && {h.disk.old} ? "{h.node.name}" : ""' for h, stamp in stamps]
    return f"compact([{', '.join(names)}])"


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
