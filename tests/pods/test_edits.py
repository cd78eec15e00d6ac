"""Edits that hang or do harm only when pods really run. They use the engine alone, as `cdktf deploy` does."""

import itertools

import pytest

from tests.pods.apps import live_pods, program
from tests.support import eventually

CLAIM = "kubernetes_persistent_volume_claim_v1"
EDITS = """
stack = AppStack(site, os.environ["STACK"])

cache = {"/cache": VolumeClaim(stack, "cache", size="1Gi", prevent_destroy=False)} if STEP == 1 else {}
Deployment(stack, "unmounted", mounts=cache, **serving())

files = VolumeClaim(stack, "files", size="1Gi", storage_class="local" if STEP == 1 else "late")
listing = serving("{ ls /files; echo end; touch /files/old; }")
Deployment(stack, "replaced", mounts={"/files": files}, **listing).expose()

# The shell ignores SIGTERM, so the old pod goes on writing for all of its grace period.
name = "before" if STEP == 1 else "after"
Deployment(
    stack, name, image=BUSYBOX, command=["sh", "-c", f"while :; do echo {name} >> /data/log; sleep 0.1; done"],
    mounts={"/data": VolumeClaim(stack, "data", size="1Gi")}, grace_period=8, timeout=240,
    readiness=Probe.exec(["grep", "-q", name, "/data/log"], period=1, timeout=10),
)

port = int(os.environ["PORT"])
Deployment(stack, "on-the-host", host_network=True, **serving(f"echo step {STEP}", port=port)).expose()
"""


@pytest.fixture(scope="module", params=[("tofu", 8053), ("terraform", 8054)], ids=lambda param: param[0])
def edited(request, pod_cluster, tmp_path_factory):
    """The namespace of a stack in which all the edits were made at once. The deploy has passed, and nothing is left."""
    engine, port = request.param
    stack = f"edits-{engine}"
    with pod_cluster.tidied():
        settings = {"STACK": stack, "PORT": str(port)}
        project = pod_cluster.project(tmp_path_factory.mktemp(stack), program(EDITS), env=settings, engine=engine)
        project.synth()
        project.apply(stack)
        for claim in ("cache", "files"):
            project.homelab("lock", "release", stack, f"{CLAIM}.{claim}", "--delete")
        project.env["STEP"] = "2"
        project.synth()
        # A claim that is deleted too early makes the provider wait for 20 minutes.
        project.run("timeout", "300", engine, f"-chdir={project.stack_dir(stack)}", "apply", "-auto-approve")
        assert project.plan(stack) == 0
        yield stack


def test_a_claim_and_its_mount_go_together(pod_cluster, edited):
    assert pod_cluster.get("PersistentVolumeClaim", "cache", namespace=edited) is None
    [pod] = live_pods(pod_cluster, edited, "unmounted")
    assert pod["status"]["containerStatuses"][0]["ready"]


def test_a_released_claim_is_replaced_under_its_running_pod(pod_cluster, edited):
    claim = pod_cluster.get("PersistentVolumeClaim", "files", namespace=edited)
    assert (claim["spec"]["storageClassName"], claim["status"]["phase"]) == ("late", "Bound")
    assert eventually(lambda: pod_cluster.fetch(edited, "replaced")) == "end\n"


def test_a_renamed_deployment_writes_only_once_the_old_one_has_stopped(pod_cluster, edited):
    lines = pod_cluster.exec(edited, "deployment/after", "cat", "/data/log").split()
    assert [writer for writer, _ in itertools.groupby(lines)] == ["before", "after"]


def test_a_deployment_on_the_hosts_network_rolls(pod_cluster, edited):
    assert eventually(lambda: pod_cluster.fetch(edited, "on-the-host")) == "step 2\n"


HELD = """
data = AppStack(site, "held-data", namespace="held")
mounts = {"/cache": VolumeClaim(data, "cache", size="1Gi")} if STEP == 1 else {}
Deployment(AppStack(site, "held-app", namespace=data), "web", mounts=mounts, **serving())
"""


def test_deleting_a_claim_that_is_still_mounted_stops_and_says_why(pods, pod_project):
    project = pod_project(program(HELD))
    project.synth()
    for stack in ("held-data", "held-app"):
        project.apply(stack)
    project.homelab("lock", "release", "held-data", f"{CLAIM}.cache", "--delete")
    project.env["STEP"] = "2"
    project.synth()
    apply = "timeout", "300", "tofu", f"-chdir={project.stack_dir('held-data')}", "apply", "-auto-approve", "-no-color"
    assert "since it is mounted by: Deployment/web." in project.run(*apply, check=False).stdout
    assert "deletionTimestamp" not in pods.get("PersistentVolumeClaim", "cache", namespace="held")["metadata"]
    project.apply("held-app")
    project.run(*apply)
    assert pods.get("PersistentVolumeClaim", "cache", namespace="held") is None
