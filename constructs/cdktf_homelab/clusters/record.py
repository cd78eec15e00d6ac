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
from .layout import Layout

STACK_PREFIX = "cluster-"
REPOSITORY_PREFIX = "repository-"
TEARDOWN = "teardown"
"""The `terraform_data` that is made first and destroyed last. It holds a `Teardown`."""
READY = "ready"
"""The `terraform_data` that waits for the nodes."""
APPLIED = "applied"
"""The `terraform_data` that is updated last, once the nodes are there. It holds a `Record`."""

PULL_REQUEST = "HOMELAB_PULL_REQUEST"
"""The number of a pull request. `Clusters` then adds its test cluster."""
LOCATE = "HOMELAB_LOCATE_CLUSTERS"
"""Set by the command: clusters for which `Clusters` writes an empty stack, to show where their state is."""
ALLOW_EMPTY = "HOMELAB_ALLOW_NO_CLUSTERS"
"""Set by the command when it is given a cluster's name, so that the last cluster can be found after it has left."""


def credentials(name: str, file: str) -> str:
    """The path in the project of a cluster's `kubeconfig` or `talosconfig`."""
    return f"state/clusters/{name}/{file}"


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
    cpu_cores: int
    memory: int
    disk_size: int
    disks: dict[str, int] = {}
    extensions: list[str] = []


class Record(BaseModel):
    """A cluster as it is wanted, or as it was last applied."""

    name: str
    talos: str
    k8s: str
    contract: str
    host: str | None = None
    factory: str = PUBLIC_FACTORY
    nodes: dict[str, NodeRecord]
    description: str
    """A hash of the cluster's entry in the file."""
    document: str | None = None
    """A hash of its whole stack. None when the record was made from the file alone."""

    @classmethod
    def of(cls, layout: Layout) -> Record:
        """Record what the file says. The program adds the disks and extensions that services bring."""
        versions, sizes = layout.spec.versions, {"cpu_cores", "memory", "disk_size"}
        nodes = {
            node.name: NodeRecord(role=node.role, address=node.address, **node.pool.model_dump(include=sizes))
            for node in layout.nodes
        }
        return cls(
            name=layout.name,
            talos=versions.talos,
            k8s=versions.k8s,
            contract=versions.contract.series,
            host=layout.spec.host,
            nodes=nodes,
            description=digest(layout.spec.model_dump(mode="json", exclude_defaults=True)),
        )

    def schematic(self, node: str) -> Schematic:
        """The schematic of a node's image."""
        return Schematic.of(self.factory, self.nodes[node].extensions)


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
