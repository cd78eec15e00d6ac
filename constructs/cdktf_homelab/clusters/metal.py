"""Nodes that are physical machines. No provider makes them, so the stack only notes what they are."""

from __future__ import annotations

from ..core.component import declare, output
from ..core.location import Located
from ..model.stack import Block
from ..terraform.templates import literal
from .machine_config import NodeConfig
from .spec import Machine
from .talos import NodeBody
from .versions import Version


def declare_machine(stack: Located, config: NodeConfig, machine: Machine, schematic: Block) -> NodeBody:
    """Note a machine's data disks, which the lock file then guards as it does a VM's, and the image to boot."""
    node = config.node
    for name, disk in machine.disks.items():
        held = {"homelab_data_disk": f"{node.name}/{name}", "selector": literal(str(disk))}
        declare(stack, "terraform_data", f"{node.name}_data_{name}", {"input": held}, provider=None)
    iso = config.schematic.iso(Version.parse(config.layout.spec.versions.talos))
    output(stack, f"{node.name}_image", literal(iso), description=f"The image from which {node.name} first boots")
    disk_words = f"the disk with {machine.install_disk}"
    return NodeBody(
        machine=schematic,
        disk_id=literal(disk_words),
        install={"diskSelector": machine.install_disk.for_installer()},
        place=f"on {disk_words}",
    )
