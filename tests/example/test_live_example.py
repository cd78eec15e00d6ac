"""The example's apps on a real API server, through the real cdktf."""

import json

import pytest

from tests.support import example_project

pytestmark = pytest.mark.live

NDOTS = {"options": [{"name": "ndots", "value": "2"}]}
WORKLOADS = {
    "openclaw": {
        "kubernetes_deployment_v1.openclaw": "Deployment",
        "kubernetes_deployment_v1.task-webhook": "Deployment",
        "kubernetes_deployment_v1.openlobster": "Deployment",
        "kubernetes_cron_job_v1.cluster-healthcheck": "CronJob",
        "kubernetes_cron_job_v1.task-processor": "CronJob",
    },
    "notes": {"kubernetes_stateful_set_v1.database": "StatefulSet", "kubernetes_job_v1.schema": "Job"},
    "monitoring": {"kubernetes_daemon_set_v1.node-exporter": "DaemonSet"},
}


def test_the_apps_deploy_plan_empty_and_destroy(tmp_path, sandbox):
    project = example_project(tmp_path, sandbox=sandbox)
    project.deploy(*WORKLOADS)

    for stack, workloads in WORKLOADS.items():
        for address, kind in workloads.items():
            spec = sandbox.get(kind, address.partition(".")[2], namespace=stack)["spec"]
            spec = spec["jobTemplate"]["spec"] if kind == "CronJob" else spec
            assert spec["template"]["spec"]["dnsConfig"] == NDOTS
        assert project.plan(stack) == 0

        control = project.document(stack)
        for address in workloads:
            type_, name = address.split(".")
            ignored = control["resource"][type_][name]["lifecycle"]["ignore_changes"]
            ignored[:] = [path for path in ignored if not path.endswith("dns_config")]
        (project.stack_dir(stack) / "cdk.tf.json").write_text(json.dumps(control))
        if stack == "monitoring":
            assert project.plan(stack) == 2
        else:
            expected = {a: ["delete", "create"] if kind == "Job" else ["update"] for a, kind in workloads.items()}
            assert project.changes(stack) == expected

    assert sandbox.get("Deployment", "status-page", namespace="monitoring")
    project.cdktf("destroy", *WORKLOADS, "--auto-approve")
    assert [sandbox.get("Namespace", stack) for stack in WORKLOADS] == [None] * 3
