from cdktf import App
from cdktf_homelab import AppStack, Deployment, Site, VolumeClaim, move

app = App()
site = Site(app, "home", domain="example.com", kubeconfig="~/.kube/home.yaml")
media = AppStack(site, "media")

photos = AppStack(site, "photos", namespace=media)  # these two come from the stack "media"
library = VolumeClaim(photos, "library", size="200Gi")
Deployment(photos, "photos", image="ghcr.io/example/photos:3.1.0", port=8080, mounts={"/library": library})
move(photos, from_stack=media)

app.synth()
