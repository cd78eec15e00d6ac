from cdktf import App
from cdktf_homelab import (
    BaseImage, CloudInit, GuestFile, LibvirtHost, MachineStack, Nic, SensitiveVariable, StoragePool, VirtualMachine,
    VirtualNetwork,
)

app = App()
host = LibvirtHost(MachineStack(app, "agents"), "local", uri="qemu:///system")
image = BaseImage(host, "agent", url="images/agent.qcow2", pool=StoragePool(host, "default", existing=True))
token = SensitiveVariable("agent_token")

VirtualMachine(
    host, "agent", image=image, login=False,
    nics=[Nic(VirtualNetwork(host, "default", mode="existing"))],
    cloud_init=CloudInit(
        files=[GuestFile("/etc/agent.env", f"TOKEN={token}\n")],
        commands=["systemctl enable --now agent"],
    ),
)

app.synth()
