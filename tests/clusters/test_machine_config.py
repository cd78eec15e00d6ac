"""Every node's patches, through the real `talosctl gen config` and `talosctl validate`."""

import json
from pathlib import Path

import pytest
from cdktf import App
from ruamel.yaml import YAML

from cdktf_homelab import Cilium, Clusters, Longhorn, SensitiveVariable, Site
from cdktf_homelab.clusters.factory import PUBLIC_FACTORY, Schematic
from cdktf_homelab.errors import SynthError
from cdktf_homelab.terraform.templates import unescape
from tests.clusters.helpers import EVERYTHING, PROXMOX, SMALL, Json, synth_file
from tests.support import require, run

VERSIONS = {"v1.7.1": "v1.30.0", "v1.11.6": "v1.34.0", "v1.12.6": "v1.34.3"}


@pytest.fixture(scope="module")
def secrets(tmp_path_factory: pytest.TempPathFactory) -> Path:
    path = tmp_path_factory.mktemp("talos") / "secrets.yaml"
    run(require("talosctl"), "gen", "secrets", "--output-file", path)
    return path


def generate(settings: Json, secrets: Path, mode: str = "cloud") -> tuple[dict[str, list[Json]], str]:
    """Do what the provider's data source does. Return the documents by kind, and what talosctl objects to."""
    output = secrets.with_name("node.yaml")
    command = ["talosctl", "gen", "config", settings["cluster_name"], settings["cluster_endpoint"], "--force"]
    command += ["--talos-version", settings["talos_version"], "--kubernetes-version", settings["kubernetes_version"]]
    command += ["--output-types", settings["machine_type"], "--output", output, "--with-secrets", secrets]
    command += ["--with-docs=false", "--with-examples=false"]
    command += [f"--config-patch={unescape(patch)}" for patch in settings["config_patches"]]
    for step in (command, ["talosctl", "validate", "--strict", "--mode", mode, "--config", output]):
        if (result := run(*step, check=False)).returncode:
            return {}, result.stdout + result.stderr
    found: dict[str, list[Json]] = {}
    for document in YAML(typ="safe").load_all(output):
        found.setdefault(document.get("kind", "main"), []).append(document)
    return found, ""


def nodes(stacks: dict[str, Json], cluster: str) -> dict[str, Json]:
    return stacks[f"cluster-{cluster}"]["data"]["talos_machine_configuration"]


def with_services(app: App, clusters: Clusters) -> None:
    site = Site(app, "site", cluster=next(iter(clusters)))
    Cilium(site)
    Longhorn(
        site,
        key=SensitiveVariable("key"),
        replicas=2,
        volume_replicas=2,
        taints=["node-role.kubernetes.io/storage:NoSchedule", "dedicated:NoExecute"],
    )


def at_version(talos: str) -> str:
    return EVERYTHING.replace("v1.12.6", talos).replace("v1.34.3", VERSIONS[talos])


@pytest.mark.parametrize("talos", VERSIONS)
def test_every_node_is_valid_in_the_form_of_its_version(tmp_path: Path, secrets: Path, talos: str) -> None:
    then = {} if talos == "v1.7.1" else {"then": with_services}
    configured = nodes(synth_file(tmp_path, at_version(talos), **then), "prod")
    assert len(configured) == 6
    for name, settings in configured.items():
        found, objection = generate(settings, secrets)
        assert not objection
        machine, cluster = found["main"][0]["machine"], found["main"][0]["cluster"]
        assert machine["install"]["disk"] == "/dev/vda"
        assert machine["install"]["image"].endswith(f":{talos}")
        assert machine["kubelet"]["image"].endswith(f":{VERSIONS[talos]}")
        assert cluster["controlPlane"]["endpoint"] == "https://192.0.2.10:6443"
        assert machine["files"][0]["content"] == "café at ${HOME}"
        if talos == "v1.12.6":
            hostname, vips = found["HostnameConfig"][0]["hostname"], found.get("Layer2VIPConfig", [])
            assert [mirror["name"] for mirror in found["RegistryMirrorConfig"]] == ["*", "docker.io"]
            assert [vip["name"] for vip in vips] == ["192.0.2.10"] * ("-cp-" in name)
        else:
            hostname, links = machine["network"]["hostname"], machine["network"].get("interfaces", [])
            assert machine["registries"]["mirrors"]["docker.io"]["endpoints"] == ["https://mirror.example.com"]
            assert [link["vip"]["ip"] for link in links] == ["192.0.2.10"] * ("-cp-" in name)
        assert hostname == name
        if name == "prod-storage-1":
            extra = machine["kubelet"]["extraConfig"]
            assert extra["maxPods"] == 200
            assert extra["registerWithTaints"][1] == {"key": "dedicated", "value": "storage", "effect": "NoExecute"}
            assert machine["nodeLabels"]["example.com/tier"] == "1.10"
            assert len(machine["disks"] if talos == "v1.7.1" else found["UserVolumeConfig"]) == 2


@pytest.mark.parametrize(
    ("talos", "patch", "words"),
    [
        ("v1.7.1", {"machine": {"netwrok": {}}}, "netwrok"),
        ("v1.11.6", {"apiVersion": "v1alpha1", "kind": "HostnameConfig", "hostname": "a"}, "already set"),
        ("v1.12.6", {"machine": {"network": {"hostname": "a"}}}, "already set"),
    ],
)
def test_a_bad_patch_is_caught(tmp_path: Path, secrets: Path, talos: str, patch: Json, words: str) -> None:
    text = f"{SMALL}  versions: {{talos: {talos}}}\n  patches: [{json.dumps(patch)}]\n"
    assert words in generate(nodes(synth_file(tmp_path, text), "lab")["lab-worker-1"], secrets)[1]


def test_longhorn_and_cilium_bring_what_they_need(tmp_path: Path, secrets: Path) -> None:
    stacks = synth_file(tmp_path, SMALL, with_services)
    resources = stacks["cluster-lab"]["resource"]
    worker, _ = generate(nodes(stacks, "lab")["lab-worker-2"], secrets)
    machine = worker["main"][0]["machine"]
    for schematic in resources["talos_image_factory_schematic"].values():
        assert "siderolabs/iscsi-tools" in schematic["schematic"]
        assert "siderolabs/util-linux-tools" in schematic["schematic"]
    serial = resources["libvirt_domain"]["lab-worker-2"]["devices"]["disks"][1]["serial"]
    assert f"virtio-{serial}" in worker["UserVolumeConfig"][0]["provisioning"]["diskSelector"]["match"]
    path = f"/var/mnt/{worker['UserVolumeConfig'][0]['name']}"
    mount = {"destination": path, "source": path, "type": "bind", "options": ["bind", "rshared", "rw"]}
    assert machine["kubelet"]["extraMounts"] == [mount]
    assert machine["nodeLabels"]["node.longhorn.io/create-default-disk"] == "config"
    [disk] = json.loads(machine["nodeAnnotations"]["node.longhorn.io/default-disks-config"])
    assert (disk["path"], disk["tags"]) == ("/var/mnt/longhorn", ["local", "volume"])

    control, _ = generate(nodes(stacks, "lab")["lab-cp-1"], secrets)
    assert "UserVolumeConfig" not in control
    assert control["main"][0]["cluster"]["network"]["cni"] == {"name": "none"}
    assert control["main"][0]["cluster"]["proxy"]["disabled"] is True
    assert resources["terraform_data"]["ready"]["provisioner"][0]["local-exec"]["environment"]["CONDITION"] == ""


def test_longhorn_is_refused_where_talos_cannot_tag_its_disks(tmp_path: Path) -> None:
    with pytest.raises(SynthError, match=r"Use Talos v1\.8 or later"):
        synth_file(tmp_path, at_version("v1.7.1"), with_services)


def test_an_older_form_of_configuration_can_be_kept(tmp_path: Path, secrets: Path) -> None:
    text = EVERYTHING.replace("k8s: v1.34.3", "config: 1.9")
    found, _ = generate(nodes(synth_file(tmp_path, text, host=PROXMOX), "prod")["prod-storage-1"], secrets)
    assert list(found) == ["main"]
    assert found["main"][0]["machine"]["install"]["disk"] == "/dev/sda"
    assert found["main"][0]["machine"]["install"]["image"].endswith(":v1.12.6")


def test_the_schematic_id_is_the_one_that_the_factory_gives() -> None:
    schematic = Schematic.of(PUBLIC_FACTORY, ["siderolabs/util-linux-tools", "siderolabs/iscsi-tools"])
    assert schematic.id == "613e1592b2da41ae5e265e8789429f22e121aab91cb4deb6bc3c0b6262961245"
