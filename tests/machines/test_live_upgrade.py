"""VMs that the first release defined, under today's library: the real provider against a private libvirtd."""

import json
import sys

import pytest

from cdktf_homelab.machines.hosts import LIBVIRT
from tests.clusters.plugins import first_release, plugin_environment
from tests.clusters.test_live_nodes import only_machines
from tests.machines.lab import KEY
from tests.machines.libvirtd import private_libvirtd
from tests.support import Project

pytestmark = pytest.mark.live

PROGRAM = """
from cdktf import App
from cdktf_homelab import *

app = App()
host = LibvirtHost(MachineStack(app, "vms"), "kvm", uri="{uri}", emulate=True)
image = BaseImage(host, "base", url="{image}", pool=StoragePool(host, "vms", path="{pool}"))
lan = VirtualNetwork(host, "br0", mode="bridge", cidr="10.9.0.0/24", gateway="10.9.0.1", dns=["10.9.0.1"])
VirtualMachine(
    host, "web", image=image, cpu_cores=1, memory="128Mi", disk_size="128Mi", shutdown_timeout=0,
    nics=[Nic(lan, address="10.9.0.10")],
    cloud_init=CloudInit(users=[GuestUser("ops", ssh_keys=["{key}"])]),
)
Clusters(app, host=LibvirtNodes(uri="{uri}", emulate=True))
app.synth()
"""
CLUSTER = """\
lab:
  network: {bridge: br0, cidr: 10.9.0.0/24}
  controlplane: {cpu_cores: 2, memory: 2048, disk_size: 10, schedulable: true, addresses: [10.9.0.11]}
"""


def test_a_newer_library_restarts_no_vm(tmp_path):
    with private_libvirtd() as libvirtd:
        libvirtd.run("ip", "link", "add", "br0", "type", "bridge")
        image = libvirtd.blank_image("a.qcow2")
        program = PROGRAM.format(uri=libvirtd.uri, image=image, pool=libvirtd.folder / "pool", key=KEY)
        project = Project(tmp_path / "project", program, env=plugin_environment(LIBVIRT, tmp_path))
        (project.path / "clusters.yaml").write_text(CLUSTER)
        project.run(sys.executable, "main.py", env=first_release(tmp_path))
        assert "web_cloudinit_accounts" not in project.document("vms")["locals"]
        project.apply("vms")
        node = libvirtd.engine(only_machines(project.document("cluster-lab"), image))
        node.apply()
        running = libvirtd.virsh("list")  # A VM gets a new id each time that it starts.

        project.synth()
        project.apply("vms")
        node.load(only_machines(project.document("cluster-lab"), image))
        assert (node.changes(), libvirtd.virsh("list")) == ({}, running)

        # A node gets its longer wait for a shutdown when it is next defined.
        libvirtd.virsh("destroy", "lab-cp-1")
        node.run("apply", "-auto-approve", "-replace=libvirt_domain.lab-cp-1")
        resources = json.loads(node.run("state", "pull").stdout)["resources"]
        [domain] = [resource["instances"][0] for resource in resources if resource["type"] == "libvirt_domain"]
        assert domain["attributes"]["destroy"]["shutdown"]["timeout"] == 480
