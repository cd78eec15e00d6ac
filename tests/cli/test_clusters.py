"""`homelab clusters`, on files and on states written here."""

import json
import stat
import sys
from collections.abc import Callable
from pathlib import Path
from unittest.mock import MagicMock

import pytest
from ruamel.yaml import YAML
from typer.testing import CliRunner, Result

from cdktf_homelab.cli.clusters import app
from cdktf_homelab.terraform.templates import unescape
from tests.clusters.helpers import SMALL, synth_file
from tests.support import run

Clusters = Callable[..., Result]


@pytest.fixture
def clusters(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Clusters:
    monkeypatch.chdir(tmp_path)
    Path("clusters.yaml").write_text(SMALL)
    return lambda *arguments: CliRunner().invoke(app, arguments, catch_exceptions=False)


def kubeconfig(name: str, authority: str, key: str = "k1") -> str:
    return json.dumps(
        {
            "apiVersion": "v1",
            "kind": "Config",
            "clusters": [{"name": name, "cluster": {"certificate-authority-data": authority}}],
            "users": [{"name": f"admin@{name}", "user": {"client-key-data": key}}],
            "contexts": [{"name": f"admin@{name}", "context": {"cluster": name, "user": f"admin@{name}"}}],
            "current-context": f"admin@{name}",
        }
    )


def write_state(teardown: str = '{"settings": {}}', key: str = "k1") -> Path:
    attributes = {
        "terraform_data.teardown": {"input": {"value": teardown}},
        "local_sensitive_file.kubeconfig": {"content": kubeconfig("lab", "ca-of-lab", key)},
        "libvirt_domain.lab-cp-1": {},
        "talos_machine_configuration_apply.lab-cp-1": {},
    }
    resources = [
        dict(zip(("type", "name"), address.split("."), strict=True), mode="managed", instances=[{"attributes": found}])
        for address, found in attributes.items()
    ]
    path = Path("state/cluster-lab.tfstate")
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps({"resources": resources}))
    return path


def test_check_prints_the_clusters_or_the_problems(clusters: Clusters) -> None:
    assert "lab-worker-2" in clusters("check").stdout
    assert (
        json.loads(clusters("check", "--json", "clusters.yaml").stdout)["clusters"]["lab"]["worker_nodes"]["count"] == 2
    )
    Path("bad.yaml").write_text(SMALL.replace("count: 2", "cuont: 2"))
    text, data = clusters("check", "bad.yaml"), clusters("check", "--json", "bad.yaml")
    assert (text.exit_code, data.exit_code) == (1, 1)
    assert text.stderr == "bad.yaml:3: lab.worker_nodes.cuont: unknown key 'cuont'. Did you mean 'count'?\n"
    assert [(found["line"], found["fix"]) for found in json.loads(data.stdout)["problems"]] == [
        (3, "Did you mean 'count'?")
    ]
    assert "cannot be read" in clusters("check", "missing.yaml").stderr


def test_check_needs_no_node(clusters: Clusters, tmp_path: Path) -> None:
    result = run(sys.executable, "-m", "cdktf_homelab.cli", "clusters", "check", cwd=tmp_path, env={"PATH": ""})
    assert "lab-cp-1" in result.stdout


def test_plan_lists_a_half_created_cluster_that_has_left_the_file(clusters: Clusters) -> None:
    write_state()
    Path("state/cluster-pr-3.tfstate").write_text(Path("state/cluster-lab.tfstate").read_text())
    Path("clusters.yaml").write_text(SMALL.replace("lab", "new"))
    assert [line for line in clusters("plan").stdout.splitlines() if line[0] != " "] == [
        "remove    lab (half-created)",
        "create    new",
        "test      pr-3",
    ]
    assert json.loads(clusters("plan", "--json").stdout)["remove"] == ["lab"]
    assert json.loads(clusters("plan", "--json", "--closed", "3", "--closed", "4").stdout)["remove"] == ["lab", "pr-3"]
    assert "kept in the checkout" in clusters("plan", "--durable-state").stderr


@pytest.mark.parametrize("text", ["", "{}", "# lab:\n", "lab: ["])
def test_an_empty_or_broken_file_removes_nothing(clusters: Clusters, text: str) -> None:
    write_state()
    Path("clusters.yaml").write_text(text)
    result = clusters("plan", "--json")
    assert (result.exit_code, result.stdout) == (1, "")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ((), "Missing argument"),
        (("lab",), "Add --yes"),
        (("lap", "--yes"), "Did you mean 'lab'?"),
        (("*", "--yes"), "No cluster named"),
        (("../lab", "--yes"), "No cluster named"),
    ],
)
def test_destroy_needs_the_name_and_consent(clusters: Clusters, arguments: tuple[str, ...], words: str) -> None:
    state = write_state()
    result = clusters("destroy", *arguments)
    assert result.exit_code
    assert words in result.stderr
    assert state.exists()


@pytest.mark.parametrize(("answer", "restores"), [("lab\n", True), (" lab\r\n", True), ("y\n", False), ("", False)])
def test_recover_always_asks_for_the_name(monkeypatch: pytest.MonkeyPatch, answer: str, restores: bool) -> None:
    fleet, recovery = MagicMock(), MagicMock()
    fleet.open().__enter__().running.return_value = MagicMock(), MagicMock()
    for name, stand_in in {"Fleet": fleet, "Recovery": recovery, "opened": MagicMock()}.items():
        monkeypatch.setattr(f"cdktf_homelab.cli.clusters.{name}", stand_in)
    command = ["recover", "lab", "--from", "etcd.db"]
    assert CliRunner().invoke(app, [*command, "--yes"]).exit_code
    assert not recovery().run.called
    result = CliRunner().invoke(app, command, input=answer, catch_exceptions=False)
    assert (result.exit_code == 0, recovery().run.called) == (restores, restores)


def test_a_failed_destroy_keeps_the_state(clusters: Clusters, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    document = synth_file(tmp_path, SMALL)["cluster-lab"]
    state = write_state(unescape(document["resource"]["terraform_data"]["teardown"]["input"]))
    before = state.read_text()
    engine = tmp_path / "engine"
    engine.write_text(f'#!/bin/sh\ncp cdk.tf.json "{tmp_path}/seen.json"\necho "Error: the host is down"\nexit 1\n')
    engine.chmod(0o755)
    monkeypatch.setenv("TERRAFORM_BINARY_NAME", str(engine))
    Path("clusters.yaml").write_text("")

    result = clusters("destroy", "lab", "--yes")
    assert (result.exit_code, state.read_text()) == (1, before)
    assert "the host is down" in result.stderr
    seen = json.loads(Path("seen.json").read_text())
    assert seen["provider"]["libvirt"] == document["provider"]["libvirt"]
    assert seen["removed"] == [{"from": "talos_machine_configuration_apply.lab-cp-1", "lifecycle": {"destroy": False}}]


def test_a_damaged_state_is_not_taken_for_an_empty_one(clusters: Clusters) -> None:
    write_state().write_text('{"resources": [')
    assert "is damaged" in clusters("plan").stderr


def test_kubeconfig_writes_a_private_file_and_prints_no_key(clusters: Clusters) -> None:
    write_state(key="the-private-key")
    for arguments, path in (((), "state/clusters/lab/kubeconfig"), (("--output", "a/lab.yaml"), "a/lab.yaml")):
        assert "the-private-key" not in clusters("kubeconfig", "lab", *arguments).output
        assert "the-private-key" in Path(path).read_text()
        assert stat.S_IMODE(Path(path).stat().st_mode) == 0o600


def test_merge_keeps_other_contexts_and_renews_its_own(clusters: Clusters, monkeypatch: pytest.MonkeyPatch) -> None:
    Path("real").write_text("# mine\n" + kubeconfig("work", "ca-of-work"))
    Path("config").symlink_to("real")
    monkeypatch.setenv("KUBECONFIG", "config")
    for key in ("old", "renewed"):
        write_state(key=key)
        assert clusters("kubeconfig", "lab", "--merge").exit_code == 0
    merged = YAML(typ="safe").load(Path("real"))
    assert [(user["name"], user["user"]["client-key-data"]) for user in merged["users"]] == [
        ("admin@work", "k1"),
        ("admin@lab", "renewed"),
    ]
    assert (merged["current-context"], len(merged["contexts"])) == ("admin@work", 2)
    assert Path("config").is_symlink()
    assert Path("real").read_text().startswith("# mine")


@pytest.mark.parametrize(
    ("content", "option", "words"),
    [
        (kubeconfig("lab", "ca-of-another"), "--merge", "--context NAME"),
        (kubeconfig("work", "ca-of-work"), None, "Add --merge"),
        ("shopping: [milk]\n", "--merge", "not a kubeconfig"),
        ("users: [", None, "not a kubeconfig"),
    ],
)
def test_kubeconfig_overwrites_nothing_else(clusters: Clusters, content: str, option: str | None, words: str) -> None:
    write_state()
    Path("config").write_text(content)
    assert words in clusters("kubeconfig", "lab", "--output", "config", *filter(None, [option])).stderr
    assert Path("config").read_text() == content


def test_a_taken_name_can_be_avoided(clusters: Clusters) -> None:
    write_state()
    Path("config").write_text(kubeconfig("lab", "ca-of-another"))
    clusters("kubeconfig", "lab", "--output", "config", "--merge", "--context", "lab2")
    contexts = YAML(typ="safe").load(Path("config"))["contexts"]
    assert contexts[1] == {"name": "lab2", "context": {"cluster": "lab2", "user": "lab2"}}
