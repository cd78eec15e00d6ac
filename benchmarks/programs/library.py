"""The benchmark's apps with this library. The first argument is their number; a second moves them to Node."""

import sys

from cdktf import App

from cdktf_homelab import AppStack, Deployment, Site

app = App()
site = Site(app, "bench", kubeconfig="kubeconfig")
for number in range(int(sys.argv[1])):
    stack = AppStack(site, f"app{number}")
    env = {f"SETTING_{index}": f"value {number} {index}" for index in range(10)}
    web = Deployment(stack, "web", image="ghcr.io/example/web:1.0", port=8080, env=env)
    web.expose(port=80)
    if sys.argv[2:]:
        web.resource.add_override("wait_for_rollout", True)
app.synth()
