"""Brings a running cluster to what the program says, with never more than one node down."""

import dataclasses
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ...clusters.problems import ClusterError
from ...clusters.record import Record
from ...clusters.versions import Version
from ...errors import CommandError
from ..api_errors import ApiError
from .running import RunningCluster
from .snapshots import default_path, take_snapshot
from .stack import ClusterStack
from .talosctl import Image, Member, Talosctl, TalosError, program_for
from .upgrades import KubernetesStep, TalosStep, obstacles, version_steps


class Step(NamedTuple):
    """One line of the plan, and the work behind it."""

    text: str
    run: Callable[[], None]


class Upgrade:
    """The steps for one cluster. Making it reads the nodes and plans the stack, and changes nothing."""

    def __init__(self, cluster: RunningCluster, stack: ClusterStack, applied: Record, project: Path) -> None:
        self._cluster, self._stack, self._old, self._new = cluster, stack, applied, stack.wanted
        self._project, self._talosctl = project, cluster.talosctl
        self._nodes = {node.name: node for node in cluster.members}
        if found := list(obstacles(applied, stack.wanted)):
            raise ClusterError("\n".join(found))
        self._pending = stack.pending()
        self._check_lost_nodes()
        self.silent = [node.name for node in cluster.members if not self._talosctl.answers(node)]
        """The nodes that do not answer. The steps take them to run what was last applied."""
        self.steps = self._plan()
        """Empty if the cluster is what the program says."""

    @property
    def stack_changes(self) -> list[str]:
        """What the applies among the steps do, without the library's own notes in the state."""
        return [line for line in self._pending.lines if " terraform_data." not in line]

    def run(self) -> None:
        """Carry out the steps, up to the first that fails."""
        for number, step in enumerate(self.steps, 1):
            self._cluster.progress(f"[{number}/{len(self.steps)}] {step.text}")
            try:
                step.run()
            except (ClusterError, CommandError) as error:
                raise ClusterError(
                    f"{error}\nThe upgrade stopped at step {number}, and no later step was started. "
                    f"Put that right, and run `homelab clusters upgrade {self._cluster.name}` again to carry on."
                ) from None

    def _check_lost_nodes(self) -> None:
        lost, name = self._pending.lost, self._cluster.name
        if all(node.name in lost for node in self._cluster.control_planes):
            raise ClusterError(
                f"Every control plane has lost its disk. Run `homelab clusters recover {name} --from FILE`."
            )
        if lost and (self._pending.restarts or (self._old.talos, self._old.k8s) != (self._new.talos, self._new.k8s)):
            raise ClusterError(
                f"The boot disk of {', '.join(lost)} is gone. Undo the changes to versions and sizes first."
            )

    def _plan(self) -> list[Step]:
        versions = list(self._version_steps())
        waiting = [node.name for node in self._waiting_for_reboot()]
        if not (versions or waiting or self._pending.lines or self.silent):
            return []
        # A run that was interrupted may have left a VM off. No gate can pass until it is back.
        stopped = [name for name in self._pending.restarts if name in self.silent]
        running = [name for name in self._pending.restarts if name not in self.silent]
        known = f" (so far {', '.join(waiting)})" if waiting else ""
        prepare, lost = partial(self._stack.prepare, self._pending), self._pending.lost

        def rebuild() -> None:
            prepare()
            self._stack.rebuild(lost)

        return [
            *([Step(f"Give {', '.join(lost)} a new boot disk", rebuild)] if lost else []),
            *(
                Step(f"Start the VM of {name}, with its changes", partial(self._stack.restart, name))
                for name in stopped
            ),
            Step("Wait for etcd, the Nodes and Longhorn's volumes, as after each node", self._cluster.wait_until_whole),
            Step("Take a snapshot of etcd", self._snapshot),
            Step("Register the images with the factory", prepare),
            *versions,
            *(Step(f"Restart the VM of {name}, with its changes", partial(self._restart, name)) for name in running),
            Step("Apply the rest of the stack. A configuration that needs a reboot is staged", self._configure),
            Step(f"Reboot in turn each node whose configuration needs it{known}", self._reboot),
            Step("Record the result", self._stack.finish),
        ]

    def _version_steps(self) -> Iterator[Step]:
        images = {name: self._image(name) for name in self._nodes}
        try:
            kubelets = self._cluster.kubelets()
        except ApiError:
            if not self.silent:
                raise
            kubelets = {}
        self._check_not_ahead("Talos", {name: image.version for name, image in images.items()}, self._new.talos)
        self._check_not_ahead("Kubernetes", kubelets, self._new.k8s)
        wanted = Version.parse(self._new.k8s)
        behind = [version for version in kubelets.values() if version != wanted]
        lowest = min(behind, default=wanted) if kubelets else Version.parse(self._old.k8s)
        steps = version_steps(images, lowest, self._old, self._new)
        if self._old.k8s != self._new.k8s and lowest == wanted:
            # The kubelets are done, but the manifests come after them, and nothing shows whether those were.
            steps.append(KubernetesStep(wanted, Version.parse(self._new.talos)))
        # Every talosctl is found now, so that a missing one stops nothing halfway.
        for step in steps:
            if isinstance(step, TalosStep):
                talosctl = self._talosctl_for(step.to.version, step.running.version)
                yield Step(str(step), partial(self._upgrade_talos, step, talosctl))
            else:
                talosctl = self._talosctl_for(step.talos, Version(1, step.talos.minor + 1))
                yield Step(str(step), partial(self._upgrade_kubernetes, step.to, talosctl))

    def _image(self, name: str) -> Image:
        if name not in self.silent:
            return self._talosctl.image(self._nodes[name])
        known = self._old if name in self._old.nodes else self._new
        return Image(Version.parse(known.talos), known.schematic(name).id)

    def _check_not_ahead(self, what: str, running: dict[str, Version], wanted: str) -> None:
        for name, version in running.items():
            if version[:2] > Version.parse(wanted)[:2]:
                raise ClusterError(f"{name} runs {what} {version}, and cannot go back to {wanted}. Raise 'versions'.")

    def _talosctl_for(self, *series: Version) -> Talosctl:
        return dataclasses.replace(self._talosctl, program=program_for(*series))

    def _snapshot(self) -> None:
        path = default_path(self._project, self._cluster.name)
        take_snapshot(self._cluster, path)
        self._cluster.progress(f"  wrote {path.relative_to(self._project)}")

    def _upgrade_talos(self, step: TalosStep, talosctl: Talosctl) -> None:
        node = self._nodes[step.node]
        # A node that was silent may have been on its way to this image, or past it.
        running = talosctl.image(node)
        if running == step.to or running.version.minor > step.to.version.minor:
            return
        talosctl.upgrade(node, step.installer, running.version)
        if (booted := talosctl.image(node)) != step.to:
            what = f"Talos {booted.version}" if booted.version != step.to.version else "other extensions"
            raise ClusterError(
                f"{node.name} came back with {what}, so it could not boot {step.installer}. Its console shows why."
            )
        self._cluster.wait_until_whole()

    def _upgrade_kubernetes(self, to: Version, talosctl: Talosctl) -> None:
        cluster = self._cluster
        talosctl.upgrade_kubernetes(cluster.control_planes[0], to, lambda line: cluster.progress(f"  {line}"))
        cluster.wait_until_whole()
        if behind := [f"{name} runs {version}" for name, version in cluster.kubelets().items() if version != to]:
            raise ClusterError(f"Kubernetes should now be at {to}, but {', '.join(behind)}.")

    def _restart(self, name: str) -> None:
        # Left to the provider, the drain could outlast its wait, and an interrupt could leave a change pending unseen.
        self._talosctl.shut_down(self._nodes[name])
        self._stack.restart(name)
        self._cluster.wait_until_whole()

    def _configure(self) -> None:
        self._stack.configure()
        self._cluster.members = self._stack.read_state().members(self._new)
        self._cluster.wait_until_whole()

    def _waiting_for_reboot(self) -> list[Member]:
        configurations = self._stack.read_state().configurations
        waiting = []
        for node in self._cluster.members:
            try:
                if node.name in configurations and self._talosctl.needs_reboot(node, configurations[node.name]):
                    waiting.append(node)
            except TalosError:
                if node.name not in self.silent:
                    raise
        return waiting

    def _reboot(self) -> None:
        self.silent, configurations = [], self._stack.read_state().configurations
        for node in self._waiting_for_reboot():
            self._cluster.progress(f"  rebooting {node.name}")
            self._talosctl.reboot_into(node, configurations[node.name])
            self._cluster.wait_until_whole()
            if self._talosctl.needs_reboot(node, configurations[node.name]):
                raise ClusterError(f"{node.name} came back with its old configuration.")
