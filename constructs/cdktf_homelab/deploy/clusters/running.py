"""A cluster that runs: its nodes, and the wait for it to be whole."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from ...clusters.problems import ClusterError
from ...clusters.versions import Version
from ..api import ClusterApi
from ..api_errors import ApiError
from ..engine import Progress
from .talosctl import Member, Talosctl, TalosError

PAUSE_SECONDS = 5.0
_HEALTH_SECONDS = 30
"""The length of one try of `talosctl health`. Between tries, the user is told what is awaited."""


@dataclass
class RunningCluster:
    name: str
    members: list[Member]
    """Control planes first."""
    talosctl: Talosctl
    kubeconfig: Path
    progress: Progress

    @property
    def control_planes(self) -> list[Member]:
        return [node for node in self.members if node.control_plane]

    def kubelets(self) -> dict[str, Version]:
        """The version of Kubernetes on each node that has registered."""
        names = {node.name for node in self.members}
        versions = {}
        for node in self._api.list("Node"):
            reported = node.get("status", {}).get("nodeInfo", {}).get("kubeletVersion")
            if reported and node["metadata"]["name"] in names:
                versions[node["metadata"]["name"]] = Version.parse(reported.partition("-")[0])
        return versions

    def has_quorum(self) -> bool:
        """Whether etcd works, by the word of any control plane or of the Kubernetes API."""
        if any(map(self.talosctl.has_etcd_leader, self.control_planes)):
            return True
        try:
            self._api.list("Namespace", only_metadata=True)
        except (ApiError, TalosError):
            return False
        return True

    def wait_until_whole(self, *, volumes: bool = True) -> None:
        """Wait until the cluster can spare a node: etcd is complete, the Nodes are Ready, and volumes are whole."""
        self.wait(lambda: self._trouble(volumes))

    def wait(self, trouble: Callable[[], str | None]) -> None:
        """Wait until `trouble` finds nothing to name."""
        deadline, told = time.monotonic() + self.talosctl.timeout, None
        while found := trouble():
            if time.monotonic() >= deadline:
                raise ClusterError(f"Gave up waiting after {self.talosctl.timeout} seconds: {found}.")
            if found != told:
                self.progress(f"  waiting: {found}")
            told = found
            time.sleep(PAUSE_SECONDS)

    @property
    def _api(self) -> ClusterApi:
        if not self.kubeconfig.exists():  # An apply that replaces it has failed halfway.
            self.talosctl.kubeconfig(self.control_planes[0], self.kubeconfig)
        return ClusterApi(self.kubeconfig)  # Anew each time, since an apply may change the API's address.

    def _trouble(self, volumes: bool) -> str | None:
        try:
            self.talosctl.wait_for_health(self.members, min(_HEALTH_SECONDS, self.talosctl.timeout))
            return "; ".join([*self._unready_nodes(), *(self._degraded_volumes() if volumes else ())])
        except (TalosError, ApiError) as error:
            return str(error).rstrip(".")

    def _unready_nodes(self) -> Iterator[str]:
        """Talos 1.13 leaves this out of its own checks when the CNI is not its own."""
        found = {node["metadata"]["name"]: node for node in self._api.list("Node")}
        for member in self.members:
            conditions = found.get(member.name, {}).get("status", {}).get("conditions", [])
            if not any((condition["type"], condition["status"]) == ("Ready", "True") for condition in conditions):
                yield f"the Node {member.name} is not Ready"

    def _degraded_volumes(self) -> Iterator[str]:
        for volume in self._api.list("Volume", api_version="longhorn.io/v1beta2"):
            status = volume.get("status", {})
            # Longhorn neither judges nor rebuilds a volume that is detached.
            if status.get("state") in ("attached", "attaching") and status.get("robustness") != "healthy":
                yield f"the Longhorn volume {volume['metadata']['name']} is {status.get('robustness') or 'unknown'}"
