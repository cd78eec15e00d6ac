from cdktf import App
from cdktf_homelab import AppStack, Deployment, Site
from cdktf_cdktf_provider_kubernetes.priority_class_v1 import PriorityClassV1

app = App()
media = AppStack(Site(app, "home", kubeconfig="~/.kube/home.yaml"), "media")

low = PriorityClassV1(media, "low", metadata={"name": "low"}, value=-10)
encoder = Deployment(media, "encoder", image="ghcr.io/example/encoder:1.2", priority_class="low", depends_on=[low])
encoder.resource.add_override("spec.template.spec.runtime_class_name", "nvidia")

app.synth()
