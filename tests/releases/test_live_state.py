"""A cluster that a release deployed plans under today's code with nothing deleted, replaced or restarted.

Applying the release's own documents makes its state and its objects. The programs run as real sites whose kubeconfig
is a sandbox's, so the lock file and prevent_destroy apply as they do for users.
"""

import json
import shutil

import pytest

from tests.releases import facts
from tests.support import Project, new_sandbox

pytestmark = pytest.mark.live

WAITS = {
    "kubernetes_deployment_v1": "wait_for_rollout",
    "kubernetes_stateful_set_v1": "wait_for_rollout",
    "kubernetes_daemon_set_v1": "wait_for_rollout",
    "kubernetes_job_v1": "wait_for_completion",
    "kubernetes_service_v1": "wait_for_load_balancer",
    "helm_release": "wait",
}
POD_TEMPLATE = ("spec", 0, "template")
RESTARTS = {
    "kubernetes_deployment_v1": [POD_TEMPLATE],
    "kubernetes_stateful_set_v1": [POD_TEMPLATE],
    "kubernetes_daemon_set_v1": [POD_TEMPLATE],
    "kubernetes_job_v1": [POD_TEMPLATE],
    "kubernetes_cron_job_v1": [("spec", 0, "job_template", 0, *POD_TEMPLATE)],
    "kubernetes_config_map_v1": [("data",), ("binary_data",)],
    "kubernetes_secret_v1": [("data",), ("binary_data",)],
    "helm_release": [("chart",), ("version",), ("values",)],
}
"""The values whose change gives new pods, at once or through Reloader."""

MAY_RUN_AGAIN = {("notes", "kubernetes_job_v1.schema")}
"""This Job is given `Service.host`, whose spelling is no promise, and a Job runs again when its pod changes."""


def write_without_waits(project, stack, document):
    """No pod starts in a sandbox, so a wait would never end."""
    for type_, wait in WAITS.items():
        for body in document["resource"].get(type_, {}).values():
            body[wait] = False
    project.stack_dir(stack).mkdir(parents=True, exist_ok=True)
    (project.stack_dir(stack) / "cdk.tf.json").write_text(json.dumps(document))


def deploy_released(project, path, sandbox):
    stack, document = path.stem, facts.read_json(path)
    [provider] = document["provider"]["kubernetes"]
    kubeconfig = (project.stack_dir(stack) / provider["config_path"]).resolve()
    kubeconfig.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(sandbox.kubeconfig, kubeconfig)
    write_without_waits(project, stack, document)
    project.apply(stack)


def at(value, path):
    for step in path:
        value = value[step] if isinstance(step, int) else value.get(step)
    return value


def harm(item):
    """What a planned change does that an upgrade must not, if anything."""
    change = item["change"]
    if {"delete", "forget"} & set(change["actions"]):
        return f"would {' and '.join(change['actions'])}, because of {change.get('replace_paths', 'its address')}"
    if change["actions"] == ["update"]:
        for path in RESTARTS.get(item["type"], ()):
            if at(change["before"], path) != at(change["after"], path):
                return f"would restart pods, since {'.'.join(map(str, path))} changes"
    return None


@pytest.mark.parametrize("release", facts.RELEASES, ids=lambda release: release.name)
def test_an_upgrade_deletes_replaces_and_restarts_nothing(release, tmp_path):
    harmed = []
    with new_sandbox() as sandbox:
        for applied in sorted((release / "applied").iterdir()):
            folder = shutil.copytree(release / "programs" / applied.name, tmp_path / applied.name)
            project = Project(folder, (folder / "main.py").read_text())
            paths = sorted(applied.glob("*.json"))
            for path in paths:
                deploy_released(project, path, sandbox)
                (project.stack_dir(path.stem) / "cdk.tf.json").unlink()

            project.synth()
            for path in paths:
                stack = path.stem
                write_without_waits(project, stack, project.document(stack))
                changes = project.plan_json(stack)["resource_changes"]
                in_state = {item["address"] for item in changes if item["change"]["before"]}
                assert in_state >= set(facts.blocks(facts.read_json(path), "resource")), f"{stack} lost its state"
                for item in changes:
                    if (stack, item["address"]) not in MAY_RUN_AGAIN and (damage := harm(item)):
                        harmed.append(f"{stack}: {item['address']} {damage}")
    assert not harmed, "\n".join(harmed)
