"""The Terraform resources that turn running machines into a Talos cluster."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, field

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
from . import gates, guards, record
from .factory import PUBLIC_FACTORY, Schematic
from .layout import Layout, Node
from .machine_config import CLUSTER_LABEL, NodeConfig
from .reboots import read_at_boot
from .stamps import NOW, Stamp

# No package: the generated classes cannot take one reference for a whole struct, such as the machine secrets.
TALOS = Provider("talos", "siderolabs/talos", "0.11.0")


@dataclass(frozen=True, kw_only=True)
class NodeBody:
    """The VM or the physical machine that one node runs on."""

    machine: Block
    """The resource after which the node can be reached."""
    disk_id: str
    """A template whose value changes when the node starts again from a blank disk."""
    install: Json
    """The keys of ``machine.install`` that choose the boot disk."""
    place: str
    """Where the node is, in words. Another place means a new boot disk. States hold this text: never reword it."""
    boot_disk: Block | None = None
    """The resource that is a VM's boot disk."""
    stops_to_change: bool = False
    """Whether every change to ``machine`` stops the node."""
    read_at_start: Json = field(default_factory=dict)
    """The settings of ``machine`` that an apply would only leave pending, until the VM is next started."""


class Talos:
    """Declares a cluster's Talos resources in its stack, in the order of the methods."""

    def __init__(self, stack: Located, layout: Layout, factory: str) -> None:
        self._stack, self._layout = stack, layout
        self._first = layout.nodes[0]
        self._pins: list[Block] = []
        self.applies: dict[str, Block] = {}
        """The resource that configures each node."""
        self._reboots: list[Block] = []
        self._histories: list[guards.History] = []
        if factory != PUBLIC_FACTORY:
            model_of(stack).offer(TALOS, {"image_factory_url": literal(factory)})
        # Its content is known only from the final document.
        self._teardown = self._builtin(record.TEARDOWN, {})
        # A lower version here would make a new PKI, and a higher one changes nothing.
        body = {"talos_version": layout.spec.versions.talos, "lifecycle": {"ignore_changes": ["talos_version"]}}
        self.secrets = self._talos("machine_secrets", layout.name, body, after=[self._teardown])
        self._client = {"client_configuration": self.secrets.ref("client_configuration")}
        self._created = Stamp.declare(stack, "created", after=[self._teardown])
        self._tracked = Stamp.declare(stack, record.TRACKED)
        # The first release kept no stamps of nodes. Its clusters get them all in one later plan, which blanks no disk.
        self._predates_stamps = f"timecmp({self._created.time}, {self._tracked.time}) < 0"

    def schematic(self, name: str, schematic: Schematic) -> Block:
        """Register a set of extensions with the factory, which then serves its images."""
        check = {
            "condition": f'${{self.id == "{schematic.id}"}}',
            "error_message": "The image factory gave this schematic another id than the one in the image URLs.",
        }
        body = {"schematic": schematic.text, "lifecycle": {"postcondition": [check]}}
        # Every VM comes after a schematic, so this keeps the secrets in the state until the last VM is gone.
        return self._talos("image_factory_schematic", name, body, after=[self.secrets])

    def configure(self, nodes: Sequence[tuple[NodeConfig, NodeBody]], *, has_cni: bool, timeout: int) -> None:
        """Give each node its configuration, bootstrap the first, wait for them all, and then record the result."""
        disks = [
            Stamp.declare(self._stack, record.disk(c.node.name), {"triggers_replace": b.disk_id}) for c, b in nodes
        ]
        previous = [self._version_guard({config.node.name: config.schematic.id for config, _ in nodes})]
        first = self._apply(*nodes[0], disks[0], after=previous)
        bootstrapped, previous = self._bootstrap(first, disks)
        credentials = [self._kubeconfig(previous), self._talosconfig()]
        # Each node follows the one before it. Terraform removes them in reverse, so one at a time.
        for (config, body), disk in zip(nodes[1:], disks[1:], strict=True):
            previous = [self._apply(config, body, disk, after=previous)]
        has_data_disks = any(config.data_disks for config, _ in nodes)
        for pinned in guards.pin_cluster(self._stack, self._layout, has_data_disks=has_data_disks):
            depend(pinned, [first])
            self._pins.append(pinned)
        ready = self._ready([body for _, body in nodes], [*previous, *self._pins, *credentials], has_cni, timeout)
        guarded = Stamp.declare(self._stack, "guarded", after=[ready.block])
        unguarded = f"{self._predates_stamps} && {guarded.fresh} && {ready.fresh}"
        guards.guard_nodes(
            self._stack, self._layout.name, self._histories, bootstrapped=bootstrapped, unguarded_change=unguarded
        )
        self._builtin(record.APPLIED, {}, after=[ready.block, *self._reboots])

    def _bootstrap(self, first: Block, disks: Sequence[Stamp]) -> tuple[Stamp, list[Block]]:
        """Start etcd once, and again only if every node has lost its disk, when there is nothing left to harm."""
        name = self._layout.name
        body = self._client | {"node": self._first.address, "lifecycle": {"ignore_changes": "all"}}
        once = self._talos("machine_bootstrap", name, body, after=[first])
        bootstrapped = Stamp.declare(self._stack, "bootstrapped", after=[once])
        lost = {
            "input": f'${{{bootstrapped.old} && {guards.all_blank(disks)} ? {NOW} : ""}}',
            "triggers_replace": f"${{{disks[0].time}}}",
        }
        each = {"for_each": f"${{toset(compact([{Stamp.declare(self._stack, record.LOST, lost).time}]))}}"}
        return bootstrapped, [once, self._talos("machine_bootstrap", f"{name}_again", body | each, after=[first])]

    def _ready(self, bodies: Sequence[NodeBody], after: Sequence[Block], has_cni: bool, timeout: int) -> Stamp:
        """After any change to a node, remove the Node objects of nodes that have left, and wait for the others."""
        names = ",".join(node.name for node in self._layout.nodes)
        environment = self._environment() | {
            "GONE": f"{CLUSTER_LABEL}={self._layout.name},kubernetes.io/hostname notin ({names})",
            "CONDITION": "Ready" if has_cni else "",
            "TIMEOUT": str(timeout),
        }
        triggers = {"nodes": names, "disks": [body.disk_id for body in bodies]}
        gate = {"triggers_replace": triggers, "provisioner": gates.provisioner(gates.READY, environment)}
        changed = [*self.applies.values(), *(body.machine for body in bodies if body.boot_disk)]
        return Stamp.declare(self._stack, record.READY, gate, after=after, on=[block.address for block in changed])

    def _apply(self, config: NodeConfig, body: NodeBody, disk: Stamp, after: list[Block]) -> Block:
        node, generated = config.node, self._generate(config, body)
        text = generated.ref("machine_configuration")
        digest = f"${{sha256({generated.address}.machine_configuration)}}"
        install = self._install(node, text, disk, after=[body.machine, *after])
        changed = Stamp.declare(
            self._stack, record.configuration(node.name), {"triggers_replace": [digest, body.disk_id]}
        )
        settings = self._client | {
            "node": node.address,
            "machine_configuration_input": text,
            # A node in maintenance mode refuses a staged configuration, and the provider would send it one. So the
            # mode is `auto` for as long as the configuration is the one that the disk started with.
            "apply_mode": f'${{{changed.time} == {disk.time} ? "auto" : "staged_if_needing_reboot"}}',
            "on_destroy": self._leaving(node),
        }
        if body.boot_disk:
            settings["lifecycle"] = {"replace_triggered_by": [f"{body.boot_disk.address}.id"]}
        apply = self._talos("machine_configuration_apply", node.name, settings, after=[install, body.machine, *after])
        self.applies[node.name] = apply
        # Only once the node has been configured, so that a slip before the first apply can still be put right.
        self._pins.append(self._pin(node, body))
        depend(self._pins[-1], [apply])
        self._reboots.append(self._reboot_gate(node, apply, digest))
        started = None
        if body.stops_to_change:
            started = Stamp.declare(self._stack, f"started_{node.name}", on=[body.machine.address])
        booted = self._booted(config, body, apply)
        joined = Stamp.declare(self._stack, f"joined_{node.name}", after=[apply, booted.block])
        self._histories.append(guards.History(node, disk, joined, booted, started))
        return apply

    def _booted(self, config: NodeConfig, body: NodeBody, apply: Block) -> Stamp:
        settings = read_at_boot(config.patches(body.install), self._layout.contract) | body.read_at_start
        # Hashes, since a plan prints these and a patch may hold a password.
        secrets = [f"${{sha256({expression(self._stack, found)})}}" for found in secrets_in(json.dumps(settings))]
        triggers = {"triggers_replace": [record.digest(self._patch(settings)), *secrets]}
        return Stamp.declare(self._stack, record.BOOTED_PREFIX + config.node.name, triggers, after=[apply])

    def _install(self, node: Node, text: str, disk: Stamp, after: list[Block]) -> Block:
        """Take a node out of maintenance mode: once for each blank disk, also one that replaces a lost disk."""
        inherited = f'{self._predates_stamps} ? {self._tracked.time} : ""'
        body = self._client | {
            "for_each": f"${{setsubtract([{disk.time}], [{inherited}])}}",
            "node": node.first_address,
            "machine_configuration_input": text,
            "lifecycle": {"ignore_changes": "all"},
        }
        return self._talos("machine_configuration_apply", f"{node.name}_install", body, after=after)

    def _leaving(self, node: Node) -> Json:
        if node.machine:
            # Nobody is there to switch it on again, and the last member of etcd cannot leave it.
            others = [other for other in self._layout.nodes if other.role == "controlplane" and other is not node]
            return {"reset": True, "graceful": bool(others), "reboot": True}
        # The first control plane goes only with the whole cluster.
        leaves = node is not self._first
        return {"reset": leaves, "graceful": leaves, "reboot": False}

    def _reboot_gate(self, node: Node, apply: Block, digest: str) -> Block:
        mode = apply.ref("resolved_apply_mode")
        check = gates.provisioner(gates.REBOOT, {"CLUSTER": self._layout.name, "NODE": node.name, "MODE": mode})
        return self._builtin(record.REBOOT_PREFIX + node.name, {"triggers_replace": digest, "provisioner": check})

    def _generate(self, config: NodeConfig, body: NodeBody) -> Block:
        layout, node = self._layout, config.node
        settings = {
            "cluster_name": layout.name,
            "cluster_endpoint": layout.endpoint,
            "machine_type": node.role,
            "machine_secrets": self.secrets.ref("machine_secrets"),
            "talos_version": layout.contract.series,
            "kubernetes_version": layout.spec.versions.k8s,
            "config_patches": [self._patch(patch) for patch in config.patches(body.install)],
            "docs": False,
            "examples": False,
        }
        return declare(self._stack, "talos_machine_configuration", node.name, settings, provider=TALOS, data=True)

    def _pin(self, node: Node, body: NodeBody) -> Block:
        """Stop a plan that would give a node a blank boot disk elsewhere, or reset it at another node's address."""
        name = address_name(record.PLACE_PREFIX + node.name)
        fix = f"Restore that. If you have moved it yourself, run: tofu state rm terraform_data.{name}"
        return pin(self._stack, name, f"at {node.address} {body.place}", subject=f"The node {node.name}", fix=fix)

    def _patch(self, patch: Json) -> str:
        """A patch as a template. A secret in it is escaped as the JSON string around it requires."""

        def escaped(mark: re.Match[str]) -> str:
            found = secrets_in(mark[0])
            encoded = f"jsonencode({expression(self._stack, found[0])})" if found else None
            return f"${{substr({encoded}, 1, length({encoded}) - 2)}}" if found else mark[0]

        return SECRET_MARK.sub(escaped, literal(json.dumps(patch, ensure_ascii=False, sort_keys=True)))

    def _version_guard(self, schematics: dict[str, str]) -> Block:
        versions = self._layout.spec.versions
        environment = self._environment() | {
            "CREATED": self._created.block.ref("output"),
            "PLANNED": "${plantimestamp()}",
            "OURS": f"{CLUSTER_LABEL}={self._layout.name}",
            "SCHEMATICS": " ".join(f"{node}={schematic}" for node, schematic in schematics.items()),
            "TALOS": versions.talos,
            "KUBERNETES": versions.k8s,
        }
        check = gates.provisioner(gates.VERSIONS, environment)
        pools = {node.image_group: schematics[node.name] for node in self._layout.nodes}
        return self._builtin(
            "versions", {"triggers_replace": [versions.talos, versions.k8s, pools], "provisioner": check}
        )

    def _kubeconfig(self, bootstraps: Sequence[Block]) -> Block:
        # The provider fetches it again only when its certificate expires, and it holds the API's address.
        endpoint = self._builtin("endpoint", {"triggers_replace": self._layout.endpoint})
        body = self._client | {"node": self._first.address, "lifecycle": {"replace_triggered_by": [endpoint.address]}}
        kubeconfig = self._talos("cluster_kubeconfig", self._layout.name, body, after=bootstraps)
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
