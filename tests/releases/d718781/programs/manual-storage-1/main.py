from cdktf import App
from cdktf_homelab import AppStack, BackupTarget, Longhorn, SensitiveVariable, Site, StorageDisk, VolumeClaim

app = App()
site = Site(app, "home", domain="example.com", kubeconfig="~/.kube/home.yaml")

storage = Longhorn(
    site,
    key=SensitiveVariable("longhorn_key"),
    replicas=2,
    volume_replicas=2,
    nodes={
        "node-1": [StorageDisk(path="/var/mnt/longhorn")],
        "node-2": [StorageDisk(path="/mnt/ssd", tags=["local"]), StorageDisk(path="/mnt/hdd", tags=["volume"])],
    },
    taints=["node-role.kubernetes.io/storage:NoSchedule"],
    backup=BackupTarget(
        endpoint="s3.example.net",
        bucket="volumes",
        access_key=SensitiveVariable("backup_access_key"),
        secret_key=SensitiveVariable("backup_secret_key"),
    ),
)
scratch = storage.add_class("scratch", replicas=1, reclaim="Delete", parameters={"fsType": "xfs"})

wiki = AppStack(site, "wiki")
VolumeClaim(wiki, "data", size="10Gi", storage_class=storage.replicated)
VolumeClaim(wiki, "cache", size="2Gi", storage_class=scratch)

app.synth()
