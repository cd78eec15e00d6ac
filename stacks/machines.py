"""One libvirt host with two VMs: a single-node k3s cluster and a GitHub Actions runner.

Deploy with the runner's registration token in TF_VAR_runner_token, for example through `sops exec-env`.
"""

from pathlib import Path

from cdktf import App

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
    VirtualMachine,
    VirtualNetwork,
)

FILES = Path(__file__).parent / "machines_files"
FEDORA = (
    "https://download.fedoraproject.org/pub/fedora/linux/releases/43/Cloud/x86_64/images/"
    "Fedora-Cloud-Base-Generic-43-1.6.x86_64.qcow2"
)
K3S_VERSION = "v1.34.3+k3s1"
RUNNER_VERSION = "2.329.0"
RUNNER_SHA256 = "194f1e1e4bd02f80b7e9633fc546084d8d4e19f3928a324d512ea53430102e1d"
RUNNER_REPOSITORY = "https://github.com/example/homelab"

# Put your own key here. The private half of this one was thrown away.
ADMIN_KEY = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHjHo6TKaz1FjSFpTrVv+0i73YeQyMgM/u8KZCiftypF admin@example.com"
ADMIN = GuestUser("admin", ssh_keys=[ADMIN_KEY], uid=1000)


def build(app: App) -> Site:
    """Add the stack "machines". Returns the k3s cluster as a site: pass it to an AppStack to run an app there."""
    stack = MachineStack(app, "machines")
    host = LibvirtHost(stack, "kvm", uri="qemu+sshcmd://virt@kvm.example.com/system", key_file="~/.ssh/homelab")
    pool = StoragePool(host, "homelab")
    network = VirtualNetwork(host, "homelab", cidr="10.77.0.0/24", dhcp=("10.77.0.100", "10.77.0.200"))
    fedora = BaseImage(host, "fedora", url=FEDORA, pool=pool)

    k3s = VirtualMachine(
        host,
        "k3s",
        image=fedora,
        cpu_cores=4,
        memory="8Gi",
        nics=[Nic(network, address="10.77.0.10")],
        disks=[DataDisk("rancher", size="100Gi", mount="/var/lib/rancher", filesystem="xfs")],
        cloud_init=k3s_setup(),
    )
    VirtualMachine(
        host,
        "runner",
        image=fedora,
        memory="4Gi",
        nics=[Nic(network, address="10.77.0.11")],
        disks=[DataDisk("runner", size="50Gi", mount="/opt/actions-runner", filesystem="xfs")],
        cloud_init=runner_setup(),
    )

    # The admin kubeconfig never leaves the VM. This one logs in through OIDC: see docs/how-to/machines.md.
    return Site(app, "k3s", domain="k3s.example.com", kubeconfig="~/.kube/k3s-oidc.yaml", depends_on=[k3s])


def k3s_setup() -> CloudInit:
    """k3s with OIDC logins. Its database, certificates and images are on the data disk."""
    return CloudInit(
        users=[ADMIN],
        packages=["qemu-guest-agent"],
        files=[
            copy("k3s-config.yaml", "/etc/rancher/k3s/config.yaml"),
            copy("k3s-admins.yaml", "/var/lib/rancher/k3s/server/manifests/oidc-admins.yaml"),
            copy("k3s-data-disk.conf", "/etc/systemd/system/k3s.service.d/data-disk.conf"),
            copy("setup-k3s.sh", "/usr/local/bin/setup-k3s", mode="0755"),
        ],
        commands=[["/usr/local/bin/setup-k3s", K3S_VERSION]],
    )


def runner_setup() -> CloudInit:
    """A runner whose program, registration and work folder are on the data disk."""
    token = SensitiveVariable("runner_token", description="A registration token for the GitHub Actions runner")
    return CloudInit(
        users=[ADMIN, GuestUser("runner", sudo=False, uid=1500)],
        packages=["git", "libicu", "qemu-guest-agent", "tar"],
        files=[
            GuestFile("/etc/actions-runner-token", token),
            copy("actions-runner.service", "/etc/systemd/system/actions-runner.service"),
            copy("setup-runner.sh", "/usr/local/bin/setup-runner", mode="0755"),
        ],
        commands=[["/usr/local/bin/setup-runner", RUNNER_REPOSITORY, RUNNER_VERSION, RUNNER_SHA256]],
    )


def copy(name: str, path: str, *, mode: str = "0644") -> GuestFile:
    """A file of machines_files/, at a path in the VM."""
    return GuestFile(path, (FILES / name).read_text(encoding="utf-8"), mode=mode)
