"""The real Proxmox provider against a mock of its API, with stand-ins for the Talos resources."""

import contextlib

import pytest

from cdktf_homelab.deploy.clusters.fleet import Fleet
from cdktf_homelab.machines.proxmox import PROXMOX
from tests.clusters.plugins import plugin_environment, require_plugin
from tests.clusters.proxmox_api import running_proxmox
from tests.clusters.test_life_cycle import join  # noqa: F401
from tests.support import ROOT, Project

PROGRAM = """
from cdktf import App
from cdktf_homelab import Clusters, ProxmoxNodes, SensitiveVariable
from cdktf_homelab.core.app import program_of
from tests.clusters.stand_ins import StandIns

app = App()
Clusters(app, timeout=1, host=ProxmoxNodes(endpoint="ENDPOINT", api_token=SensitiveVariable("token"), node="pve1"))
program_of(app).participants.append(StandIns())
app.synth()
"""
LAB = """\
lab:
  network: {bridge: vmbr0, cidr: 10.20.0.0/16, range: 10.20.128.0/17}
  controlplane: {cpu_cores: 2, memory: 2048, disk_size: 10}
  worker_nodes: {cpu_cores: 1, memory: 2048, disk_size: 10, count: 2, disks: {data: 5}}
"""
STACK, WORKERS = "cluster-lab", ["lab-worker-1", "lab-worker-2"]


@pytest.fixture
def proxmox(tmp_path):
    require_plugin(PROXMOX)
    with running_proxmox(tmp_path) as running:
        yield running


def test_disks_grow_while_vms_run_and_a_resize_goes_one_vm_at_a_time(proxmox, tmp_path, sandbox, join, monkeypatch):  # noqa: F811
    env = plugin_environment(PROXMOX, tmp_path) | {"SSL_CERT_FILE": str(tmp_path / "proxmox.pem")}
    env |= {"PYTHONPATH": str(ROOT), "STAND_IN_KUBECONFIG": str(sandbox.kubeconfig)}
    env["TF_VAR_token"] = "test@pve!lab=00000000-0000-0000-0000-000000000000"
    project = Project(tmp_path / "project", PROGRAM.replace("ENDPOINT", proxmox.endpoint), env=env)

    def apply(text, check=True):
        proxmox.journal.clear()
        (project.path / "clusters.yaml").write_text(text)
        project.synth()
        return " ".join(project.apply(STACK, check=check).stderr.split())

    join("lab-cp-1", *WORKERS)
    apply(LAB)
    assert len(proxmox.running) == 3
    assert project.plan(STACK) == 0

    apply(LAB.replace("data: 5", "data: 6, more: 1"))
    assert sorted(proxmox.journal) == [f"grow {name} virtio0 6G" for name in WORKERS]

    # The provider would leave the cores pending, and fail at the disk.
    resized = LAB.replace("cpu_cores: 1", "cpu_cores: 3").replace("data: 5", "data: 9, more: 1")
    assert f"takes a reboot of {', '.join(WORKERS)}. Run `homelab clusters upgrade" in apply(resized, check=False)
    assert (proxmox.journal, proxmox.configs[proxmox.id_of(WORKERS[0])]["cores"]) == ([], 1)

    # The applies of `upgrade`. The first node has switched itself off in time, and the second has not.
    for name, value in env.items():
        monkeypatch.setenv(name, value)
    with contextlib.chdir(project.path), Fleet.open(None, print) as fleet:
        stack = fleet.stack("lab", print)
        assert stack.pending().restarts == WORKERS
        del proxmox.running[proxmox.id_of(WORKERS[0])]
        for name in WORKERS:
            stack.restart(name)
        stack.configure()
        stack.finish()
    assert proxmox.journal == [
        *("grow lab-worker-1 virtio0 9G", "start lab-worker-1"),
        *("shutdown lab-worker-2", "grow lab-worker-2 virtio0 9G", "start lab-worker-2"),
    ]
    assert [proxmox.running[proxmox.id_of(name)]["cores"] for name in WORKERS] == [3, 3]
    assert project.plan(STACK) == 0
