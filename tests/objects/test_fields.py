"""The table of fields, and the conversions between manifests and typed resources that rest on it."""

import json
import subprocess
import sys

import pytest

from cdktf_homelab.objects.conversion import to_manifest, to_typed
from cdktf_homelab.objects.fields import TABLE, shape_of
from cdktf_homelab.terraform.documents import resources_of
from scripts.fields import generate
from tests.helpers import program
from tests.support import ROOT, require

APPLIED = sorted((ROOT / "tests" / "releases").glob("*/applied/*/*.json"))


def test_the_table_is_current(sandbox):
    require("tofu")
    assert generate(sandbox) == TABLE.read_text(), "Run `make fields`."


def test_the_table_is_read_only_for_a_patch(tmp_path):
    code = program("""
        from cdktf_homelab.objects import fields
        stack = AppStack(site, "app")
        Deployment(stack, "plain", image=IMAGE, port=80).expose(host="plain")
        app.synth()
        assert not fields._table.cache_info().currsize
        Deployment(stack, "patched", image=IMAGE, patch={"spec": {"paused": True}})
        assert fields._table.cache_info().currsize
    """)
    subprocess.run([sys.executable, "-c", code], cwd=tmp_path, check=True)


def without_empty_lists(value):
    if isinstance(value, dict):
        return {key: without_empty_lists(item) for key, item in value.items() if item != []}
    return [without_empty_lists(item) for item in value] if isinstance(value, list) else value


def test_every_body_that_the_constructs_wrote_survives_the_round_trip():
    kinds = set()
    for path in APPLIED:
        document = json.loads(path.read_text())
        for resource in resources_of(document):
            manifest = to_manifest(resource.type, resource.body)
            if manifest is None or path.stem == "raw":
                continue
            typed, shape = to_typed(manifest), shape_of(manifest["apiVersion"], manifest["kind"])
            fields = {name: value for name, value in resource.body.items() if name in shape.by_attribute}
            assert typed == (resource.type, without_empty_lists(fields), [], [])
            kinds.add(manifest["kind"])
    assert len(kinds) >= 20


def deployment(**pod):
    template = {"metadata": {"labels": {"a": "b"}}, "spec": {"containers": [{"name": "web"}], **pod}}
    spec = {"replicas": 2, "selector": {"matchLabels": {"a": "b"}}, "template": template}
    return {"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "web"}, "spec": spec}


def test_values_take_the_providers_form_and_come_back():
    manifest = deployment(
        hostIPC=True,
        securityContext={"fsGroup": 100},
        volumes=[{"name": "a", "secret": {"secretName": "s", "defaultMode": 0o440}}],
        containers=[{"name": "web", "livenessProbe": {"tcpSocket": {"port": 80}}}],
    )
    typed = to_typed(manifest)
    assert typed.body["spec"]["replicas"] == "2"
    assert typed.body["spec"]["template"]["spec"] == {
        "host_ipc": True,
        "security_context": {"fs_group": "100"},
        "volume": [{"name": "a", "secret": {"secret_name": "s", "default_mode": "0440"}}],
        "container": [{"name": "web", "liveness_probe": {"tcp_socket": [{"port": "80"}]}}],
    }
    assert to_manifest(typed.type, typed.body) == manifest


def test_what_the_provider_cannot_carry_is_named():
    manifest = deployment(hostUsers=False, initContainers=[{"name": "a"}, {"name": "b", "restartPolicy": "Always"}])
    typed = to_typed(manifest | {"status": {"replicas": 2}, "invented": 1})
    pod = "spec.template.spec"
    assert typed.uncarried == [f"{pod}.hostUsers", f"{pod}.initContainers[1].restartPolicy", "invented"]
    assert to_typed(deployment(hostAliases=[{"ip": "192.0.2.7"}])).missing == [f"{pod}.hostAliases[0].hostnames"]


def test_empty_values_that_mean_nothing_are_left_out():
    pod = {"securityContext": {}, "affinity": {}, "tolerations": [], "hostname": None, "resources": {}}
    assert to_typed(deployment(**pod)) == to_typed(deployment())
    scratch = to_typed(deployment(volumes=[{"name": "a", "emptyDir": {}}]))
    assert scratch.body["spec"]["template"]["spec"]["volume"] == [{"name": "a", "empty_dir": {}}]


@pytest.mark.parametrize(
    ("api_version", "kind"),
    [("traefik.io/v1alpha1", "Middleware"), ("autoscaling/v1", "HorizontalPodAutoscaler"), ("apps/v1", "ReplicaSet")],
)
def test_a_kind_with_no_typed_resource(api_version, kind):
    assert to_typed({"apiVersion": api_version, "kind": kind, "metadata": {"name": "a"}}) is None
