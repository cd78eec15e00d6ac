"""Set up the checkout for a make target: .venv, and links in .tools/ to the pinned tools in the user's cache.

install.py TARGET    install what is missing or out of date
install.py pins      rewrite the lock files
"""

import fcntl
import hashlib
import json
import os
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
sys.path.insert(0, str(ROOT / "constructs"))  # This runs before the library is installed.

from cdktf_homelab.toolchain import ToolError, cache, mirror  # noqa: E402
from cdktf_homelab.toolchain.pins import Pin, pins  # noqa: E402

TOOLS = ROOT / ".tools"
BIN = TOOLS / "bin"
BOOTSTRAP = TOOLS / "bootstrap"
UV = BOOTSTRAP / "bin" / "uv"
VENV = ROOT / ".venv"

LIBRARY = ["python", "packages-runtime", "library"]
SYNTH = [*LIBRARY, "node", "cdktf", "opentofu", "kubectl", "mirror"]
SANDBOX = [*SYNTH, "etcd", "kubernetes"]
LINT = [*LIBRARY, "packages-dev", "actionlint"]
# A test fetches any other pin itself, with toolchain.program() or toolchain.prefix().
TEST = ["terraform", "helm", "talosctl", "sops", "age", "python-newest", "cdktn", "provider-kubernetes-3"]
PODS = ["runc", "cni-plugins", "coredns", "debian"]
TARGETS = {
    "bootstrap": ["bootstrap"],
    "synth": SYNTH,
    "sandbox": SANDBOX,
    "lint": LINT,
    "docs": [*LIBRARY, "node", "packages-dev"],
    "test": [*SANDBOX, *LINT, *TEST, *PODS],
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
    """Put a symbolic link in place of whatever is there."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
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


def install_pin(pin: Pin) -> None:
    """Link a tool. The checkout uses the pinned one even if the machine has its own."""
    prefix, shortcut = cache.fetch(pin), TOOLS / "conda" / pin.name
    if pin.name == "python" and shortcut.is_symlink() and shortcut.readlink() != prefix:
        shutil.rmtree(VENV, ignore_errors=True)
    link(shortcut, prefix)
    for program in [*pin.programs, "npm", "npx"] if pin.name == "node" else pin.programs:
        link(BIN / program, prefix / "bin" / program)


def install_packages(group: str) -> None:
    """Install a group of Python packages into .venv."""
    if not VENV.exists():
        run(UV, "venv", "-q", "--python", TOOLS / "conda" / "python" / "bin" / "python", VENV)
    run(UV, "pip", "install", "-q", "--compile-bytecode", "--require-hashes", "-r", requirements(group))


def install_library() -> None:
    """Install this project, editable."""
    run(UV, "pip", "install", "-q", "--no-deps", "--no-build-isolation", "--reinstall", "-e", ROOT)


def install_mirror(providers: list[Pin]) -> None:
    """Make the settings that scripts/activate gives to the engine."""
    link(TOOLS / "terraform.rc", mirror.config(providers))
    link(TOOLS / "providers", mirror.folder() / "mirror")


def step(name: str) -> Step:
    """Look up a step by the name that TARGETS gives it."""
    if pin := pins().get(name):
        return Step(pin.title, f"{pin} {cache.folder_of(pin)}", TOOLS / "conda" / name, partial(install_pin, pin))
    if name == "debian":
        script = HERE / "debian.py"
        return Step("Debian's packages", script.read_text(), TOOLS / name, partial(run, sys.executable, script))
    if name == "bootstrap":
        return Step("uv and py-rattler", requirements(name).read_text(), UV, install_bootstrap)
    if name == "mirror":
        providers = [pin for pin in pins().values() if pin.provider]
        inputs = str([cache.folder_of(pin) for pin in providers])
        return Step("the provider mirror", inputs, TOOLS / "terraform.rc", partial(install_mirror, providers))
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
    if "library" in names:
        compile_library()


def compile_library() -> None:
    """Do what pip does for a wheel. Under PYTHONDONTWRITEBYTECODE, every synth and gate would compile it again."""
    run(VENV / "bin" / "python", "-m", "compileall", "-q", "constructs", "imports")


def rewrite_locks() -> None:
    """Bring every lock file in line with pyproject.toml and tools.toml."""
    compile_ = [str(UV), "pip", "compile", "-q", "--universal", "--python-version=3.11", "--generate-hashes"]
    compile_ += ["--no-header", "--no-annotate"]
    run(*compile_, "--group=bootstrap", "-o", requirements("bootstrap"))
    run(*compile_, "pyproject.toml", "--group=build", "-o", requirements("runtime"))
    for group in ("dev", "bench"):
        run(*compile_, f"--group={group}", "-c", requirements("runtime"), "-o", requirements(group))
    run("env", f"PYTHONPATH={ROOT / 'constructs'}", sys.executable, HERE / "lock.py")
    for pin in pins().values():
        if pin.source == "npm":
            package = {"name": pin.name, "private": True, "dependencies": {pin.spec.split()[0]: pin.version}}
            (pin.npm_folder / "package.json").write_text(json.dumps(package, indent=2) + "\n")
            run("npm", "install", "--package-lock-only", "--omit-lockfile-registry-resolved", cwd=pin.npm_folder)


def main(arguments: list[str]) -> None:
    """Install for one target, while no other run of this script does."""
    if len(arguments) != 1 or arguments[0] not in (*TARGETS, "pins"):
        sys.exit(f"Usage: install.py {'|'.join(TARGETS)}|pins")
    TOOLS.mkdir(exist_ok=True)
    with (TOOLS / "install.lock").open("w") as guard:
        fcntl.flock(guard, fcntl.LOCK_EX)
        try:
            if Path(sys.prefix) != BOOTSTRAP:
                install("bootstrap")
                python = str(BOOTSTRAP / "bin" / "python")  # The only one that has py-rattler so far.
                os.execv(python, [python, __file__, *arguments])
            rewrite_locks() if arguments == ["pins"] else install(arguments[0])
        except ToolError as error:
            sys.exit(f"Set-up stopped: {error}")
        except subprocess.CalledProcessError as error:
            sys.exit(f"Set-up stopped: `{' '.join(map(str, error.cmd))}` failed. Run make again to go on from here.")


if __name__ == "__main__":
    main(sys.argv[1:])
