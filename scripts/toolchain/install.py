"""Install the pinned tools that a make target needs, inside the checkout. Uses only the standard library.

install.py TARGET    install what is missing or out of date
install.py pins      rewrite the lock files
"""

import fcntl
import hashlib
import json
import os
import platform
import shutil
import subprocess
import sys
import time
import tomllib
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from importlib.util import find_spec
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
TOOLS = ROOT / ".tools"
BIN = TOOLS / "bin"
BOOTSTRAP = TOOLS / "bootstrap"
UV = BOOTSTRAP / "bin" / "uv"
VENV = ROOT / ".venv"
CONDA_TOOLS = tomllib.loads((HERE / "tools.toml").read_text())
REGISTRIES = ("registry.opentofu.org", "registry.terraform.io")

LIBRARY = ["bootstrap", "python", "packages-runtime", "library"]
PROVIDERS = [name for name, tool in CONDA_TOOLS.items() if "provider" in tool]
SYNTH = [*LIBRARY, "node", "cdktf", "opentofu", "kubectl", *PROVIDERS, "mirror"]
SANDBOX = [*SYNTH, "etcd", "kubernetes"]
LINT = [*LIBRARY, "packages-dev", "actionlint"]
TARGETS = {
    "synth": SYNTH,
    "sandbox": SANDBOX,
    "lint": LINT,
    "docs": [*LIBRARY, "node", "packages-dev"],
    "test": [*SANDBOX, *LINT, "terraform", "helm", "talosctl", "python-newest", "cdktn", "provider-kubernetes-3"],
    "bench": [*SANDBOX, "packages-bench"],
}


@dataclass(frozen=True)
class Step:
    """One thing to install."""

    title: str
    """What the progress line calls it."""
    inputs: str
    """The step runs again when this changes."""
    result: Path
    """The step runs again when this is gone."""
    action: Callable[[], None]
    """Installs it."""


def run(*command: str | Path, cwd: Path = ROOT) -> None:
    """Run a command with the pinned tools first on PATH."""
    env = {**os.environ, "PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}", "VIRTUAL_ENV": str(VENV)}
    subprocess.run(command, cwd=cwd, env=env, check=True, stdin=subprocess.DEVNULL)


def link(path: Path, target: Path) -> None:
    """Make or replace a symbolic link."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.unlink(missing_ok=True)
    path.symlink_to(target)


def requirements(group: str) -> Path:
    """The lock file of a group of Python packages."""
    return HERE / f"requirements-{group}.txt"


def install_bootstrap() -> None:
    """Install uv and py-rattler, which install everything else."""
    python = BOOTSTRAP / "bin" / "python"
    # Debian and Ubuntu ship ensurepip and pip apart from Python. Either one is enough.
    if find_spec("ensurepip"):
        run(sys.executable, "-m", "venv", "--clear", BOOTSTRAP)
        pip = [str(python), "-m", "pip"]
    elif find_spec("pip"):
        run(sys.executable, "-m", "venv", "--clear", "--without-pip", BOOTSTRAP)
        pip = [sys.executable, "-m", "pip", "--python", str(python)]
    else:
        sys.exit(f"{sys.executable} has no pip. On Debian or Ubuntu, run `sudo apt install python3-venv`.")
    run(*pip, "install", "-q", "--require-hashes", "-r", requirements("bootstrap"))
    link(BIN / "uv", UV)


def install_conda(name: str) -> None:
    """Install a tool of tools.toml. Only its listed programs go on PATH, not its dependencies' (such as openssl)."""
    prefix = TOOLS / "conda" / name
    shutil.rmtree(prefix, ignore_errors=True)
    run(BOOTSTRAP / "bin" / "python", HERE / "conda.py", "install", name)
    for program in CONDA_TOOLS[name].get("programs", []):
        link(BIN / program, prefix / "bin" / program)
    if name == "python":
        shutil.rmtree(VENV, ignore_errors=True)


def install_packages(group: str) -> None:
    """Install a group of Python packages into .venv."""
    if not VENV.exists():
        run(UV, "venv", "-q", "--python", TOOLS / "conda" / "python" / "bin" / "python", VENV)
    run(UV, "pip", "install", "-q", "--compile-bytecode", "--require-hashes", "-r", requirements(group))


def install_library() -> None:
    """Install this project, editable."""
    run(UV, "pip", "install", "-q", "--no-deps", "--no-build-isolation", "--reinstall", "-e", ROOT)


def install_npm(name: str) -> None:
    """Install a command from npm. No install script runs: the one native module ships prebuilt."""
    folder = TOOLS / "npm" / name
    shutil.copytree(HERE / name, folder, dirs_exist_ok=True)
    run(
        "npm",
        "ci",
        "--ignore-scripts",
        "--no-audit",
        "--no-fund",
        "--no-update-notifier",
        "--loglevel=error",
        cwd=folder,
    )
    link(BIN / name, folder / "node_modules" / ".bin" / name)


def install_mirror() -> None:
    """Serve the pinned providers to every stack from one copy, and leave all others to the registry.

    The plugin cache is filled too. A parallel `init` then only reads it, which is safe under Terraform as well.
    """
    machine = {"x86_64": "amd64", "aarch64": "arm64"}.get(platform.machine(), platform.machine())
    mirror, cache = TOOLS / "providers", TOOLS / "plugin-cache"
    shutil.rmtree(mirror, ignore_errors=True)
    sources = []
    for name in PROVIDERS:
        (binary,) = (path for path in (TOOLS / "conda" / name).rglob("terraform-provider-*_v*") if path.is_file())
        for registry in REGISTRIES:
            sources.append(f"{registry}/{CONDA_TOOLS[name]['provider']}")
            folder = Path(sources[-1], binary.name.rpartition("_v")[2], f"{sys.platform}_{machine}")
            (mirror / folder).mkdir(parents=True)
            (mirror / folder / binary.name).hardlink_to(binary)
            link(cache / folder, mirror / folder)
    (TOOLS / "terraform.rc").write_text(
        f"plugin_cache_dir = {json.dumps(str(cache), ensure_ascii=False)}\n"
        "plugin_cache_may_break_dependency_lock_file = true\n"
        "disable_checkpoint = true\n"
        "provider_installation {\n"
        "  filesystem_mirror {\n"
        f"    path    = {json.dumps(str(mirror), ensure_ascii=False)}\n"
        f"    include = {json.dumps(sources)}\n"
        "  }\n"
        "  direct {\n"
        f"    exclude = {json.dumps(sources)}\n"
        "  }\n"
        "}\n"
    )


def step(name: str) -> Step:
    """Look up a step by the name that TARGETS gives it."""
    locked = json.loads((HERE / "conda.lock.json").read_text())
    if name in CONDA_TOOLS:
        inputs = json.dumps([CONDA_TOOLS[name], locked.get(name)])
        title = CONDA_TOOLS[name]["spec"].replace("==", "").split(".*")[0]
        return Step(title, inputs, TOOLS / "conda" / name, partial(install_conda, name))
    if name in ("cdktf", "cdktn"):
        inputs = (HERE / name / "package-lock.json").read_text()
        return Step(f"{name}-cli, from npm", inputs, BIN / name, partial(install_npm, name))
    if name == "bootstrap":
        return Step("uv and py-rattler", requirements(name).read_text(), UV, install_bootstrap)
    if name == "mirror":
        inputs = json.dumps([locked.get(provider) for provider in PROVIDERS])
        return Step("the provider mirror", inputs, TOOLS / "terraform.rc", install_mirror)
    if name == "library":
        project = tomllib.loads((ROOT / "pyproject.toml").read_text())
        inputs = json.dumps([project["project"], project["tool"]["hatch"]])
        return Step("cdktf-homelab, editable", inputs, VENV, install_library)
    group = name.removeprefix("packages-")
    return Step(f"Python packages ({group})", requirements(group).read_text(), VENV, partial(install_packages, group))


def install(target: str) -> None:
    """Run the steps of a target that are not up to date. Prints nothing if there are none."""
    names = list(dict.fromkeys(TARGETS[target]))
    for number, name in enumerate(names, 1):
        current = step(name)
        # A stamp sits with what it describes, so deleting .venv or .tools forgets exactly that.
        stamp = (VENV if current.result == VENV else TOOLS) / "stamps" / name
        digest = hashlib.sha256(f"{ROOT}\n{current.inputs}".encode()).hexdigest()
        if current.result.exists() and stamp.exists() and stamp.read_text() == digest:
            continue
        print(f"[{number}/{len(names)}] Installing {current.title}", file=sys.stderr, flush=True)
        started = time.monotonic()
        stamp.unlink(missing_ok=True)
        current.action()
        stamp.parent.mkdir(exist_ok=True)
        stamp.write_text(digest)
        print(f"        done in {time.monotonic() - started:.0f} s", file=sys.stderr, flush=True)


def pins() -> None:
    """Bring every lock file in line with pyproject.toml, tools.toml and the package.json files."""
    compile_ = [str(UV), "pip", "compile", "-q", "--universal", "--python-version=3.11", "--generate-hashes"]
    compile_ += ["--no-header", "--no-annotate"]
    run(*compile_, "--group=bootstrap", "-o", requirements("bootstrap"))
    run(*compile_, "pyproject.toml", "--group=build", "-o", requirements("runtime"))
    for group in ("dev", "bench"):
        run(*compile_, f"--group={group}", "-c", requirements("runtime"), "-o", requirements(group))
    run(BOOTSTRAP / "bin" / "python", HERE / "conda.py", "lock")
    for name in ("cdktf", "cdktn"):
        run("npm", "install", "--package-lock-only", "--omit-lockfile-registry-resolved", cwd=HERE / name)


def main(arguments: list[str]) -> None:
    """Install for one target, while no other run of this script does."""
    if len(arguments) != 1 or arguments[0] not in (*TARGETS, "pins"):
        sys.exit(f"Usage: install.py {'|'.join(TARGETS)}|pins")
    TOOLS.mkdir(exist_ok=True)
    with (TOOLS / "install.lock").open("w") as guard:
        fcntl.flock(guard, fcntl.LOCK_EX)
        try:
            pins() if arguments == ["pins"] else install(arguments[0])
        except subprocess.CalledProcessError as error:
            sys.exit(f"Set-up stopped: `{' '.join(map(str, error.cmd))}` failed. Run make again to go on from here.")


if __name__ == "__main__":
    main(sys.argv[1:])
