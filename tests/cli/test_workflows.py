"""The GitHub Actions templates, as `homelab clusters workflows` writes them."""

import re
from pathlib import Path

import pytest
from ruamel.yaml import YAML
from typer.testing import CliRunner

from cdktf_homelab.cli.clusters import app
from tests.clusters.helpers import Json
from tests.support import require, run


@pytest.fixture(scope="module")
def repository(tmp_path_factory: pytest.TempPathFactory) -> Path:
    folder = tmp_path_factory.mktemp("repository")
    run("git", "init", "--quiet", folder)
    assert CliRunner().invoke(app, ["workflows", str(folder)]).exit_code == 0
    return folder


@pytest.fixture(scope="module")
def jobs(repository: Path) -> dict[str, Json]:
    files = (repository / ".github/workflows").iterdir()
    return {name: job for file in files for name, job in YAML(typ="safe").load(file)["jobs"].items()}


def test_actionlint_accepts_them(repository: Path) -> None:
    run(require("actionlint"), cwd=repository)


def test_existing_files_are_not_overwritten(repository: Path) -> None:
    assert "Nothing was written" in CliRunner().invoke(app, ["workflows", str(repository)]).stderr


def test_no_expression_reaches_a_shell_line_and_nothing_is_published(repository: Path, jobs: dict[str, Json]) -> None:
    assert not any("${{" in step.get("run", "") for job in jobs.values() for step in job["steps"])
    for file in repository.glob(".github/**/*.yml"):
        assert not re.search("upload-artifact|pull_request_target", file.read_text())


def test_secrets_and_own_runners_are_behind_environments_and_closed_to_forks(jobs: dict[str, Json]) -> None:
    trusted = {name for name, job in jobs.items() if "secrets." in str(job) or job["runs-on"] == "self-hosted"}
    assert trusted == {"plan", "apply", "cluster", "find", "sweep"}
    assert all("environment" in jobs[name] for name in trusted)
    assert "&& github.event.pull_request.head.repo.full_name == github.repository &&" in jobs["cluster"]["if"]


def test_every_command_and_option_exists(jobs: dict[str, Json]) -> None:
    scripts = "\n".join(step.get("run", "") for job in jobs.values() for step in job["steps"])
    calls = re.findall(r"homelab clusters (\w+)([^|;\n]*)", scripts)
    assert {command for command, _ in calls} == {"check", "plan", "destroy", "kubeconfig"}
    for command, rest in calls:
        usage = CliRunner().invoke(app, [command, "--help"]).stdout
        assert all(option in usage for option in re.findall(r"--[\w-]+", rest))


@pytest.mark.parametrize(
    ("check", "wanted", "cluster", "fork", "may_merge"),
    [
        ("success", "false", "success", "false", True),
        ("success", "false", "skipped", "true", True),
        ("success", "true", "success", "false", False),
        ("success", "true", "skipped", "true", False),
        ("success", "false", "failure", "false", False),
        ("failure", "", "skipped", "false", False),
    ],
)
def test_the_merge_gate(
    jobs: dict[str, Json], check: str, wanted: str, cluster: str, fork: str, may_merge: bool
) -> None:
    env = {"CHECK": check, "WANTED": wanted, "CLUSTER": cluster, "FORK": fork}
    result = run("bash", "-e", "-c", jobs["gate"]["steps"][0]["run"], env=env, check=False)
    assert (result.returncode == 0) is may_merge
