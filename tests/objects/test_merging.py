"""A patch gives what the real `kubectl patch --local` gives."""

import json
import random

import pytest

from cdktf_homelab.objects.fields import shape_of
from cdktf_homelab.objects.merging import merged
from cdktf_homelab.objects.patch_faults import patch_faults
from tests.support import require, run

pytestmark = pytest.mark.live


def env(*names):
    return [{"name": name, "value": name.lower()} for name in names]


def deployment(containers):
    pod = {
        "containers": containers,
        "nodeSelector": {"disk": "ssd", "zone": "a"},
        "securityContext": {"runAsUser": 1, "fsGroup": 2},
        "tolerations": [{"key": "a"}, {"key": "b"}],
        "volumes": [{"name": "data", "emptyDir": {}}, {"name": "logs", "emptyDir": {}}],
    }
    strategy = {"type": "RollingUpdate", "rollingUpdate": {"maxSurge": 1}}
    return {
        "apiVersion": "apps/v1",
        "kind": "Deployment",
        "metadata": {"name": "web", "finalizers": ["a.example.com/a", "a.example.com/b"]},
        "spec": {"replicas": 1, "strategy": strategy, "template": {"spec": pod}},
    }


PORTS = [{"containerPort": 53, "protocol": "TCP"}, {"containerPort": 80}, {"containerPort": 53, "protocol": "UDP"}]
WEB = deployment([{"name": "web", "args": ["a"], "env": env("A", "B", "C"), "ports": PORTS}, {"name": "side"}])


def pod(**fields):
    return {"spec": {"template": {"spec": fields}}}


def web(**fields):
    return pod(containers=[{"name": "web", **fields}])


PATCHES = {
    "new fields": pod(runtimeClassName="nvidia", hostAliases=[{"ip": "192.0.2.7", "hostnames": ["nas"]}]),
    "null deletes": {"spec": {"replicas": None, "paused": None, **pod(nodeSelector={"zone": None})["spec"]}},
    "null in a new object": pod(dnsConfig={"nameservers": ["192.0.2.1"], "searches": None}),
    "a list with no key is replaced": pod(tolerations=[{"key": "c"}], containers=[{"name": "web", "args": ["b"]}]),
    "a new container": pod(containers=[{"name": "new", "image": "b"}]),
    "an empty list changes nothing": web(env=[]),
    "a repeated key": web(ports=[{"containerPort": 53, "name": "dns"}]),
    "replace a map": pod(nodeSelector={"$patch": "replace", "gpu": "yes"}),
    "replace an object": pod(securityContext={"$patch": "replace", "runAsGroup": 3}),
    "delete an object": pod(securityContext={"$patch": "delete"}, affinity={"$patch": "delete"}),
    "delete an item": pod(containers=[{"name": "side", "$patch": "delete"}, {"name": "gone", "$patch": "delete"}]),
    "replace a list": web(env=[{"$patch": "replace"}, *env("Z", "A")]),
    "retain keys": {"spec": {"strategy": {"$retainKeys": ["type"], "type": "Recreate"}}},
    "retain keys in an item": pod(volumes=[{"$retainKeys": ["name", "nfs"], "name": "logs", "nfs": {"path": "/a"}}]),
    "set the order": web(**{"$setElementOrder/env": [{"name": "C"}, {"name": "D"}, {"name": "A"}], "env": env("D")}),
    "only set the order": pod(**{"$setElementOrder/volumes": [{"name": "logs"}, {"name": "data"}]}),
    "merge plain values": {"metadata": {"finalizers": ["a.example.com/c", "a.example.com/a"]}},
    "delete plain values": {"metadata": {"$deleteFromPrimitiveList/finalizers": ["a.example.com/a"]}},
}


def assert_same(tmp_path, manifest, patch):
    shape = shape_of(manifest["apiVersion"], manifest["kind"])
    (tmp_path / "object.json").write_text(json.dumps(manifest))
    command = ("patch", "--local", "-f", tmp_path / "object.json", "-o", "json", "-p", json.dumps(patch))
    theirs = run(require("kubectl"), *command, f"--type={'strategic' if shape else 'merge'}")
    assert list(patch_faults(patch, shape)) == []
    assert merged(manifest, patch, shape) == json.loads(theirs.stdout)


@pytest.mark.parametrize("patch", PATCHES.values(), ids=PATCHES)
def test_a_built_in_kind(tmp_path, patch):
    assert_same(tmp_path, WEB, patch)


def test_a_field_that_is_replaced_whole(tmp_path):
    spec = {"selector": {"matchLabels": {"a": "b"}}}
    budget = {"apiVersion": "policy/v1", "kind": "PodDisruptionBudget", "metadata": {"name": "a"}, "spec": spec}
    assert_same(tmp_path, budget, {"spec": {"selector": {"matchLabels": {"c": "d"}}}})


def test_a_custom_resource(tmp_path):
    spec = {"items": env("A", "B"), "nested": {"a": 1, "b": 2}, "gone": True}
    thing = {"apiVersion": "example.com/v1", "kind": "Thing", "metadata": {"name": "a"}, "spec": spec}
    assert_same(tmp_path, thing, {"spec": {"items": env("C"), "nested": {"b": None, "c": {"d": 3}}, "gone": None}})


def test_the_order_of_merged_lists(tmp_path):
    """Each container is one random case."""
    dice, before, changes = random.Random(1), [], []
    for number in range(300):
        names = dice.sample("ABCDEFGH", dice.randint(1, 6))
        given = [{"name": name, "value": "new"} for name in dice.sample("ABCDEFGH", dice.randint(1, 4))]
        before.append({"name": f"c{number}", "env": env(*names)})
        changes.append({"name": f"c{number}", "env": given})
    assert_same(tmp_path, deployment(before), pod(containers=changes))
