"""Virtual machines on Proxmox VE, through the bpg provider."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ..core.component import declare, depend
from ..core.location import Located
from ..model.stack import Block
from ..terraform.providers import Provider
from ..terraform.templates import literal
from .pins import pin

PROXMOX = Provider("proxmox", "bpg/proxmox", "0.111.1", "cdktf_homelab_providers.proxmox")

BOOT_DEVICE = "/dev/sda"
"""What a guest calls its boot disk."""

# The provider takes `network_device` as a list of objects, so in JSON every key must be there.
_UNUSED_NIC_KEYS = ("disconnected", "enabled", "mtu", "queues", "rate_limit", "trunks")


@dataclass(frozen=True, kw_only=True)
class Guest:
    """A VM that boots from an imported image and has one fixed address."""

    name: str
    cores: int
    memory: int
    """MiB."""
    boot_size: int
    """GiB."""
    disks: Mapping[str, int]
    """GiB of each data disk, by serial number. A disk's position is its slot, so new ones go last."""
    bridge: str
    vlan: int | None
    """The VLAN tag of its network card."""
    mac: str
    address: str
    """Its IPv4 address, with the prefix length."""
    gateway: str
    dns: Sequence[str]


def declare_image(owner: Located, name: str, *, url: str, node: str, datastore: str) -> Block:
    """Have a Proxmox node download a qcow2 image. A VM copies it once, so replacing it changes no VM."""
    body = {
        "node_name": literal(node),
        "datastore_id": literal(datastore),
        "content_type": "import",
        "file_name": f"{name}.qcow2",
        "url": literal(url),
        "overwrite": False,
        "upload_timeout": 1800,
    }
    return declare(owner, "proxmox_download_file", name, body, provider=PROXMOX)


def declare_vm(owner: Located, guest: Guest, *, image: Block, node: str, datastore: str) -> Block:
    """Declare a VM. Its data disks show in the guest as /dev/disk/by-id/virtio-<serial>."""
    disk = {"datastore_id": literal(datastore), "iothread": True, "discard": "on"}
    disks = [disk | {"interface": "scsi0", "size": guest.boot_size, "import_from": image.ref("id")}]
    for slot, (serial, size) in enumerate(guest.disks.items()):
        disks.append(disk | {"interface": f"virtio{slot}", "size": size, "serial": serial})
    nic = {"bridge": guest.bridge, "model": "virtio", "mac_address": guest.mac.upper(), "vlan_id": guest.vlan}
    body = {
        "name": guest.name,
        "node_name": literal(node),
        "on_boot": True,
        "stop_on_destroy": True,
        "reboot_after_update": False,  # or a change of size would restart every control plane at once
        "boot_order": ["scsi0"],
        "scsi_hardware": "virtio-scsi-single",
        "operating_system": {"type": "l26"},
        "cpu": {"type": "x86-64-v2-AES", "cores": guest.cores},
        "memory": {"dedicated": guest.memory},
        "agent": {"enabled": True, "wait_for_ip": {"disabled": True}},
        "disk": disks,
        "network_device": [dict.fromkeys(_UNUSED_NIC_KEYS) | nic | {"firewall": False}],
        "initialization": {
            "datastore_id": literal(datastore),
            "dns": {"servers": list(guest.dns)},
            "ip_config": [{"ipv4": {"address": guest.address, "gateway": guest.gateway}}],
        },
        "lifecycle": {"ignore_changes": ["disk[0].import_from"]},
    }
    vm = declare(owner, "proxmox_virtual_environment_vm", guest.name, body, provider=PROXMOX)
    depend(vm, [_pin_slot(owner, guest.name, slot, serial) for slot, serial in enumerate(guest.disks)])
    return vm


def _pin_slot(owner: Located, vm: str, slot: int, serial: str) -> Block:
    """Stop a plan that would put another disk in a slot: the provider would only relabel the data that is there."""
    fix = "Keep the order of its disks, and add or remove only at the end."
    return pin(owner, f"slot_{vm}_{slot}", serial, subject=f"Data disk {slot + 1} of {vm}", fix=fix)
