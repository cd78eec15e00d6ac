from cdktf import App
from cdktf_homelab import (
    BaseImage, CloudInit, DataDisk, GuestUser, LibvirtHost, MachineStack, Nic, StoragePool, VirtualMachine,
    VirtualNetwork,
)

KEY = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIHjHo6TKaz1FjSFpTrVv+0i73YeQyMgM/u8KZCiftypF ops@example.com"

app = App()
host = LibvirtHost(
    MachineStack(app, "machines"), "kvm", uri="qemu+sshcmd://virt@kvm.example.com/system", key_file="~/.ssh/homelab"
)
network = VirtualNetwork(host, "lab", cidr="10.77.0.0/24")
image = BaseImage(host, "debian", url="https://images.example.com/debian-13.qcow2", pool=StoragePool(host, "lab"))

VirtualMachine(
    host, "files", image=image, cpu_cores=2, memory="4Gi",
    nics=[Nic(network, address="10.77.0.10")],
    disks=[DataDisk("data", size="100Gi", mount="/srv")],
    cloud_init=CloudInit(users=[GuestUser("ops", ssh_keys=[KEY])], packages=["qemu-guest-agent"]),
)

app.synth()
