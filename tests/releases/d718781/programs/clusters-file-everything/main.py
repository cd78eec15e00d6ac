from cdktf import App

from cdktf_homelab import Clusters, LibvirtNodes

app = App()
Clusters(app, "clusters.yaml", host=LibvirtNodes(uri="qemu+sshcmd://virt@kvm.example.com/system"))
app.synth()
