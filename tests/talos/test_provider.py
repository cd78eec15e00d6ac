"""The real engine, Talos provider and talosctl against the stand-in nodes. No registry here has that provider."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from cdktf_homelab.clusters.talos import TALOS
from tests.clusters.plugins import first_release, plugin_environment
from tests.support import ROOT, Project, eventually
from tests.talos.hypervisor import point_at_stand_ins

PROGRAM = """
from cdktf import App
from cdktf_homelab import Clusters
from cdktf_homelab.core.app import program_of
from tests.talos.hypervisor import Hypervisor

app = App()
Clusters(app, timeout=120, image_factory="http://192.0.2.1:8080")
program_of(app).participants.append(Hypervisor())
app.synth()
"""
VMS = """\
rack:
  versions: {talos: v1.11.6, k8s: v1.33.0}
  network: {bridge: br0, cidr: 192.0.2.0/24}
  vip: 192.0.2.10
  controlplane: {cpu_cores: 2, memory: 2048, disk_size: 10, count: 3, addresses: [192.0.2.11, 192.0.2.12, 192.0.2.13]}
  worker_nodes: {cpu_cores: 1, memory: 2048, disk_size: 10, addresses: [192.0.2.21]}
"""
METAL = """\
rack:
  network: {cidr: 192.0.2.0/24}
  controlplane:
    schedulable: true
    machines:
      - {name: one, address: 192.0.2.11, interface: eno1, install_disk: {serial: A1}}
"""
SECOND_MACHINE = """\
  worker_nodes:
    machines:
      - name: two
        address: 192.0.2.23
        maintenance_address: 192.0.2.121
        interface: "02:00:00:00:00:02"
        install_disk: {wwid: eui.0002}
        disks: {data: {serial: B2}}
"""
NEEDS_REBOOT = "  patches: [{machine: {env: {PROXY_PASSWORD: never-print-this}}}]\n"
NEEDS_NO_REBOOT = "  registry_mirrors: {docker.io: 'https://mirror.example.com'}\n"
NODES = ["rack-cp-1", "rack-cp-2", "rack-cp-3", "rack-worker-1"]
STACK = "cluster-rack"
DOWN = ("upgrade", "reboot", "shutdown", "power-off", "reset")


@pytest.fixture
def plugins(tmp_path):
    return plugin_environment(TALOS, tmp_path)


@pytest.fixture
def rack(plugins, nodes, tmp_path):
    env = plugins | {"PYTHONPATH": str(ROOT), "STAND_IN_PREFIX": nodes.prefix}
    return Project(tmp_path / "project", PROGRAM, env=env)


def apply(project, text, *, check=True):
    (project.path / "clusters.yaml").write_text(text)
    project.synth()
    result = project.apply(STACK, check=check)
    assert bool(result.returncode) is not check
    return " ".join(result.stderr.split())


def upgrade(project, *options):
    result = project.homelab("clusters", "upgrade", "rack", *options)
    assert "never-print-this" not in result.stdout + result.stderr
    print(result.stdout)
    return result.stdout


def switch(nodes, action):
    for node in NODES:
        nodes.order(action, node)
    nodes.forget()


def change_by_hand(project, node):
    """Edit a setting that needs a reboot with talosctl, and wait until the node is back."""
    at = ["--talosconfig=state/clusters/rack/talosconfig", f"--endpoints={node['address']}", f"-n={node['address']}"]
    (project.path / "edited.yaml").write_text(node["configuration"].replace("PROXY_PASS", "OTHER_"))
    project.run("talosctl", "apply-config", "--file=edited.yaml", *at)
    eventually(lambda: not project.run("talosctl", "version", *at, check=False).returncode)


def recover(project, answer):
    command = f"printf '{answer}' | {sys.executable} -m cdktf_homelab.cli clusters recover rack --from etcd.db"
    return project.run("sh", "-c", command, check=False)


def test_no_apply_stops_two_nodes_and_upgrade_does_what_it_refuses(rack, nodes):
    apply(rack, VMS)
    assert nodes.journal("install", "bootstrap") == ["install rack-cp-1", "bootstrap rack-cp-1"] + [
        f"install {node}" for node in NODES[1:]
    ]
    assert rack.plan(STACK) == 0
    assert "is what the program says" in upgrade(rack)

    # The provider would let nodes that do not answer reboot as soon as they are back.
    switch(nodes, "power-off")
    assert f"takes a reboot of {', '.join(NODES)}" in apply(rack, VMS + NEEDS_REBOOT, check=False)
    (rack.path / "clusters.yaml").write_text(VMS + NEEDS_NO_REBOOT)
    refused = rack.homelab("up", "--yes", check=False)
    assert f"no answer from {nodes.prefix}.11" in refused.stdout + refused.stderr
    switch(nodes, "power-on")
    (rack.path / "clusters.yaml").write_text(VMS + NEEDS_REBOOT)
    rack.synth()
    upgrade(rack, "--yes")
    assert (nodes.journal(*DOWN), nodes.overlaps) == ([f"reboot {node}" for node in NODES], [])
    assert rack.plan(STACK) == 0

    # Only the node knows of a change by hand. Undoing that needs a reboot, so its configuration is staged.
    change_by_hand(rack, nodes["rack-worker-1"])
    nodes.forget()
    assert "Run: homelab clusters upgrade rack" in apply(rack, VMS + NEEDS_REBOOT + NEEDS_NO_REBOOT, check=False)
    assert nodes.journal() == [*(f"configure {node}" for node in NODES[:3]), "stage rack-worker-1"]
    assert "waiting for a reboot: rack-worker-1" in rack.homelab("clusters", "plan").stdout
    upgrade(rack, "--yes")
    assert nodes.journal(*DOWN) == ["reboot rack-worker-1"]
    assert rack.plan(STACK) == 0


def test_nodes_that_were_changed_by_hand_and_return_during_a_plain_apply_do_not_all_reboot(rack, nodes):
    apply(rack, VMS + NEEDS_REBOOT)
    for node in NODES:
        change_by_hand(rack, nodes[node])
    switch(nodes, "power-off")
    (rack.path / "clusters.yaml").write_text(VMS + NEEDS_REBOOT + NEEDS_NO_REBOOT)
    rack.synth()
    assert rack.tofu(STACK, "plan", "-out=silent.plan", "-json").stdout.count("may reboot") >= len(NODES)

    # The engine plans each resource again just before it applies it. So only the node that it waits for reboots.
    command = ["tofu", f"-chdir={rack.stack_dir(STACK)}", "apply", "-no-color", "silent.plan"]
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command, env=os.environ | rack.env, **output) as engine:
        next(line for line in engine.stdout if line.startswith("talos_machine_configuration_apply.rack-cp-1: Modif"))
        for node in reversed(NODES):
            nodes.order("power-on", node)
        assert "inconsistent final plan" in engine.stdout.read()
    assert nodes.journal(*DOWN) == ["reboot rack-cp-1"]


def test_versions_extensions_sizes_and_the_address_of_the_api_at_once(rack, nodes):
    apply(rack, VMS)
    nodes.forget()
    text = VMS.replace("cpu_cores: 2", "cpu_cores: 4").replace("0.2.10", "0.2.9") + "  extensions: [i915]\n"
    text = text.replace("v1.11.6, k8s: v1.33.0", "v1.12.6, k8s: v1.34.3")
    assert "would restart rack-cp-1, rack-cp-2, rack-cp-3 at the same time" in apply(rack, text, check=False)
    assert "Restart the VM of rack-cp-3" in upgrade(rack, "--dry-run")
    assert "Add --yes" in rack.homelab("clusters", "upgrade", "rack", check=False).stderr
    assert nodes.journal() == []
    upgrade(rack, "--yes")
    assert nodes.journal(*DOWN) == [f"upgrade to v1.12.6 {node}" for node in NODES] + [
        f"shutdown {node}" for node in NODES[:3]
    ]
    assert nodes.overlaps == []
    assert {nodes[node]["kubernetes"] for node in NODES} == {"v1.34.3"}
    assert "stableHostname" in nodes["rack-cp-1"]["configuration"], "the contract followed the version"
    assert f"{nodes.prefix}.9:6443" in (rack.path / "state/clusters/rack/kubeconfig").read_text()
    assert rack.plan(STACK) == 0

    # The contract changes on request.
    nodes.forget()
    (rack.path / "clusters.yaml").write_text(text.replace("k8s: v1.34.3", "k8s: v1.34.3, config: v1.12"))
    upgrade(rack, "--yes")
    assert (nodes.journal(*DOWN), nodes.overlaps) == ([f"reboot {node}" for node in NODES], [])


def test_a_cluster_of_the_first_release_is_left_alone(rack, nodes, tmp_path):
    (rack.path / "clusters.yaml").write_text(VMS)
    released = "\n".join(line for line in PROGRAM.splitlines() if not any(w in line for w in ("program_of", "Hyper")))
    rack.run(sys.executable, "-c", released, env=first_release(tmp_path))
    document = rack.document(STACK)
    assert "guard" not in document["resource"]["terraform_data"]
    point_at_stand_ins(document, nodes.prefix, rack.path)
    (rack.stack_dir(STACK) / "cdk.tf.json").write_text(json.dumps(document))
    rack.apply(STACK)
    state = rack.path / "state/cluster-rack.tfstate"
    first = state.read_bytes()

    nodes.forget()
    assert "homelab clusters upgrade rack" in apply(rack, VMS + NEEDS_REBOOT, check=False)
    apply(rack, VMS)
    assert (nodes.journal(), rack.plan(STACK)) == ([], 0)

    state.write_bytes(first)
    (rack.path / "clusters.yaml").write_text(VMS + NEEDS_REBOOT)
    rack.synth()
    upgrade(rack, "--yes")
    assert (nodes.journal(*DOWN), nodes.overlaps) == ([f"reboot {node}" for node in NODES], [])
    assert rack.plan(STACK) == 0


def lose(project, nodes, *names):
    for name in names:
        (project.path / "disks" / f"{name}_boot").unlink()
        nodes.order("lose-disk", name)
    nodes.forget()


def test_lost_disks_and_a_lost_bootstrap(rack, nodes):
    apply(rack, VMS)
    rack.homelab("clusters", "snapshot", "rack", "--output", "etcd.db")
    assert "has a quorum" in recover(rack, "rack").stderr

    rack.tofu(STACK, "state", "rm", "talos_machine_bootstrap.rack")
    rack.homelab("up", "--yes")
    assert rack.plan(STACK) == 0

    lose(rack, nodes, "rack-cp-2")
    apply(rack, VMS)
    assert nodes.journal("install", "bootstrap", "reset") == ["install rack-cp-2"]

    lose(rack, nodes, *NODES[:3])
    assert "homelab clusters recover rack" in apply(rack, VMS, check=False)
    assert "pipe it in" in recover(rack, "").stderr
    assert nodes.journal() == []
    assert "is back" in recover(rack, "rack\\n").stdout
    size = (rack.path / "etcd.db").stat().st_size
    assert nodes.journal("bootstrap", "recover", "reset") == [f"recover rack-cp-1 from {size} bytes unchecked=false"]
    assert rack.plan(STACK) == 0

    # With every disk gone, an apply is a cold start.
    lose(rack, nodes, *NODES)
    shutil.rmtree(rack.path / "state/clusters")
    apply(rack, VMS)
    assert nodes.journal("bootstrap", "recover") == ["bootstrap rack-cp-1"]
    assert len(nodes.journal("install")) == len(NODES)
    assert rack.plan(STACK) == 0


def test_physical_machines_come_and_go(rack, nodes):
    apply(rack, METAL)
    (rack.path / "clusters.yaml").write_text(METAL + SECOND_MACHINE)
    [change] = json.loads(rack.homelab("clusters", "plan", "--json").stdout)["clusters"]
    assert any("metal-amd64.iso" in line and ".121" in line for line in change["details"])
    apply(rack, METAL + SECOND_MACHINE)
    assert nodes["rack-two"]["address"] == f"{nodes.prefix}.23"
    assert rack.plan(STACK) == 0

    nodes.forget()
    (rack.path / "clusters.yaml").write_text(METAL)
    assert "rack-two/data" in rack.synth(check=False).stderr
    rack.homelab("lock", "release", STACK, "terraform_data.rack-two_data_data", "--delete")
    apply(rack, METAL)
    assert nodes.journal(*DOWN) == ["reset rack-two [STATE EPHEMERAL] graceful=true reboot=true"]

    nodes.forget()
    rack.homelab("clusters", "destroy", "rack", "--yes")
    assert nodes.journal(*DOWN) == ["reset rack-one [STATE EPHEMERAL] graceful=false reboot=true"]
