"""Which nodes hold Longhorn's replicas, and how they are marked for it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ..core.component import declare, depend, report
from ..syntax.names import DNS_SUBDOMAIN, LABEL_NAME
from ..syntax.taints import Taint
from ..terraform.providers import KUBERNETES
from ..terraform.templates import literal_tree
from .nodes import NodeHost, NodeNeeds, NodeStorage, StorageDisk
from .service import HelmService

Nodes = Mapping[str, Sequence[StorageDisk]]

_EXTENSIONS = ("siderolabs/iscsi-tools", "siderolabs/util-linux-tools")


def prepare_nodes(longhorn: HelmService, nodes: Nodes | None, taints: Sequence[str]) -> None:
    """Have the storage nodes labelled and their disks tagged before the release starts."""
    if isinstance(cluster := longhorn._site.cluster, NodeHost):
        cluster._require(NodeNeeds(service=longhorn.name, extensions=_EXTENSIONS, storage=NodeStorage()))
        _check_tolerated(longhorn, cluster, [Taint.parse(taint) for taint in taints])
        if nodes is not None:
            fix = "Remove nodes=, and give the cluster's worker pools data disks."
            report(longhorn, "it is given nodes, but the site's cluster configures its own", fix)
    elif nodes is None:
        message = "it does not know the storage nodes, so nothing labels them or tags their disks"
        fix = "Pass nodes={'node-1': [StorageDisk(path=...)]}. Until they are marked, no volume can be placed."
        report(longhorn, message, fix, warning=True)
    else:
        for name, disks in nodes.items():
            _check_node(longhorn, name, disks)
            _mark_node(longhorn, name, disks)


def _check_tolerated(longhorn: HelmService, cluster: NodeHost, tolerated: Sequence[Taint]) -> None:
    """Longhorn does not run on a node whose taint it does not tolerate, so that node's disks would hold nothing."""
    barred: dict[Taint, list[str]] = {}
    taints = cluster._taints()
    for node in cluster._storage_nodes() or ():
        for taint in map(Taint.parse, taints[node]):
            if taint.effect != "PreferNoSchedule" and not any(known.covers(taint) for known in tolerated):
                barred.setdefault(taint, []).append(node)
    for taint, nodes in barred.items():
        message = f"the taint {str(taint)!r} keeps it off {', '.join(nodes)}, whose disks are to hold replicas"
        report(longhorn, message, f"Add {str(taint)!r} to taints=.")


def _mark_node(longhorn: HelmService, name: str, disks: Sequence[StorageDisk]) -> None:
    storage = NodeStorage()
    for part, marks in (("labels", dict(storage.labels)), ("annotations", storage.annotations(disks))):
        node = {"api_version": "v1", "kind": "Node", "metadata": {"name": name}}
        # Each part has a field manager of its own, or applying one would remove the other.
        body = literal_tree({**node, part: marks, "field_manager": f"longhorn-{part}", "force": True})
        block = declare(longhorn.stack, f"kubernetes_{part}", name, body, provider=KUBERNETES)
        depend(longhorn.release._block, [block])


def _check_node(longhorn: HelmService, name: str, disks: Sequence[StorageDisk]) -> None:
    if fault := DNS_SUBDOMAIN.fault(name):
        report(longhorn, f"the node name {fault.message}", fault.fix)
    if not disks:
        report(longhorn, f"the node {name!r} has no disks", "List at least one, or leave the node out.")
    paths = [disk.path.rstrip("/") for disk in disks]
    for disk, path in zip(disks, paths, strict=True):
        if not disk.path.startswith("/") or paths.count(path) > 1:
            fix = "Give each disk the absolute path of its own mount."
            report(longhorn, f"the node {name!r} has the disk path {disk.path!r}", fix)
        for fault in filter(None, map(LABEL_NAME.fault, disk.tags)):
            report(longhorn, f"the disk tag {fault.message}", fault.fix)


def nodes_with(longhorn: HelmService, nodes: Nodes | None, tag: str | None) -> list[str] | None:
    """The storage nodes that have a disk with ``tag``, or with any. None if the nodes are not known."""
    cluster = longhorn._site.cluster
    known = cluster._storage_nodes() if isinstance(cluster, NodeHost) else nodes
    if known is None:
        return None
    return [name for name, disks in known.items() if any(tag is None or tag in disk.tags for disk in disks)]
