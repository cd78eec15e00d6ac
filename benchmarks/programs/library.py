"""The benchmark's apps with this library. The argument is their number."""

import sys

from cdktf import App

from cdktf_homelab import AppStack, Deployment, Site

app = App()
site = Site(app, "bench", kubeconfig="kubeconfig")
for number in range(int(sys.argv[1])):
    stack = AppStack(site, f"app{number}")
    env = {f"SETTING_{index}": f"value {number} {index}" for index in range(10)}
    Deployment(stack, "web", image="ghcr.io/example/web:1.0", port=8080, env=env).expose(port=80)
app.synth()
