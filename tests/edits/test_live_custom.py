"""A custom resource whose schema has defaults, through a row of edits, with drift and a failed deploy between them."""

import re
import shlex

import pytest

from tests.support import eventually

pytestmark = pytest.mark.live

STACK, GROUP = "edit-custom", "edits.example.com"
TEXT = {"type": "string"}


def block(**properties):
    return {"type": "object", "properties": properties}


RETRY = block(times={"type": "integer", "maximum": 9}, pause=TEXT | {"default": "1s"})
SPEC = block(name=TEXT, retry=RETRY, targets={"type": "array", "items": block(host=TEXT, retry=RETRY)})
SCHEMA = block(metadata={"type": "object"}, spec=SPEC)
CRD = {
    "apiVersion": "apiextensions.k8s.io/v1",
    "kind": "CustomResourceDefinition",
    "metadata": {"name": f"pingers.{GROUP}"},
    "spec": {
        "group": GROUP,
        "scope": "Namespaced",
        "names": {"kind": "Pinger", "plural": "pingers"},
        "versions": [{"name": "v1", "served": True, "storage": True, "schema": {"openAPIV3Schema": SCHEMA}}],
    },
}


def test_blocks_come_and_go_and_drift_is_still_undone(project, sandbox):
    def live(name="a"):
        return sandbox.get(f"Pinger.{GROUP}", name, namespace=STACK).get("spec")

    def deploy(check=True, **specs):
        site.write(f"""
            from cdktf import App
            from cdktf_homelab import AppStack, Capability, Manifest, Site
            app = App()
            site = Site(app, "home", kubeconfig="unused", existing=[Capability.crds("{GROUP}")])
            stack = AppStack(site, "{STACK}")
            for name, spec in {specs!r}.items():
                Manifest(stack, name, api_version="{GROUP}/v1", kind="Pinger", spec=spec)
            app.synth()
        """)
        site.synth()
        return site.apply(STACK, check=check)

    sandbox.apply(CRD)
    eventually(lambda: sandbox.get("CustomResourceDefinition", f"pingers.{GROUP}")["status"].get("conditions"))
    site = project("", sandbox=sandbox)
    plain, retrying = {"name": "x"}, {"name": "x", "retry": {"times": 2}}
    filled = {"name": "x", "retry": {"times": 2, "pause": "1s"}}
    targets = [{"host": "a", "retry": {}}, {"host": "b"}]
    specs = {"a": plain, "b": retrying, "c": {"retry": {}}, "d": {"targets": targets}, "e": retrying}
    deploy(**specs)

    too_often = {"retry": {"times": 10}}
    specs |= {"b": plain, "c": {"retry": {}, "targets": targets}, "d": {"targets": targets[::-1]}}
    failed = deploy(**specs | {"a": too_often, "e": {"targets": [too_often]}}, check=False)
    assert "less than or equal to 9" in failed.stderr
    assert (live("b"), len(live("c")["targets"])) == (plain, 2), failed.stderr
    assert live("d") == {"targets": [{"host": "b"}, {"host": "a", "retry": {"pause": "1s"}}]}
    specs |= {"a": retrying, "e": {"targets": [{"retry": {"times": 1}}]}}
    deploy(**specs)
    assert (live("a"), "retry" in live("e")) == (filled, False)
    assert site.plan(STACK) == 0

    sandbox.patch(f"Pinger.{GROUP}", "a", {"spec": {"retry": None}}, namespace=STACK)  # As it was before the edit.
    specs |= {"b": {}, "d": None}
    refusal = " ".join(deploy(**specs, check=False).stderr.split())
    commands = re.findall(r"Keep one field in it, or run `(.+?)`", refusal)
    assert (len(commands), live("b")) == (2, plain), refusal
    for command in commands:
        site.run(*shlex.split(command))
    site.homelab("up", "--yes")
    assert (live("a"), live("b"), live("d")) == (filled, {}, None)
    assert site.plan(STACK) == 0
