from cdktf import App
from cdktf_homelab import NodeDisk, NodeNetwork, NodePool, ProxmoxNodes, SensitiveVariable, TalosCluster

app = App()
TalosCluster(
    app,
    "lab",
    host=ProxmoxNodes(endpoint="https://pve.example.com:8006", api_token=SensitiveVariable("proxmox_token"), node="pve1"),
    network=NodeNetwork(bridge="vmbr0", cidr="10.20.0.0/16", range="10.20.128.0/17"),
    controlplane=NodePool(cpu_cores=2, memory="4Gi", disk_size="20Gi"),
    worker_nodes=NodePool(count=2, cpu_cores=4, memory="8Gi", disk_size="40Gi", disks={"data": NodeDisk(size="100Gi")}),
)
app.synth()
