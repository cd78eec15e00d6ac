"""What the constructs write, and what stays the same when the program changes."""

import json
from pathlib import Path
from typing import Any

import pytest
from cdktf import TerraformResourceLifecycle
from syrupy.assertion import SnapshotAssertion
from syrupy.extensions.json import JSONSnapshotExtension

from cdktf_homelab import (
    BaseImage,
    CloudInit,
    DataDisk,
    GuestUser,
    Nic,
    SensitiveVariable,
    StoragePool,
    VirtualMachine,
    VirtualNetwork,
)
from tests.machines.lab import OPS, Json, Lab
from tests.machines.schema_check import schema_problems

DATA = [DataDisk("data", size="1Gi", mount="/srv")]


def everything(folder: Path) -> tuple[Lab, VirtualMachine]:
    """A program that uses every option."""
    lab = Lab(folder, host={"key_file": "~/.ssh/kvm"}, network={"bridge": "virbr9", "zone": "trusted"})
    inner = VirtualNetwork(lab.host, "inner", mode="isolated", cidr="10.8.0.0/24")
    lan = VirtualNetwork(
        lab.host, "lan", mode="bridge", bridge="br0", cidr="192.168.1.0/24", gateway="192.168.1.1", dns=["192.168.1.2"]
    )
    slow = StoragePool(lab.host, "default", existing=True)
    vm = lab.vm(
        nics=[Nic(inner, address="10.8.0.2"), Nic(lan, address="192.168.1.5"), Nic(lab.network)],
        disks=[*DATA, DataDisk("scratch", size="2G", pool=slow, prevent_destroy=False)],
        firmware="efi",
    )
    frozen = BaseImage(lab.host, "appliance", url="https://example.com/b.qcow2", pool=lab.pool, frozen=True)
    default = VirtualNetwork(lab.host, "default", mode="existing")
    lab.vm("box", image=frozen, nics=[Nic(default)], cloud_init=None, login=False, console=False, depends_on=[vm])
    return lab, vm


def usual(folder: Path, vm: Json | None = None, **parts: Any) -> Json:
    lab = Lab(folder, **parts)
    lab.vm(**{"disks": DATA, **(vm or {})})
    return lab.synth()


def volumes(document: Json) -> Json:
    return document["resource"]["libvirt_volume"]


def test_snapshot(tmp_path: Path, snapshot: SnapshotAssertion) -> None:
    """A change here restarts or rebuilds users' VMs when they upgrade the library."""
    assert everything(tmp_path)[0].synth() == snapshot(extension_class=JSONSnapshotExtension)


def test_the_output_fits_the_schema(tmp_path: Path) -> None:
    assert schema_problems(everything(tmp_path / "a")[0].synth()) == []
    old_host = {"emulate": True, "efi_loader": "/usr/share/OVMF/OVMF_CODE_4M.fd"}
    assert schema_problems(usual(tmp_path / "b", {"firmware": "efi"}, host=old_host)) == []


@pytest.mark.parametrize(
    ("right", "wrong", "problem"),
    [
        ('{"bridge": {"bridge": "br0"}}', '{"bridge": "br0"}', "interfaces[1].source.bridge: expected an object"),
        ('{"bridge": "br0"}', '{"name": "br0"}', "interfaces[1].source.bridge.name: unknown attribute"),
        ('[{"dev": "hd"}]', '{"dev": "hd"}', "os.boot_devices: expected a list"),
        ('[{"dev": "hd"}]', "[{}]", "os.boot_devices[0].dev: required"),
        ('"acpi": true', '"acpi": {}', "features.acpi: expected a bool"),
        ('"vcpu": 2', '"uuid": "x"', "uuid: read-only"),
        ('"uri":', '"url":', "provider.libvirt.url: unknown attribute"),
        ("web_boot.path", "web_boot.file", "web_boot.file: referred to but not in the schema"),
        ("web_boot.path", "gone.path", "gone: referred to but not declared"),
        ('"libvirt_pool":', '"libvirt_pools":', "libvirt_pools: unknown resource type"),
    ],
)
def test_the_schema_check_finds_a_planted_error(tmp_path: Path, right: str, wrong: str, problem: str) -> None:
    text = json.dumps(everything(tmp_path)[0].synth())
    assert right in text
    assert any(problem in found for found in schema_problems(json.loads(text.replace(right, wrong))))


def test_the_bindings_write_the_same_document(tmp_path: Path) -> None:
    lab, vm = everything(tmp_path / "node")
    kinds = [type(part.resource).__name__ for part in (vm, lab.pool, lab.network, lab.image)]
    assert kinds == ["Domain", "Pool", "Network", "Volume"]
    assert lab.synth() == everything(tmp_path / "python")[0].synth()


def test_attributes_outside_the_bindings_stay_reachable(tmp_path: Path) -> None:
    lab = Lab(tmp_path)
    domain = lab.vm().resource
    domain.add_override("devices.graphics", [{"vnc": {"listen": "127.0.0.1"}}])
    domain.add_override("devices.disks.0.driver.cache", "none")
    domain.lifecycle = TerraformResourceLifecycle(ignore_changes=["vcpu"])
    body = lab.synth()["resource"]["libvirt_domain"]["web"]
    assert body["devices"]["graphics"] == [{"vnc": {"listen": "127.0.0.1"}}]
    assert body["devices"]["disks"][0]["driver"] == {
        "name": "qemu",
        "type": "qcow2",
        "discard": "unmap",
        "cache": "none",
    }
    assert "libvirt_volume.web_boot.id" in body["lifecycle"]["replace_triggered_by"]


@pytest.mark.parametrize(
    ("change", "renamed"),
    [
        ({"image": {"url": "https://example.com/b.qcow2"}}, {"image_base", "web_boot"}),
        ({"image": {"revision": "2"}}, {"image_base", "web_boot"}),
        ({"vm": {"disk_size": "30Gi"}}, {"web_boot"}),
        ({"vm": {"disk_size": "20480Mi"}}, set()),
        ({"vm": {"cpu_cores": 8, "cloud_init": CloudInit(users=[OPS], packages=["git"])}}, set()),
        ({"vm": {"name": "renamed", "logical_id": "web"}}, set()),
    ],
)
def test_a_volume_changes_only_together_with_its_name(tmp_path: Path, change: Json, renamed: set[str]) -> None:
    before, after = volumes(usual(tmp_path / "a")), volumes(usual(tmp_path / "b", **change))
    assert before.keys() == after.keys()
    assert {name for name in before if before[name]["name"] != after[name]["name"]} == renamed
    for name in before.keys() - renamed:
        assert before[name] | {"//": 0, "lifecycle": 0} == after[name] | {"//": 0, "lifecycle": 0}
    assert after["web_data_data"]["lifecycle"] == {"prevent_destroy": True, "ignore_changes": ["capacity"]}


def test_a_frozen_image_ignores_what_changes(tmp_path: Path) -> None:
    before = volumes(usual(tmp_path / "a", image={"frozen": True}))
    after = volumes(
        usual(tmp_path / "b", {"disk_size": "1Ti"}, image={"frozen": True, "url": "b.qcow2", "revision": "2"})
    )
    for name in ("image_base", "web_boot"):
        changed = [key for key in before[name] if key != "lifecycle" and before[name][key] != after[name][key]]
        assert changed == after[name]["lifecycle"]["ignore_changes"]


def test_macs_do_not_follow_order_or_neighbours(tmp_path: Path) -> None:
    alone = Lab(tmp_path / "a").vm().macs
    lab = Lab(tmp_path / "b")
    neighbour = lab.vm("first", address=None)
    lan = VirtualNetwork(lab.host, "br0", mode="bridge")
    macs = lab.vm(nics=[Nic(lan), Nic(lab.network), Nic(lab.network)]).macs
    assert macs[1] == alone[0]
    assert len({*macs, *neighbour.macs}) == 4


def test_a_network_is_replaced_for_any_setting_but_autostart(tmp_path: Path) -> None:
    def trigger(folder: str, override: tuple[str, object] | None = None, **network: Any) -> str:
        lab = Lab(tmp_path / folder, network=network)
        if override:
            lab.network.resource.add_override(*override)
        return lab.synth()["resource"]["terraform_data"]["network_net"]["triggers_replace"][0]

    assert trigger("a") == trigger("b", ("autostart", False))
    assert len({trigger("a"), trigger("c", zone="trusted"), trigger("d", ("mtu.size", 9000))}) == 3


def test_a_domain_is_replaced_for_its_settings_and_its_volumes(tmp_path: Path) -> None:
    before, after = (usual(tmp_path / str(cpu_cores), {"cpu_cores": cpu_cores})["resource"] for cpu_cores in (1, 2))
    assert "terraform_data.domain_web" in after["libvirt_domain"]["web"]["lifecycle"]["replace_triggered_by"]
    old, new = (resources["terraform_data"]["domain_web"]["triggers_replace"] for resources in (before, after))
    assert old != new
    assert "${libvirt_volume.web_cloudinit.path}" in new


def test_a_pool_and_network_of_another_stack_are_passed_by_name(tmp_path: Path) -> None:
    lab = Lab(tmp_path)
    host = lab.other_stack()
    image = BaseImage(host, "own", url="images/a.qcow2", pool=lab.pool)
    VirtualMachine(host, "db", image=image, nics=[Nic(lab.network)], login=False)
    lab.synth()
    document = lab.document("other")
    assert lab.dependencies("other") == ["lab"]
    assert schema_problems(document) == []
    assert {volume["pool"] for volume in volumes(document).values()} == {"vms"}
    assert volumes(document)["image_own"]["create"]["content"]["url"] == "../../../images/a.qcow2"


@pytest.mark.parametrize(
    ("host", "uri", "command"),
    [
        ({"uri": "qemu:///system"}, "qemu:///system", "ssh ops@10.9.0.10"),
        (
            {"uri": "qemu+ssh://virt@kvm.example.com:2222/system", "key_file": "~/my key", "known_hosts": "hosts"},
            "qemu+ssh://virt@kvm.example.com:2222/system?keyfile=~/my+key&knownhosts=../../../hosts",
            "ssh -J virt@kvm.example.com:2222 ops@10.9.0.10",
        ),
        (
            {"uri": "qemu+sshcmd://[fd00::1]/system"},
            "qemu+sshcmd://[fd00::1]/system",
            "ssh -J '[fd00::1]' ops@10.9.0.10",
        ),
    ],
)
def test_the_uri_and_the_ssh_command(tmp_path: Path, host: Json, uri: str, command: str) -> None:
    document = usual(tmp_path, host=host)
    assert document["provider"]["libvirt"] == [{"uri": uri}]
    assert {name: output["value"] for name, output in document["output"].items()} == {
        "web_address": "10.9.0.10",
        "web_ssh": command,
    }


@pytest.mark.parametrize(
    ("vm", "command"),
    [
        ({"cloud_init": "#cloud-config\nssh_authorized_keys: [x]\n"}, "ssh 10.9.0.10"),
        ({"cloud_init": "#!/bin/sh\n", "login": "fedora"}, "ssh fedora@10.9.0.10"),
        ({"cloud_init": CloudInit(users=[GuestUser("ops", password_hash=SensitiveVariable("hash"))])}, None),
        ({"cloud_init": None, "login": False}, None),
    ],
)
def test_other_ways_to_log_in(tmp_path: Path, vm: Json, command: str | None) -> None:
    document = usual(tmp_path, {"disks": [], **vm}, host={"uri": "qemu:///system"})
    assert document["output"].get("web_ssh", {}).get("value") == command
