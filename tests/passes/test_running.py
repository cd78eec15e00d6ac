"""The warnings about pods that would not run. tests/pods/test_warnings.py shows on a node that they are true."""

import re

import pytest

from cdktf_homelab import (
    ConfigMap,
    Container,
    CronJob,
    DaemonSet,
    Deployment,
    Manifest,
    Mount,
    PodSecurity,
    Port,
    Secret,
    Security,
)
from tests.helpers import IMAGE, refusal, resource, synth, warnings

PAPERLESS = "ghcr.io/paperless-ngx/paperless-ngx:2.18"


def mounting(mode, **options):
    def build(stack):
        secret = Secret(stack, "key", data={"key": "value"})
        Deployment(stack, "web", image=IMAGE, mounts={"/secret": Mount(secret, mode=mode)}, **options)

    return build


def paperless(name="paperless", type="ClusterIP", **options):
    return lambda stack: Deployment(stack, name, image=PAPERLESS, port=8000, **options).expose(type=type)


def port_from_a_config_map(stack):
    paperless(env_from=[ConfigMap(stack, "settings", data={"PAPERLESS_PORT": "8000"})])(stack)


def port_of_a_neighbour(stack):
    Deployment(stack, "my-cache", image=IMAGE, port=6379).expose()
    Deployment(stack, "web", image=IMAGE, args=["--cache-port=$(MY_CACHE_PORT)"])


def on_the_host(kind=Deployment, **options):
    return lambda stack: kind(stack, "dns", image=IMAGE, port=53, host_network=True, **options)


def manifest(stack):
    Secret(stack, "key", data={"key": "value"})
    labels = {"app": "dns"}
    container = {"name": "dns", "image": IMAGE, "ports": [{"containerPort": 53, "hostPort": 53}]}
    container["volumeMounts"] = [{"name": "key", "mountPath": "/key"}]
    volume = {"name": "key", "secret": {"secretName": "key", "defaultMode": 0o400}}
    pod = {"containers": [container], "volumes": [volume], "securityContext": {"runAsUser": 53}}
    spec = {"selector": {"matchLabels": labels}, "template": {"metadata": {"labels": labels}, "spec": pod}}
    Manifest(stack, "dns", api_version="apps/v1", kind="Deployment", spec=spec)


PROXY = [Container("proxy", image=IMAGE)]
CASES = {
    "a CronJob's sidecar": (lambda s: CronJob(s, "c", image=IMAGE, schedule="@daily", sidecars=PROXY), ["job-sidecar"]),
    "a Deployment's sidecar": (lambda stack: Deployment(stack, "web", image=IMAGE, sidecars=PROXY), []),
    "0600 for root": (mounting(0o600), []),
    "0600 for a container's user": (mounting(0o600, security=Security(user=1000)), ["unreadable-mount"]),
    "0600 for any user but root": (mounting(0o600, pod_security=PodSecurity(non_root=True)), ["unreadable-mount"]),
    "0600 for root in a user's pod": (mounting(0o600, pod_security=PodSecurity(user=1), security=Security(user=0)), []),
    "0640 for another group": (mounting(0o640, pod_security=PodSecurity(user=1, group=1)), ["unreadable-mount"]),
    "0640 for root's group": (mounting(0o640, pod_security=PodSecurity(user=1, group=0)), []),
    "0444": (mounting(0o444, pod_security=PodSecurity(user=1, group=1)), []),
    "an image that reads its Service's link": (paperless(), ["service-link"]),
    "an argument that reads a neighbour's link": (port_of_a_neighbour, ["service-link"]),
    "a Service of another name": (paperless("documents"), []),
    "a headless Service": (paperless(type="Headless"), []),
    "the port in env": (paperless(env={"PAPERLESS_PORT": 8000}), []),
    "the port in env_from": (port_from_a_config_map, []),
    "the host's network": (on_the_host(), []),
    "the host's network, recreated": (on_the_host(strategy="Recreate"), []),
    "the host's network with a surge": (on_the_host(max_surge=1), ["host-port-rollout"]),
    "a DaemonSet on the host's network": (on_the_host(DaemonSet), []),
    "a DaemonSet that surges": (on_the_host(DaemonSet, max_surge=1), ["host-port-rollout"]),
    "a manifest": (manifest, ["unreadable-mount", "host-port-rollout"]),
}


@pytest.mark.parametrize(("build", "expected"), CASES.values(), ids=CASES)
def test_synth_passes_and_warns_only_of_what_would_fail(build, expected):
    assert re.findall(r" \[([a-z-]+)\]", warnings(build)) == expected


def test_a_pod_with_a_host_port_stops_before_its_successor_starts():
    document = synth(lambda stack: Deployment(stack, "dns", image=IMAGE, ports=[Port(53, node_port=53)]))
    pace = resource(document, "deployment_v1", "dns")["spec"]["strategy"]["rolling_update"]
    assert pace == {"max_surge": "0", "max_unavailable": "1"}


def test_a_services_host_ends_with_the_clusters_domain():
    hosts = []

    def build(stack):
        hosts.append(Deployment(stack, "web", image=IMAGE, port=80).expose().host)

    synth(build)
    synth(build, cluster_domain="cluster.example.com")
    assert hosts == ["web.app.svc.cluster.local", "web.app.svc.cluster.example.com"]
    assert "cluster_domain 'Home.' is not a DNS name" in refusal(build, cluster_domain="Home.")
