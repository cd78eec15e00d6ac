"""`homelab init`, and the project that it makes."""

import json
import shutil
import sys
from types import SimpleNamespace

import pytest

from cdktf_homelab.cli import init_files
from tests.install.machine import no_tools
from tests.support import require, run

pytestmark = pytest.mark.live

HOMELAB = (sys.executable, "-m", "cdktf_homelab.cli")
PYTEST = (sys.executable, "-m", "pytest", "tests/test_snapshot.py")


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    """A project made in a folder that already holds a file, from a shell that points at a sandbox."""
    folder = tmp_path_factory.mktemp("my homelab")
    (folder / "notes.txt").write_text("mine")
    run(*HOMELAB, "init", ".", cwd=folder, env={"HOMELAB_SANDBOX": str(folder / "elsewhere")})
    assert (folder / "notes.txt").read_text() == "mine"
    return folder


@pytest.fixture
def folder(made, tmp_path):
    return shutil.copytree(made, tmp_path / "copy")


def test_the_snapshot_passes_notices_an_edit_and_can_be_updated(folder):
    run(*PYTEST, cwd=folder)
    app = folder / "stacks" / "hello.py"
    app.write_text(app.read_text().replace("32Mi", "128Mi"))
    assert "1 failed" in run(*PYTEST, cwd=folder, check=False).stdout
    run(sys.executable, "-m", "tests.test_snapshot", cwd=folder)
    run(*PYTEST, cwd=folder)


def test_it_deploys_into_the_sandbox_and_then_starts_on_real_state(folder, sandbox):
    """The sandbox must leave no backend in the stack's folder for a later real `init` to stop at."""
    cdktf, tofu, stack = require("cdktf"), require("tofu"), folder / "cdktf.out" / "stacks" / "hello"
    run(cdktf, "deploy", "hello", "--auto-approve", cwd=folder, env=sandbox.env)
    assert sandbox.get("Deployment", "web", namespace="hello")["spec"]["template"]["spec"]["dnsConfig"]
    run(tofu, "plan", "-detailed-exitcode", cwd=stack, env=sandbox.env)
    assert not (folder / "state").exists()

    run(sys.executable, "main.py", cwd=folder)
    run(tofu, "init", "-input=false", cwd=stack)
    state = json.loads((stack / "cdk.tf.json").read_text())["terraform"]["backend"]["local"]["path"]
    run(require("git"), "init", cwd=folder)
    run("git", "check-ignore", (stack / state).resolve(), cwd=folder)


@pytest.mark.parametrize("obstacles", [["main.py", ".gitignore"], ["stacks"]])
def test_nothing_is_written_if_a_file_is_in_the_way(tmp_path, obstacles):
    for name in obstacles:
        (tmp_path / name).write_text("mine")
    result = run(*HOMELAB, "init", tmp_path, check=False)
    assert result.returncode == 1
    assert all(str(tmp_path / name) in result.stderr for name in obstacles)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == dict.fromkeys(obstacles, "mine")


def test_a_folder_keeps_its_own_readme_and_pyproject(tmp_path):
    """The first release wrote neither, and so worked beside them."""
    for name in ("README.md", "pyproject.toml", ".github"):
        (tmp_path / name).write_text("mine")
    printed = run(*HOMELAB, "init", ".", cwd=tmp_path, env=no_tools(tmp_path)).stdout
    assert (tmp_path / "main.py").exists()
    for name in ("README.md", "pyproject.toml", ".github"):
        assert (tmp_path / name).read_text() == "mine"
        assert f"Kept your own {name}" in printed


def test_the_workflow_is_valid(made):
    run(require("actionlint"), made / ".github" / "workflows" / "ci.yml")


def test_the_full_homelab_synthesizes_without_a_warning_and_passes_its_tests(tmp_path):
    run(*HOMELAB, "init", ".", "--full", "--domain", " Lab.Example.org. ", cwd=tmp_path)
    assert run(sys.executable, "main.py", cwd=tmp_path).stderr == ""
    stacks = json.loads((tmp_path / "tests" / "snapshot.json").read_text())
    assert {"cluster-home", "cilium", "traefik", "longhorn", "hello"} <= set(stacks)
    assert "hello.lab.example.org" in json.dumps(stacks["hello"])
    assert "2 passed" in run(*HOMELAB, "run", "--", "pytest", cwd=tmp_path).stdout


def test_with_a_kubeconfig_the_full_homelab_goes_on_that_cluster(tmp_path):
    name = 'it\'s "my" @DOMAIN@ \\ k\u00fcbe.yaml'
    run(*HOMELAB, "init", "mine", "--full", "--kubeconfig", name, cwd=tmp_path, env={"HOME": str(tmp_path)})
    stacks = json.loads((tmp_path / "mine" / "tests" / "snapshot.json").read_text())
    assert "longhorn" in stacks
    assert "cluster-home" not in stacks
    assert stacks["hello"]["provider"]["kubernetes"][0]["config_path"] == f"~/{name}"


@pytest.mark.parametrize(
    ("option", "value"),
    [
        ("--domain", "https://example.com"),
        ("--domain", 'a"b'),
        ("--domain", ""),
        ("--kubeconfig", ""),
        ("--kubeconfig", "."),
    ],
)
def test_a_bad_option_is_named_and_nothing_is_written(tmp_path, option, value):
    result = run(*HOMELAB, "init", "mine", option, value, cwd=tmp_path, check=False)
    assert result.returncode == 1
    assert result.stderr.startswith(f"Error: {option}")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("origin", "requirement"),
    [
        (None, "==1.2"),
        (
            {
                "url": "https://token@example.com/a.git",
                "vcs_info": {"vcs": "git", "commit_id": "abc"},
                "subdirectory": "b",
            },
            " @ git+https://example.com/a.git@abc#subdirectory=b",
        ),
        (
            {"url": "ssh://git@example.com/a.git", "vcs_info": {"vcs": "git", "commit_id": "abc"}},
            " @ git+ssh://git@example.com/a.git@abc",
        ),
        (
            {"url": "https://example.com/a.whl", "archive_info": {"hashes": {"sha256": "ff"}}},
            " @ https://example.com/a.whl#sha256=ff",
        ),
    ],
)
def test_the_library_is_pinned_to_where_it_came_from(monkeypatch, origin, requirement):
    installed = SimpleNamespace(version="1.2", read_text=lambda _: origin and json.dumps(origin))
    monkeypatch.setattr(init_files, "distribution", lambda _: installed)
    assert init_files.requirement() == f"cdktf-homelab{requirement}"
