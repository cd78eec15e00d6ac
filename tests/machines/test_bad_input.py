"""Each mistake gives one problem, which names the construct, the value and a fix."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import pytest
from cdktf import TerraformVariable

from cdktf_homelab import (
    BaseImage,
    CloudInit,
    DataDisk,
    GuestFile,
    GuestUser,
    LibvirtHost,
    MachineStack,
    Nic,
    SensitiveVariable,
    Site,
    StoragePool,
    SynthError,
    VirtualMachine,
    VirtualNetwork,
)
from tests.machines.lab import KEY, OPS, Lab
from tests.support import require, run

TOKEN = SensitiveVariable("token")
ELSEWHERE = "qemu+sshcmd://virt@kvm2.example.com/system"
SSH = "qemu+sshcmd://virt@kvm.example.com"


def only_problem(lab: Lab, construct: str, words: str) -> str:
    error = lab.refusal()
    [problem] = error.problems
    assert problem.construct.endswith(construct)
    assert words in problem.message
    assert problem.stack and problem.fix
    assert not list(lab.folder.rglob("cdk.tf.json"))
    return str(error)


def setup(**options: Any) -> dict[str, Any]:
    return {"cloud_init": CloudInit(**{"users": [OPS], **options})}


def keyed(key: str) -> dict[str, Any]:
    return setup(users=[GuestUser("ops", ssh_keys=[key])])


def disks(*mounts: str) -> dict[str, Any]:
    return {"disks": [DataDisk(f"d{index}", size="1Gi", mount=mount) for index, mount in enumerate(mounts)]}


@pytest.mark.parametrize(
    ("part", "options", "words"),
    [
        ("host", {"uri": ""}, "uri '' is not a local or SSH URI"),
        ("host", {"uri": "kvm.example.com"}, "'kvm.example.com' is not a local or SSH URI"),
        ("host", {"uri": "qemu+tcp://kvm.example.com/system"}, "is not a local or SSH URI"),
        ("host", {"uri": "qemu+ssh://[::1/system"}, "is not a local or SSH URI"),
        ("host", {"uri": "qemu://system"}, "has a host but no transport"),
        ("host", {"uri": "qemu+sshcmd:///system"}, "no valid user@host:port"),
        ("host", {"uri": f"{SSH}:99999/system"}, "no valid user@host:port"),
        ("host", {"uri": SSH}, "/system or /session"),
        ("host", {"uri": "qemu:///system\n"}, "holds a space"),
        ("host", {"uri": f"{SSH}/system?no_verify=0"}, "turn off host-key checks"),
        ("host", {"uri": f"{SSH}/system?no_verify"}, "turn off host-key checks"),
        ("host", {"uri": f"{SSH}/system?known_hosts_verify=ignore"}, "turn off host-key checks"),
        ("host", {"uri": f"{SSH}/system?key_file=k"}, "'key_file', which the provider ignores"),
        ("host", {"uri": "qemu+ssh://virt@kvm.example.com/system"}, "no key is given"),
        ("host", {"uri": "qemu:///system", "key_file": "k"}, "is local"),
        ("host", {"key_file": "~/.ssh/k.pub"}, "is a public key"),
        ("host", {"efi_loader": "OVMF.fd"}, "'OVMF.fd' is not an absolute path"),
        ("pool", {"path": "images"}, "'images' is not absolute"),
        ("pool", {"path": "/x", "existing": True}, "an existing pool has its own"),
        ("image", {"url": "ftp://example.com/a.qcow2"}, "is not valid"),
        ("image", {"url": "https:/example.com/a.qcow2"}, "is not valid"),
        ("image", {"url": ""}, "is not valid"),
        ("image", {"url": "https://example.com/a.raw.xz?x=1"}, "is compressed"),
        ("image", {"url": "https://example.com/a.iso"}, "not a qcow2 image"),
        ("network", {"cidr": None, "dhcp": None}, "needs addresses"),
        ("network", {"cidr": "10.9.0/24"}, "'10.9.0/24' is not an IPv4 network"),
        ("network", {"cidr": "fd00::/64"}, "is not an IPv4 network"),
        ("network", {"cidr": "10.9.0.0"}, "prefix of 32 bits"),
        ("network", {"cidr": "10.9.0.1/24"}, "is an address, not a network"),
        ("network", {"cidr": "127.0.0.0/24"}, "is reserved"),
        ("network", {"dhcp": ("10.9.0.100",)}, "dhcp is ('10.9.0.100',)"),
        ("network", {"dhcp": ("10.9.0.100", "10.9.1.5")}, "'10.9.1.5' is outside"),
        ("network", {"dhcp": ("10.9.0.200", "10.9.0.100")}, "runs backwards"),
        ("network", {"dhcp": ("10.9.0.1", "10.9.0.5")}, "holds the gateway"),
        ("network", {"cidr": "10.0.0.0/8", "dhcp": ("10.1.0.0", "10.3.0.0")}, "too large"),
        ("network", {"gateway": "10.8.0.1"}, "gateway '10.8.0.1' is outside"),
        ("network", {"dns": ["dns.example.com"]}, "is not an IPv4 address"),
        ("network", {"bridge": "a-name-that-is-too-long"}, "is not a device name"),
        ("network", {"zone": "my zone"}, "is not a firewalld zone"),
        ("network", {"mode": "bridge", "zone": "trusted"}, "creates no bridge"),
        ("network", {"mode": "existing", "bridge": "br0"}, "has its own"),
        ("network", {"mode": "NAT"}, "mode is 'NAT'"),
    ],
)
def test_a_bad_host_pool_image_or_network(tmp_path: Path, part: str, options: dict[str, Any], words: str) -> None:
    lab = Lab(tmp_path, **{part: options})
    lab.vm()
    only_problem(lab, {"host": "kvm", "pool": "pool-vms", "image": "image-base", "network": "network-net"}[part], words)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"address": "10.8.0.10"}, "'10.8.0.10' is outside the usable addresses"),
        ({"address": "10.9.0.0"}, "is outside the usable addresses"),
        ({"address": "10.9.0.255"}, "is outside the usable addresses"),
        ({"address": "10.9.0.100"}, "'10.9.0.100' is inside the DHCP range"),
        ({"address": "10.9.0.200"}, "is inside the DHCP range"),
        ({"address": "10.9.0.1"}, "is the gateway"),
        ({"address": "10.9.0.10/24"}, "is not an IPv4 address"),
        ({"cpu_cores": 0}, "cpu_cores is 0"),
        ({"cpu_cores": "2"}, "cpu_cores is '2'"),
        ({"memory": "4GB"}, "memory '4GB' is not a quantity"),
        ({"memory": "2048"}, "means 2,048 bytes"),
        ({"memory": "512m"}, "means 0 bytes"),
        ({"disk_size": "-1Gi"}, "size '-1Gi' is not a quantity"),
        ({"disk_size": "0"}, "means 0 bytes"),
        ({"disk_size": "9Ei"}, "size '9Ei' means"),
        ({"shutdown_timeout": -1}, "shutdown_timeout is -1"),
        ({"firmware": "uefi"}, "firmware is 'uefi'"),
        ({"logical_id": "a b"}, "logical_id 'a b' is not valid"),
        ({"disks": [DataDisk("data", size="big")]}, "disk 'data': size 'big' is not a quantity"),
        ({"disks": [DataDisk("data", size="1Gi")] * 2}, "two disks are named 'data'"),
        ({"disks": [DataDisk("a" * 21, size="1Gi")]}, "has 21 characters"),
        ({"disks": [DataDisk(f"d{index}", size="1Gi") for index in range(26)]}, "26 data disks"),
        (disks("/srv", "/srv"), "is also that of disk 'd0'"),
        (disks("/srv/a", "//srv/./a/"), "is also that of disk 'd0'"),
        (disks("srv"), "is not a plain absolute path"),
        (disks("/my data"), "is not a plain absolute path"),
        (disks("/"), "would hide the system's own files"),
        (disks("/srv") | {"cloud_init": "#cloud-config\n", "login": False}, "only typed cloud-init"),
        ({"cloud_init": None}, "nobody could log in"),
        ({"cloud_init": CloudInit()}, "nobody could log in"),
        ({"cloud_init": "#cloud-config\npackages: [git]\n"}, "nobody could log in"),
        ({"nics": []}, "nobody could log in"),
        (setup(users=[GuestUser("ops")]), "nobody could log in"),
        (setup(users=[GuestUser("ops", password_hash=TOKEN)]) | {"console": False}, "nobody could log in"),
        ({"login": "bob"}, "login is 'bob'"),
        (keyed("~/.ssh/id_ed25519.pub"), "is not an OpenSSH public key"),
        (keyed(KEY.split()[1]), "is not an OpenSSH public key"),
        (keyed(KEY[:52]), "cut short or damaged"),
        (keyed(KEY.replace("ssh-ed25519", "ssh-rsa")), "cut short or damaged"),
        (keyed(f"{KEY}\n{KEY}"), "several lines"),
        (setup(users=[OPS, OPS]), "the user 'ops' is given twice"),
        (setup(users=[OPS, GuestUser("Bob")]), "'Bob' is not a user or group name"),
        (setup(users=[OPS, GuestUser("bob", uid=0)]), "uid is 0"),
        (setup(users=[OPS, GuestUser("bob", shell="zsh")]), "'zsh' is not absolute"),
        (setup(packages=["git curl"]), "'git curl' is not a package name"),
        (setup(files=[GuestFile("etc/a", "")]), "is not the absolute path of a file"),
        (setup(files=[GuestFile("/a", ""), GuestFile("//a", "")]), "the file '/a' is given twice"),
        (setup(files=[GuestFile("/a", "", mode="rw")]), "mode 'rw' is not octal"),
        (setup(files=[GuestFile("/a", "", mode=644)]), "mode 644 is not octal"),
        (setup(files=[GuestFile("/a", "", mode=400)]), "mode 400 is not octal"),
        (setup(files=[GuestFile("/a", "", owner="a:b:c")]), "owner 'a:b:c' is not valid"),
        (setup(files=[GuestFile("/a", TOKEN, mode="644")]), "opens it to all"),
        (setup(commands=[f"login {TOKEN}"]), "commands[0] holds a secret"),
        (setup(commands=["true", ["login", f"--token={TOKEN}"]]), "commands[1] holds a secret"),
        (setup(commands=[[]]), "commands[0] is empty"),
        (setup(extra={"final_message": f"{TOKEN}"}), "extra holds a secret"),
        (setup(extra={"fs_setup": []}), "extra has the key 'fs_setup'"),
        (setup(extra={"ntp": {1, 2}}), "extra is not plain data"),
    ],
)
def test_a_bad_vm(tmp_path: Path, options: dict[str, Any], words: str) -> None:
    lab = Lab(tmp_path)
    lab.vm(**options)
    only_problem(lab, "vm-web", words)


def bare(host: LibvirtHost, name: str, nics: list[Nic], **options: Any) -> VirtualMachine:
    pool = StoragePool(host, "default", existing=True)
    options.setdefault("image", None)
    options["image"] = options["image"] or BaseImage(host, f"of-{name}", url="a.qcow2", pool=pool)
    return VirtualMachine(host, name, nics=nics, login=False, **options)


def lan(host: LibvirtHost) -> VirtualNetwork:
    return VirtualNetwork(host, "br0", mode="bridge", cidr="192.168.1.0/24")


def on_two_hosts(lab: Lab, **nic: str) -> None:
    for index, host in enumerate((lab.host, lab.other_stack(ELSEWHERE))):
        bare(host, f"node{index}", [Nic(lan(host), **nic)])


def with_mac(lab: Lab, name: str, mac: str) -> None:
    lab.vm(name, nics=[Nic(lab.network, mac=mac)])


COMBINATIONS: dict[str, Callable[[Lab], object]] = {
    "the vm name 'web' is already taken": lambda lab: lab.vm(address="10.9.0.11"),
    "vm name 'web' is already taken by lab/kvm/vm-web": lambda lab: bare(lab.other_stack(), "web", []),
    "logical_id 'web' is already taken": lambda lab: lab.vm("new", address="10.9.0.11", logical_id="web"),
    "the name 'My_VM' is not valid": lambda lab: lab.vm("My_VM", address=None),
    "the pool name 'vms' is already taken": lambda lab: StoragePool(lab.other_stack(), "vms"),
    "the pool folder": lambda lab: StoragePool(lab.host, "more", path="/var/lib/libvirt/images/vms/"),
    "the image name 'base' is already taken": lambda lab: BaseImage(lab.host, "base", url="b.qcow2", pool=lab.pool),
    "the network name 'net' is already taken": lambda lab: VirtualNetwork(lab.host, "net", cidr="10.8.0.0/24"),
    "'10.9.0.128/25' overlaps 10.9.0.0/24": lambda lab: VirtualNetwork(lab.host, "b", cidr="10.9.0.128/25"),
    "'10.0.0.0/8' overlaps": lambda lab: VirtualNetwork(lab.other_stack(), "b", mode="bridge", cidr="10.0.0.0/8"),
    "the address '10.9.0.10' is already taken": lambda lab: lab.vm("db"),
    "address '10.9.0.10' is already taken by lab/": lambda lab: bare(
        lab.other_stack(), "db", [Nic(lab.network, address="10.9.0.10")]
    ),
    "the address '192.168.1.5' is already taken": lambda lab: on_two_hosts(lab, address="192.168.1.5"),
    "the MAC '52:54:00:00:00:01' is already taken": lambda lab: on_two_hosts(lab, mac="52:54:00:00:00:01"),
    "the MAC '52:54:00:aa:bb:cc' is already taken": lambda lab: (
        with_mac(lab, "a", "52:54:00:aa:bb:cc"),
        with_mac(lab, "b", "52-54-00-AA-BB-CC"),
    ),
    "'52:54:00' is not a MAC address": lambda lab: with_mac(lab, "a", "52:54:00"),
    "is multicast": lambda lab: with_mac(lab, "a", "01:00:5e:00:00:01"),
    "has no DHCP": lambda lab: lab.vm("a", nics=[Nic(VirtualNetwork(lab.host, "b", cidr="10.8.0.0/24"))]),
    "the network 'br0' has no cidr": lambda lab: lab.vm(
        "a", nics=[Nic(VirtualNetwork(lab.host, "br0", mode="bridge"), address="10.8.0.2")]
    ),
    "is on the host 'kvm', not on 'kvm2'": lambda lab: bare(lab.other_stack(ELSEWHERE), "a", [Nic(lab.network)]),
    "the image 'base' belongs to the stack 'lab'": lambda lab: bare(lab.other_stack(), "a", [], image=lab.image),
    "already has the host 'kvm'": lambda lab: LibvirtHost(lab.stack, "second", uri=ELSEWHERE),
    "belongs to the site 'home'": lambda lab: LibvirtHost(
        MachineStack(Site(lab.app, "home", kubeconfig="k"), "vms"), "second", uri=ELSEWHERE
    ),
    "is not known at synth": lambda lab: BaseImage(
        lab.host, "b", url=TerraformVariable(lab.stack, "url").string_value, pool=lab.pool
    ),
}


@pytest.mark.parametrize("words", COMBINATIONS)
def test_a_bad_combination(tmp_path: Path, words: str) -> None:
    lab = Lab(tmp_path)
    lab.vm()
    COMBINATIONS[words](lab)
    only_problem(lab, "", words)


def test_another_host_may_repeat_names_and_private_addresses(tmp_path: Path) -> None:
    lab = Lab(tmp_path)
    lab.vm()
    host = lab.other_stack(ELSEWHERE)
    StoragePool(host, "vms")
    bare(host, "web", [Nic(VirtualNetwork(host, "net", cidr="10.9.0.0/24"), address="10.9.0.10")])
    lab.synth()
    assert "web" in lab.document("other")["resource"]["libvirt_domain"]


def test_a_stack_without_a_host(tmp_path: Path) -> None:
    with pytest.raises(SynthError, match="its stack has no libvirt host"):
        StoragePool(MachineStack(Lab(tmp_path).app, "empty"), "vms")


def test_all_problems_show_at_once(tmp_path: Path) -> None:
    lab = Lab(tmp_path, host={"uri": "kvm"}, image={"url": "a.iso"})
    lab.vm(address="10.9.0.150", memory="lots", cloud_init=None)
    assert len(lab.refusal().problems) == 5


@pytest.mark.parametrize(
    ("parts", "vm"),
    [
        ({"host": {"uri": "qemu+sshcmd://virt:hunter2@kvm.example.com/system"}}, {}),
        ({"image": {"url": "https://me:hunter2@example.com/a.qcow2"}}, {}),
        ({}, keyed("-----BEGIN OPENSSH PRIVATE KEY-----\nhunter2")),
    ],
)
def test_a_pasted_secret_is_refused_without_being_repeated(tmp_path: Path, parts: Any, vm: Any) -> None:
    lab = Lab(tmp_path, **parts)
    lab.vm(**vm)
    assert "hunter2" not in only_problem(lab, "", "")


@pytest.mark.parametrize("kind", ["ed25519", "ecdsa", "rsa"])
def test_real_keys_are_accepted(tmp_path: Path, kind: str) -> None:
    run(require("ssh-keygen"), "-q", "-t", kind, "-N", "", "-C", "a comment", "-f", tmp_path / "key")
    key = (tmp_path / "key.pub").read_text()
    lab = Lab(tmp_path)
    lab.vm(**setup(users=[GuestUser("ops", ssh_keys=[key, f'from="10.0.0.0/8",command="echo a" {key}'])]))
    assert key.strip() in lab.synth()["locals"]["web_cloudinit"]["user_data"]["users"][0]["ssh_authorized_keys"]
