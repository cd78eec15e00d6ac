from cdktf import App
from cdktf_homelab import AppStack, Capability, FromStore, HelmService, Manifest, Site

app = App()
store = [Capability.crds("external-secrets.io"), Capability.secret_store("openbao")]
site = Site(app, "home", kubeconfig="~/.kube/home.yaml", existing=store)

HelmService(
    site, "queue", chart="queue-operator", version="2.4.1", repository="https://charts.example.com",
    secrets={"queue-admin": {"user": "admin", "password": FromStore("queue", "password")}},
    values={"auth": {"existingSecret": "queue-admin"}},
    provides=[Capability.crds("queue.example.com")],
    timeout=900,
)

shop = AppStack(site, "shop")  # Comes after "queue", which has the CRD.
Manifest(shop, "orders", api_version="queue.example.com/v1", kind="Topic", spec={"partitions": 3})

app.synth()
