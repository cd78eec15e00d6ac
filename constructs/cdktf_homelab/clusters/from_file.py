"""The clusters of a YAML file, as stacks."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping
from pathlib import Path

from constructs import Construct

from ..core.arguments import checked
from ..core.component import Component, report
from ..core.stack import Stack
from ..errors import SynthError, did_you_mean
from ..model.backends import Backend
from ..model.program import Participant
from . import record
from .cluster import TalosCluster
from .etcd_snapshots import EtcdSnapshots
from .factory import PUBLIC_FACTORY
from .file import CLUSTERS_FILE, TEST_CLUSTER, TEST_FILE, load_clusters
from .hosts import LibvirtNodes, ProxmoxNodes
from .layout import Layout
from .problems import ClustersFileError


class Clusters(Component, Participant):
    """A ``TalosCluster`` for each entry of a clusters file. Index it by name, or loop over it.

    A file that is empty or has a problem stops synth. With ``HOMELAB_PULL_REQUEST`` set to a number, the test cluster
    in ``test-cluster.yaml`` beside the file is added.

    Args:
        scope: The cdktf app.
        file: The clusters file. A relative path starts at the working folder.
        host: Where the nodes of a cluster with no ``host`` key run. Defaults to libvirt on this machine.
        hosts: The hosts that a cluster's ``host`` key may name.
        policy: The file with the site's caps. Defaults to ``clusters.policy.yaml`` beside the file, if it is there.
        image_factory: The URL of the image factory.
        timeout: Seconds to wait for a cluster's nodes after a change.
        backend: Where the clusters' states are kept. Defaults to ``state/cluster-<name>.tfstate``.
        etcd_snapshots: Where each cluster but a test cluster uploads encrypted snapshots of etcd on a schedule.
    """

    @checked
    def __init__(
        self,
        scope: Construct,
        file: str | Path = CLUSTERS_FILE,
        *,
        host: LibvirtNodes | ProxmoxNodes | None = None,
        hosts: Mapping[str, LibvirtNodes | ProxmoxNodes] | None = None,
        policy: str | Path | None = None,
        image_factory: str = PUBLIC_FACTORY,
        timeout: int = 1200,
        backend: Backend | None = None,
        etcd_snapshots: EtcdSnapshots | None = None,
    ) -> None:
        super().__init__(scope, "clusters")
        self._file, hosts = Path(file), hosts or {}
        self._clusters: dict[str, TalosCluster] = {}
        for name, layout in self._load(Path(policy) if policy else None).items():
            named = layout.spec.host
            if named and named not in hosts:
                fix = did_you_mean(named, sorted(hosts)) if hosts else "Pass hosts={name: ...} to Clusters."
                report(self, f"{self._file.name}: {name}.host: the program has no host {named!r}", fix)
            where = hosts.get(named or "", host)
            snapshots = None if TEST_CLUSTER.fullmatch(name) else etcd_snapshots
            self._clusters[name] = TalosCluster._from_file(
                self, layout, where, image_factory, timeout, backend, snapshots
            )
        self._backend = backend
        self._location.program.participants.append(self)

    def __getitem__(self, name: str) -> TalosCluster:
        if name not in self._clusters:
            fix = did_you_mean(str(name), sorted(self._clusters)) if self._clusters else "Remove what uses it."
            report(self, f"{self._file.name} has no cluster {name!r}", fix)
            raise SynthError(self._location.program.problems)
        return self._clusters[name]

    def __iter__(self) -> Iterator[TalosCluster]:
        return iter(self._clusters.values())

    def __contains__(self, name: object) -> bool:
        return name in self._clusters

    def _load(self, policy: Path | None) -> dict[str, Layout]:
        number = os.environ.get(record.PULL_REQUEST, "")
        if number and not (number.isascii() and number.isdigit()):
            report(self, f"{record.PULL_REQUEST} is {number!r}", "Set it to the number of a pull request, or unset it.")
            raise SynthError(self._location.program.problems)
        try:
            layouts = load_clusters(self._file, policy=policy, allow_empty=bool(os.environ.get(record.ALLOW_EMPTY)))
            if number and (test_file := self._file.with_name(TEST_FILE)).exists():
                layouts |= load_clusters(test_file, policy=policy, pull_request=int(number))
        except ClustersFileError as refusal:
            for problem in refusal.problems:
                report(self, f"{refusal.where(problem)}: {problem.summary}", problem.fix)
            raise SynthError(self._location.program.problems) from None
        return layouts

    def _declare_late(self) -> None:
        """Show the command where the states of clusters that have left the file are, with an empty stack for each."""
        for name in os.environ.get(record.LOCATE, "").split():
            if record.STACK_PREFIX + name not in self._location.program.stacks:
                Stack(self, record.STACK_PREFIX + name, backend=self._backend)
