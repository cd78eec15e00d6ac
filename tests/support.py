"""What the tests that run real programs share: tools, sandboxes and scratch projects."""

import json
import os
import shlex
import shutil
import subprocess
import sys
import textwrap
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NoReturn, TypeVar

import pytest

from cdktf_homelab.testing import Sandbox
from cdktf_homelab.testing.definitions import stand_ins
from cdktf_homelab.testing.servers import PROGRAMS

T = TypeVar("T")
Result = subprocess.CompletedProcess[str]

ROOT = Path(__file__).resolve().parents[1]
REAL_CRDS = ROOT.parent / "shared" / "crds"


def unavailable(reason: str) -> NoReturn:
    """Skip a test that this machine cannot run, or fail it under CI."""
    if os.environ.get("CI", "").lower() in ("true", "1"):
        pytest.fail(reason)
    pytest.skip(reason)


def require(tool: str) -> str:
    """The path of a program. Without it the test is skipped, or fails under CI."""
    path = shutil.which(tool)
    if path is None:
        unavailable(f"{tool} is not on PATH. CONTRIBUTING.md says where each tool comes from.")
    return path


def run(
    *command: str | Path,
    cwd: Path | None = None,
    env: Mapping[str, str] | None = None,
    check: bool = True,
    timeout: int = 900,
) -> Result:
    """Run a command with `env` added to the environment. With `check`, a failure fails the test with the output."""
    arguments = [str(part) for part in command]
    result = subprocess.run(
        arguments,
        cwd=cwd,
        env={**os.environ, "NO_COLOR": "1", **(env or {})},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=timeout,
    )
    if check and result.returncode:
        pytest.fail(f"`{shlex.join(arguments)}` exited with {result.returncode}:\n{result.stdout}\n{result.stderr}")
    return result


def eventually(condition: Callable[[], T | None]) -> T:
    """Wait until `condition` returns something true, and return that."""
    deadline = time.monotonic() + 120
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.1)
    return value


def crd_manifests() -> list[dict[str, Any]]:
    """The stand-in definitions, each replaced by the real one if ../shared/crds has it."""
    real = [json.loads(path.read_text()) for path in sorted(REAL_CRDS.glob("*.json"))]
    return list({manifest["metadata"]["name"]: manifest for manifest in [*stand_ins(), *real]}.values())


def new_sandbox(*, crds: bool = True) -> Sandbox:
    """A sandbox to enter with `with`, holding `crd_manifests()` unless `crds` is false."""
    for program in PROGRAMS:
        require(program)
    return Sandbox(crds=crds and crd_manifests())


class Project:
    """A cdktf project in a scratch folder. With a sandbox it targets that, and still has state of its own."""

    def __init__(
        self,
        path: Path,
        program: str,
        files: Mapping[str, str] | None = None,
        sandbox: Sandbox | None = None,
        env: Mapping[str, str] | None = None,
        engine: str = "tofu",
    ) -> None:
        self.path = path
        self.engine = engine
        self.env = {"TERRAFORM_BINARY_NAME": engine}
        self._initialized: dict[str, object] = {}
        path.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / "cdktf.json", path)
        if sandbox:
            folder = path / ".sandbox"
            folder.mkdir(exist_ok=True)
            shutil.copy(sandbox.kubeconfig, folder)
            self.env |= {"HOMELAB_SANDBOX": str(folder), "KUBECONFIG": str(folder / "kubeconfig")}
        self.env |= env or {}
        self.write(program, files)

    def write(self, program: str, files: Mapping[str, str] | None = None) -> None:
        """Replace main.py, and write other files beside it."""
        for name, text in {"main.py": textwrap.dedent(program), **(files or {})}.items():
            (self.path / name).parent.mkdir(parents=True, exist_ok=True)
            (self.path / name).write_text(text)

    def run(self, *command: str | Path, check: bool = True, env: Mapping[str, str] | None = None) -> Result:
        """Run a command in the project's folder and environment."""
        return run(*command, cwd=self.path, env={**self.env, **(env or {})}, check=check)

    def homelab(self, *arguments: str, check: bool = True) -> Result:
        """Run `homelab`."""
        return self.run(sys.executable, "-m", "cdktf_homelab.cli", *arguments, check=check)

    def synth(self, check: bool = True) -> Result:
        """Run `python main.py`, which writes what `cdktf synth` does, sooner."""
        return self.run(sys.executable, "main.py", check=check)

    def cdktf(self, *arguments: str, check: bool = True) -> Result:
        """Run the real `cdktf`."""
        return self.run(require("cdktf"), *arguments, check=check)

    def deploy(self, *stacks: str, check: bool = True) -> Result:
        """Run `cdktf deploy` on just these stacks."""
        return self.cdktf("deploy", *stacks, "--auto-approve", "--ignore-missing-stack-dependencies", check=check)

    def destroy(self, *stacks: str, check: bool = True) -> Result:
        """Run `cdktf destroy` on these stacks, which must include all that depend on them."""
        return self.cdktf("destroy", *stacks, "--auto-approve", check=check)

    def stacks(self) -> list[str]:
        """The names of the stacks of the last synth."""
        return sorted(json.loads((self.path / "cdktf.out" / "manifest.json").read_text())["stacks"])

    def stack_dir(self, stack: str) -> Path:
        """Where a stack was synthesized."""
        return self.path / "cdktf.out" / "stacks" / stack

    def document(self, stack: str) -> dict[str, Any]:
        """A stack's cdk.tf.json."""
        return json.loads((self.stack_dir(stack) / "cdk.tf.json").read_text())

    def tofu(self, stack: str, *arguments: str, check: bool = True) -> Result:
        """Run the project's engine on a stack, after `init` if its providers or backend are new."""
        engine = (require(self.engine), f"-chdir={self.stack_dir(stack)}")
        settings = self.document(stack).get("terraform")
        if self._initialized.get(stack) != settings or not (self.stack_dir(stack) / ".terraform").exists():
            self.run(*engine, "init", "-input=false", "-no-color")
            self._initialized[stack] = settings
        return self.run(*engine, *arguments, check=check)

    def apply(self, stack: str, check: bool = True) -> Result:
        """Apply a stack without cdktf."""
        return self.tofu(stack, "apply", "-auto-approve", "-input=false", "-no-color", check=check)

    def plan(self, stack: str) -> int:
        """The status of `plan -detailed-exitcode`: 0 if empty, 2 if not. The plan is in the captured output."""
        result = self.tofu(stack, "plan", "-detailed-exitcode", "-input=false", "-no-color", check=False)
        assert result.returncode in (0, 2), result.stdout + result.stderr
        print(result.stdout)
        return result.returncode

    def plan_json(self, stack: str) -> dict[str, Any]:
        """A fresh plan, as `show -json` gives it."""
        self.tofu(stack, "plan", "-out=test.plan", "-input=false", "-no-color")
        return json.loads(self.tofu(stack, "show", "-json", "test.plan").stdout)

    def changes(self, stack: str) -> dict[str, list[str]]:
        """The actions of a fresh plan by address, without the resources that it leaves alone."""
        planned = {
            item["address"]: item["change"]["actions"] for item in self.plan_json(stack).get("resource_changes", [])
        }
        return {address: actions for address, actions in planned.items() if actions != ["no-op"]}

    def state(self, stack: str) -> dict[str, Any]:
        """A stack's state, as `show -json` gives it."""
        return json.loads(self.tofu(stack, "show", "-json").stdout)


def example_project(path: Path, sandbox: Sandbox | None = None, **options: Any) -> Project:
    """A copy of the example site."""
    shutil.copytree(ROOT / "stacks", path / "stacks", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("clusters.yaml", "homelab.lock"):
        if (ROOT / name).exists():
            shutil.copy(ROOT / name, path)
    project = Project(path, (ROOT / "main.py").read_text(), sandbox=sandbox, **options)
    project.env |= {f"TF_VAR_claims_backup_{name}": "made-up" for name in ("access_key", "secret_key", "password")}
    return project
