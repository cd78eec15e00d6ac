"""The `talosctl` commands that take a running cluster to other versions or extensions.

The provider cannot upgrade Talos, and would change Kubernetes on every node at once.
"""

import json
import shlex
from collections.abc import Iterator

from ...clusters.record import Record, credentials
from ...clusters.versions import STEPPING_STONES, USER_VOLUMES, Version, runs

_ALWAYS_PRESERVES = Version(1, 8)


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
    for name, node in old.nodes.items():
        if name in new.nodes and (address := new.nodes[name].address) != node.address:
            yield f"{name} cannot move from {node.address} to {address}. Restore its address, or add another pool."
    if old.host != new.host:
        yield (
            f"Its nodes cannot move from {old.host or 'the default host'} to {new.host or 'the default host'}. "
            "Restore 'host', or build a new cluster."
        )


def upgrade_steps(old: Record, new: Record) -> list[str]:
    """Return shell commands in order: one minor version at a time, and never an unsupported pair in between."""
    kept = [name for name in old.nodes if name in new.nodes]
    kept.sort(key=lambda name: old.nodes[name].role != "controlplane")
    images = new if new.document else old  # the file alone does not show the extensions that services bring
    changed = [name for name in kept if images.schematic(name) != old.schematic(name)]
    talosctl = f"talosctl --talosconfig {credentials(old.name, 'talosconfig')}"
    talos, kubernetes = Version.parse(old.talos), Version.parse(old.k8s)
    last_talos, last_kubernetes = Version.parse(new.talos), Version.parse(new.k8s)

    def upgrade(names: list[str], to: Version) -> Iterator[str]:
        for name in names:
            node = f"--nodes {old.nodes[name].address} --image {images.schematic(name).installer(to)}"
            yield f"{talosctl} upgrade {node}{' --preserve' if talos < _ALWAYS_PRESERVES else ''}"

    steps = []
    for schematic in dict.fromkeys(images.schematic(name) for name in changed):
        body = json.dumps({"customization": {"systemExtensions": {"officialExtensions": schematic.extensions}}})
        steps.append(shlex.join(["curl", "--fail", "--data-binary", body, f"{schematic.factory}/schematics"]))
    if talos == last_talos:
        steps += upgrade(changed, talos)
    while (talos, kubernetes) != (last_talos, last_kubernetes):
        following = last_talos
        if last_talos.minor - talos.minor > 1:
            following = Version.parse(STEPPING_STONES[f"v1.{talos.minor + 1}"])
        if talos != last_talos and runs(following, kubernetes):
            steps += upgrade(kept, following)
            talos = following
        else:
            close = last_kubernetes.minor - kubernetes.minor <= 1
            kubernetes = last_kubernetes if close else Version(1, kubernetes.minor + 1)
            node = old.nodes[kept[0]].address
            steps.append(f"{talosctl} upgrade-k8s --nodes {node} --to {str(kubernetes).removeprefix('v')}")
    return steps
