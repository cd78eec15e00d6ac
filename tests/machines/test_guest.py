"""A real guest, booted under software emulation. It takes minutes, so it runs only where an image is named."""

import os
import time
from pathlib import Path

import pytest

from cdktf_homelab import CloudInit, DataDisk, GuestFile, GuestUser, Nic, VirtualNetwork
from tests.machines.lab import Json, Lab
from tests.machines.libvirtd import Libvirtd, private_libvirtd

IMAGE = os.environ.get("HOMELAB_TEST_GUEST_IMAGE")

pytestmark = [
    pytest.mark.live,
    pytest.mark.skipif(not IMAGE, reason="HOMELAB_TEST_GUEST_IMAGE names no qcow2 image with cloud-init and xfsprogs"),
]

TEXT = "${HOME} %{x} é\n"


def document(libvirtd: Libvirtd, *, key: str, revision: str, filesystem: str = "xfs", size: str = "512Mi") -> Json:
    lab = Lab(
        libvirtd.folder / f"project-{key}-{revision}",
        host={"uri": libvirtd.uri, "emulate": True},
        pool={"path": str(libvirtd.folder / "pool")},
        image={"url": str(Path(str(IMAGE)).resolve()), "revision": revision},
    )
    inner = VirtualNetwork(lab.host, "inner", mode="isolated", cidr="10.8.0.0/24", dhcp=("10.8.0.50", "10.8.0.50"))
    user = GuestUser("ops", ssh_keys=[(libvirtd.folder / f"{key}.pub").read_text()], uid=1500, groups=["backup", "new"])
    lab.vm(
        cpu_cores=1,
        memory="1Gi",
        disk_size="6Gi",
        nics=[Nic(lab.network, address="10.9.0.10"), Nic(inner)],
        disks=[DataDisk("data", size=size, mount="/srv/data", filesystem=filesystem)],
        cloud_init=CloudInit(
            users=[user],
            files=[GuestFile("/srv/data/text", TEXT, owner="ops")],
            commands=[f"echo {key}-{revision} >> /srv/data/log"],
        ),
        shutdown_timeout=600,
    )
    return lab.synth()


def ssh(libvirtd: Libvirtd, key: str, command: str) -> str | None:
    known_hosts = libvirtd.folder / "known_hosts"
    known_hosts.unlink(missing_ok=True)  # Every rebuild makes new host keys.
    options = ["BatchMode=yes", "IdentitiesOnly=yes", "ConnectTimeout=30", "StrictHostKeyChecking=accept-new"]
    arguments = [f"-o{option}" for option in (*options, f"UserKnownHostsFile={known_hosts}")]
    result = libvirtd.run(
        "ssh", "-Fnone", *arguments, "-i", str(libvirtd.folder / key), "ops@10.9.0.10", command, check=False
    )
    return None if result.returncode else result.stdout


def wait_for_setup(libvirtd: Libvirtd, key: str) -> None:
    deadline = time.monotonic() + 1500
    while (result := ssh(libvirtd, key, "cat /run/cloud-init/result.json")) is None:
        assert time.monotonic() < deadline, "cloud-init did not finish"
        time.sleep(10)
    assert '"errors": []' in result


def test_cloud_init_mounts_the_disk_and_never_formats_it_again() -> None:
    with private_libvirtd() as libvirtd:
        for key in ("old", "new"):
            libvirtd.run("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", str(libvirtd.folder / key))
        engine = libvirtd.engine(document(libvirtd, key="old", revision="1"))
        engine.apply()
        wait_for_setup(libvirtd, "old")
        assert engine.changes() == {}
        describe = "sudo findmnt -no SOURCE,FSTYPE,UUID /srv/data"
        mounted = ssh(libvirtd, "old", describe)
        assert mounted and mounted.split()[:2] == ["/dev/vdb", "xfs"]
        assert ssh(libvirtd, "old", "cat /srv/data/text; stat -c %u /srv/data/text") == f"{TEXT}1500\n"
        assert "10.8.0.50/24" in str(ssh(libvirtd, "old", "ip -4 address"))
        assert ssh(libvirtd, "old", "ip route show default | cut -d' ' -f3") == "10.9.0.1\n"
        assert ssh(libvirtd, "old", "touch ~/on-boot-disk && hostname") == "web\n"

        libvirtd.virsh("blockresize", "web", "vdb", "1G")
        engine.load(document(libvirtd, key="new", revision="1", size="1Gi"))
        engine.apply()
        wait_for_setup(libvirtd, "new")
        assert ssh(libvirtd, "old", "true") is None
        assert ssh(libvirtd, "new", "ls ~") == "on-boot-disk\n"
        assert int(str(ssh(libvirtd, "new", "df --output=size -m /srv/data | tail -n 1"))) > 900

        # Not even another file system in the program formats it.
        engine.load(document(libvirtd, key="new", revision="2", size="1Gi", filesystem="ext4"))
        engine.apply()
        wait_for_setup(libvirtd, "new")
        assert ssh(libvirtd, "new", "ls ~") == ""
        assert ssh(libvirtd, "new", describe) == mounted
        assert ssh(libvirtd, "new", "cat /srv/data/log") == "old-1\nnew-1\nnew-2\n"
        assert engine.changes() == {}


def test_the_apply_waits_for_a_lease_and_outputs_it() -> None:
    with private_libvirtd() as libvirtd:
        lab = Lab(
            libvirtd.folder / "project",
            host={"uri": libvirtd.uri, "emulate": True},
            pool={"path": str(libvirtd.folder / "pool")},
            network={"dhcp": ("10.9.0.77", "10.9.0.77")},
            image={"url": str(Path(str(IMAGE)).resolve())},
        )
        lab.vm(address=None, cpu_cores=1, memory="1Gi", timeout=1500)
        engine = libvirtd.engine(lab.synth())
        engine.apply()
        assert engine.outputs() == {"web_address": "10.9.0.77", "web_ssh": "ssh ops@10.9.0.77"}
        assert engine.changes() == {}
