"""Helm releases that fail, under the engine alone, as `cdktf deploy` runs it."""

import subprocess

from cdktf_homelab.terraform.gates import Gate
from tests.deploy.commands import results
from tests.rollouts.programs import CHART, TYPO, assert_settled, is_ready, program, uid, up
from tests.support import eventually, require


def apply(site, stack, step):
    site.env["STEP"] = str(step)
    site.synth()
    result = site.apply(stack, check=False)
    print(result.stdout, result.stderr)
    return result


def test_a_failed_first_install_is_tried_again_and_a_failed_upgrade_can_be_undone(pods, pod_project):
    site = pod_project(
        program("""
        stack = AppStack(site, "retry")
        HelmRelease(stack, "refused", chart="./chart", values={"port": 70000 if STEP == 1 else 80})
        values = {"nodeSelector": {"no": "such"}} if STEP == 1 else {"port": 80}
        HelmRelease(stack, "timed-out", chart="./chart", values=values, timeout=3 if STEP == 1 else 300)
        HelmRelease(stack, "undone", chart="./chart", values={"port": 70000 if STEP == 2 else 80})
        """),
        CHART,
    )
    first = apply(site, "retry", 1)
    assert "Invalid value: 70000" in first.stderr
    assert "context deadline exceeded" in first.stderr
    before = uid(pods, "Deployment", "retry", "timed-out")

    assert apply(site, "retry", 2).stderr.count("Error: ") == 1
    assert all(is_ready(pods, "Deployment", "retry", name) for name in ("refused", "timed-out"))
    assert uid(pods, "Deployment", "retry", "timed-out") == before

    assert apply(site, "retry", 3).returncode == 0
    assert_settled(site)

    # As after an upgrade of the library: the name is in use, by a release that is in the state.
    site.tofu("retry", "state", "rm", Gate.CLAIM.address_for("helm_release.undone"))
    (site.path / "chart/Chart.yaml").write_text(CHART["chart/Chart.yaml"].replace("0.1.0", '"0.2.0" # New.'))
    assert apply(site, "retry", 3).returncode == 0
    assert "board-0.2.0" in site.run(require("helm"), "list", "--namespace=retry").stdout


def test_a_strangers_release_is_never_taken_over_whether_it_works_or_failed(pods, pod_project):
    site = pod_project(
        program("""
        stack = AppStack(site, "stranger", create_namespace=False)
        for name in ("works", "failed"):
            HelmRelease(stack, name, chart="./chart", values={"port": 81})
        """),
        CHART,
    )
    helm = (require("helm"), "--namespace=stranger")
    site.run(*helm, "install", "works", "./chart", "--create-namespace")
    site.run(*helm, "install", "failed", "./chart", "--set=port=70000", check=False)
    before = site.run(*helm, "list", "--all").stdout

    for _ in range(2):
        assert apply(site, "stranger", 1).stdout.count("exists and is not in this stack's state") == 2
    output = up(site)
    assert results(output) == {"stranger": "failed"}
    assert "adopt()" in output
    assert site.run(*helm, "list", "--all").stdout == before


def test_up_mends_a_release_that_a_kill_left_pending(pods, pod_project):
    site = pod_project(program('HelmRelease(AppStack(site, "killed"), "b", chart="./chart", values={"a": 1})'), CHART)
    up(site)
    helm = (require("helm"), f"--kubeconfig={pods.kubeconfig}", "--namespace=killed")
    with subprocess.Popen(
        [*helm, "upgrade", "b", "./chart", f"--set=image={TYPO}", "--wait"], cwd=site.path
    ) as upgrade:
        eventually(lambda: TYPO in str(pods.get("Deployment", "b", namespace="killed")))
        upgrade.kill()
    (site.stack_dir("killed") / ".terraform/homelab-applying.json").write_text("{}")  # What a killed run leaves.
    output = up(site)
    assert "which a killed run left pending-upgrade" in output
    assert results(output) == {"killed": "applied"}
    assert "deployed" in site.run(*helm, "list").stdout
