"""One Talos cluster, as a stack of its own."""

from __future__ import annotations

import dataclasses
import re
from collections.abc import Mapping, Sequence
from typing import Any

from constructs import Construct

from ..core.arguments import checked
from ..core.component import report
from ..core.stack import Stack
from ..errors import SynthError
from ..lock.contracts import recorded_contract
from ..model.backends import Backend
from ..model.document import StackDocument
from ..model.program import Participant
from ..model.site import ClusterLink
from ..model.stack import Block
from ..platform.nodes import NodeNeeds, StorageDisk
from ..terraform.templates import literal
from . import record
from .etcd_snapshots import EtcdSnapshots
from .factory import PUBLIC_FACTORY
from .file import check_cluster
from .hosts import LibvirtNodes, ProxmoxNodes, allow_for_drain
from .layout import Layout, claims, clashes, contract_problems
from .machine_config import NodeConfig
from .metal import declare_machine
from .options import ClusterVersions, NodeNetwork, NodePool
from .policy import Policy
from .talos import Talos
from .versions import NODE_ANNOTATIONS, SUPPORT, Version


class TalosCluster(Stack, Participant):
    """A Talos cluster on VMs or physical machines, in the stack ``cluster-<name>``. It is a ``Site``'s ``cluster=``.

    The arguments from ``controlplane`` to ``patches`` are the keys of an entry in the clusters file.

    Args:
        scope: The cdktf app.
        name: The cluster's name. Its nodes are ``<name>-cp-1``, ``<name>-worker-1`` and ``<name>-<pool>-1``.
        controlplane: The control-plane nodes.
        worker_nodes: The first pool of workers.
        pools: More pools of workers, by name.
        versions: The Talos and Kubernetes versions.
        network: Where the nodes live. Defaults to a NAT network of the cluster's own.
        vip: The address of the Kubernetes API, which the control planes share.
        extensions: System extensions from the image factory, for every node.
        registry_mirrors: Mirror URLs by registry, or for ``"*"``.
        patches: Talos configuration patches for every node. A string in one may hold a secret.
        host: Where the VMs run. Defaults to libvirt on this machine.
        image_factory: The URL of the image factory.
        timeout: Seconds to wait for the nodes after a change.
        backend: Where its state is kept. Defaults to ``state/cluster-<name>.tfstate``.
        etcd_snapshots: Where to upload encrypted snapshots of etcd on a schedule, from ``etcd-snapshots-<name>``.
    """

    cluster_name: str
    """The cluster's name. ``name`` is that of its stack."""
    kubeconfig: str
    """The admin kubeconfig that an apply writes, relative to the project."""
    talosconfig: str
    """The talosconfig that an apply writes, relative to the project."""

    @checked
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        controlplane: NodePool,
        worker_nodes: NodePool | None = None,
        pools: Mapping[str, NodePool] | None = None,
        versions: ClusterVersions | None = None,
        network: NodeNetwork | None = None,
        vip: str | None = None,
        extensions: Sequence[str] = (),
        registry_mirrors: Mapping[str, str | Sequence[str]] | None = None,
        patches: Sequence[Mapping[str, Any]] = (),
        host: LibvirtNodes | ProxmoxNodes | None = None,
        image_factory: str = PUBLIC_FACTORY,
        timeout: int = 1200,
        backend: Backend | None = None,
        etcd_snapshots: EtcdSnapshots | None = None,
    ) -> None:
        self._start(scope, name, host, image_factory, timeout, backend, etcd_snapshots)
        entry = {
            "controlplane": controlplane,
            "worker_nodes": worker_nodes,
            "pools": pools,
            "versions": versions,
            "network": network,
            "vip": vip,
            "extensions": extensions,
            "registry_mirrors": registry_mirrors,
            "patches": patches,
        }
        self._layout, problems = check_cluster(name, _plain(entry), Policy())
        for problem in problems:
            report(self, f"{problem.path}: {problem.message}", problem.fix)

    @classmethod
    def _from_file(cls, scope: Construct, layout: Layout, *settings: Any) -> TalosCluster:
        cluster = cls.__new__(cls)
        cluster._start(scope, layout.name, *settings)
        cluster._layout = layout
        return cluster

    def _start(
        self,
        scope: Construct,
        name: str,
        host: LibvirtNodes | ProxmoxNodes | None,
        image_factory: str,
        timeout: int,
        backend: Backend | None,
        snapshots: EtcdSnapshots | None,
    ) -> None:
        super().__init__(scope, record.STACK_PREFIX + name, backend=backend)
        self.cluster_name = name
        self.kubeconfig, self.talosconfig = (record.credentials(name, file) for file in ("kubeconfig", "talosconfig"))
        self._link = ClusterLink(kubeconfig=self.kubeconfig, stack=self._model.name)
        self._host, self._factory, self._timeout = host or LibvirtNodes(), image_factory.rstrip("/"), timeout
        self._needs: list[NodeNeeds] = []
        self._record: record.Record | None = None
        if self._location.site:
            report(self, f"it is inside the site {self._location.site.name!r}", "Pass the app as the first argument.")
        if not re.fullmatch(r"https?://[A-Za-z0-9.-]+(:[0-9]+)?", self._factory):
            report(self, "image_factory is not the plain address of a server", f"Write it like {PUBLIC_FACTORY!r}.")
        if timeout < 1:
            report(self, f"timeout is {timeout}", "Give it in seconds, such as 1200.")
        # Services that are added later still change the nodes.
        self._location.program.participants.append(self)
        self._location.program.finish_with(self._finish, only=self._model)
        self._takes_snapshots = snapshots is not None
        if snapshots:
            snapshots._declare(scope, self, name, backend)

    @property
    def addresses(self) -> dict[str, str]:
        """The address of each node, by name."""
        return {node.name: node.address for node in self._sound_layout().nodes}

    @property
    def endpoint(self) -> str:
        """The URL of the Kubernetes API."""
        return self._sound_layout().endpoint

    def _sound_layout(self) -> Layout:
        if self._layout is None:
            raise SynthError(self._location.program.problems)
        return self._layout

    def _require(self, needs: NodeNeeds) -> None:
        """Configure the nodes for a service."""
        self._needs.append(needs)
        if needs.storage and self._layout and Version.parse(self._layout.spec.versions.talos) < NODE_ANNOTATIONS:
            message = f"Talos {self._layout.spec.versions.talos} cannot annotate nodes, which {needs.service} needs"
            report(self, message, f"Use Talos {NODE_ANNOTATIONS.series} or later.")

    def _storage_nodes(self) -> dict[str, list[StorageDisk]] | None:
        """Return the disks of each node that holds replicas, by node name. None if the cluster was refused."""
        disks = {config.node.name: config.storage_disks for config in self._configs()}
        return {name: found for name, found in disks.items() if found} if self._layout else None

    def _taints(self) -> dict[str, list[str]]:
        """Return the taints of each node, by node name."""
        return {config.node.name: config.taints for config in self._configs()}

    def _taken_addresses(self) -> dict[str, str]:
        """Return what has each fixed address on the nodes' network, by address."""
        layout = self._layout
        return {layout.gateway: "the gateway"} | {at: owner for at, owner, _ in claims(layout)} if layout else {}

    def _configs(self) -> list[NodeConfig]:
        layout = self._layout
        if layout is None:
            return []
        return [NodeConfig(layout, node, self._needs, self._factory, self._takes_snapshots) for node in layout.nodes]

    def _declare_late(self) -> None:
        if self._record or (layout := self._layout) is None or not self._stands_apart(layout):
            return
        layout = self._layout = self._with_kept_contract(layout)
        talos, configs = Talos(self, layout, self._factory), self._configs()
        schematics: dict[str, Block] = {}
        for config in configs:
            if config.node.image_group not in schematics:
                schematics[config.node.image_group] = talos.schematic(config.node.image_group, config.schematic)
        make_vm = self._host._prepare(self, layout) if layout.has_vms else None
        nodes = []
        for config in configs:
            schematic = schematics[config.node.image_group]
            if config.node.machine:
                nodes.append((config, declare_machine(self, config, config.node.machine, schematic)))
            elif make_vm:
                nodes.append((config, make_vm(config, schematic)))
        talos.configure(nodes, has_cni=not _lacks_cni(layout, self._needs), timeout=self._timeout)
        self._record = record.Record.of(layout)
        self._record.factory, self._record.timeout = self._factory, self._timeout
        self._record.schematics = [block.address for block in schematics.values()]
        for config, body in nodes:
            noted = self._record.nodes[config.node.name]
            noted.disks = {name: config.disks[name].size if name in config.disks else 0 for name in config.data_disks}
            noted.extensions = list(config.schematic.extensions)
            noted.configuration = talos.applies[config.node.name].address
            if body.boot_disk:
                noted.machine, noted.boot_disk = body.machine.address, body.boot_disk.address

    def _with_kept_contract(self, layout: Layout) -> Layout:
        """A new Talos version leaves the form of the configuration as it is. The lock file remembers that form."""
        kept = recorded_contract(self._location.program.environment, self._model.name)
        if layout.spec.versions.config or kept not in SUPPORT or Version.parse(kept) >= layout.contract:
            return layout
        layout = dataclasses.replace(layout, contract=Version.parse(kept))
        for problem in contract_problems(layout):
            report(self, f"{problem.path}: {problem.message}", problem.fix)
        return layout

    def _stands_apart(self, layout: Layout) -> bool:
        """Check it against the clusters before it, which may come from another file or from Python."""
        stacks = [self._location.construct_of(stack) for stack in self._location.program.stacks.values()]
        earlier = [other._layout for other in stacks[: stacks.index(self)] if isinstance(other, TalosCluster)]
        if any(other and other.name == layout.name for other in earlier):
            return False  # reported as a duplicate stack
        problems = [problem for other in earlier if other for problem in clashes([other, layout])]
        for problem in problems:
            report(self, f"{problem.path}: {problem.message}", problem.fix)
        return not problems

    def _finish(self, document: StackDocument) -> None:
        """Note in the state what was applied, and what a destroy needs."""
        if not (applied := self._record):
            return
        program = self._location.program
        notes = document.json["resource"]["terraform_data"]
        for node in applied.nodes.values():
            type_, _, name = node.machine.partition(".")
            if type_ == "libvirt_domain":
                allow_for_drain(document.json["resource"][type_][name])
        applied.document = record.fingerprint(document.json)
        notes[record.APPLIED]["input"] = literal(applied.model_dump_json())
        on_it = [other for other in program.stacks.values() if other.site and other.site.cluster is self]
        earlier = {name for other in on_it for name in other.after}
        teardown = record.Teardown(
            settings=record.settings_of(self._model.providers.values(), document.json.get("variable", {})),
            sites=sorted(site.name for site in program.sites if site.cluster is self),
            repositories=sorted(name for name in earlier if name.startswith(record.REPOSITORY_PREFIX)),
            depth=program.environment.way_to_project.count(".."),
        )
        notes[record.TEARDOWN]["input"] = literal(teardown.model_dump_json())


def _lacks_cni(layout: Layout, needs: Sequence[NodeNeeds]) -> bool:
    """Whether the nodes stay NotReady until something that comes after the cluster installs a CNI."""
    for patch in reversed([*layout.spec.patches, *layout.spec.controlplane.patches]):
        cni: Any = patch
        for key in ("cluster", "network", "cni", "name"):
            cni = cni.get(key) if isinstance(cni, dict) else None
        if cni:
            return bool(cni == "none")
    return any(asked.replaces_cni for asked in needs)


def _plain(value: Any) -> Any:
    """Arguments as the data that a file would hold."""
    if isinstance(value, NodePool) and value.machines and value.cpu_cores is None and value.count == 1:
        value = dataclasses.replace(value, count=0)  # As in the file, a pool with no size has no VM.
    if dataclasses.is_dataclass(value):
        return _plain({key: item for key, item in vars(value).items() if item is not None})
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items()}
    return [_plain(item) for item in value] if isinstance(value, list | tuple) else value
