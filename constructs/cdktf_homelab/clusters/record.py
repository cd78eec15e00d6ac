"""What a cluster notes about itself in its own state, so that the command can act on it after it has left the file.

Running clusters hold these notes: add fields with defaults, and rename nothing.
"""

from __future__ import annotations

import hashlib
import json
from collections.abc import Collection, Iterable, Mapping
from typing import Any

from pydantic import BaseModel

from ..terraform.providers import Provider
from .factory import PUBLIC_FACTORY, Schematic
from .layout import Layout, Node

STACK_PREFIX = "cluster-"
REPOSITORY_PREFIX = "repository-"
TEARDOWN = "teardown"
"""The `terraform_data` that is made first and destroyed last. It holds a `Teardown`."""
READY = "ready"
"""The `terraform_data` that waits for the nodes."""
APPLIED = "applied"
"""The `terraform_data` that is updated last, once the nodes are there. It holds a `Record`."""
GUARD = "guard"
"""The `terraform_data` whose conditions refuse a plan that would stop several nodes."""
CONTRACT = "contract"
"""The `terraform_data` that holds the series whose form of machine configuration the nodes have."""
TRACKED = "tracked"
"""The stamp of the first plan that kept stamps of nodes."""
LOST = "lost"
"""The stamp of the plan that found every node's disk lost, or else empty."""
PLACE_PREFIX = "place_"
"""Before a node's name, the `terraform_data` that is made once the node has been configured."""
BOOTED_PREFIX = "booted_"
"""Before a node's name, the stamp of what the node takes on only when it boots."""
REBOOT_PREFIX = "reboot_"
"""Before a node's name, the `terraform_data` that fails while the node waits for a reboot."""

PULL_REQUEST = "HOMELAB_PULL_REQUEST"
"""The number of a pull request. `Clusters` then adds its test cluster."""
LOCATE = "HOMELAB_LOCATE_CLUSTERS"
"""Set by the command: clusters for which `Clusters` writes an empty stack, to show where their state is."""
ALLOW_EMPTY = "HOMELAB_ALLOW_NO_CLUSTERS"
"""Set by the command when it is given a cluster's name, so that the last cluster can be found after it has left."""


def credentials(name: str, file: str) -> str:
    """The path in the project of a cluster's `kubeconfig` or `talosconfig`."""
    return f"state/clusters/{name}/{file}"


def disk(node: str) -> str:
    """The name of the stamp of a node's boot disk."""
    return f"disk_{node}"


def configuration(node: str) -> str:
    """The name of the stamp of a node's machine configuration."""
    return f"config_{node}"


def disk_size(node: str, disk: str) -> str:
    """The name of the `terraform_data` that holds the size of a data disk on libvirt."""
    return f"size_{node}_{disk}"


def digest(value: object) -> str:
    """A short hash of JSON data."""
    return hashlib.sha256(json.dumps(value, sort_keys=True, default=str).encode()).hexdigest()[:16]


class Teardown(BaseModel):
    """What a destroy needs besides the state."""

    settings: dict[str, Any]
    """The stack's providers and variables, as a Terraform document with no resources."""
    sites: list[str] = []
    repositories: list[str] = []
    """The stacks of the repositories that those sites follow."""
    depth: int = 3
    """How many folders below the project the stack ran. Paths in the settings and the state start there."""

    def document(self, providers: Collection[str]) -> dict[str, Any]:
        """The settings of just these providers, with the variables that they use."""
        required = self.settings["terraform"]["required_providers"]
        configured = {name: config for name, config in self.settings["provider"].items() if name in providers}
        variables = {k: v for k, v in self.settings["variable"].items() if f"${{var.{k}}}" in json.dumps(configured)}
        terraform = {"required_providers": {name: required[name] for name in configured}}
        sections = {"terraform": terraform, "provider": configured, "variable": variables}
        return {name: section for name, section in sections.items() if section}


class NodeRecord(BaseModel):
    """One node."""

    role: str
    address: str
    cpu_cores: int = 0
    memory: int = 0
    disk_size: int = 0
    disks: dict[str, int] = {}
    extensions: list[str] = []
    maintenance_address: str | None = None
    """Set for a physical machine, whose sizes are all 0."""
    machine: str = ""
    """The address of the resource that is its VM."""
    boot_disk: str = ""
    """The address of the resource that is its boot disk."""
    configuration: str = ""
    """The address of the resource that configures it."""

    @classmethod
    def of(cls, node: Node) -> NodeRecord:
        if node.machine:
            return cls(role=node.role, address=node.address, maintenance_address=node.first_address)
        sizes = node.pool.model_dump(include={"cpu_cores", "memory", "disk_size"})
        return cls(role=node.role, address=node.address, **sizes)


class Record(BaseModel):
    """A cluster as it is wanted, or as it was last applied."""

    name: str
    talos: str
    k8s: str
    contract: str
    contract_requested: bool = False
    """Whether the cluster's description names the contract."""
    host: str | None = None
    factory: str = PUBLIC_FACTORY
    timeout: int = 1200
    """Seconds to wait for the nodes."""
    nodes: dict[str, NodeRecord]
    schematics: list[str] = []
    """The addresses of the resources that register its images."""
    description: str
    """A hash of the cluster's entry in the file."""
    document: str | None = None
    """A hash of its whole stack. None when the record was made from the file alone."""

    @classmethod
    def of(cls, layout: Layout) -> Record:
        """Record what the file says. The program adds the disks and extensions that services bring."""
        versions = layout.spec.versions
        return cls(
            name=layout.name,
            talos=versions.talos,
            k8s=versions.k8s,
            contract=layout.contract.series,
            contract_requested=bool(versions.config),
            host=layout.spec.host,
            nodes={node.name: NodeRecord.of(node) for node in layout.nodes},
            description=digest(layout.spec.model_dump(mode="json", exclude_defaults=True)),
        )

    def schematic(self, node: str) -> Schematic:
        """The schematic of a node's image."""
        return Schematic.of(self.factory, self.nodes[node].extensions, metal=bool(self.nodes[node].maintenance_address))


def fingerprint(document: Mapping[str, Any]) -> str:
    """A hash of what a stack's document would apply, without the comments that name constructs."""
    bodies = {
        f"{section}.{type_}.{name}": {key: value for key, value in body.items() if key != "//"}
        for section in ("resource", "data")
        for type_, of_type in document.get(section, {}).items()
        for name, body in of_type.items()
    }
    return digest([bodies, document.get("locals")])


def settings_of(providers: Iterable[tuple[Provider, dict[str, Any]]], variables: Mapping[str, Any]) -> dict[str, Any]:
    """A document that configures a stack's providers and declares its variables."""
    offered = {provider.name: (provider, config) for provider, config in providers}
    required = {name: {"source": found.source, "version": found.version} for name, (found, _) in offered.items()}
    configured = {name: [config] for name, (_, config) in offered.items()}
    return {"terraform": {"required_providers": required}, "provider": configured, "variable": dict(variables)}
