"""Decides which steps take a running cluster to the wanted one, or why none can."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ...clusters.record import Record
from ...clusters.versions import STEPPING_STONES, USER_VOLUMES, Version, runs
from .talosctl import Image


class TalosStep(NamedTuple):
    """One node gets another image."""

    node: str
    running: Image
    to: Image
    installer: str

    def __str__(self) -> str:
        if self.running.version == self.to.version:
            return f"Install other extensions on {self.node}"
        return f"Upgrade Talos on {self.node} from {self.running.version} to {self.to.version}"


class KubernetesStep(NamedTuple):
    """Every node gets another Kubernetes."""

    to: Version
    talos: Version
    """What the nodes run by then."""

    def __str__(self) -> str:
        return f"Upgrade Kubernetes to {self.to}"


def obstacles(old: Record, new: Record) -> Iterator[str]:
    """Yield the reasons why the running cluster cannot become the new one."""
    for what, was, wanted in (("Talos", old.talos, new.talos), ("Kubernetes", old.k8s, new.k8s)):
        if Version.parse(wanted)[:2] < Version.parse(was)[:2]:
            yield f"{what} cannot go back from {was} to {wanted}. Set it to {was} again, or build a new cluster."
    forms = {Version.parse(record.contract) >= USER_VOLUMES for record in (old, new)}
    if len(forms) == 2 and any(node.disks for node in old.nodes.values()):
        yield (
            f"Configuration for Talos {new.contract} would not find the data disks that {old.contract} formatted. "
            f"Add 'config: {old.contract}' under 'versions'."
        )
    elif old.contract != new.contract and not new.contract_requested:
        yield (
            f"Its configuration would change from the form of {old.contract} to that of {new.contract}. "
            f"Add 'config: {old.contract}' under 'versions' to keep it, or 'config: {new.contract}' to change it."
        )
    for name, node in old.nodes.items():
        if name in new.nodes and (address := new.nodes[name].address) != node.address:
            yield f"{name} cannot move from {node.address} to {address}. Restore its address, or add another pool."
        if name in new.nodes and new.nodes[name].role != node.role:
            yield f"{name} cannot become a {new.nodes[name].role}. Remove it, apply, and then add it again."
    if old.host != new.host:
        yield (
            f"Its nodes cannot move from {old.host or 'the default host'} to {new.host or 'the default host'}. "
            "Restore 'host', or build a new cluster."
        )


def version_steps(
    images: Mapping[str, Image], kubernetes: Version, old: Record, new: Record
) -> list[TalosStep | KubernetesStep]:
    """The steps from what the nodes run: one minor version at a time, and never an unsupported pair in between.

    `images` lists the control planes first. `kubernetes` is the lowest version on any node.
    """
    images = dict(images)
    last_talos, last_kubernetes = Version.parse(new.talos), Version.parse(new.k8s)
    steps: list[TalosStep | KubernetesStep] = []
    while True:
        talos = min(image.version for image in images.values())
        following = last_talos
        if last_talos.minor - talos.minor > 1:
            following = Version.parse(STEPPING_STONES[f"v1.{talos.minor + 1}"])
        behind = []
        for name, running in images.items():
            schematic = (new if name in new.nodes else old).schematic(name)
            wanted = Image(following, schematic.id)
            is_last = following == last_talos
            if running != wanted if is_last else running.version.minor < following.minor:
                behind.append(TalosStep(name, running, wanted, schematic.installer(following)))
        if behind and (following.minor == talos.minor or runs(following, kubernetes)):
            steps += behind
            images |= {step.node: step.to for step in behind}
        elif kubernetes != last_kubernetes:
            close = last_kubernetes.minor - kubernetes.minor <= 1
            kubernetes = last_kubernetes if close else Version(1, kubernetes.minor + 1)
            steps.append(KubernetesStep(kubernetes, talos))
        else:
            return steps
