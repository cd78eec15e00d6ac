from cdktf import App
from cdktf_homelab import AppStack, S3Backend, Site

app = App()
shared = S3Backend(bucket="homelab-state", endpoint="s3.example.net")
site = Site(app, "home", kubeconfig="~/.kube/home.yaml", backend=shared)
AppStack(site, "wiki")
app.synth()
