"""A first deploy with every usual mistake, and the same deploy once they are mended. All share two runs of `up`."""

import json
from types import SimpleNamespace

import pytest

from tests.deploy.commands import results
from tests.pods.cluster import BUSYBOX
from tests.rollouts.programs import CHART, TYPO, is_ready, program, report, status, uid, up
from tests.support import eventually

PROGRAM = program("""
    image = TYPO if STEP == 1 else GOOD
    crash = "echo FATAL: cannot log in with $TOKEN >&2; exit 3" if STEP == 1 else "true"

    six = AppStack(site, "six")
    web(six, "image", image=image)
    token = Secret(six, "token", data={"TOKEN": SensitiveVariable("token")})
    web(six, "crash", before=crash, env_from=[token])
    web(six, "probe", path="/healthz" if STEP == 1 else "/")
    web(six, "unschedulable", node_selector={"mistakes": "mended"})
    web(six, "secret", env_from=[Existing.secret("absent")])
    web(six, "claim", mounts={"/d": VolumeClaim(six, "huge", size="500Gi")})
    web(six, "slow", before="sleep 900" if STEP == 1 else "true", grace_period=0)

    kinds = AppStack(site, "kinds", create_namespace=False)
    web(kinds, "sts", StatefulSet, image=image)
    web(kinds, "ds", DaemonSet, image=image)
    Deployment(kinds, "late", image=GOOD, command=sh("sleep 2; exit 3" if STEP == 1 else SERVE))
    CronJob(kinds, "cron", schedule="* * * * *", image=TYPO, command=["true"])
    Job(kinds, "job-image", image=image, command=["true"])
    switch = {"/switch": Mount(Existing.secret("switch"))}
    migrate = Job(kinds, "migrate", image=GOOD, command=sh("cat /switch/done"), backoff=0, mounts=switch)
    web(kinds, "after-migrate", depends_on=[migrate])
    HelmRelease(kinds, "board", chart="./chart", values={"nodeSelector": {"no": "such"}} if STEP == 1 else {"a": 1})
    AppStack(site, "dependent").add_dependency(kinds)

    web(AppStack(site, "quota", create_namespace=False), "web")

    HelmRelease(AppStack(site, "hooked"), "board", chart="./chart", values={"hookImage": image})

    patient = AppStack(site, "patient")
    twice = "echo >> /d/runs; [ $(wc -l < /d/runs) -gt 2 ] || exit 1"
    web(patient, "web", before=twice, mounts={"/d": VolumeClaim(patient, "d", size="1Gi")})
""")


def named(kind, namespace, name, **fields):
    return {"apiVersion": "v1", "kind": kind, "metadata": {"name": name, "namespace": namespace}, **fields}


@pytest.fixture(scope="module")
def story(pod_cluster, tmp_path_factory):
    pods, seen = pod_cluster, SimpleNamespace()
    with pods.tidied():
        for name in ("quota", "kinds"):
            pods.apply({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": name}})
        pods.apply(named("ResourceQuota", "quota", "none", spec={"hard": {"pods": "0"}}))
        pods.apply(named("Secret", "kinds", "switch"))
        site = pods.project(tmp_path_factory.mktemp("mistakes"), PROGRAM, CHART, env={"TF_VAR_token": "open-sesame"})
        seen.first = up(site)
        seen.locks = list(site.path.rglob("*.lock.info"))
        seen.started_early = pods.get("Deployment", "after-migrate", namespace="kinds")
        eventually(lambda: "ErrImagePull" in str([pod for pod in pods.list("Pod") if "cron-" in str(pod["metadata"])]))
        del site.env["TF_VAR_token"]
        seen.status, seen.status_text = status(site), site.homelab("status", check=False).stdout

        print(seen.status_text)

        # These causes lie outside the program.
        pods.patch("Node", "node", {"metadata": {"labels": {"mistakes": "mended"}}})
        pods.apply(named("Secret", "six", "absent"))
        pods.apply(named("Secret", "kinds", "switch", stringData={"done": "yes"}))
        pods.delete("ResourceQuota", "none", namespace="quota")
        volume = {"capacity": {"storage": "500Gi"}, "accessModes": ["ReadWriteOnce"], "storageClassName": "local"}
        spec = volume | {"hostPath": {"path": "/tmp"}}
        pods.apply({"apiVersion": "v1", "kind": "PersistentVolume", "metadata": {"name": "mistakes"}, "spec": spec})
        healed = ("unschedulable", "secret", "claim")
        seen.before = [uid(pods, "Deployment", "six", name) for name in healed]
        site.env["TF_VAR_token"] = "open-sesame"
        seen.second = up(site, step=2)
        seen.after = [uid(pods, "Deployment", "six", name) for name in healed]
        seen.mended = status(site, "six", "quota", "patient")
        seen.running = [is_ready(pods, "Deployment", "kinds", name) for name in ("after-migrate", "board", "late")]
        seen.running.append(is_ready(pods, "StatefulSet", "kinds", "sts"))
        seen.plans = [site.plan(stack) for stack in ("six", "kinds")]
        pods.delete("PersistentVolume", "mistakes")
    return seen


@pytest.mark.parametrize(
    ("subject", "cause", "fix"),
    [
        ("Deployment six/image", f"the image {TYPO} cannot be pulled", "name or tag"),
        ("Deployment six/crash", "| FATAL: cannot log in with (secret)", "its log"),
        ("Deployment six/probe", "statuscode: 404", "probe's path"),
        ("Deployment six/unschedulable", "didn't match Pod's node affinity/selector", "node_selector"),
        ("Deployment six/secret", "the Secret absent does not exist", "Create it"),
        ("Deployment six/claim", "the claim huge (500Gi) is not bound", "PersistentVolume"),
        ("Deployment six/slow", "connection refused", "only slow"),
        ("Deployment quota/web", "exceeded quota", "ResourceQuota"),
        ("StatefulSet kinds/sts", "cannot be pulled", "name or tag"),
        ("DaemonSet kinds/ds", "cannot be pulled", "name or tag"),
        ("Deployment kinds/late", "crashed (exit code 3)", "its log"),
        ("Job kinds/job-image", "cannot be pulled", "name or tag"),
        ("Job kinds/migrate", "can't open '/switch/done'", "its log"),
        ("Helm release kinds/board", "cannot be scheduled", "node_selector"),
        ("Helm release hooked/board", "Job hook: the image", "name or tag"),
    ],
)
def test_each_mistake_is_named_with_its_cause_and_its_fix(story, subject, cause, fix):
    said, _, advice = report(story.first, subject).partition("Fix: ")
    assert cause in said
    assert fix in advice
    assert "not ready after" not in said, "it waited for the timeout"


def test_failures_hold_back_what_comes_after_and_early_restarts_are_no_failure(story):
    failed = dict.fromkeys(["six", "kinds", "quota", "hooked"], "failed")
    assert results(story.first) == {**failed, "dependent": "held back", "patient": "applied"}
    assert story.started_early is None
    assert story.mended["patient"]["workloads"][0]["restarts"] == 2
    assert not story.locks


def test_a_piped_log_says_what_is_awaited_and_shows_nothing_of_the_machinery(story):
    assert "six: waiting for Deployment six/secret: the Secret absent does not exist" in story.first
    assert "kinds: waiting for Helm release kinds/board, Deployment board: its pod cannot be" in story.first
    for noise in ("homelab-rollout", "local-exec", "Plugin", "execution halted"):
        assert noise not in story.first


def test_no_output_holds_the_secret_that_a_container_logged(story):
    assert "| FATAL: cannot log in with (secret)" in story.status_text
    assert "open-sesame" not in story.first + story.status_text + json.dumps(story.status)


def test_status_gives_the_same_causes(story):
    assert {name: found["status"] for name, found in story.status.items()} == {
        **dict.fromkeys(["six", "kinds", "quota", "hooked"], "unhealthy"),
        "dependent": "missing",
        "patient": "healthy",
    }
    causes = {}
    for found in story.status.values():
        causes |= {problem["object"]: problem["cause"] for problem in found["problems"]}
    assert causes.items() >= {
        ("Deployment six/image", "image"),
        ("Deployment six/crash", "crash"),
        ("Deployment six/probe", "probe"),
        ("Deployment six/unschedulable", "scheduling"),
        ("Deployment six/secret", "config"),
        ("PersistentVolumeClaim six/huge", "claim"),
        ("Deployment quota/web", "quota"),
        ("Deployment kinds/late", "crash"),
        ("Deployment kinds/after-migrate", "missing"),
        ("CronJob kinds/cron", "image"),
        ("Helm release kinds/board", "failed"),
    }


def test_mending_the_causes_and_running_again_is_enough_and_replaces_no_workload(story):
    applied = dict.fromkeys(["six", "kinds", "quota", "hooked", "dependent"], "applied")
    assert results(story.second) == {**applied, "patient": "unchanged"}
    assert story.after == story.before
    assert all(story.running)
    assert story.plans == [0, 0]
    assert {found["status"] for found in story.mended.values()} == {"healthy"}
    assert story.mended["quota"]["workloads"][0]["images"] == [BUSYBOX]
    assert story.mended["patient"]["claims"][0]["phase"] == "Bound"
