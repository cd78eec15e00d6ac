"""The same apps in ordinary CDKTF, with the ignore that people paste by hand."""

import sys

from cdktf import App, TerraformStack
from cdktf_cdktf_provider_kubernetes.deployment_v1 import DeploymentV1
from cdktf_cdktf_provider_kubernetes.namespace_v1 import NamespaceV1
from cdktf_cdktf_provider_kubernetes.provider import KubernetesProvider
from cdktf_cdktf_provider_kubernetes.service_v1 import ServiceV1

app = App()
for number in range(int(sys.argv[1])):
    name, labels = f"app{number}", {"app": "web"}
    stack = TerraformStack(app, name)
    KubernetesProvider(stack, "kubernetes", config_path="kubeconfig")
    namespace = NamespaceV1(stack, "namespace", metadata={"name": name})
    env = [{"name": f"SETTING_{index}", "value": f"value {number} {index}"} for index in range(10)]
    container = {"name": "web", "image": "ghcr.io/example/web:1.0", "port": [{"containerPort": 8080}], "env": env}
    DeploymentV1(
        stack,
        "deployment",
        metadata={"name": "web", "namespace": name},
        spec={
            "selector": {"match_labels": labels},
            "template": {"metadata": {"labels": labels}, "spec": {"container": [container]}},
        },
        lifecycle={"ignore_changes": ["spec[0].template[0].spec[0].dns_config"]},
        depends_on=[namespace],
    )
    ServiceV1(
        stack,
        "service",
        metadata={"name": "web", "namespace": name},
        spec={"selector": labels, "port": [{"port": 80, "targetPort": "8080"}]},
        depends_on=[namespace],
    )
app.synth()
