"""A VM's disks: the boot disk, which is disposable, and data disks, which are not."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Literal

from ..core.component import report
from ..model.stack import Block
from ..syntax.names import DNS_LABEL, NameRule, digest
from ..terraform.documents import Json
from ..terraform.templates import literal
from .hosts import Hosted
from .sizes import size_in_bytes
from .storage import QCOW2, BaseImage, StoragePool, normal_path

MOST_DATA_DISKS = 25
"""They are vdb to vdz."""

_SERIAL = NameRule(DNS_LABEL.pattern, 20, DNS_LABEL.wording)  # virtio cuts a longer serial number short.
_SYSTEM_FOLDERS = ("/", "/bin", "/boot", "/dev", "/etc", "/lib", "/proc", "/run", "/sbin", "/sys", "/usr", "/var")


@dataclass(frozen=True)
class DataDisk:
    """A disk that outlives every rebuild of its VM. The guest sees it as ``/dev/disk/by-id/virtio-<name>``."""

    name: str
    """Its name within the VM, of up to 20 characters. Another name is another disk."""
    _: KW_ONLY
    size: str
    """Its size when it is created, such as ``50Gi``. The provider cannot resize it: use ``virsh blockresize``."""
    mount: str | None = None
    """Where cloud-init mounts it, after formatting it if it is blank. None leaves the disk to the guest."""
    filesystem: Literal["ext4", "xfs"] = "ext4"
    """What a blank disk is formatted with. The image must have its ``mkfs``."""
    pool: StoragePool | None = None
    """Where it is kept. Defaults to the VM's pool."""
    prevent_destroy: bool = True
    """Whether Terraform refuses to destroy it."""


def declare_boot_disk(owner: Hosted, stem: str, image: BaseImage, pool: StoragePool, size: str) -> Block:
    """Declare an overlay of ``image``. Its name follows its inputs, since only a new name replaces a volume."""
    capacity = size_in_bytes(owner, "disk_size", size)
    base = image._block
    if base.stack is not owner._location.stack:
        report(
            owner,
            f"the image {image.name!r} belongs to the stack {base.stack.name!r}, which could delete it under this VM",
            "Make a BaseImage in this VM's stack.",
        )
    inputs = image._file if image._frozen else f"{image._file}\n{capacity}"
    lifecycle: Json = {"replace_triggered_by": [f"{base.address}.id"]}
    if image._frozen:
        lifecycle["ignore_changes"] = ["capacity"]
    # libvirt accepts an overlay that is smaller than its base, and the guest then finds its file system cut off.
    lifecycle["precondition"] = [
        {
            "condition": f"${{{base.address}.capacity <= {capacity}}}",
            "error_message": f"The boot disk of {literal(owner.name)} is smaller than its image. "
            f"Raise disk_size to at least ${{ceil({base.address}.capacity / 1048576)}}Mi.",
        }
    ]
    body = {
        "name": literal(f"{stem}_boot_{digest(inputs)}.qcow2"),
        "capacity": capacity,
        "target": {"format": QCOW2},
        "backing_store": {"path": base.ref("path"), "format": QCOW2},
        "lifecycle": lifecycle,
    }
    return pool._volume(owner, f"{stem}_boot", body)


def declare_data_disks(owner: Hosted, stem: str, disks: Sequence[DataDisk], pool: StoragePool) -> dict[str, Block]:
    """Declare each data disk, and return them by name. Nothing about the image or cloud-init enters them."""
    if len(disks) > MOST_DATA_DISKS:
        report(owner, f"it has {len(disks)} data disks", f"Use {MOST_DATA_DISKS} or fewer.")
    blocks: dict[str, Block] = {}
    for disk in disks:
        if fault := _SERIAL.fault(disk.name):
            report(owner, f"the disk name {fault.message}", fault.fix)
        if disk.name in blocks:
            report(owner, f"two disks are named {disk.name!r}", "Give one of them another name.")
            continue
        body: Json = {
            "name": literal(f"{stem}_data_{disk.name}.qcow2"),
            "capacity": size_in_bytes(owner, f"disk {disk.name!r}: size", disk.size),
            "target": {"format": QCOW2},
            # The provider never reads a size back, and fails on a new one.
            "lifecycle": {"ignore_changes": ["capacity"]},
        }
        if disk.prevent_destroy:
            body["lifecycle"]["prevent_destroy"] = True
        blocks[disk.name] = (disk.pool or pool)._volume(owner, f"{stem}_data_{disk.name}", body)
    return blocks


def mounts_of(owner: Hosted, disks: Sequence[DataDisk]) -> dict[str, DataDisk]:
    """The disks to mount, by mount point, with a folder before the folders in it."""
    mounts: dict[str, DataDisk] = {}
    for disk in disks:
        if disk.mount is None:
            continue
        path, where = normal_path(disk.mount), f"disk {disk.name!r}: mount {disk.mount!r}"
        if not re.fullmatch(r"/[\w./@+-]*", disk.mount, re.ASCII):
            report(owner, f"{where} is not a plain absolute path", "Write it like '/var/lib/data', with no spaces.")
        elif path in _SYSTEM_FOLDERS:
            report(owner, f"{where} would hide the system's own files", "Use a folder of its own, such as '/srv'.")
        elif path in mounts:
            report(owner, f"{where} is also that of disk {mounts[path].name!r}", "Give each disk its own mount point.")
        else:
            mounts[path] = disk
    return dict(sorted(mounts.items()))
