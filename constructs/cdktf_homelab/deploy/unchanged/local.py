"""A hash of all that a stack's plan depends on, apart from the cluster."""

from __future__ import annotations

import contextlib
import hashlib
import json
import os
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

from ...passes.encryption import KEY_VARIABLE
from ...terraform.documents import dig
from ...terraform.folder import DOCUMENT, PROTECTIONS, RESCUED_STATE, SHELL_GUARD
from ..api import Access
from ..engine import Engine
from ..journal import Journal
from ..project import SynthesizedStack
from .reads import Doubt, Reads

_REDIRECTS = re.compile(r"TF_CLI_ARGS.*|TF_WORKSPACE|TF_REATTACH_PROVIDERS|HELM_DRIVER|KUBE_(?!CONFIG_PATH).*")
"""Variables that give a plan other arguments, another state, other providers or another cluster."""
_MORE_CODE = (".tf", ".tf.json", ".tofu", ".tofu.json")
_MORE_INPUT = (".tfvars", ".tfvars.json", ".terraform.lock.hcl")


def engine_identity(engine: Engine) -> str:
    """What is the same for every stack of a run. Raises ``Doubt`` if the settings hide what a plan reads."""
    if names := [name for name, value in os.environ.items() if value and _REDIRECTS.fullmatch(name)]:
        raise Doubt(f"{names[0]} is set")
    for settings in (os.environ.get("TF_CLI_CONFIG_FILE", ""), "~/.tofurc", "~/.terraformrc"):
        if b"dev_overrides" in (_content(Path(settings).expanduser()) or b""):
            raise Doubt(f"{settings} overrides providers")
    # A version manager's script stays the same when the engine behind it changes.
    asked = subprocess.run(
        [engine.binary, "version"], env=os.environ | {"CHECKPOINT_DISABLE": "1"}, capture_output=True
    )
    return f"{asked.stdout.splitlines()[:1]} {_stamp(Path(engine.binary))} {Path.home()}"


def local_hash(engine: Engine, stack: SynthesizedStack, access: Access, reads: Reads) -> bytes:
    """It covers the state, its key and the kubeconfig. So only someone with all three can test a guess at a secret."""
    variables = [f"TF_VAR_{name}" for name in stack.document.get("variable", {})]
    data = engine.data_folder(stack)
    if Journal(data).unfinished or (data / "environment").exists():
        raise Doubt("an apply was killed, or a workspace is selected")
    parts = [
        _state(engine, stack),
        str(stack.folder),
        sorted(stack.configuration.items()),
        [os.environ.get(name) for name in (*variables, KEY_VARIABLE)],
        [(str(file), _content(file)) for file in (access.kubeconfig, *reads.files, *_beside(stack))],
        [_stamp(binary) for binary in sorted(data.glob("providers/*/*/*/*/*/*"))],
    ]
    return hashlib.sha256(repr(parts).encode()).digest()


def _state(engine: Engine, stack: SynthesizedStack) -> bytes:
    """The state that the engine would read. Its own note of the backend includes any ``-backend-config``."""
    try:
        backend = dig(json.loads((engine.data_folder(stack) / "terraform.tfstate").read_bytes()), "backend")
    except (OSError, ValueError):
        raise Doubt("it has not been initialized") from None
    if backend.get("type") == "local":
        file = stack.folder / (dig(backend, "config").get("path") or "terraform.tfstate")
        state = None if file.with_name(f".{file.name}.lock.info").exists() else _content(file)
    elif backend.get("type") in ("cloud", "remote"):  # Such a service has variables of its own.
        state = None
    else:
        state = (engine.pull_state(stack, init=False) or "").encode()
    if not state:
        raise Doubt("its state is missing, in use or out of reach")
    return state


def _beside(stack: SynthesizedStack) -> Iterator[Path]:
    """The other files in the stack's folder that the engine reads unasked."""
    names = {*stack.configuration, *(file.name for file in stack.folder.iterdir())}
    for name in sorted(names - {DOCUMENT, PROTECTIONS, SHELL_GUARD}):
        if name == RESCUED_STATE or name.endswith(_MORE_CODE):
            raise Doubt(f"its folder holds {name}")
        if name.endswith(_MORE_INPUT):
            yield stack.folder / name


def _content(file: Path) -> bytes | None:
    with contextlib.suppress(FileNotFoundError, IsADirectoryError, NotADirectoryError):
        return file.read_bytes()
    return None


def _stamp(program: Path) -> str:
    """Tells one build of a program from another, without reading a hundred megabytes."""
    found = program.stat()
    return f"{program} {found.st_size} {found.st_mtime_ns}"
