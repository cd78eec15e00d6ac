"""The package as users get it: built, installed in a clean environment outside the checkout, and run there."""

import json
import os
import re
import shutil
import sys
import tarfile
import tomllib
import zipfile
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import pytest

from cdktf_homelab.toolchain.settings import cache_folder
from tests.support import ROOT, example_project, require, run

pytestmark = pytest.mark.live

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
OLDEST, *_, NEWEST = [line.split()[-1] for line in PROJECT["classifiers"] if "Python :: 3." in line]
NETWORK_SETTING = re.compile(r"(?i)^SSL_CERT_|_proxy$|^HOMELAB_CONDA_CHANNEL$")
PACKAGES = {"cdktf_homelab": "constructs", "cdktf_homelab_providers": "imports"}


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """A git repository of the working tree, so that uncommitted work is tested too."""
    folder = tmp_path_factory.mktemp("repository")
    git = require("git")
    for name in run(git, "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT).stdout.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false")
    for arguments in (["init"], ["add", "."], [*author, "commit", "--no-verify", "--message=Test"]):
        run(git, *arguments, cwd=folder)
    return folder


@pytest.fixture(scope="module")
def dist(repository, tmp_path_factory):
    """The sdist, and the wheel that is built from it."""
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, repository)
    return {kind: next(folder.glob(pattern)) for kind, pattern in (("wheel", "*.whl"), ("sdist", "*.tar.gz"))}


@dataclass(frozen=True)
class Environment:
    """A virtual environment, and a folder that holds only Node."""

    venv: Path
    node: Path

    def run(self, *command, cwd, node=True, check=True, **variables):
        """Run with no other tool on PATH, and with `cwd` as the home, so that the cache starts empty."""
        path = f"{self.venv / 'bin'}:{self.node}" if node else str(self.venv / "bin")
        network = {name: value for name, value in os.environ.items() if NETWORK_SETTING.search(name)}
        env = [f"{name}={value}" for name, value in (network | {"PATH": path, "HOME": cwd} | variables).items()]
        return run("/usr/bin/env", "-i", *env, *command, cwd=cwd, check=check)


@pytest.fixture(scope="module")
def installed(repository, dist, tmp_path_factory):
    """Installs from the wheel or from git, once for each Python. Dependencies get their locked versions."""
    sources = {"wheel": dist["wheel"].as_uri(), "git": f"git+{repository.as_uri()}"}
    made = {}

    def install(source, python):
        if (source, python) not in made:
            folder = tmp_path_factory.mktemp(f"{source}-{python}")
            uv, lock = require("uv"), ROOT / "scripts" / "toolchain" / "requirements-runtime.txt"
            run(uv, "venv", "--python", require(f"python{python}"), "venv", cwd=folder)
            wanted = f"cdktf-homelab @ {sources[source]}"
            run(uv, "pip", "install", "--python", "./venv", "--constraint", lock, wanted, cwd=folder)
            (folder / "node").symlink_to(require("node"))
            made[source, python] = Environment(folder / "venv", folder)
        return made[source, python]

    return install


@pytest.fixture(scope="module")
def expected(tmp_path_factory):
    """The example's stacks, as stock `cdktf synth` writes them with the checkout's library."""
    project = example_project(tmp_path_factory.mktemp("expected"))
    project.cdktf("synth")
    types = {kind for stack in project.stacks() for kind in project.document(stack).get("resource", {})}
    assert {"kubernetes_deployment_v1", "libvirt_domain", "talos_machine_bootstrap"} <= types
    return output(project)


def output(project):
    return {stack: (project.stack_dir(stack) / "cdk.tf.json").read_text() for stack in project.stacks()}


def test_the_wheel_holds_the_library_and_the_bindings_and_nothing_else(dist, repository):
    with zipfile.ZipFile(dist["wheel"]) as wheel:
        names = {name for name in wheel.namelist() if ".dist-info/" not in name}
        assert any(name.endswith(".dist-info/licenses/LICENSE") for name in wheel.namelist())
    sources = {
        str(path.relative_to(repository / root))
        for package, root in PACKAGES.items()
        for path in (repository / root / package).rglob("*")
        if path.is_file()
    }
    assert names == sources
    assert "cdktf_homelab/py.typed" in names
    for provider in ("libvirt", "talos", "proxmox"):
        assert any(name.startswith(f"cdktf_homelab_providers/{provider}/") and name.endswith(".tgz") for name in names)


def test_the_sdist_leaves_the_example_and_the_tests_out(dist):
    with tarfile.open(dist["sdist"]) as sdist:
        top = {name.split("/")[1] for name in sdist.getnames()}
    assert top - {".gitignore"} == {"constructs", "imports", "LICENSE", "PKG-INFO", "README.md", "pyproject.toml"}


@pytest.mark.parametrize("python", [OLDEST, NEWEST])
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_install_synthesizes_apps_machines_and_a_cluster(installed, expected, tmp_path, source, python):
    environment, project = installed(source, python), example_project(tmp_path)
    environment.run("python", "main.py", cwd=tmp_path)
    assert output(project) == expected
    assert PROJECT["version"] in environment.run("homelab", "--version", cwd=tmp_path).stdout


@pytest.mark.parametrize("python", [OLDEST, NEWEST])
def test_the_installed_bindings_and_every_command_load(installed, tmp_path, python):
    environment = installed("wheel", python)
    program = "from cdktf_homelab_providers import libvirt, proxmox, talos; print(libvirt.__file__)"
    assert environment.run("python", "-c", program, cwd=tmp_path).stdout.startswith(str(environment.venv))
    assert "clusters" in environment.run("homelab", "--help", cwd=tmp_path, node=False).stdout


@pytest.mark.parametrize(("source", "python"), [("wheel", OLDEST), ("git", NEWEST)])
def test_a_new_project_works_in_two_commands_with_only_python(installed, repository, dist, tmp_path, source, python):
    homelab = partial(installed(source, python).run, "homelab", node=False, HOME=tmp_path)
    project, cache = tmp_path / "mine", tmp_path / ".cache" / "cdktf-homelab"
    homelab("init", "mine", cwd=tmp_path)
    assert not cache.exists()
    commit = run("git", "rev-parse", "HEAD", cwd=repository).stdout.strip()
    origin = {"wheel": dist["wheel"].as_uri(), "git": f"git+file://localhost{repository}@{commit}"}[source]
    (requirement,) = tomllib.loads((project / "pyproject.toml").read_text())["project"]["dependencies"]
    assert requirement.partition("#")[0] == f"cdktf-homelab @ {origin}"

    assert re.search(r"hello +applied", homelab("sandbox", "--", "homelab", "up", "--yes", cwd=project).stdout)
    fetched = {folder.name.rsplit("-", 2)[0] for folder in cache.glob("tools/[!.]*")}
    assert fetched == {"etcd", "kubernetes", "node", "opentofu", "provider-helm", "provider-kubernetes"}
    if source == "wheel":
        offline = homelab("run", "--", "pytest", cwd=project, HOMELAB_DOWNLOADS="off")
        assert "2 passed" in offline.stdout
        assert "hello" in json.loads((project / "tests" / "snapshot.json").read_text())
    shutil.rmtree(cache)  # It is about 1 GB.


def test_stock_cdktf_deploys_with_the_tools_of_the_cache(installed, sandbox, tmp_path):
    variables = {"HOMELAB_CACHE": cache_folder(), **sandbox.env}
    homelab = partial(installed("wheel", OLDEST).run, "homelab", cwd=tmp_path, node=False, **variables)
    homelab("init", ".")
    homelab("run", "--", "cdktf", "deploy", "hello", "--auto-approve")
    assert sandbox.get("Deployment", "web", namespace="hello")


def test_pytest_finds_the_sandbox_fixture(installed, tmp_path):
    assert "\nsandbox " in installed("wheel", OLDEST).run("pytest", "--fixtures", cwd=tmp_path, node=False).stdout


@pytest.mark.parametrize(
    ("command", "node", "advice"),
    [
        (["python", "-c", "from cdktf_homelab import Site"], False, "homelab run --"),
        (["homelab", "graph"], False, "node 22"),
        (["homelab", "up", "--yes"], True, "opentofu 1."),
    ],
)
def test_a_missing_tool_gets_advice(installed, tmp_path, command, node, advice):
    example_project(tmp_path)
    result = installed("wheel", OLDEST).run(*command, cwd=tmp_path, node=node, check=False, HOMELAB_DOWNLOADS="off")
    printed = result.stdout + result.stderr
    assert result.returncode != 0
    assert advice in printed
    assert "install" in printed.lower()
    assert "Traceback" not in printed


def test_cdktn_gives_the_same_output(expected, tmp_path):
    project = example_project(tmp_path)
    project.run(require("cdktn"), "synth")
    assert output(project) == expected
