"""What a cluster's stack holds, on both back ends."""

import dataclasses
import json
import re
from pathlib import Path

import pytest
from cdktf import App, TerraformOutput
from syrupy.assertion import SnapshotAssertion
from syrupy.extensions.json import JSONSnapshotExtension

from cdktf_homelab import (
    AppStack,
    Clusters,
    ClusterVersions,
    ConfigMap,
    LibvirtNodes,
    Machine,
    MachineDisk,
    NodeDisk,
    NodeNetwork,
    NodePool,
    SensitiveVariable,
    Site,
    TalosCluster,
)
from cdktf_homelab.clusters import spec
from cdktf_homelab.errors import SynthError
from tests.clusters.helpers import EVERYTHING, PROXMOX, SMALL, bodies, synth, synth_file
from tests.machines.schema_check import schema_problems
from tests.support import require, run

HOSTS = pytest.mark.parametrize("host", [LibvirtNodes(), PROXMOX], ids=["libvirt", "proxmox"])
SIZE = {"cpu_cores": 2, "memory": "2Gi", "disk_size": "10Gi"}
BRIDGED = """\
lab:
  network: {bridge: br0, cidr: 10.9.0.0/16, range: 10.9.128.0/17}
  controlplane: {cpu_cores: 2, memory: 2048, disk_size: 10, count: 1}
  worker_nodes: {cpu_cores: 2, memory: 2048, disk_size: 10, count: 1, disks: {data: 5}}
"""
WHOLE_CLUSTER = {f"terraform_data.{name}" for name in ("ready", "applied", "versions", "guard", "lost")}


@HOSTS
def test_snapshot(tmp_path: Path, host: LibvirtNodes, snapshot: SnapshotAssertion) -> None:
    document = synth_file(tmp_path, BRIDGED, host=host)["cluster-lab"]
    assert document == snapshot.use_extension(JSONSnapshotExtension)


@HOSTS
def test_it_fits_the_schemas_of_the_providers(tmp_path: Path, host: LibvirtNodes) -> None:
    assert schema_problems(synth_file(tmp_path, EVERYTHING, host=host)["cluster-prod"]) == []


@HOSTS
def test_it_is_the_same_through_the_generated_bindings(tmp_path: Path, host: LibvirtNodes) -> None:
    plain = synth_file(tmp_path, BRIDGED, host=host)["cluster-lab"]
    in_node = synth_file(tmp_path, BRIDGED, lambda _, found: TerraformOutput(found["lab"], "a", value=1), host=host)
    assert in_node["cluster-lab"]["output"]["a"]
    assert bodies(in_node["cluster-lab"]) == bodies(plain)


def test_python_gives_the_same_cluster_as_the_file(tmp_path: Path) -> None:
    def build(app: App) -> None:
        TalosCluster(
            app,
            "lab",
            network=NodeNetwork(bridge="br0", cidr="10.9.0.0/16", range="10.9.128.0/17"),
            controlplane=NodePool(**SIZE),
            worker_nodes=NodePool(**SIZE, disks={"data": NodeDisk(size="5Gi")}),
        )

    assert bodies(synth(tmp_path, build)["cluster-lab"]) == bodies(synth_file(tmp_path, BRIDGED)["cluster-lab"])


def test_python_has_every_key_of_the_file() -> None:
    pairs = {
        NodePool: spec.ControlPlane,
        NodeDisk: spec.Disk,
        Machine: spec.Machine,
        MachineDisk: spec.MachineDisk,
        NodeNetwork: spec.Network,
        ClusterVersions: spec.Versions,
    }
    for public, shape in pairs.items():
        assert {field.name for field in dataclasses.fields(public)} == set(shape.model_fields)
    assert set(spec.ClusterSpec.model_fields) <= set(TalosCluster.__init__.__annotations__)


def test_problems_in_python_are_reported_together(tmp_path: Path) -> None:
    def build(app: App) -> None:
        TalosCluster(app, "a", controlplane=NodePool(**SIZE, count=2), versions=ClusterVersions(k8s="v1.20.0"))
        host = dataclasses.replace(PROXMOX, endpoint="http://pve.example.com")
        TalosCluster(app, "b", controlplane=NodePool(**SIZE, schedulable=True), host=host)

    with pytest.raises(SynthError) as error:
        synth(tmp_path, build)
    assert len(error.value.problems) == 4
    for words in ("not an odd number", "does not run Kubernetes v1.20.0", "not an HTTPS address", "names no bridge"):
        assert words in str(error.value)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "clusters.yaml:1: the file is empty"),
        (SMALL.replace("count: 2", "cont: 2"), "clusters.yaml:3: lab.worker_nodes.cont"),
        (SMALL + "  host: pvee\n", "Did you mean 'pve'?"),
    ],
)
def test_a_bad_file_stops_synth(tmp_path: Path, text: str, words: str) -> None:
    with pytest.raises(SynthError, match=re.escape(words)):
        synth_file(tmp_path, text, hosts={"pve": PROXMOX})
    assert not list(tmp_path.glob("app*/cdktf.out/stacks/*"))


def test_a_cluster_names_its_host(tmp_path: Path) -> None:
    stacks = synth_file(tmp_path, BRIDGED + "  host: pve\n" + SMALL.replace("lab", "b"), hosts={"pve": PROXMOX})
    assert "proxmox" in stacks["cluster-lab"]["provider"]
    assert "libvirt" in stacks["cluster-b"]["provider"]


@HOSTS
def test_adding_nodes_a_pool_and_a_cluster_changes_no_existing_node(tmp_path: Path, host: LibvirtNodes) -> None:
    before = synth_file(tmp_path, BRIDGED, host=host)["cluster-lab"]
    pool = "  pools: {a: {cpu_cores: 1, memory: 2048, disk_size: 10, extensions: i915}}\n"
    text = BRIDGED.replace("lab", "a") + BRIDGED.replace("count: 1", "count: 3") + pool
    after = synth_file(tmp_path, text, host=host)["cluster-lab"]
    order = {"depends_on": None}  # A worker follows the last control plane.
    changed = {address for address, body in bodies(before).items() if bodies(after)[address] | order != body | order}
    assert changed - {"terraform_data.roster"} == {*WHOLE_CLUSTER, "data.talos_client_configuration.lab"}
    assert before.get("locals", {}).items() <= after.get("locals", {}).items()


@HOSTS
def test_new_versions_and_extensions_replace_no_disk_and_no_secret(tmp_path: Path, host: LibvirtNodes) -> None:
    before = bodies(synth_file(tmp_path, BRIDGED + "  versions: {talos: v1.11.6}\n", host=host)["cluster-lab"])
    after = bodies(synth_file(tmp_path, BRIDGED + "  extensions: [i915]\n", host=host)["cluster-lab"])
    assert before.keys() == after.keys()
    for address, body in before.items():
        if address.startswith(("libvirt", "proxmox_virtual", "talos_machine")):
            changed = {key for key in body if body[key] != after[address][key]}
            assert changed <= set(body.get("lifecycle", {}).get("ignore_changes", [])), address


def test_talos_resources_follow_the_rules_of_the_provider(tmp_path: Path) -> None:
    found = bodies(synth_file(tmp_path, EVERYTHING)["cluster-prod"])
    assert found["talos_machine_bootstrap.prod"]["lifecycle"] == {"ignore_changes": "all"}
    assert not any(address.startswith("data.talos_cluster") for address in found)
    assert found["data.talos_client_configuration.prod"]["endpoints"] == ["192.0.2.11", "192.0.2.12", "192.0.2.13"]
    for node in ("cp-2", "cp-3", "worker-1", "storage-1"):
        apply = found[f"talos_machine_configuration_apply.prod-{node}"]
        assert apply["on_destroy"] == {"reset": True, "graceful": True, "reboot": False}
        assert apply["lifecycle"]["replace_triggered_by"] == [f"libvirt_volume.prod-{node}_boot.id"]
    assert found["talos_machine_configuration_apply.prod-cp-1"]["on_destroy"]["reset"] is False
    image = found["libvirt_volume.image_prod-storage-1"]
    assert re.fullmatch(
        r"https://factory.talos.dev/image/\w{64}/v1.12.6/nocloud-amd64.qcow2", image["create"]["content"]["url"]
    )
    assert image["depends_on"] == ["talos_image_factory_schematic.storage"]


def test_a_site_comes_after_its_cluster_and_reads_only_its_kubeconfig(tmp_path: Path) -> None:
    def then(app: App, clusters: Clusters) -> None:
        ConfigMap(AppStack(Site(app, "home", cluster=clusters["lab"]), "wiki"), "a", data={"a": "b"})

    stacks = synth_file(tmp_path, SMALL, then)
    written = stacks["cluster-lab"]["resource"]["local_sensitive_file"]["kubeconfig"]["filename"]
    assert stacks["wiki"]["provider"]["kubernetes"] == [{"config_path": written}]
    assert not re.search("talos|remote_state|cluster-lab", json.dumps(stacks["wiki"]))
    manifest = json.loads(next(tmp_path.glob("app*/cdktf.out/manifest.json")).read_text())
    assert manifest["stacks"]["wiki"]["dependencies"] == ["cluster-lab"]


def test_a_secret_in_a_patch_arrives_whole_and_is_not_in_the_output(tmp_path: Path) -> None:
    patch = {"machine": {"env": {"A": f"${{B}} {SensitiveVariable('password')}"}}}
    pool = NodePool(**SIZE, schedulable=True)
    document = synth(tmp_path, lambda app: TalosCluster(app, "a", controlplane=pool, patches=[patch]))["cluster-a"]
    template = document["data"]["talos_machine_configuration"]["a-cp-1"]["config_patches"][-1]
    outputs = {"patch": {"value": template, "sensitive": True}}
    (tmp_path / "main.tf.json").write_text(json.dumps({"variable": document["variable"], "output": outputs}))
    run(require("tofu"), "apply", "-auto-approve", cwd=tmp_path, env={"TF_VAR_password": 'a"b\\c\n'})
    arrived = json.loads(run("tofu", "output", "-raw", "patch", cwd=tmp_path).stdout)
    assert arrived == {"machine": {"env": {"A": '${B} a"b\\c\n'}}}


def test_a_proxmox_disk_can_be_added_only_at_the_end(tmp_path: Path) -> None:
    def apply(disks: str) -> str:
        document = synth_file(tmp_path, BRIDGED.replace("data: 5", disks), host=PROXMOX)["cluster-lab"]
        guards = document["resource"]["proxmox_virtual_environment_vm"]["lab-worker-1"]["depends_on"]
        slots = {address.partition(".")[2]: bodies(document)[address] for address in guards}
        (tmp_path / "main.tf.json").write_text(json.dumps({"resource": {"terraform_data": slots}}))
        return run(require("tofu"), "apply", "-auto-approve", "-no-color", cwd=tmp_path, check=False).stderr

    assert apply("b: 5") == apply("b: 5, a: 5") == ""
    assert "is b, and cannot become a" in apply("a: 5, b: 5")


@pytest.mark.parametrize(
    ("host", "other", "words"),
    [
        (LibvirtNodes(), LibvirtNodes(pool="ssd"), "in the pool ssd"),
        (PROXMOX, dataclasses.replace(PROXMOX, node='pve"${2}'), 'on the Proxmox node pve"${2}'),
    ],
)
def test_a_node_that_has_been_configured_stays_where_it_is(
    tmp_path: Path, host: LibvirtNodes, other: LibvirtNodes, words: str
) -> None:
    def engine(command: list[str], host: LibvirtNodes, addresses: str = "192.0.2.31, 192.0.2.32") -> str:
        text = SMALL.replace("count: 2", f"count: {addresses.count(',') + 1}, addresses: [{addresses}]")
        text += "  network: {bridge: br0, cidr: 192.0.2.0/24, range: 192.0.2.128/25}\n"
        notes = synth_file(tmp_path, text, host=host)["cluster-lab"]["resource"]["terraform_data"]
        pins = {name: body for name, body in notes.items() if name.startswith("place_")}
        for name, body in pins.items():
            assert body["depends_on"] == [name.replace("place_", "talos_machine_configuration_apply.")]
            body["depends_on"] = ["terraform_data.node"]
        node = {"node": {"triggers_replace": "${timestamp()}"}}  # A pending change must not put the check off.
        (tmp_path / "main.tf.json").write_text(json.dumps({"resource": {"terraform_data": pins | node}}))
        return " ".join(run(require("tofu"), *command, "-no-color", cwd=tmp_path, check=False).stderr.split())

    assert engine(["apply", "-auto-approve"], host) == engine(["plan"], host, "192.0.2.31") == ""
    assert f"and cannot become at 192.0.2.31 {words}." in engine(["plan"], other)
    assert "The node lab-worker-1 is at 192.0.2.31 " in engine(["plan"], host, "192.0.2.32")


def test_clusters_are_found_by_name_and_not_by_position(tmp_path: Path) -> None:
    with pytest.raises(SynthError, match=r"(?s)has no cluster 0.*Use one of: lab"):
        synth_file(tmp_path, SMALL, lambda _, clusters: clusters[0])


def test_a_proxmox_endpoint_needs_no_scheme_and_cannot_be_plain_http(tmp_path: Path) -> None:
    def provider(endpoint: str) -> object:
        host = dataclasses.replace(PROXMOX, endpoint=endpoint)
        return synth_file(tmp_path, BRIDGED, host=host)["cluster-lab"]["provider"]["proxmox"]

    assert provider("pve.example.com:8006") == provider("https://pve.example.com:8006")
    with pytest.raises(SynthError, match="not an HTTPS address"):
        provider("http://pve.example.com:8006")
