"""Virtual machines on a libvirt host, which keep their data when they are rebuilt."""

from .cloud_init import CloudInit, GuestFile, GuestUser
from .disks import DataDisk
from .hosts import LibvirtHost, MachineStack
from .networks import VirtualNetwork
from .nics import Nic
from .storage import BaseImage, StoragePool
from .virtual_machine import VirtualMachine

__all__ = [
    "BaseImage",
    "CloudInit",
    "DataDisk",
    "GuestFile",
    "GuestUser",
    "LibvirtHost",
    "MachineStack",
    "Nic",
    "StoragePool",
    "VirtualMachine",
    "VirtualNetwork",
]
