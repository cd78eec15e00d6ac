from cdktf import App
from cdktf_homelab import Capability, CertManager, ExternalSecretsOperator, FromStore, OpenBao, Site, Traefik

app = App()
site = Site(
    app, "home", domain="example.com", kubeconfig="~/.kube/home.yaml",
    existing=[Capability.storage_class("local-path")],
)

ExternalSecretsOperator(site, server=OpenBao(site, storage_class="local-path"))
certificates = CertManager(site, email="admin@example.com", dns_token=FromStore("cloudflare", "api-token"))
Traefik(site, issuer=certificates, version="41.3.0", values={"log": {"level": "WARN"}})

app.synth()
