"""User data as OpenTofu computes it, checked by cloud-init itself."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest
from cdktf import TerraformVariable
from ruamel.yaml import YAML

from cdktf_homelab import CloudInit, DataDisk, GuestFile, GuestUser, Nic, SensitiveVariable, VirtualNetwork
from stacks import machines
from tests.machines.lab import KEY, OPS, Json, Lab, evaluate_seeds
from tests.support import require, run

Seeds = dict[str, dict[str, str]]

TEXT = 'a: "${HOME}" $${x} %{if} \\n é 🏠\n\ttab \n\n- no\n'
SECRET = 'line: "one"\n  ${two} # three\n'
VARIABLES = {"token": SECRET, "hash": "$6$salt$digest", "raw": "#cloud-config\ntimezone: UTC\n"}


def program(folder: Path) -> Lab:
    lab = Lab(folder)
    token = SensitiveVariable("token")
    inner = VirtualNetwork(lab.host, "inner", mode="isolated", cidr="10.8.0.0/24")
    lan = VirtualNetwork(lab.host, "br0", mode="bridge")
    user = GuestUser("ops", ssh_keys=[KEY], groups=["adm"], uid=1500, password_hash=SensitiveVariable("hash"))
    lab.vm(
        "full",
        nics=[Nic(inner, address="10.8.0.2", mac="52:54:00:11:22:33"), Nic(lab.network, address="10.9.0.2"), Nic(lan)],
        disks=[DataDisk("inner", size="1Gi", mount="/srv/a/b"), DataDisk("outer", size="1Gi", mount="/srv/a/")],
        cloud_init=CloudInit(
            users=[user, GuestUser("app", sudo=False)],
            packages=["git", "g++"],
            files=[
                GuestFile("/etc/text", TEXT),
                GuestFile("/etc/token", f"${{x}} {token}"),
                GuestFile("/srv/a/file", ""),
                GuestFile("/home/app/file", "", owner="app", mode=0o640),
            ],
            commands=["echo ${HOME}", ["echo", "no", "%{"]],
            extra={"timezone": "UTC", "bootcmd": ["true"]},
        ),
    )
    lab.vm("no", address="10.9.0.3")
    lab.vm("empty", address="10.9.0.4", cloud_init=None, login=False)
    lab.vm("raw", address=None, cloud_init='#cloud-config\nfinal_message: "${UPTIME}"\n', login=False)
    lab.vm("secret", address=None, cloud_init=SensitiveVariable("raw"))
    return lab


def load(text: str) -> Json:
    return YAML(typ="safe", pure=True).load(f"%YAML 1.1\n---\n{text}")


@pytest.fixture(scope="module")
def document(tmp_path_factory: pytest.TempPathFactory) -> Json:
    return program(tmp_path_factory.mktemp("program")).synth()


@pytest.fixture(scope="module")
def seeds(document: Json, tmp_path_factory: pytest.TempPathFactory) -> Seeds:
    return evaluate_seeds(document, tmp_path_factory.mktemp("seeds"), **VARIABLES)


def schema_errors(user_data: str, folder: Path) -> str:
    (folder / "user-data").write_text(user_data)
    result = run(require("cloud-init"), "schema", "--config-file", folder / "user-data", check=False)
    return result.stdout + result.stderr if result.returncode else ""


def test_cloud_init_accepts_all_user_data(seeds: Seeds, tmp_path: Path) -> None:
    lab = Lab(tmp_path)
    machines.build(lab.app)
    lab.synth()
    example = evaluate_seeds(lab.document("machines"), tmp_path / "example", runner_token="t")
    for name, seed in (seeds | example).items():
        assert schema_errors(seed["user_data"], tmp_path) == "", name
    assert "overwrite" in schema_errors(seeds["full"]["user_data"].replace('ite": false', 'ite": "x"'), tmp_path)


def test_no_top_level_key_is_misspelled(seeds: Seeds) -> None:
    """`cloud-init schema` lets those through."""
    python = Path(require("cloud-init")).read_text().splitlines()[0].removeprefix("#!").split()
    script = "import json; from cloudinit.config.schema import get_schema; print(json.dumps(get_schema()))"
    definitions = json.loads(run(*python, "-c", script).stdout)["$defs"].values()
    known = {key for definition in definitions for key in definition.get("properties", {})}
    assert load(seeds["full"]["user_data"]).keys() <= known
    assert "run_cmd" not in known


def test_text_and_secrets_arrive_unchanged(seeds: Seeds) -> None:
    config = load(seeds["full"]["user_data"])
    files = {file["path"]: file for file in config["write_files"]}
    assert (files["/etc/text"]["content"], files["/etc/text"]["permissions"]) == (TEXT, "0644")
    assert (files["/etc/token"]["content"], files["/etc/token"]["permissions"]) == (f"${{x}} {SECRET}", "0600")
    assert files["/home/app/file"]["permissions"] == "0640"
    assert config["runcmd"][-2:] == ["echo ${HOME}", ["echo", "no", "%{"]]
    assert config["users"][0]["hashed_passwd"] == VARIABLES["hash"]
    assert seeds["raw"]["user_data"] == '#cloud-config\nfinal_message: "${UPTIME}"\n'
    assert seeds["secret"]["user_data"] == VARIABLES["raw"]
    assert load(seeds["no"]["meta_data"])["local-hostname"] == "no"


def test_disks_are_mounted_before_anything_is_put_on_them(seeds: Seeds) -> None:
    config = load(seeds["full"]["user_data"])
    assert [mount[1] for mount in config["mounts"]] == ["/srv/a", "/srv/a/b"]
    assert config["runcmd"][:3] == ["set -e", ["mountpoint", "/srv/a"], ["mountpoint", "/srv/a/b"]]
    assert [file["path"] for file in config["write_files"] if file.get("defer")] == ["/srv/a/file", "/home/app/file"]


def test_only_a_blank_disk_is_formatted(seeds: Seeds, tmp_path: Path) -> None:
    if not all(map(shutil.which, ("blkid", "mkfs.ext4", "mkswap"))):
        pytest.skip("this needs blkid, mkfs.ext4 and mkswap")
    entry = load(seeds["full"]["user_data"])["fs_setup"][0]
    assert entry["overwrite"] is False

    def is_formatted(disk: Path) -> bool:
        before = disk.read_bytes()
        subprocess.run(entry["cmd"] % (entry | {"device": disk}), shell=True, check=True, capture_output=True)
        return disk.read_bytes() != before

    blank, swap, partitioned = (tmp_path / name for name in ("blank", "swap", "partitioned"))
    blank.write_bytes(bytes(2**22))
    swap.write_bytes(bytes(2**22))
    run("mkswap", swap)
    one_partition = bytes(4) + b"\x83" + bytes(3) + (2048).to_bytes(4, "little") * 2
    partitioned.write_bytes((bytes(446) + one_partition + bytes(48) + b"\x55\xaa").ljust(2**22, b"\0"))
    assert [is_formatted(disk) for disk in (blank, blank, swap, partitioned)] == [True, False, False, False]


def test_one_interface_has_the_default_route(seeds: Seeds) -> None:
    isolated, nat, bridged = load(seeds["full"]["network_config"])["ethernets"].values()
    assert isolated == {"match": {"macaddress": "52:54:00:11:22:33"}, "dhcp4": False, "addresses": ["10.8.0.2/24"]}
    assert nat["routes"] == [{"to": "0.0.0.0/0", "via": "10.9.0.1"}]
    assert nat["nameservers"] == {"addresses": ["10.9.0.1"]}
    assert (bridged["dhcp4"], bridged["dhcp4-overrides"]) == (True, {"use-routes": False})
    assert load(seeds["empty"]["network_config"])["ethernets"]["eth0"]["gateway4"] == "10.9.0.1"


def test_a_new_secret_gives_a_new_volume_and_instance(document: Json, seeds: Seeds, tmp_path: Path) -> None:
    rotated = evaluate_seeds(document, tmp_path, **VARIABLES | {"token": "new"})
    for key in ("volume", "meta_data"):
        assert [name for name in seeds if seeds[name][key] != rotated[name][key]] == ["full"]
    assert all(variable["sensitive"] for variable in document["variable"].values())


def test_a_new_address_gives_a_new_volume_and_tokens_resolve(tmp_path: Path) -> None:
    def seed(address: str) -> dict[str, str]:
        lab = Lab(tmp_path / address)
        motto = TerraformVariable(lab.stack, "motto", type="string").string_value
        files = [GuestFile("/etc/motd", f"${{HOME}} {motto}"), GuestFile("/etc/text", TEXT)]
        lab.vm(address=address, cloud_init=CloudInit(users=[OPS], files=files))
        return evaluate_seeds(lab.synth(), tmp_path / address / "seeds", motto='a: "b"')["web"]

    first, second = seed("10.9.0.2"), seed("10.9.0.3")
    assert first["volume"] != second["volume"]
    assert [file["content"] for file in load(first["user_data"])["write_files"]] == ['${HOME} a: "b"', TEXT]
