"""The repository, Argo CD, the app of apps and the Netris operator."""

import base64
import json
import subprocess
from collections.abc import Callable
from pathlib import Path

import pytest
from cdktf import App
from ruamel.yaml import YAML
from syrupy.assertion import SnapshotAssertion
from syrupy.extensions.json import JSONSnapshotExtension

from cdktf_homelab import ArgoCd, Clusters, GitHubRepository, NetrisOperator, SensitiveVariable, Site
from cdktf_homelab.errors import SynthError
from cdktf_homelab.testing import Sandbox
from tests.clusters.helpers import SMALL, Json, bodies, synth, synth_file
from tests.support import Project

TOKEN = SensitiveVariable("github_token")


def gitops(app: App, clusters: Clusters) -> None:
    site = Site(app, "lab", cluster=clusters["lab"], domain="example.com")
    repository = GitHubRepository(app, "lab", owner="example", token=TOKEN, template="example/start")
    password = SensitiveVariable("admin_hash")
    ArgoCd(site, follow=repository, admin_password_hash=password, host="argocd", registry="mirror.example.com")
    NetrisOperator(site, controller="netris.example.com", login="me", password=SensitiveVariable("netris"))


@pytest.fixture(scope="module")
def stacks(tmp_path_factory: pytest.TempPathFactory) -> dict[str, Json]:
    return synth_file(tmp_path_factory.mktemp("gitops"), SMALL, gitops)


def values(document: Json) -> Json:
    [release] = document["resource"]["helm_release"].values()
    return json.loads(release["values"][0])


def test_snapshot(stacks: dict[str, Json], snapshot: SnapshotAssertion) -> None:
    found = {name: bodies(document) for name, document in stacks.items() if name != "cluster-lab"}
    assert found == snapshot.use_extension(JSONSnapshotExtension)


def test_the_repository_is_private_and_apart_from_the_cluster(stacks: dict[str, Json]) -> None:
    repository = stacks["repository-lab"]["resource"]["github_repository"]["lab"]
    assert (repository["visibility"], repository["lifecycle"]["prevent_destroy"]) == ("private", True)
    assert stacks["repository-lab"]["variable"]["github_token"]["sensitive"]
    assert "github" not in stacks["cluster-lab"]["provider"]


def test_the_app_of_apps_leads_to_the_manifests_with_a_read_only_key(stacks: dict[str, Json]) -> None:
    apps = stacks["argocd-apps"]["resource"]
    root = values(stacks["argocd-apps"])["applications"]["app-of-apps"]
    file = stacks["repository-lab"]["resource"]["github_repository_file"]["application"]
    child = YAML(typ="safe").load(file["content"])["spec"]
    assert file["file"].startswith(root["source"]["path"] + "/")
    assert child["source"]["path"] == "kubernetes"
    assert root["syncPolicy"] == child["syncPolicy"] == {"automated": {"prune": True, "selfHeal": True}}
    url = apps["kubernetes_secret_v1"]["repository"]["data"]["url"]
    assert root["source"]["repoURL"] == child["source"]["repoURL"] == url == "git@github.com:example/lab.git"
    assert apps["github_repository_deploy_key"]["argocd"]["read_only"] is True


def test_tls_stays_on_and_no_secret_is_a_helm_value(stacks: dict[str, Json]) -> None:
    assert values(stacks["argocd"])["configs"]["params"]["server.insecure"] is False
    assert values(stacks["netris-operator"]) == {"controller": {"insecure": False}}
    for name in ("argocd", "argocd-apps"):
        assert "${" not in json.dumps(values(stacks[name]))


def test_mistakes_are_reported_together(tmp_path: Path) -> None:
    def build(app: App) -> None:
        repository = GitHubRepository(app, "a", owner="https://github.com/me", token=TOKEN, template="start")
        ArgoCd(Site(app, "lab", kubeconfig="lab.yaml"), follow=repository, host="argocd", admin_password_hash="$2a$x")

    with pytest.raises(SynthError) as error:
        synth(tmp_path, build)
    for words in ("not a GitHub account", "'owner/name'", "needs a domain", "admin_password_hash is"):
        assert words in str(error.value)


PROGRAM = """
from cdktf import App
from cdktf_homelab import ArgoCd, GitHubRepository, SensitiveVariable, Site

app = App()
repository = GitHubRepository(app, "lab", owner="example", token=SensitiveVariable("github_token"))
site = Site(app, "lab", kubeconfig="lab.yaml")
ArgoCd(site, follow=repository, admin_password_hash=SensitiveVariable("hash"), chart="./argo", apps_chart="./apps")
app.synth()
"""
CHARTS = {
    "argo/Chart.yaml": "{apiVersion: v2, name: argo, version: 1.0.0}",
    "argo/templates/secret.yaml": "{apiVersion: v1, kind: Secret, metadata: {name: argocd-secret}}",
    "apps/Chart.yaml": "{apiVersion: v2, name: apps, version: 1.0.0}",
}


def test_its_secrets_apply_and_leave_the_keys_of_the_server_alone(
    project: Callable[..., Project], sandbox: Sandbox
) -> None:
    live = project(PROGRAM, files=CHARTS, sandbox=sandbox, env={"TF_VAR_hash": "$2a$10$made.up"})
    live.synth()
    assert live.stacks() == ["argocd", "argocd-apps"]
    assert "github" not in live.document("argocd-apps")["provider"]
    try:
        live.apply("argocd")
        live.apply("argocd-apps")
        sandbox.patch("Secret", "argocd-secret", {"stringData": {"server.secretkey": "its own"}}, namespace="argocd")
        assert live.plan("argocd") == 0
        stored = {found["metadata"]["name"]: found for found in sandbox.list("Secret", namespace="argocd")}
        assert base64.b64decode(stored["argocd-secret"]["data"]["admin.password"]) == b"$2a$10$made.up"
        assert b"OPENSSH PRIVATE KEY" in base64.b64decode(stored["repository"]["data"]["sshPrivateKey"])
        assert stored["repository"]["metadata"]["labels"]["argocd.argoproj.io/secret-type"] == "repository"
    finally:
        if sandbox.get("Namespace", "argocd"):
            sandbox.delete("Namespace", "argocd")


def test_malformed_addresses_are_refused_and_their_passwords_not_repeated(tmp_path: Path) -> None:
    def build(app: App) -> None:
        site = Site(app, "lab", kubeconfig="lab.yaml")
        ArgoCd(site, registry="me:hunter2@mirror.example.com")
        NetrisOperator(site, controller="https://https://netris", login="me", password=TOKEN, registry="a b")

    with pytest.raises(SynthError, match=r"(?s)3 problems.*holds credentials.*two schemes.*white space") as error:
        synth(tmp_path, build)
    assert "hunter2" not in str(error.value)


def test_netris_runs_an_image_that_exists(stacks: dict[str, Json]) -> None:
    [release] = stacks["netris-operator"]["resource"]["helm_release"].values()
    command = [release["postrender"]["binary_path"], *release["postrender"]["args"]]
    rendered = subprocess.check_output(command, input="image: gcr.io/kubebuilder/kube-rbac-proxy:v0.8.0\n", text=True)
    assert rendered == "image: quay.io/brancz/kube-rbac-proxy:v0.8.0\n"


def test_the_first_files_and_the_merge_settings_can_be_left_to_people(tmp_path: Path) -> None:
    stacks = synth(tmp_path, lambda app: GitHubRepository(app, "a", owner="example", token=TOKEN, seed=False))
    document = stacks["repository-a"]
    assert "github_repository_file" not in document["resource"]
    assert {"from": "github_repository_file.manifests", "lifecycle": {"destroy": False}} in document["removed"]
    assert "allow_squash_merge" in document["resource"]["github_repository"]["a"]["lifecycle"]["ignore_changes"]
