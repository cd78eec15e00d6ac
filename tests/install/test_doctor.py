"""`homelab doctor` names each fault and its fix, and changes nothing."""

import json
import socket

import pytest

from tests.install.machine import no_tools
from tests.support import ROOT

pytestmark = pytest.mark.live

PROGRAM = """
    from cdktf import App
    from cdktf_homelab import *
    app = App()
    site = Site(app, "home", kubeconfig="kubeconfig")
    stack = AppStack(site, "patient")
    {}
    app.synth()
"""


def doctor(site):
    """The exit status, and the text of each topic."""
    before = {path: path.read_bytes() for path in site.path.rglob("*") if path.is_file()}
    result = site.homelab("doctor", check=False)
    assert {path: path.read_bytes() for path in site.path.rglob("*") if path.is_file()} == before
    assert result.stderr == ""
    print(result.stdout)
    lines, topics, topic = result.stdout.splitlines(), {}, None
    assert len(lines) <= 24
    for line in lines[:-1]:
        topic = line[:9].strip() or topic
        topics[topic] = topics.get(topic, "") + line[9:] + "\n"
    return result.returncode, topics


def test_from_healthy_to_a_lost_key_state_and_node(project, sandbox, tmp_path):
    program = PROGRAM.format('Secret(stack, "token", data={"token": SensitiveVariable("token")})')
    key = tmp_path / "key.txt"
    site = project(program, files={"kubeconfig": sandbox.kubeconfig.read_text()}, env={"SOPS_AGE_KEY_FILE": str(key)})
    status, topics = doctor(site)
    assert status == 1
    assert "Run `homelab secrets init`, then `homelab secrets set token`." in topics["Key"]

    site.homelab("secrets", "init")
    site.run("sh", "-c", "echo value | homelab secrets set token")
    site.homelab("up", "--yes")
    status, topics = doctor(site)
    assert (status, list(topics)) == (0, ["Tools", "Program", "Key", "State", "Cluster"])
    assert "1 of 1" in topics["State"]
    assert "Kubernetes v1." in topics["Cluster"]

    key.unlink()
    (site.path / "state" / "home" / "patient.tfstate").unlink()
    sandbox.apply({"apiVersion": "v1", "kind": "Node", "metadata": {"name": "patient-1"}})
    try:
        status, topics = doctor(site)
    finally:
        sandbox.delete("Node", "patient-1")
    assert status == 1
    assert f"no age key at {key}" in topics["Key"]
    assert "no state for patient" in topics["Cluster"]
    assert "describe node patient-1" in topics["Cluster"]


def test_damaged_tracked_and_rescued_states_and_a_silent_cluster(project, sandbox):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        config = json.loads(sandbox.kubeconfig.read_text())
        server = config["clusters"][0]["cluster"]["server"] = f"https://127.0.0.1:{closed.getsockname()[1]}"
        files = {
            "kubeconfig": json.dumps(config),
            "state/home/patient.tfstate": '{"version": 4, "ser',
            "cdktf.out/stacks/patient/errored.tfstate": "{}",
        }
        site = project(
            PROGRAM.format('AppStack(Site(app, "far", kubeconfig="kubeconfig", backend=KubernetesBackend()), "far")'),
            files=files,
        )
        site.run("sh", "-c", "git init -q && git add --force state")
        status, topics = doctor(site)
    assert status == 1
    for words in (
        "is damaged",
        "`homelab up patient`",
        "git rm --cached state/home/patient.tfstate",
        "kubernetes backend does not",
    ):
        assert words in topics["State"]
    assert topics["Cluster"].startswith("PROBLEM")
    assert server in topics["Cluster"]


def test_a_missing_kubeconfig_is_a_problem_unless_the_program_makes_it(project):
    cluster = 'AppStack(Site(app, "lab", cluster=Clusters(app)["home"]), "app")'
    site = project(PROGRAM.format(cluster), files={"clusters.yaml": (ROOT / "clusters.yaml").read_text()})
    _, topics = doctor(site)
    assert f"PROBLEM  There is no kubeconfig at {site.path / 'kubeconfig'}." in topics["Cluster"]
    assert "`homelab up cluster-home` builds" in topics["Cluster"]
    assert topics["Cluster"].count("PROBLEM") == 1


def test_an_edit_that_would_lose_data_is_reported(project):
    site = project(PROGRAM.format('VolumeClaim(stack, "photos", size="1Gi")'))
    site.synth()
    site.write(PROGRAM.format(""))
    status, topics = doctor(site)
    assert status == 1
    assert "photos" in topics["Program"]
    assert "Fix:" in topics["Program"]


def test_missing_old_and_misnamed_tools(project, tmp_path):
    (tmp_path / "helm").write_text("#!/bin/sh\necho v2.17.0\n")
    (tmp_path / "helm").chmod(0o755)
    status, topics = doctor(project(PROGRAM.format(""), env=no_tools(tmp_path) | {"HOMELAB_TOOL_SOPS": "/nowhere"}))
    assert status == 1
    for words in ("Missing: node, cdktf, tofu", "homelab doctor --fetch", "be helm 3 or newer", "HOMELAB_TOOL_SOPS"):
        assert words in topics["Tools"]
    assert "node 22" in topics["Program"]
