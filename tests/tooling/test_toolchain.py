"""The set-up scripts, and what the installed toolchain promises."""

import json
import re
import shutil
import socket
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from cdktf_homelab.toolchain import mirror
from cdktf_homelab.toolchain.pins import CONDA_LOCK, pins
from scripts.toolchain import install
from tests.support import ROOT, require, run

installed = pytest.mark.skipif(not (ROOT / ".tools" / "stamps").exists(), reason="`make test` has not set up .tools/")


def test_locks_hold_hashes_and_no_addresses():
    conda = json.loads(CONDA_LOCK.read_text())
    assert {name: tool["spec"] for name, tool in conda.items()} == {
        pin.name: pin.spec for pin in pins().values() if pin.source != "npm"
    }
    for tool in conda.values():
        assert "linux-64" in tool["platforms"]
        for files in tool["platforms"].values():
            assert all(re.fullmatch("[0-9a-f]{64}", digest) and "://" not in path for path, digest in files.items())
    for pin in (pin for pin in pins().values() if pin.source == "npm"):
        path = pin.npm_folder / "package-lock.json"
        assert json.loads(path.read_text())["packages"][f"node_modules/{pin.spec.split()[0]}"]["version"] == pin.version
        packages = [package for name, package in json.loads(path.read_text())["packages"].items() if name]
        assert all("resolved" not in package for package in packages)
        assert all("integrity" in package or package.get("inBundle") for package in packages)
    for path in install.HERE.glob("requirements-*.txt"):
        assert "://" not in path.read_text()
        assert all("--hash=sha256:" in line for line in path.read_text().replace("\\\n", "").splitlines())


def test_the_python_locks_satisfy_pyproject():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    groups = project["dependency-groups"]
    groups["runtime"] = project["project"]["dependencies"] + groups.pop("build")
    for group, wanted in groups.items():
        locked = dict(re.findall(r"^(\S+)==(\S+)", install.requirements(group).read_text(), re.MULTILINE))
        for requirement in map(Requirement, wanted):
            version = locked.get(canonicalize_name(requirement.name))
            assert version and version in requirement.specifier, f"{requirement} is not locked: run `make pins`"


def test_a_step_runs_again_only_when_it_is_stale_gone_or_unfinished(tmp_path, monkeypatch):
    result, runs, pinned = tmp_path / "tool", [], ["1"]

    def action():
        runs.append(pinned[0])
        result.touch()
        if pinned[0] == "broken":
            raise OSError

    monkeypatch.setattr(install, "TOOLS", tmp_path)
    monkeypatch.setattr(install, "TARGETS", {"target": ["tool"]})
    monkeypatch.setattr(install, "step", lambda name: install.Step(name, pinned[0], result, action))
    for pinned[0] in ("1", "1", "2"):
        install.install("target")
    result.unlink()
    install.install("target")
    pinned[0] = "broken"
    with pytest.raises(OSError):
        install.install("target")
    pinned[0] = "2"
    install.install("target")
    assert runs == ["1", "2", "2", "broken", "2"]


def test_synth_installs_nothing_that_only_tests_need():
    assert not {"terraform", "etcd", "kubernetes", "packages-dev", "cdktn"} & set(install.TARGETS["synth"])


@installed
def test_the_second_set_up_does_nothing():
    result = run(sys.executable, install.__file__, "synth")
    assert result.stdout + result.stderr == ""


@installed
@pytest.mark.parametrize(("shell", "folder"), [("sh", ROOT), ("bash", ROOT / "tests")])
def test_activate_puts_the_pinned_tools_first_once(shell, folder):
    script = f"""
        set -eu
        . '{ROOT}/scripts/activate'; once=$PATH; . '{ROOT}/scripts/activate'; [ "$PATH" = "$once" ]
        for tool in python homelab node cdktf "$TERRAFORM_BINARY_NAME" kubectl; do command -v "$tool"; done
    """
    paths = run(require(shell), "-c", script, cwd=folder, env={"PATH": "/usr/bin:/bin"}).stdout.splitlines()
    assert len(paths) == 6
    assert all(path.startswith(f"{ROOT}/.") for path in paths)


def test_activate_before_set_up_says_what_to_run(tmp_path):
    (tmp_path / "scripts").mkdir()
    shutil.copy(ROOT / "scripts" / "activate", tmp_path / "scripts")
    result = run("bash", "-c", ". scripts/activate", cwd=tmp_path, check=False)
    assert result.returncode == 1
    assert "make synth" in result.stderr


@installed
@pytest.mark.live
@pytest.mark.parametrize("engine", ["tofu", "terraform"])
def test_parallel_stacks_share_one_copy_of_a_provider(tmp_path, engine):
    document = {"terraform": {"required_providers": {"random": {"source": "hashicorp/random"}}}}

    def initialize(number):
        stack = tmp_path / str(number)
        stack.mkdir()
        (stack / "main.tf.json").write_text(json.dumps(document))
        run(require(engine), "init", cwd=stack, env={"TF_CLI_CONFIG_FILE": str(install.TOOLS / "terraform.rc")})
        (folder,) = stack.glob(".terraform/providers/*/hashicorp/random/*/*_*[0-9]")
        return folder.resolve()

    with ThreadPoolExecutor() as pool:
        (shared,) = set(pool.map(initialize, range(6)))
    assert shared.is_relative_to(mirror.folder())


@installed
@pytest.mark.live
def test_other_providers_are_asked_of_their_registry(tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        host = f"127.0.0.1:{closed.getsockname()[1]}"
        document = {"terraform": {"required_providers": {"thing": {"source": f"{host}/acme/thing"}}}}
        (tmp_path / "main.tf.json").write_text(json.dumps(document))
        env = {"TF_CLI_CONFIG_FILE": str(install.TOOLS / "terraform.rc"), "TF_REGISTRY_DISCOVERY_RETRY": "0"}
        result = run(require("tofu"), "init", "-no-color", cwd=tmp_path, env=env, check=False)
    assert f"https://{host}/.well-known/terraform.json" in result.stderr
