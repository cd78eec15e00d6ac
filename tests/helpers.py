"""What the tests of the app layer share."""

import textwrap

import pytest

import cdktf_homelab
from cdktf_homelab import AppStack, Capability, Site, SynthError
from cdktf_homelab.core.app import program_of
from cdktf_homelab.testing import synthesize
from tests.support import ROOT

IMAGE = "busybox:1.37"
SLOW_TO_IMPORT = ("cdktf_homelab.platform", "cdktf_homelab.machines", "cdktf_homelab.clusters")
NAMES = [
    name
    for name, module in cdktf_homelab._modules().items()
    if name in cdktf_homelab.__all__ and not module.startswith(SLOW_TO_IMPORT)
]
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


def make_site(app, **options):
    defaults = {"domain": "example.com", "kubeconfig": "kubeconfig", "existing": EXISTING}
    return Site(app, "home", **(defaults | options))


def synth_site(build, **options):
    """The documents of a site that `build(site)` fills."""
    return synthesize(lambda app: build(make_site(app, **options)))


def synth(build, **options):
    """The document of the stack "app", which `build(stack)` fills."""
    return synth_site(lambda site: build(AppStack(site, "app")), **options)["app"]


def resource(document, type_, name):
    return document["resource"][f"kubernetes_{type_}"][name]


def pod(document, name="web", type_="deployment_v1"):
    return resource(document, type_, name)["spec"]["template"]["spec"]


def refusal(build, **options):
    """The text of the error that synth gives for the stack that `build(stack)` fills."""
    with pytest.raises(SynthError) as caught:
        synth(build, **options)
    return str(caught.value)


def warnings(build):
    """The text of the warnings that synth gives for the stack that `build(stack)` fills."""
    programs = []

    def outer(app):
        programs.append(program_of(app))
        build(AppStack(make_site(app), "app"))

    synthesize(outer)
    return "\n".join(map(str, programs[0].problems))


def program(body):
    """The text of a main.py in which `body` sees `site` and the whole library."""
    head = (
        f"import sys; sys.path.append({str(ROOT)!r})\n"
        "from cdktf import App\n"
        f"from cdktf_homelab import {', '.join(NAMES)}\n"
        "from tests.helpers import IMAGE, make_site\n"
        "app = App()\n"
        "site = make_site(app)\n"
    )
    return f"{head}{textwrap.dedent(body)}\napp.synth()\n"
