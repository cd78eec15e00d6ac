"""Brings back a cluster whose etcd has lost its quorum."""

import contextlib
from pathlib import Path

from ...clusters.problems import ClusterError
from ...clusters.record import Record
from .running import RunningCluster
from .snapshots import Snapshot, default_path
from .stack import ClusterStack
from .talosctl import Member, TalosError


class Recovery:
    """The recovery of one cluster. Making it checks that one is called for, and changes nothing."""

    def __init__(self, cluster: RunningCluster, stack: ClusterStack, applied: Record, project: Path) -> None:
        self._cluster, self._stack, self._applied, self._project = cluster, stack, applied, project
        self._talosctl = cluster.talosctl
        self._refuse_with_quorum()
        pending, wanted = stack.pending(), stack.wanted
        stopping = any(node.name in pending.restarts and self._talosctl.answers(node) for node in cluster.members)
        if stopping or (applied.talos, applied.k8s, [*applied.nodes]) != (wanted.talos, wanted.k8s, [*wanted.nodes]):
            raise ClusterError(
                f"The program changes the versions, the nodes or the VMs of {cluster.name}. "
                "Undo that until the cluster is back: `homelab clusters plan` lists the changes."
            )
        self.lost = list(pending.lost)
        """The nodes that get a new boot disk."""
        self._may_stop = [*pending.lost, *pending.restarts]

    def run(self, snapshot: Snapshot) -> None:
        """Rebuild what is missing, wipe etcd on the other control planes, and start it from the snapshot."""
        cluster, say = self._cluster, self._cluster.progress
        say("[1/5] Rebuild and configure the nodes that are lost")
        self._stack.rebuild(self._may_stop)
        configurations = self._stack.read_state().configurations
        cluster.wait(lambda: self._configure_blank_nodes(configurations))
        # Control planes that could not be reached before may have had a quorum all along.
        self._refuse_with_quorum()

        say("[2/5] Copy etcd's database off the control planes that kept their disks, and wipe it there")
        survivors = [node for node in cluster.control_planes if node.name not in self.lost]
        for node in survivors:
            self._keep_database(node)
        for node in survivors:
            say(f"  wiping {node.name}")
            self._talosctl.wipe(node, "EPHEMERAL")
        cluster.wait(self._etcd_not_waiting)

        say(f"[3/5] Start etcd on {cluster.control_planes[0].name} from the snapshot")
        cluster.wait(lambda: self._bootstrap(snapshot))
        say("[4/5] Wait for the other control planes to join, and for the Nodes")
        cluster.wait_until_whole(volumes=False)
        say("[5/5] Record the result")
        self._stack.configure()
        if not any(self._talosctl.needs_reboot(node, configurations[node.name]) for node in cluster.members):
            self._stack.finish()

    def _refuse_with_quorum(self) -> None:
        if self._cluster.has_quorum():
            raise ClusterError(
                f"etcd of {self._cluster.name} has a quorum, so nothing was restored: that would lose every change "
                "since the snapshot. To replace a dead control plane, run `talosctl etcd remove-member` with its id "
                "from `talosctl etcd members`, and rebuild it. It joins by itself."
            )

    def _configure_blank_nodes(self, configurations: dict[str, str]) -> str:
        """Configure each node that is in maintenance mode. Returns the control planes that are not up yet."""
        missing = []
        for node in self._cluster.members:
            if self._talosctl.answers(node):
                continue
            blank = node._replace(address=self._applied.nodes[node.name].maintenance_address or node.address)
            if self._talosctl.in_maintenance(blank):
                self._cluster.progress(f"  configuring {node.name}")
                self._talosctl.install(blank, configurations[node.name])
            if node.control_plane:
                missing.append(f"{node.name} does not answer")
        return ", ".join(missing)

    def _keep_database(self, node: Member) -> None:
        """It may be newer than the snapshot. A node whose etcd never started has none."""
        folder = default_path(self._project, node.name, suffix="")
        folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        folder.mkdir(mode=0o700)
        with contextlib.suppress(TalosError):
            self._talosctl.copy_database(node, folder)
        if (folder / "db").is_file():
            (folder / "db").chmod(0o600)
            self._cluster.progress(f"  wrote {(folder / 'db').relative_to(self._project)}")
        else:
            folder.rmdir()
            self._cluster.progress(f"  {node.name} gave no database")

    def _etcd_not_waiting(self) -> str:
        late = [node.name for node in self._cluster.control_planes if not self._talosctl.etcd_is_waiting(node)]
        return f"etcd on {', '.join(late)} is not ready to be started" if late else ""

    def _bootstrap(self, snapshot: Snapshot) -> str | None:
        try:
            self._talosctl.recover(self._cluster.control_planes[0], snapshot.path, has_checksum=snapshot.has_checksum)
        except TalosError as error:
            if "FailedPrecondition" in str(error):  # Its clock is not in sync yet.
                return str(error)
            raise
        return None
