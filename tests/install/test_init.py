"""`homelab init`, and the project that it makes."""

import json
import shutil
import sys

import pytest

from tests.support import require, run

pytestmark = pytest.mark.live

HOMELAB = (sys.executable, "-m", "cdktf_homelab.cli")
PYTEST = (sys.executable, "-m", "pytest")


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
