from cdktf import App
from cdktf_homelab import AppStack, Capability, ExternalSecret, HelmRelease, Manifest, Site

app = App()
site = Site(app, "home", kubeconfig="~/.kube/home.yaml", existing=[Capability.storage_class("local-path")])

wiki = AppStack(site, "wiki")  # Third: it needs the store. Its chart waits until "db" is Ready.
db = ExternalSecret(wiki, "db", extract="wiki/db")
HelmRelease(wiki, "wiki", chart="oci://ghcr.io/example/wiki", version="1.4.0", values={"existingSecret": db})
wiki.needs(Capability.storage_class("local-path"), reason="the chart makes a claim")

store = AppStack(site, "store", namespace="default")  # Second: it needs the CRDs.
vault = {"server": "https://bao.example.com", "path": "kv", "auth": {"kubernetes": {"role": "reader"}}}
Manifest(
    store, "openbao", api_version="external-secrets.io/v1", kind="ClusterSecretStore",
    spec={"provider": {"vault": vault}}, wait_for="Ready",
)

operator = AppStack(site, "operator")  # First. Synth cannot see inside a chart, so say what it installs.
HelmRelease(operator, "operator", chart="oci://ghcr.io/example/external-secrets", version="1.0.0")
operator.provides(Capability.crds("external-secrets.io"))

app.synth()
