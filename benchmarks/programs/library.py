"""The benchmark's apps with this library. The first argument is their number, and the others are styles.

node     moves every stack to Node, by reading ``.resource``
grouped  holds each app in a plain ``Construct``, and each stack in another
patched  gives every Deployment a ``patch``
shared   puts all the apps in one namespace, each still in its own stack
stacked  puts all the apps in one stack
full     gives every app a claim, a generated password in a Secret, and a route
"""

import sys

from cdktf import App
from constructs import Construct

import cdktf_homelab
from cdktf_homelab import AppStack, Deployment, Site

count, *styles = sys.argv[1:]
ALIASES = [{"ip": "192.0.2.7", "hostnames": ["nas"]}]
PATCH = {"spec": {"template": {"spec": {"runtimeClassName": "nvidia", "hostAliases": ALIASES}}}}


def declare(scope, name, number):
    env = {f"SETTING_{index}": f"value {number} {index}" for index in range(10)}
    options = {"patch": PATCH} if "patched" in styles else {}
    if "full" in styles:  # Named through the package, so that the other styles do not load their modules.
        password = cdktf_homelab.GeneratedPassword(scope, f"{name}-password")
        options["env_from"] = [cdktf_homelab.Secret(scope, f"{name}-login", data={"PASSWORD": password})]
        options["mounts"] = {"/data": cdktf_homelab.VolumeClaim(scope, f"{name}-data", size="1Gi")}
    web = Deployment(scope, name, image="ghcr.io/example/web:1.0", port=8080, env=env, **options)
    if "full" in styles:
        web.expose(port=80, host=f"app{number}", public=True)
    else:
        web.expose(port=80)
    if "node" in styles:
        web.resource.add_override("wait_for_rollout", True)


class Group(Construct):
    def __init__(self, scope, name, number):
        super().__init__(scope, "group")
        declare(self, name, number)


app = App()
existing = [cdktf_homelab.Capability.ingress_class("traefik")] if "full" in styles else None
site = Site(app, "bench", kubeconfig="kubeconfig", domain="example.com", existing=existing)
first = None
for number in range(int(count)):
    scope = Construct(site, f"team{number}") if "grouped" in styles else site
    if first and "stacked" in styles:
        stack = first
    else:
        stack = AppStack(scope, f"app{number}", namespace=first if "shared" in styles else None)
    first = first or stack
    name = f"web{number}" if {"shared", "stacked"} & set(styles) else "web"
    (Group if "grouped" in styles else declare)(stack, name, number)
app.synth()
