"""The cluster of the tests itself: what keeps it in, and what it survives."""

import urllib.request
from pathlib import Path

import pytest

from cdktf_homelab.testing.client import RequestError
from tests.pods.cluster import BUSYBOX
from tests.support import eventually


def deploy_visit_counter(cluster, namespace):
    """An app that adds a line to a page on its volume each time it starts."""
    script = "echo started >> /data/index.html; trap exit TERM; httpd -f -p 80 -h /data & wait"
    container = {"name": "web", "image": BUSYBOX, "command": ["sh", "-c", script]}
    container["volumeMounts"] = [{"name": "data", "mountPath": "/data"}]
    volume = {"name": "data", "persistentVolumeClaim": {"claimName": "web"}}
    specs = {
        "PersistentVolumeClaim": {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}},
        "Pod": {"containers": [container], "volumes": [volume]},
        "Service": {"selector": {"app": "web"}, "ports": [{"port": 80}]},
    }
    cluster.apply({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": namespace}})
    eventually(lambda: cluster.get("ServiceAccount", "default", namespace=namespace))
    for kind, spec in specs.items():
        metadata = {"name": "web", "namespace": namespace, "labels": {"app": "web"}}
        cluster.apply({"apiVersion": "v1", "kind": kind, "metadata": metadata, "spec": spec})


def test_the_node_has_no_rights_on_the_machine_and_no_way_out(pods):
    inside, outside, _ = pods.on_node("cat", "/proc/1/uid_map").stdout.split()[:3]
    owner = (pods.machine.disk / "etc/machine-id").stat().st_uid
    assert inside == "0" and outside != "0" and owner != 0

    for name in ("user", "net", "mnt", "pid", "uts", "ipc", "cgroup"):
        assert pods.on_node("readlink", f"/proc/1/ns/{name}").stdout.strip() != str(
            Path(f"/proc/self/ns/{name}").readlink()
        )
    routes = [line.split()[:3] for line in pods.on_node("ip", "route").stdout.splitlines()]
    assert routes == [["10.96.0.0/16", "dev", "cni0"], ["10.244.0.0/24", "dev", "cni0"]]

    mounts = [line.split() for line in pods.on_node("cat", "/proc/1/mounts").stdout.splitlines()]
    of_the_machine = [options for _, _, kind, options, *_ in mounts if kind in ("sysfs", "cgroup", "cgroup2")]
    assert of_the_machine and all(options.startswith("ro,") for options in of_the_machine)
    assert pods.on_node("ls", "/old").stdout == ""


def test_a_power_cut_keeps_the_disk_and_an_empty_start_does_not(pods):
    deploy_visit_counter(pods, "power")
    assert eventually(lambda: pods.fetch("power", "web")) == "started\n"
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    assert direct.open(f"http://127.0.0.1:{pods.forward('power', 'web')}/").read() == b"started\n"
    with pods.unreachable(), pytest.raises(RequestError, match="refused"):
        pods.list("Pod")

    pods.kill()
    pods.start()
    assert eventually(lambda: pods.fetch("power", "web")) == "started\nstarted\n"

    pods.on_node("touch", "/mnt/backup")
    pods.start_empty()
    assert pods.get("Namespace", "power") is None
    assert pods.on_node("find", "/var/lib/volumes", "/mnt", "-type", "f").stdout == "/mnt/backup\n"
