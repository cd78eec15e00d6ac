"""Checks that the states can be read, and that git does not hold them."""

import shlex
import shutil
import subprocess
import textwrap
from collections.abc import Iterator
from pathlib import Path

from ...errors import CommandError
from ...terraform.documents import dig
from ...terraform.folder import RESCUED_STATE
from ..engine import Engine
from ..project import Project, Stacks, SynthesizedStack
from ..secrets.supply import supply
from ..state_file import StateFile
from .finding import Finding, Level, some


def state_file(stack: SynthesizedStack) -> StateFile:
    """A stack's state, to look at."""
    return StateFile(stack, stack.folder / ".terraform")


def check_states(project: Project, stacks: Stacks) -> Iterator[Finding]:
    """Every local state is read. Of each other kind of backend, one is."""
    local = {name: state for name, stack in stacks.items() if (state := state_file(stack)).path}
    present = [state.path for state in local.values() if state.path and state.path.is_file()]
    if faults := {name: fault for name, state in local.items() if (fault := state.fault())}:
        first, *others = faults
        yield Finding(Level.PROBLEM, faults[first] + (f" Also at fault: {some(others)}." if others else ""))
    elif local:
        yield Finding(Level.OK, f"Stacks with a local state: {len(present)} of {len(local)}.")
    outdir = project.folder / (project.config.get("output") or "cdktf.out")
    if rescued := sorted(path.parent.name for path in outdir.glob(f"stacks/*/{RESCUED_STATE}")):
        text = f"A run could not save the state of {some(rescued)}, and left it in {outdir}."
        yield Finding(Level.PROBLEM, text, f"Keep that folder, and run `homelab up {shlex.join(rescued)}`.")
    if tracked := _in_git(project.folder, present):
        fix = f"Run `git rm --cached {shlex.quote(tracked[0])}`, add it to .gitignore, and change its secrets."
        yield Finding(Level.PROBLEM, f"A state holds secrets, and git tracks {some(tracked)}.", fix)
    remote: dict[str, SynthesizedStack] = {}
    for stack in stacks.values():
        for kind in dig(stack.document, "terraform", "backend").keys() - {"local"}:
            remote.setdefault(kind, stack)
    for kind, stack in remote.items():
        yield _check_backend(project, kind, stack)


def _in_git(project: Path, states: list[Path]) -> list[str]:
    inside = [state for state in states if state.is_relative_to(project)]
    if not (inside and shutil.which("git")):
        return []
    command: list[str | Path] = ["git", "--literal-pathspecs", "ls-files", "--", *inside]
    return subprocess.run(command, cwd=project, capture_output=True, text=True, errors="replace").stdout.splitlines()


def _check_backend(project: Project, kind: str, stack: SynthesizedStack) -> Finding:
    engine = Engine.find()
    supply(project.folder, engine, [stack])
    cause = ""
    try:
        if engine.pull_state(stack) is not None:
            return Finding(Level.OK, f"The {kind} backend gives the state of {stack.name}.")
    except CommandError as error:
        cause = textwrap.shorten(str(error), 300, placeholder="...")
    fix = f"Check its address and credentials. `homelab drift {stack.name}` shows the whole error."
    return Finding(Level.PROBLEM, f"The {kind} backend does not give the state of {stack.name}. {cause}".strip(), fix)
