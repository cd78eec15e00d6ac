"""The parts of a ``libvirt_domain``.

Whatever libvirt would read back in another form is left out: interface device names, channel paths and NVRAM paths.
"""

from __future__ import annotations

from collections.abc import Mapping
from string import ascii_lowercase

from ..model.stack import Block
from ..terraform.documents import Json
from ..terraform.templates import literal
from .hosts import LibvirtHost


def machine(host: LibvirtHost, firmware: str) -> Json:
    """The hypervisor, CPU model, chipset and firmware."""
    system: Json = {"type": "hvm", "type_arch": "x86_64", "type_machine": "q35", "boot_devices": [{"dev": "hd"}]}
    if firmware == "efi" and host._efi_loader:
        system |= {"loader": literal(host._efi_loader), "loader_readonly": "yes", "loader_type": "pflash"}
    elif firmware == "efi":
        # Without Secure Boot, so that unsigned images start too. libvirt reads the features back in this order.
        features = [{"name": name, "enabled": "no"} for name in ("enrolled-keys", "secure-boot")]
        system |= {"firmware": "efi", "firmware_info": {"features": features}}
    return {
        "type": "qemu" if host._emulate else "kvm",
        "cpu": {"mode": "maximum" if host._emulate else "host-passthrough"},
        "features": {"acpi": True, "apic": {}},
        "os": system,
    }


def stopping(timeout: int) -> Json:
    """How the provider stops the VM. Left to itself it pulls the plug, and data that is not yet on disk is lost."""
    return {step: {"shutdown": {"timeout": timeout}} for step in ("update", "destroy")} if timeout else {}


def devices(
    boot: Block, data: Mapping[str, Block], seed: Block, interfaces: list[Json], *, console: bool, guest_agent: bool
) -> Json:
    """A domain's ``devices``. The CD drive comes last, where libvirt sorts it."""
    disks = [_virtio(boot, "a")]
    for (name, volume), letter in zip(data.items(), ascii_lowercase[1:], strict=False):
        disks.append(_virtio(volume, letter) | {"serial": literal(name)})
    disks.append(
        {
            "device": "cdrom",
            "read_only": True,
            "driver": {"name": "qemu", "type": "raw"},
            "source": {"file": {"file": seed.ref("path")}},
            "target": {"dev": "sda", "bus": "sata"},
        }
    )
    agent = {"source": {"unix": {"mode": "bind"}}, "target": {"virt_io": {"name": "org.qemu.guest_agent.0"}}}
    parts: Json = {
        "disks": disks,
        "interfaces": interfaces,
        "consoles": console and [{"target": {"type": "serial", "port": 0}}],
        "channels": guest_agent and [agent],
        "rngs": [{"model": "virtio", "backend": {"random": "/dev/urandom"}}],
    }
    return {key: value for key, value in parts.items() if value}


def _virtio(volume: Block, letter: str) -> Json:
    return {
        "driver": {"name": "qemu", "type": "qcow2", "discard": "unmap"},
        "source": {"file": {"file": volume.ref("path")}},
        "target": {"dev": f"vd{letter}", "bus": "virtio"},
    }
