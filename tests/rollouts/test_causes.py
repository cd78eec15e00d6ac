"""Causes that the tests' node cannot produce, in the words of real registries, kubelets and schedulers."""

from datetime import UTC, datetime, timedelta

import pytest

from cdktf_homelab.deploy.changes import Redactor
from cdktf_homelab.deploy.health.logs import last_words
from cdktf_homelab.deploy.health.pods import trouble
from cdktf_homelab.deploy.health.survey import Ref, Survey
from cdktf_homelab.deploy.rollout import wait as waiting

IMAGE = "registry.example.com/app:1"


class Cluster:
    """Holds objects as `ClusterApi` gives them."""

    def __init__(self, *objects, log=""):
        self.objects, self.log = list(objects), log

    def list(self, kind, *_, **__):
        return [item for item in self.objects if item["kind"] == kind]

    def get(self, kind, name, *_, **__):
        return next((item for item in self.list(kind) if item["metadata"]["name"] == name), None)

    def logs(self, *_, **__):
        return self.log


def ago(seconds):
    return (datetime.now(UTC) - timedelta(seconds=seconds)).isoformat()


def thing(kind, name, **fields):
    metadata = {"name": name, "namespace": "app", "uid": name, "creationTimestamp": ago(0), "generation": 1}
    return {"kind": kind, "metadata": metadata, "spec": {}, "status": {}, **fields}


def pod(state=None, *, name="web-0", restarts=0, last=None, conditions=(), **spec):
    status = {"name": "web", "image": IMAGE, "ready": False, "restartCount": restarts, "state": state}
    statuses = [status | {"lastState": last or {}}] if state else []
    return thing(
        "Pod",
        name,
        spec={"containers": [{"name": "web"}], "restartPolicy": "Always", **spec},
        status={"phase": "Pending", "conditions": list(conditions), "containerStatuses": statuses},
    )


def unschedulable(message, **spec):
    return pod(conditions=[{"type": "PodScheduled", "reason": "Unschedulable", "message": message}], **spec)


def ended(reason="Error", code=1, lasted=1):
    return {"terminated": {"reason": reason, "exitCode": code, "startedAt": ago(5 + lasted), "finishedAt": ago(5)}}


def cause_of(subject, *others):
    return trouble(Survey(Cluster(subject, *others)), subject)


@pytest.mark.parametrize(
    ("said", "may_pass"),
    [
        ("429 Too Many Requests - Server message: toomanyrequests: You have reached your pull rate limit", True),
        ("dial tcp 192.0.2.1:443: i/o timeout", True),
        ("unexpected status: 503 Service Unavailable", True),
        ("pull QPS exceeded", True),
        ("pull access denied, repository does not exist or may require authorization", False),
        ("failed to fetch anonymous token: unexpected status: 403 Forbidden", False),
        ("no match for platform in manifest: not found", False),
        ("dial tcp: lookup registry.example.com: no such host", False),
    ],
)
def test_a_pull_that_may_pass_is_waited_for(said, may_pass):
    message = f'failed to pull and unpack image "{IMAGE}": {said}'
    cause = cause_of(pod({"waiting": {"reason": "ErrImagePull", "message": message}}))
    assert said in cause.text
    assert (cause.patience is None) == may_pass


def test_a_slow_pull_is_no_trouble():
    assert cause_of(pod({"waiting": {"reason": "ContainerCreating"}})) is None


@pytest.mark.parametrize(("ready", "may_pass"), [("Unknown", True), ("True", False)])
def test_a_pod_waits_for_a_node_that_is_away(ready, may_pass):
    node = thing("Node", "gpu", status={"conditions": [{"type": "Ready", "status": ready}]})
    cause = cause_of(unschedulable("0/2 nodes are available: 1 Insufficient memory."), node)
    assert (cause.patience is None) == may_pass


@pytest.mark.parametrize(("name", "may_pass"), [("longhorn", True), ("lognhorn", False)])
def test_a_pod_waits_for_a_volume_that_a_provisioner_is_making(name, may_pass):
    spec = {"storageClassName": name, "resources": {"requests": {"storage": "1Gi"}}}
    volumes = [{"name": "d", "persistentVolumeClaim": {"claimName": "d"}}]
    cause = cause_of(
        unschedulable("pod has unbound immediate PersistentVolumeClaims", volumes=volumes),
        thing("PersistentVolumeClaim", "d", spec=spec),
        thing("StorageClass", "longhorn", provisioner="driver.longhorn.io"),
    )
    assert (cause.kind, cause.patience is None) == ("claim", may_pass)


def test_a_pod_waits_for_the_secret_of_a_certificate():
    subject = pod({"waiting": {"reason": "ContainerCreating"}}, volumes=[{"secret": {"secretName": "tls"}}])
    assert cause_of(subject).patience
    assert cause_of(subject, thing("Certificate", "web", spec={"secretName": "tls"})).patience is None


def test_a_container_that_ran_out_of_memory_is_told_so():
    assert "memory limit" in cause_of(pod(ended("OOMKilled", 137))).fix


@pytest.mark.parametrize(("lasted", "up_for", "crashing"), [(8, 5, True), (8, 100, False), (86400, 1, False)])
def test_a_container_between_two_crashes_is_not_healthy(lasted, up_for, crashing):
    subject = pod({"running": {"startedAt": ago(up_for)}}, restarts=1, last=ended(lasted=lasted))
    assert (cause_of(subject) is not None) == crashing


def test_crashes_do_not_count_while_a_neighbour_is_still_getting_its_image():
    counts = {"observedGeneration": 1, "desiredNumberScheduled": 1}
    owner = thing("DaemonSet", "web", spec={"updateStrategy": {"type": "OnDelete"}}, status=counts)
    database = pod({"waiting": {"reason": "ContainerCreating"}}, name="db-0")
    cluster = Cluster()
    wait = waiting.Wait(cluster, Ref("DaemonSet", "app", "web"))

    def hopeless(crashes, *others):
        crashing = pod(ended(), restarts=crashes - 1)
        crashing["metadata"]["ownerReferences"] = [{"uid": "web"}]
        cluster.objects = [owner, crashing, *others]
        return wait.look().hopeless

    assert [hopeless(5, database), hopeless(5), hopeless(6), hopeless(7)] == [False, False, False, True]


def test_a_log_loses_its_secrets_before_it_is_cut_and_cannot_steer_the_terminal():
    env = [{"name": "DB_PASSWORD", "value": "typed-in-plain"}]
    subject = pod(ended(), containers=[{"name": "web", "env": env}], volumes=[{"secret": {"secretName": "key"}}])
    secret = thing("Secret", "key", data={"key": "Y29ycmVjdC1ob3JzZQo="})
    log = f"\x1b[31mtyped-in-plain\x1b[0m\x07\n{'x' * 392}correct-horse and more\n"
    lines = last_words(Cluster(secret, log=log), cause_of(subject, secret), Redactor())
    assert lines == ["(secret)", f"{'x' * 392}(secret)"]
