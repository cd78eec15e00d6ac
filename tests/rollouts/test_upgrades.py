"""Upgrades that fail, and apps that are down: under `homelab up`, and the engine alone, as in `cdktf deploy`."""

import json
from types import SimpleNamespace

import pytest

from cdktf_homelab.terraform.gates import Gate, is_gate
from tests.deploy.commands import results
from tests.pods.cluster import BUSYBOX, BUSYBOX_2
from tests.rollouts.programs import CHART, TYPO, assert_settled, is_ready, program, report, status, uid, up
from tests.support import eventually, require

UPGRADES = program("""
    image = {1: GOOD, 2: TYPO, 3: BETTER}[STEP]
    typo = AppStack(site, "typo")
    web(typo, "web", image=image, timeout=300).expose(host="typo.example.com", public=True)
    web(typo, "db", StatefulSet, image=image, timeout=300)
    HelmRelease(typo, "board", chart="./chart", values={"image": image})
    later = AppStack(site, "later")
    ConfigMap(later, "step", data={"step": str(STEP)})
    later.add_dependency(typo)

    down = AppStack(site, "down")
    web(down, "web", before="echo ok > /tmp/first", path="/first", env={"MENDED": str(STEP == 3)})
    ConfigMap(down, "unrelated", data={"step": str(STEP)})
    beyond = AppStack(site, "beyond")
    ConfigMap(beyond, "step", data={"step": str(STEP)})
    beyond.add_dependency(down)
""")


@pytest.fixture(scope="module")
def story(pod_cluster, tmp_path_factory):
    pods, seen = pod_cluster, SimpleNamespace()
    with pods.tidied():
        site = pods.project(tmp_path_factory.mktemp("upgrades"), UPGRADES, CHART)
        assert set(results(up(site)).values()) == {"applied"}
        seen.healthy = status(site, "typo")["typo"]
        pods.exec("down", "deployment/web", "rm", "/tmp/first")
        eventually(lambda: not is_ready(pods, "Deployment", "down", "web"))

        seen.failed, seen.again = up(site, step=2), up(site, "later")
        seen.broken = status(site, "typo")["typo"]
        seen.drift = site.homelab("drift", "down", check=False)
        seen.drift_json = site.homelab("drift", "--json", "typo", check=False)
        seen.held_at = pods.get("ConfigMap", "step", namespace="later")["data"]["step"]

        seen.mended = up(site, step=3)
        seen.after = status(site, "typo", "down")
    return seen


def test_a_failed_upgrade_stays_failed_and_holds_back_its_dependents(story):
    for output in (story.failed, story.again):
        assert (results(output)["typo"], results(output)["later"]) == ("failed", "held back")
        for subject in ("Deployment typo/web", "StatefulSet typo/db", "Helm release typo/board"):
            assert f"the image {TYPO} cannot be pulled" in report(output, subject)
    assert story.held_at == "1"


def test_status_shows_what_runs_and_not_what_was_asked_for(story):
    assert story.healthy["status"] == "healthy"
    assert story.healthy["urls"] == ["https://typo.example.com"]
    assert story.healthy["releases"] == [{"namespace": "typo", "name": "board", "status": "deployed", "revision": 1}]
    assert story.broken["status"] == "unhealthy"
    running = {workload["name"]: (workload["ready"], workload["images"]) for workload in story.broken["workloads"]}
    assert running == {"web": (1, [BUSYBOX]), "board": (1, [BUSYBOX]), "db": (0, [])}


def test_an_app_that_was_already_down_is_reported_and_blocks_nothing(story):
    assert (results(story.failed)["down"], results(story.failed)["beyond"]) == ("applied", "applied")
    assert "1 updated; unhealthy (see `homelab status down`): Deployment down/web: the readiness probe" in story.failed


def test_drift_mentions_ill_health_and_keeps_its_exit_codes_and_json(story):
    assert story.drift.returncode == 0
    assert "down: unhealthy" in story.drift.stdout
    [found] = json.loads(story.drift_json.stdout)
    assert found.keys() == {"stack", "status", "changes", "error"}
    assert [change["address"] for change in found["changes"]] == ["helm_release.board"]
    assert "Deployment typo/web: the image" in story.drift_json.stderr


def test_a_mended_program_brings_everything_back_and_no_pod_is_deleted_by_hand(story):
    assert set(results(story.mended).values()) == {"applied"}
    assert {found["status"] for found in story.after.values()} == {"healthy"}
    assert [workload["images"] for workload in story.after["typo"]["workloads"]] == [[BUSYBOX_2]] * 3


def test_the_engine_alone_fails_until_the_app_runs_and_keeps_what_has_healed(pods, pod_project):
    site = pod_project(
        program("""
        stack = AppStack(site, "alone")
        web(stack, "db", StatefulSet, image=TYPO if STEP == 1 else GOOD)
        web(stack, "agent", DaemonSet, image=TYPO if STEP == 1 else GOOD)
        web(stack, "web", env_from=[Existing.secret("late")], timeout=5)
        """)
    )
    site.synth()
    output = site.apply("alone", check=False).stdout
    for said in ("StatefulSet alone/db: the image", "DaemonSet alone/agent: the image", "web is not ready after 5s"):
        assert said in output
    again = site.changes("alone")
    assert len(again) == 3
    assert all(map(is_gate, again))
    pods.apply({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "late", "namespace": "alone"}})
    eventually(lambda: is_ready(pods, "Deployment", "alone", "web"))
    before = uid(pods, "Deployment", "alone", "web")
    site.env["STEP"] = "2"
    site.synth()
    site.apply("alone")
    assert is_ready(pods, "StatefulSet", "alone", "db")
    assert uid(pods, "Deployment", "alone", "web") == before
    assert_settled(site)

    pods.delete("Deployment", "web", namespace="alone")
    assert Gate.ROLLOUT.address_for("kubernetes_deployment_v1.web") in site.changes("alone")


def test_without_the_library_on_path_kubectl_does_the_waiting(pods, pod_project, tmp_path):
    site = pod_project(
        program("""
        stack = AppStack(site, "bare")
        job = Job(stack, "migrate", image=GOOD, command=sh("sleep 2"))
        web(stack, "web", depends_on=[job])
        web(stack, "agent", DaemonSet, image=TYPO, timeout=3)
        Job(stack, "fails", image=GOOD, command=["false"], backoff=0, timeout=60)
        HelmRelease(stack, "board", chart="./chart")
        """),
        CHART,
    )
    site.synth()
    site.tofu("bare", "validate")
    (tools := tmp_path / "bin").mkdir()
    for name in ("kubectl", "grep"):
        (tools / name).symlink_to(require(name))
    site.env["PATH"] = str(tools)
    result = site.apply("bare", check=False)
    del site.env["PATH"]
    assert result.returncode == 1
    assert {address.rpartition("--")[2] for address in site.changes("bare")} == {
        "agent",
        "fails",
        "kubernetes_job_v1.fails",
    }
    ended = pods.get("Job", "migrate", namespace="bare")["status"]["completionTime"]
    assert pods.get("Deployment", "web", namespace="bare")["metadata"]["creationTimestamp"] >= ended


def test_gaining_the_gates_restarts_nothing_and_is_not_blocked_by_an_app_that_is_down(pods, pod_project):
    body = """
        stack = AppStack(site, "gains")
        web(stack, "web", before="echo ok > /tmp/first", path="/first")
        Job(stack, "job", image=GOOD, command=["true"])
        HelmRelease(stack, "board", chart="./chart")
    """
    without_gates = "import cdktf_homelab.synth.pipeline as p; p.add_gates = lambda _: None\n"
    site = pod_project(without_gates + program(body), CHART)
    site.synth()
    site.apply("gains")
    pods.exec("gains", "deployment/web", "rm", "/tmp/first")
    eventually(lambda: not is_ready(pods, "Deployment", "gains", "web"))
    before = {pod["metadata"]["uid"] for pod in pods.list("Pod", namespace="gains")}

    site.write(program(body))
    assert site.homelab("drift").returncode == 0
    output = up(site)
    assert results(output) == {"gains": "applied"}
    assert "unhealthy" in output
    assert {pod["metadata"]["uid"] for pod in pods.list("Pod", namespace="gains")} == before
    assert status(site)["gains"]["releases"][0]["revision"] == 1
    assert_settled(site)
