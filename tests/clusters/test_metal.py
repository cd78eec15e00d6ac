"""Physical machines: their configuration through the real talosctl, their entries in the file, and their data."""

import json
from pathlib import Path

import pytest

from cdktf_homelab import Machine, MachineDisk, NodeNetwork, NodePool, TalosCluster
from cdktf_homelab.clusters.file import load_clusters
from cdktf_homelab.clusters.problems import ClustersFileError
from cdktf_homelab.lock.holdings import holdings
from tests.clusters.helpers import bodies, synth, synth_file
from tests.clusters.test_machine_config import generate, nodes, secrets, with_services  # noqa: F401
from tests.machines.schema_check import schema_problems

METAL = (Path(__file__).parent / "files" / "metal.yaml").read_text()


@pytest.mark.parametrize("talos", ["v1.10.9", "v1.12.6"])
def test_each_machine_gets_its_address_and_disks_and_is_valid_for_metal(tmp_path, secrets, talos):  # noqa: F811
    two_disks = METAL.replace("    disk_size: 20Gi\n", "    disk_size: 20Gi\n    schedulable: true\n")
    stacks = synth_file(tmp_path, f"{two_disks}  versions: {{talos: {talos}}}\n", with_services)
    assert schema_problems(stacks["cluster-rack"]) == []
    assert list(stacks["cluster-rack"]["resource"]["libvirt_domain"]) == ["rack-cp-1"]
    found = {}
    for name in ("left", "right", "store"):
        found[name], objection = generate(nodes(stacks, "rack")[f"rack-{name}"], secrets, mode="metal")
        assert not objection
    left = found["left"]["main"][0]["machine"]
    assert left["install"]["diskSelector"] == {"serial": "0012345"}
    assert "/metal-installer/" in left["install"]["image"]
    if talos == "v1.12.6":
        assert "02:00:00:00:0a:12" in found["left"]["LinkAliasConfig"][0]["selector"]["match"]
        [link] = found["right"]["LinkConfig"]
        assert (link["name"], link["addresses"]) == ("enp1s0", [{"address": "192.0.2.13/24"}])
        assert found["right"]["Layer2VIPConfig"][0]["link"] == "enp1s0"
    else:
        [link] = left["network"]["interfaces"]
        assert (link["addresses"], link["vip"]) == (["192.0.2.12/24"], {"ip": "192.0.2.10"})
    [volume] = found["store"]["UserVolumeConfig"]
    assert volume["provisioning"]["diskSelector"]["match"] == 'disk.serial == "WD-0001" && !system_disk'
    resources = bodies(stacks["cluster-rack"])
    assert "guest-agent" not in resources["talos_image_factory_schematic.cp_metal"]["schematic"]
    assert resources["talos_machine_configuration_apply.rack-left_install"]["node"] == "192.0.2.112"
    assert resources["talos_machine_configuration_apply.rack-left"]["on_destroy"]["reboot"] is True
    assert "rack-store/longhorn" in [entry.name for entry in holdings(stacks["cluster-rack"])]


def test_machines_alone_need_no_host_and_python_gives_the_same(tmp_path):
    one = Machine(name="one", address="192.0.2.11", interface="eno1", install_disk=MachineDisk(serial="A1"))
    pool, network = NodePool(machines=[one], schedulable=True), NodeNetwork(cidr="192.0.2.0/24")
    python = synth(tmp_path, lambda app: TalosCluster(app, "a", network=network, controlplane=pool))["cluster-a"]
    entry = {"name": "one", "address": "192.0.2.11", "interface": "eno1", "install_disk": {"serial": "A1"}}
    file = {"a": {"network": {"cidr": "192.0.2.0/24"}, "controlplane": {"schedulable": True, "machines": [entry]}}}
    assert bodies(python) == bodies(synth_file(tmp_path, json.dumps(file))["cluster-a"])
    assert "libvirt" not in python["provider"]
    assert python["output"]["a-one_image"]["value"].endswith("/v1.12.6/metal-amd64.iso")


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("{serial: 0012345}", "/dev/sda", 14, "may be another disk after a reboot"),
        ("{serial: 0012345}", "{model: Samsung}", 14, "two disks may have the same model"),
        ("{serial: 0012345}", "{serial: S*}", 14, "is a pattern"),
        ("{serial: 0012345}", "{}", 14, "does not say which disk"),
        ("{serial: WD-0001}", "{wwid: eui.0025385b71b07e2f}", 23, "same disk as the install disk"),
        ("192.0.2.112", "192.0.2.21", 12, "also the address of rack-store"),
        ("192.0.2.21", "192.0.2.12", 19, "address of both rack-left and rack-store"),
        ("name: store", "name: cp-1", 18, "two nodes are named rack-cp-1"),
        ("interface: eno1", "interface: 02:00:00", 20, "not a network interface"),
        ("bridge: br0, ", "", 2, "could not reach VMs"),
        ("    addresses: [192.0.2.11]", "    count: 2", 8, "4 control planes is not an odd number"),
        ("  worker_nodes:\n", "  worker_nodes:\n    count: 1\n", 17, "it is the number of VMs"),
        ("  vip: 192.0.2.10", "  vip: 192.0.2.10\n  versions: {talos: v1.9.6}", 23, "cannot select a data disk"),
    ],
)
def test_a_bad_entry_gets_its_line(tmp_path, old, new, line, words):
    (tmp_path / "clusters.yaml").write_text(METAL.replace(old, new))
    with pytest.raises(ClustersFileError) as error:
        load_clusters(tmp_path / "clusters.yaml")
    assert [(problem.line, words in problem.message) for problem in error.value.problems] == [(line, True)]
