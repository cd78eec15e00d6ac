"""The same apps with cdk8s-plus, which writes YAML and has no state."""

import sys

import cdk8s
import cdk8s_plus_34 as plus

app = cdk8s.App()
for number in range(int(sys.argv[1])):
    name = f"app{number}"
    chart = cdk8s.Chart(app, name, namespace=name)
    plus.Namespace(chart, "namespace", metadata={"name": name})
    env = {f"SETTING_{index}": plus.EnvValue.from_value(f"value {number} {index}") for index in range(10)}
    container = plus.ContainerProps(image="ghcr.io/example/web:1.0", port_number=8080, env_variables=env)
    deployment = plus.Deployment(chart, "web", containers=[container])
    deployment.expose_via_service(ports=[plus.ServicePort(port=80, target_port=8080)])
app.synth()
