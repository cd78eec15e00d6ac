"""The Terraform resources that turn running VMs into a Talos cluster."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass

from ..core.component import declare, depend, model_of
from ..core.location import Located
from ..core.secrets import expression
from ..machines.pins import pin
from ..model.secrets import secrets_in
from ..model.stack import Block
from ..syntax.names import address_name
from ..terraform.documents import Json
from ..terraform.providers import LOCAL, Provider
from ..terraform.templates import SECRET_MARK, literal
from . import gates, record
from .factory import PUBLIC_FACTORY, Schematic
from .layout import Layout, Node
from .machine_config import CLUSTER_LABEL, NodeConfig

# No package: the generated classes cannot take one reference for a whole struct, such as the machine secrets.
TALOS = Provider("talos", "siderolabs/talos", "0.11.0")


@dataclass(frozen=True)
class NodeVm:
    """What a back end made for one node."""

    machine: Block
    """The resource after which the node can be reached."""
    boot_disk: Block
    """The resource whose ``id`` changes when the node starts again from a blank image."""
    install_disk: str
    """What Talos calls the boot disk."""
    place: str
    """Where the VM is, in words. Another place means a new boot disk. States hold this text: never reword it."""


class Talos:
    """Declares a cluster's Talos resources in its stack, in the order of the methods."""

    def __init__(self, stack: Located, layout: Layout, factory: str) -> None:
        self._stack, self._layout = stack, layout
        self._first = layout.nodes[0]
        self._pins: list[Block] = []
        if factory != PUBLIC_FACTORY:
            model_of(stack).offer(TALOS, {"image_factory_url": literal(factory)})
        # Its content is known only from the final document.
        self._teardown = self._builtin(record.TEARDOWN, {})
        # A lower version here would make a new PKI, and a higher one changes nothing.
        body = {"talos_version": layout.spec.versions.talos, "lifecycle": {"ignore_changes": ["talos_version"]}}
        self.secrets = self._talos("machine_secrets", layout.name, body, after=[self._teardown])
        self._client = {"client_configuration": self.secrets.ref("client_configuration")}

    def schematic(self, name: str, schematic: Schematic) -> Block:
        """Register a set of extensions with the factory, which then serves its images."""
        check = {
            "condition": f'${{self.id == "{schematic.id}"}}',
            "error_message": "The image factory gave this schematic another id than the one in the image URLs.",
        }
        body = {"schematic": schematic.text, "lifecycle": {"postcondition": [check]}}
        # Every VM comes after a schematic, so this keeps the secrets in the state until the last VM is gone.
        return self._talos("image_factory_schematic", name, body, after=[self.secrets])

    def configure(self, nodes: Sequence[tuple[NodeConfig, NodeVm]]) -> list[Block]:
        """Give each node its configuration, and bootstrap the first once. Return what the cluster waits for."""
        guard = self._version_guard({config.node.name: config.schematic.id for config, _ in nodes})
        first = self._apply(*nodes[0], after=[guard])
        body = self._client | {"node": self._first.address, "lifecycle": {"ignore_changes": "all"}}
        bootstrap = self._talos("machine_bootstrap", self._layout.name, body, after=[first])
        # Each node follows the one before it in its pool. Terraform removes them in reverse, so one at a time.
        blocks, previous = [first, bootstrap], dict[str, Block]()
        for config, vm in nodes[1:]:
            previous[config.node.group] = self._apply(config, vm, after=[previous.get(config.node.group, bootstrap)])
            blocks.append(previous[config.node.group])
        return [*blocks, *self._pins, self._kubeconfig(bootstrap), self._talosconfig()]

    def wait(self, after: Sequence[Block], vms: Sequence[NodeVm], *, has_cni: bool, timeout: int) -> None:
        """Remove the Node objects of nodes that have left, wait for the others, and then record the result."""
        names = ",".join(node.name for node in self._layout.nodes)
        environment = self._environment() | {
            "GONE": f"{CLUSTER_LABEL}={self._layout.name},kubernetes.io/hostname notin ({names})",
            "CONDITION": "Ready" if has_cni else "",
            "TIMEOUT": str(timeout),
        }
        triggers = {"nodes": names, "disks": [vm.boot_disk.ref("id") for vm in vms]}
        body = {"triggers_replace": triggers, "provisioner": gates.provisioner(gates.READY, environment)}
        self._builtin(record.APPLIED, {}, after=[self._builtin(record.READY, body, after=after)])

    def _apply(self, config: NodeConfig, vm: NodeVm, after: list[Block]) -> Block:
        layout, node = self._layout, config.node
        settings = {
            "cluster_name": layout.name,
            "cluster_endpoint": layout.endpoint,
            "machine_type": node.role,
            "machine_secrets": self.secrets.ref("machine_secrets"),
            "talos_version": layout.spec.versions.contract.series,
            "kubernetes_version": layout.spec.versions.k8s,
            "config_patches": [self._patch(patch) for patch in config.patches(vm.install_disk)],
            "docs": False,
            "examples": False,
        }
        generated = declare(self._stack, "talos_machine_configuration", node.name, settings, provider=TALOS, data=True)
        # The first control plane goes only with the whole cluster, and the last member of etcd cannot leave it.
        leaves = node is not self._first
        body = self._client | {
            "node": node.address,
            "machine_configuration_input": generated.ref("machine_configuration"),
            "on_destroy": {"reset": leaves, "graceful": leaves, "reboot": False},
            "lifecycle": {"replace_triggered_by": [f"{vm.boot_disk.address}.id"]},
        }
        apply = self._talos("machine_configuration_apply", node.name, body, after=[vm.machine, *after])
        # Only once the node has been configured, so that a slip before the first apply can still be put right.
        self._pins.append(self._pin(node, vm))
        depend(self._pins[-1], [apply])
        return apply

    def _pin(self, node: Node, vm: NodeVm) -> Block:
        """Stop a plan that would give a node a blank boot disk elsewhere, or reset it at another node's address."""
        name = address_name(f"place_{node.name}")
        fix = f"Restore that. If you have moved it yourself, run: tofu state rm terraform_data.{name}"
        return pin(self._stack, name, f"at {node.address} {vm.place}", subject=f"The node {node.name}", fix=fix)

    def _patch(self, patch: Json) -> str:
        """A patch as a template. A secret in it is escaped as the JSON string around it requires."""

        def escaped(mark: re.Match[str]) -> str:
            found = secrets_in(mark[0])
            encoded = f"jsonencode({expression(self._stack, found[0])})" if found else None
            return f"${{substr({encoded}, 1, length({encoded}) - 2)}}" if found else mark[0]

        return SECRET_MARK.sub(escaped, literal(json.dumps(patch, ensure_ascii=False, sort_keys=True)))

    def _version_guard(self, schematics: dict[str, str]) -> Block:
        versions = self._layout.spec.versions
        body = {"input": "${plantimestamp()}", "lifecycle": {"ignore_changes": ["input"]}}
        environment = self._environment() | {
            "CREATED": self._builtin("created", body, after=[self._teardown]).ref("output"),
            "PLANNED": "${plantimestamp()}",
            "OURS": f"{CLUSTER_LABEL}={self._layout.name}",
            "SCHEMATICS": " ".join(f"{node}={schematic}" for node, schematic in schematics.items()),
            "TALOS": versions.talos,
            "KUBERNETES": versions.k8s,
        }
        check = gates.provisioner(gates.VERSIONS, environment)
        pools = {node.group: schematics[node.name] for node in self._layout.nodes}
        return self._builtin(
            "versions", {"triggers_replace": [versions.talos, versions.k8s, pools], "provisioner": check}
        )

    def _kubeconfig(self, bootstrap: Block) -> Block:
        body = self._client | {"node": self._first.address}
        kubeconfig = self._talos("cluster_kubeconfig", self._layout.name, body, after=[bootstrap])
        return self._file("kubeconfig", kubeconfig.ref("kubeconfig_raw"))

    def _talosconfig(self) -> Block:
        # Never the VIP: it depends on etcd, and so is gone just when talosctl is needed.
        endpoints = [node.address for node in self._layout.nodes if node.role == "controlplane"]
        body = self._client | {"cluster_name": self._layout.name, "endpoints": endpoints, "nodes": endpoints[:1]}
        found = declare(self._stack, "talos_client_configuration", self._layout.name, body, provider=TALOS, data=True)
        return self._file("talosconfig", found.ref("talos_config"))

    def _file(self, name: str, content: str) -> Block:
        modes = {"file_permission": "0600", "directory_permission": "0700"}
        body = {"filename": self._path(name), "content": content, **modes}
        return declare(self._stack, "local_sensitive_file", name, body, provider=LOCAL)

    def _path(self, file: str) -> str:
        return literal(model_of(self._stack).project_path(record.credentials(self._layout.name, file)))

    def _environment(self) -> dict[str, str]:
        nodes = " ".join(node.name for node in self._layout.nodes)
        return {"CLUSTER": self._layout.name, "CONFIG": self._path("kubeconfig"), "NODES": nodes}

    def _talos(self, kind: str, name: str, body: Json, after: Sequence[Block]) -> Block:
        return declare(self._stack, f"talos_{kind}", name, body | _depends_on(after), provider=TALOS)

    def _builtin(self, name: str, body: Json, after: Sequence[Block] = ()) -> Block:
        return declare(self._stack, "terraform_data", name, body | _depends_on(after), provider=None)


def _depends_on(blocks: Sequence[Block]) -> Json:
    return {"depends_on": [block.address for block in blocks]} if blocks else {}
