from cdktf import App
from cdktf_homelab import AppStack, ConfigMap, CronJob, Deployment, Probe, Site, VolumeClaim

app = App()
site = Site(app, "home", domain="example.com", kubeconfig="~/.kube/home.yaml")

wiki = AppStack(site, "wiki")                       # one stack, one state, namespace "wiki"
data = VolumeClaim(wiki, "data", size="10Gi")
config = ConfigMap(wiki, "config", data={"wiki.conf": "root = ${HOME}\n"})   # text stays text
web = Deployment(
    wiki, "web", image="ghcr.io/example/wiki:2.5.1", port=3000,
    env={"TZ": "UTC"}, mounts={"/data": data, "/etc/wiki": config},
    memory="256Mi", readiness=Probe.http("/healthz"),
)
web.expose()                                        # Service; with host="wiki", also an Ingress with TLS
CronJob(wiki, "prune", schedule="0 3 * * *", image="busybox:1.37", command=["sh", "-c", "echo ${DAY:-0}"])

app.synth()
