from cdktf import App
from cdktf_homelab import AppStack, Deployment, Site, VolumeClaim, adopt

app = App()
site = Site(app, "home", domain="example.com", kubeconfig="~/.kube/home.yaml")

blog = AppStack(site, "blog")
posts = VolumeClaim(blog, "blog-posts", size="2Gi")
web = Deployment(
    blog, "blog", image="ghcr.io/example/blog:1.0.0", port=80, mounts={"/posts": posts}, selector={"app": "blog"}
)
web.expose()
adopt(blog)

app.synth()
