"""The real provider against a private libvirtd. The guests are blank: they run, but boot nothing."""

import json
import re
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from cdktf_homelab import CloudInit, DataDisk, GuestFile, Nic, SensitiveVariable, VirtualNetwork
from tests.machines.lab import OPS, Json, Lab
from tests.machines.libvirtd import Engine, Libvirtd, private_libvirtd
from tests.machines.schema_check import SCHEMAS
from tests.support import eventually

pytestmark = pytest.mark.live

SMALL = {"cpu_cores": 1, "memory": "128Mi", "disk_size": "128Mi", "shutdown_timeout": 0, "timeout": 0}
DOMAIN = ["libvirt_domain.web", "terraform_data.domain_web"]
DATA = [DataDisk("data", size="64Mi", mount="/srv")]


@pytest.fixture
def libvirtd() -> Iterator[Libvirtd]:
    with private_libvirtd() as daemon:
        daemon.blank_image("a.qcow2")
        yield daemon


def new_lab(libvirtd: Libvirtd, *, host: Json | None = None, **options: Json) -> Lab:
    shutil.rmtree(libvirtd.folder / "project", ignore_errors=True)  # With its lock file: Terraform is under test here.
    return Lab(
        libvirtd.folder / "project",
        host={"uri": libvirtd.uri, "emulate": True, **(host or {})},
        pool=options.get("pool") or {"path": str(libvirtd.folder / "pool")},
        network=options.get("network"),
        image={"url": str(libvirtd.folder / "a.qcow2"), **options.get("image", {})},
    )


def document(libvirtd: Libvirtd, vm: Json | None = None, **options: Any) -> Json:
    lab = new_lab(libvirtd, **options)
    lab.vm(**{**SMALL, "disks": DATA, **(vm or {})})
    return lab.synth()


def settle(engine: Engine, libvirtd: Libvirtd) -> str:
    """Apply, see that the VM runs and nothing is left to do, and return the id that this run of the VM has."""
    engine.apply()
    assert engine.changes() == {}
    assert libvirtd.virsh("domstate", "web") == "running"
    return libvirtd.virsh("domid", "web")


def write_data(libvirtd: Libvirtd) -> bytes:
    """Fill the start of the data disk as a guest would, and return the bytes of its file."""
    disk = libvirtd.folder / "pool/web_data_data.qcow2"
    libvirtd.virsh("destroy", "web")
    libvirtd.run("qemu-io", "-c", "write -P 0x5a 0 1M", str(disk))
    libvirtd.virsh("start", "web")
    assert b"\x5a" * 4096 in disk.read_bytes()
    return disk.read_bytes()


def attached(libvirtd: Libvirtd) -> dict[str, Path]:
    rows = re.findall(r"(\w+) +(/\S+)", libvirtd.virsh("domblklist", "web"))
    return {device: Path(path) for device, path in rows}


def test_rebuilds_keep_the_data_disk(libvirtd: Libvirtd) -> None:
    engine = libvirtd.engine(document(libvirtd))
    settle(engine, libvirtd)
    data = write_data(libvirtd)
    assert engine.changes() == {}, "a restart by hand is not drift"
    before, run = attached(libvirtd), libvirtd.virsh("domid", "web")

    image = {"url": libvirtd.blank_image("b.qcow2")}
    engine.load(document(libvirtd, image=image))
    assert engine.changes() == dict.fromkeys(
        ["libvirt_volume.image_base", "libvirt_volume.web_boot", *DOMAIN], "replace"
    )
    assert run != (run := settle(engine, libvirtd))
    assert not before["vda"].exists()
    assert attached(libvirtd)["vda"].exists()

    engine.variables["token"] = "first-secret"
    changed = {"cloud_init": CloudInit(users=[OPS], files=[GuestFile("/etc/token", SensitiveVariable("token"))])}
    engine.load(document(libvirtd, changed, image=image))
    reseeded = dict.fromkeys(["libvirt_cloudinit_disk.web", "libvirt_volume.web_cloudinit", *DOMAIN], "replace")
    assert engine.changes() == reseeded
    assert run != (run := settle(engine, libvirtd))
    assert b"first-secret" in attached(libvirtd)["sda"].read_bytes()

    engine.variables["token"] = "second-secret"
    assert engine.changes() == reseeded
    assert "-secret" not in engine.run("plan").stdout
    assert run != (run := settle(engine, libvirtd))
    assert b"second-secret" in attached(libvirtd)["sda"].read_bytes()

    shutil.rmtree(engine.folder / "tmp/terraform-provider-libvirt-cloudinit")
    assert engine.changes() == {"libvirt_cloudinit_disk.web": "create"}
    assert settle(engine, libvirtd) == run, "a cleared temporary folder restarts nothing"

    assert "prevent_destroy" in engine.run("destroy", "-auto-approve", check=False).stderr
    assert libvirtd.virsh("domid", "web") == run
    assert attached(libvirtd)["vdb"].read_bytes() == data


def test_every_kind_of_device_reads_back_as_declared(libvirtd: Libvirtd) -> None:
    libvirtd.run("ip", "link", "add", "br0", "type", "bridge")
    lab = new_lab(libvirtd, network={"bridge": "virbr9"})
    inner = VirtualNetwork(lab.host, "inner", mode="isolated", cidr="10.8.0.0/24")
    lan = VirtualNetwork(lab.host, "lan", mode="bridge", bridge="br0")
    nics = [Nic(lab.network, address="10.9.0.10"), Nic(inner, address="10.8.0.2", mac="52:54:00:AB:CD:EF"), Nic(lan)]
    disks = [*DATA, DataDisk("raw", size="0.1G")]
    vm = lab.vm(**SMALL, nics=nics, disks=disks)
    vm.resource.add_override("on_crash", "restart")
    lab.vm("2nd", **SMALL, address=None, console=False, guest_agent=False, cloud_init=None, login=False)
    engine = libvirtd.engine(lab.synth())
    settle(engine, libvirtd)
    rows = [line.split()[1:] for line in libvirtd.virsh("domiflist", "web").splitlines()[2:]]
    assert rows == [
        ["network", "net", "virtio", vm.macs[0]],
        ["network", "inner", "virtio", "52:54:00:ab:cd:ef"],
        ["bridge", "br0", "virtio", vm.macs[2]],
    ]
    definition = libvirtd.virsh("dumpxml", "web")
    for part in ("131072</memory>", "<acpi/>", "<on_crash>restart<", "<serial>raw<", "guest_agent.0", "<console"):
        assert part in definition
    assert "<forward" not in libvirtd.virsh("net-dumpxml", "inner")
    assert engine.outputs() == {"web_address": "10.9.0.10", "web_ssh": "ssh ops@10.9.0.10", "_2nd_address": ""}


def test_efi(libvirtd: Libvirtd) -> None:
    version = tuple(map(int, re.findall(r"\d+", libvirtd.run("libvirtd", "--version").stdout)[-3:]))
    loaders = [path for path in ("OVMF/OVMF_CODE_4M.fd", "edk2/ovmf/OVMF_CODE.fd") if Path("/usr/share", path).exists()]
    if not loaders:
        pytest.skip("OVMF is not installed")
    host = {"efi_loader": f"/usr/share/{loaders[0]}"} if version < (9, 2) else {}
    engine = libvirtd.engine(document(libvirtd, {"firmware": "efi"}, host=host))
    settle(engine, libvirtd)
    assert re.search(r"type='pflash'[^>]*>/usr/share/.*OVMF", libvirtd.virsh("dumpxml", "web"))
    engine.load(document(libvirtd, {"firmware": "efi", "memory": "192Mi"}, host=host))
    assert engine.changes() == dict.fromkeys(DOMAIN, "replace")
    settle(engine, libvirtd)


def test_a_changed_network_takes_effect_and_keeps_its_vms_plugged_in(libvirtd: Libvirtd) -> None:
    engine = libvirtd.engine(document(libvirtd, network={"bridge": "virbr9"}))
    settle(engine, libvirtd)
    engine.load(document(libvirtd, network={"bridge": "virbr9", "dhcp": ("10.9.0.50", "10.9.0.60")}))
    assert not [address for address in engine.changes() if "volume" in address]
    settle(engine, libvirtd)
    assert "start='10.9.0.50'" in libvirtd.virsh("net-dumpxml", "net")
    assert "vnet" in libvirtd.run("ip", "link", "show", "master", "virbr9").stdout


def test_a_frozen_image_rebuilds_nothing(libvirtd: Libvirtd) -> None:
    engine = libvirtd.engine(document(libvirtd, image={"frozen": True}))
    settle(engine, libvirtd)
    engine.load(
        document(libvirtd, {"disk_size": "1Gi"}, image={"frozen": True, "url": libvirtd.blank_image("b.qcow2")})
    )
    assert engine.changes() == {}


def test_guards_and_teardown(libvirtd: Libvirtd) -> None:
    loose = {"disks": [DataDisk("data", size="64Mi", prevent_destroy=False)]}
    engine = libvirtd.engine(document(libvirtd, {**loose, "disk_size": "32Mi"}))
    error = " ".join(engine.run("apply", "-auto-approve", check=False).stderr.split())
    assert "smaller than its image. Raise disk_size to at least 64Mi." in error
    engine.load(document(libvirtd, loose))
    settle(engine, libvirtd)

    engine.load(document(libvirtd, loose, pool={"path": str(libvirtd.folder / "moved")}))
    assert "A pool's path cannot change" in engine.run("plan", check=False).stderr

    engine.load(document(libvirtd, loose))
    (libvirtd.folder / "pool/not-ours").touch()
    engine.run("destroy", "-auto-approve")
    assert [path.name for path in (libvirtd.folder / "pool").iterdir()] == ["not-ours"]
    assert libvirtd.virsh("list", "--all", "--name") == ""


def test_the_recipes_of_the_manual(libvirtd: Libvirtd) -> None:
    engine = libvirtd.engine(document(libvirtd))
    settle(engine, libvirtd)
    disk, data = libvirtd.folder / "pool/web_data_data.qcow2", write_data(libvirtd)

    # "Storage volume not found": the pool is stopped.
    libvirtd.virsh("pool-destroy", "vms")
    assert "Volume Not Found" in engine.run("plan").stdout
    libvirtd.virsh("pool-start", "vms")
    assert engine.changes() == {}

    # "Storage volume exists already", for a data disk that the state has lost.
    engine.run("state", "rm", "libvirt_volume.web_data_data")
    assert "exists already" in " ".join(engine.run("apply", "-auto-approve", check=False).stderr.split())
    kept = disk.rename(disk.with_suffix(".kept"))
    libvirtd.virsh("pool-refresh", "vms")
    engine.run("apply", "-auto-approve", "-target=libvirt_volume.web_data_data")
    kept.replace(disk)
    libvirtd.virsh("pool-refresh", "vms")
    settle(engine, libvirtd)
    assert disk.read_bytes() == data

    # Growing it.
    libvirtd.virsh("blockresize", "web", str(disk), "96M")
    engine.load(document(libvirtd, {"disks": [DataDisk("data", size="96Mi", mount="/srv")]}))
    assert engine.changes() == {}
    assert str(96 * 2**20) in libvirtd.virsh("domblkinfo", "web", "vdb")

    # A boot disk that is gone is made again, and the VM does not stay on the deleted file.
    run = libvirtd.virsh("domid", "web")
    libvirtd.virsh("vol-delete", str(attached(libvirtd)["vda"]))
    assert settle(engine, libvirtd) != run


def test_changes_by_hand(libvirtd: Libvirtd) -> None:
    engine = libvirtd.engine(document(libvirtd))
    engine.apply()
    assert "3 to add, 0 to change, 3 to destroy" in engine.run("plan", "-replace=libvirt_volume.web_boot").stdout

    # The manual warns that undoing an edit fails once, in the provider.
    libvirtd.virsh("autostart", "web", "--disable")
    assert "inconsistent result" in engine.run("apply", "-auto-approve", check=False).stderr
    assert engine.changes() == {}


@pytest.mark.parametrize("transport", ["ssh", "sshcmd"])
def test_ssh_uses_the_given_key_and_checks_the_host_key(libvirtd: Libvirtd, transport: str) -> None:
    if not (sshd := shutil.which("sshd")) or not shutil.which("virt-ssh-helper"):
        pytest.skip("this needs sshd and virt-ssh-helper")
    folder = libvirtd.folder
    for name in ("host", "client", "unrelated"):
        libvirtd.run("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", str(folder / name))
    settings = f"ListenAddress 127.0.0.1:2222\nHostKey {folder}/host\nAuthorizedKeysFile {folder}/client.pub\n"
    (folder / "sshd_config").write_text(f"{settings}StrictModes no\nPidFile {folder}/sshd.pid\n")
    libvirtd.run("mkdir", "-p", "/run/sshd")
    server = subprocess.Popen([*libvirtd.prefix, sshd, "-D", "-f", str(folder / "sshd_config")])
    try:
        eventually((folder / "sshd.pid").exists)
        uri, known = f"qemu+{transport}://root@127.0.0.1:2222/system", folder / "known_hosts"
        host = {"uri": uri, "key_file": folder / "client", "known_hosts": known}
        engine = libvirtd.engine(document(libvirtd, host=host))
        known.write_text(f"[127.0.0.1]:2222 {(folder / 'unrelated.pub').read_text()}")
        assert "Unable to Connect" in engine.run("plan", check=False).stderr
        known.write_text(f"[127.0.0.1]:2222 {(folder / 'host.pub').read_text()}")
        settle(engine, libvirtd)
        assert engine.outputs()["web_ssh"] == "ssh -J root@127.0.0.1:2222 ops@10.9.0.10"
    finally:
        server.terminate()
        server.wait()


def test_the_pruned_schema_is_part_of_the_real_one(libvirtd: Libvirtd) -> None:
    def facts(node: Any, path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], str]]:
        if isinstance(node, dict):
            for key, value in node.items():
                yield from facts(value, (*path, key))
        else:
            yield path, json.dumps(node, sort_keys=True)

    dump = libvirtd.engine(document(libvirtd)).run("providers", "schema", "-json").stdout
    real = next(schema for name, schema in json.loads(dump)["provider_schemas"].items() if name.endswith("/libvirt"))
    [pruned] = json.loads(next(SCHEMAS.glob("libvirt@*")).read_text())["provider_schemas"].values()
    assert set(facts(pruned)) - set(facts(real)) == set()
