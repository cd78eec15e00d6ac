from cdktf import App
from cdktf_homelab import AppStack, Deployment, GeneratedPassword, Probe, Site, VolumeClaim

app = App()
site = Site(app, "home", domain="example.com", kubeconfig="~/.kube/home.yaml")

recipes = AppStack(site, "recipes", tier="4-aux")
web = Deployment(
    recipes,
    "web",
    image="ghcr.io/example/recipes:3.1.0",
    port=9000,
    env={"TZ": "UTC", "SESSION_KEY": GeneratedPassword(recipes, "session")},
    mounts={"/data": VolumeClaim(recipes, "data", size="5Gi")},
    memory="512Mi",
    readiness=Probe.http("/healthz"),
)
web.expose(host="recipes")

app.synth()
