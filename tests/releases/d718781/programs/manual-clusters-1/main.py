from cdktf import App
from cdktf_homelab import Cilium, Clusters, LibvirtNodes, Longhorn, SensitiveVariable, Site

app = App()
clusters = Clusters(app, "clusters.yaml", host=LibvirtNodes(uri="qemu+sshcmd://virt@kvm.example.com/system"))

site = Site(app, "home", cluster=clusters["home"], domain="example.com")
Cilium(site)
Longhorn(site, key=SensitiveVariable("longhorn_key"), replicas=2, volume_replicas=2)

app.synth()
