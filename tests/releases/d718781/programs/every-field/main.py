from cdktf import App
from cdktf_cdktf_provider_kubernetes.priority_class_v1 import PriorityClassV1

import every_field
from cdktf_homelab import AppStack, Capability, Deployment, Site

EXISTING = [
    Capability.crds("external-secrets.io"),
    Capability.crds("traefik.io"),
    Capability.secret_store("openbao"),
    Capability.service("reloader"),
    Capability.service("pvc-autoresizer"),
    Capability.csi_driver("nfs.csi.k8s.io"),
    Capability.csi_driver("csi.example.com"),
    Capability.storage_class("slow"),
    Capability.ingress_class("traefik"),
    Capability.middleware("traefik", "forward-auth"),
]

app = App()
site = Site(app, "home", domain="example.com", kubeconfig="kubeconfig", existing=EXISTING)
every_field.build(site)

raw = AppStack(site, "raw")
low = PriorityClassV1(raw, "low", metadata={"name": "low"}, value=-10)
encoder = Deployment(raw, "encoder", image="ghcr.io/example/encoder:1.2", priority_class="low", depends_on=[low])
encoder.resource.add_override("spec.template.spec.hostname", "encoder")

app.synth()
