"""Ctrl-C, an API server that is down, taints, and a user with few permissions."""

import json
import os
import signal

from tests.deploy.commands import results, start
from tests.rollouts.programs import CHART, assert_settled, is_ready, program, report, status, uid, up
from tests.support import eventually


def test_ctrl_c_ends_every_kind_of_wait_and_the_next_run_keeps_what_was_made(pods, pod_project):
    # Each of these waits would last a day, so the test ends only if they are interrupted.
    site = pod_project(
        program("""
        stack = AppStack(site, "stop")
        until_go = "until [ -e /tmp/go ]; do sleep 0.2; done"
        web(stack, "web", before=until_go, timeout=86400)
        Job(stack, "job", image=GOOD, command=sh(until_go), timeout=86400)
        Service(stack, "outside", target={"app": "none"}, ports=[80], type="LoadBalancer")
        HelmRelease(stack, "board", chart="./chart", values={"nodeSelector": {"stop": "over"}}, timeout=86400)
        """),
        CHART,
    )
    process = start(site, "up", "--yes")
    awaited = {"Deployment stop/web", "Job stop/job", "Service stop/outside", "Helm release stop/board, Deployment"}
    for line in process.stdout:
        print(line, end="")
        if not (awaited := {name for name in awaited if f"waiting for {name}" not in line}):
            break
    os.killpg(process.pid, signal.SIGINT)
    output, _ = process.communicate(timeout=120)
    assert (process.returncode, results(output)) == (130, {"stop": "interrupted"})
    assert not list(site.path.rglob("*.lock.info"))
    assert "kubernetes_service_v1.outside" in site.tofu("stop", "state", "list").stdout

    made = {"web": "Deployment", "job": "Job", "outside": "Service", "board": "Deployment"}
    before = [uid(pods, kind, "stop", name) for name, kind in made.items()]
    pods.patch("Node", "node", {"metadata": {"labels": {"stop": "over"}}})
    address = {"status": {"loadBalancer": {"ingress": [{"ip": "192.0.2.9"}]}}}
    pods.client.patch("/api/v1/namespaces/stop/services/outside/status", address)
    for target in ("deployment/web", "job/job"):
        pods.exec("stop", target, "touch", "/tmp/go")
    output = up(site)
    assert results(output) == {"stop": "applied"}
    assert "keeps Job stop/job" in output
    assert [uid(pods, kind, "stop", name) for name, kind in made.items()] == before
    assert status(site)["stop"]["urls"] == ["tcp://192.0.2.9:80"]
    assert_settled(site)


def test_a_cluster_that_is_down_is_one_line_and_nothing_is_forgotten_or_replaced(pods, pod_project):
    site = pod_project(
        program("""
        outage = AppStack(site, "outage")
        web(outage, "web", mounts={"/d": VolumeClaim(outage, "d", size="1Gi")})
        HelmRelease(AppStack(site, "outage-chart", namespace="default"), "outage", chart="./chart", wait=False)
        """),
        CHART,
    )
    up(site)
    with pods.unreachable():
        output = up(site)
        assert sorted(results(output).values()) == ["failed", "held back"]
        assert output.partition("\nStack ")[0].count("Cannot reach the cluster") == 1
        for command in ("status", "drift"):
            result = site.homelab(command, check=False)
            assert result.returncode == 1
            assert (result.stdout + result.stderr).count("Cannot reach the cluster") == 1
        assert site.apply("outage-chart", check=False).returncode == 1
    assert "helm_release.outage" in site.tofu("outage-chart", "state", "list").stdout

    # As when the server goes away in the middle of their creation.
    made = {
        "web": ("Deployment", "kubernetes_deployment_v1"),
        "d": ("PersistentVolumeClaim", "kubernetes_persistent_volume_claim_v1"),
    }
    before = [uid(pods, kind, "outage", name) for name, (kind, _) in made.items()]
    for name, (_, type_) in made.items():
        site.tofu("outage", "taint", f"{type_}.{name}")
    assert results(up(site)) == {"outage": "unchanged", "outage-chart": "unchanged"}
    assert [uid(pods, kind, "outage", name) for name, (kind, _) in made.items()] == before
    site.tofu("outage-chart", "destroy", "-auto-approve")


def test_a_user_who_may_read_neither_events_nor_logs_can_deploy_and_learns_what_there_is(pods, pod_project, tmp_path):
    pods.kubectl("create", "namespace", "humble")
    pods.kubectl("-n", "humble", "create", "serviceaccount", "deployer")
    pods.kubectl("-n", "humble", "create", "role", "deployer", "--verb=*", "--resource=deployments,jobs,pods")
    pods.kubectl("-n", "humble", "create", "rolebinding", "it", "--role=deployer", "--serviceaccount=humble:deployer")
    config = json.loads(pods.kubeconfig.read_text())
    config["users"][0]["user"]["token"] = pods.kubectl("-n", "humble", "create", "token", "deployer").stdout.strip()
    (tmp_path / "humble").write_text(json.dumps(config))
    site = pod_project(
        program("""
        web(AppStack(site, "humble", create_namespace=False), "web")
        stack = AppStack(site, "humble-job", namespace="humble", create_namespace=False)
        Job(stack, "job", image=GOOD, command=["false"], backoff=0)
        ConfigMap(stack, "forbidden", data={"a": "b"}) if STEP == 2 else None
        """),
        env={"KUBECONFIG": str(tmp_path / "humble")},
    )
    output = up(site)
    assert results(output) == {"humble": "applied", "humble-job": "failed"}
    assert "crashed (exit code 1)" in report(output, "Job humble/job")
    assert "You may not read its log" in report(output, "Job humble/job")
    assert eventually(lambda: is_ready(pods, "Deployment", "humble", "web"))
    assert status(site, "humble")["humble"]["status"] == "healthy"

    site.env["STEP"] = "2"
    result = site.homelab("status", check=False)
    assert result.returncode == 1
    assert [line for line in result.stderr.splitlines() if "Error" in line] == [
        'Error: The cluster does not allow it: configmaps "forbidden" is forbidden: User '
        '"system:serviceaccount:humble:deployer" cannot get resource "configmaps" in API group "" in the namespace '
        '"humble".'
    ]
