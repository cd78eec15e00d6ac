"""`homelab` finds a VM that is switched off, and starts it: the real provider against a private libvirtd."""

import pytest

from cdktf_homelab.machines.hosts import LIBVIRT
from tests.clusters.plugins import plugin_environment
from tests.machines.libvirtd import private_libvirtd
from tests.support import Project

pytestmark = pytest.mark.live

PROGRAM = """
from cdktf import App
from cdktf_homelab import BaseImage, DataDisk, LibvirtHost, MachineStack, StoragePool, VirtualMachine

app = App()
host = LibvirtHost(MachineStack(app, "vms"), "kvm", uri="{uri}", emulate=True)
image = BaseImage(host, "base", url="{image}", pool=StoragePool(host, "vms", path="{pool}"))
small = dict(image=image, cpu_cores=1, memory="128Mi", disk_size="128Mi", shutdown_timeout=0, login=False)
VirtualMachine(host, "agent", disks=[DataDisk("data", size="64Mi")], **small)
VirtualMachine(host, "plain", guest_agent=False, **small)
VirtualMachine(host, "other", **small)
app.synth()
"""


def test_drift_reports_a_stopped_vm_and_up_starts_it_with_its_disks(tmp_path):
    with private_libvirtd() as libvirtd:
        pool = libvirtd.folder / "pool"
        program = PROGRAM.format(uri=libvirtd.uri, image=libvirtd.blank_image("a.qcow2"), pool=pool)
        project = Project(tmp_path / "project", program, env=plugin_environment(LIBVIRT, tmp_path))
        project.homelab("up", "--yes")
        other = libvirtd.virsh("domid", "other")
        libvirtd.virsh("destroy", "agent")
        libvirtd.virsh("destroy", "plain")
        for disk in ("agent_data_data.qcow2", *(path.name for path in pool.glob("plain_boot*"))):
            libvirtd.run("qemu-io", "-c", "write -P 0x5a 0 1M", str(pool / disk))

        drift = project.homelab("drift", check=False)
        assert drift.returncode == 2
        assert [name for name in ("agent", "plain", "other") if f"The VM {name} is" in drift.stdout] == [
            "agent",
            "plain",
        ]
        assert libvirtd.virsh("list", "--name") == "other"

        project.homelab("up", "--yes")
        assert sorted(libvirtd.virsh("list", "--name").split()) == ["agent", "other", "plain"]
        assert libvirtd.virsh("domid", "other") == other
        assert sum(b"\x5a" * 4096 in path.read_bytes() for path in pool.glob("*.qcow2")) == 2
        project.homelab("drift")
