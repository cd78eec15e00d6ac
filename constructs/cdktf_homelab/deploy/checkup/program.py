"""Synthesizes a project for the other checks, and checks its secrets."""

import shutil
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from ... import environment
from ...errors import CommandError
from ..engine import missing_variables
from ..project import Project, Stacks
from ..secrets.file import SecretsFile
from ..secrets.passwords import passwords_of
from ..secrets.supply import check_key
from .finding import Finding, Level, some

_LAST_LINES = 4


def synthesize(project: Project, scratch: Path) -> tuple[Stacks, Finding]:
    """The stacks, if it synthesizes. Its output and a copy of its lock file go to ``scratch``, inside the project."""
    lock, copy = environment.lock_path(project.folder), scratch / environment.LOCK_NAME
    if lock and lock.is_file():
        shutil.copyfile(lock, copy)
    printed: list[str] = []
    env = {environment.LOCK: str(copy) if lock else "off", environment.STACKS: ""}
    try:
        stacks = replace(project, say=printed.append).synth(env=env, outdir=scratch.relative_to(project.folder) / "out")
    except CommandError as error:
        output = "".join(printed).replace(str(copy), str(lock))
        fix = "`homelab graph` shows it all." if output else ""
        return {}, Finding(Level.PROBLEM, _gist(output) or str(error), fix)
    return stacks, Finding(Level.OK, f"It synthesizes: {some(list(stacks)) or 'no stacks'}.")


def check_secrets(project: Project, stacks: Stacks) -> Iterator[Finding]:
    """Whether the key opens the secrets file, and whether every variable has a value."""
    file = SecretsFile(project.folder)
    opened = check_key(project.folder)
    given = set(file.names()) if opened else set()
    secrets, others = set(), set()
    for stack in stacks.values():
        for variable in missing_variables(stack):
            name = variable.removeprefix("TF_VAR_")
            if not stack.document["variable"][name].get("sensitive"):
                others.add(variable)
            elif name not in given and name not in passwords_of(stack):
                secrets.add(name)
    if opened or not secrets:
        yield Finding(Level.OK, opened or f"There is no {file.path.name}, so no key is needed.")
    if secrets:
        first = "" if opened else "`homelab secrets init`, then "
        fix = f"Run {first}`homelab secrets set {min(secrets)}`{', and so on' if len(secrets) > 1 else ''}."
        yield Finding(Level.PROBLEM, f"No value is set for {some(sorted(secrets))}.", fix)
    if others:
        yield Finding(Level.PROBLEM, f"No value is set for {some(sorted(others))}.", f"Run `export {min(others)}=...`.")


def _gist(output: str) -> str:
    """The first of synth's problems, or else the end of a traceback."""
    lines = [line.strip() for line in output.splitlines() if line.strip(" ^~")]
    for number, line in enumerate(lines):
        if line.startswith("Synth found "):
            return "\n".join(lines[number : number + 3])
    return "\n".join(lines[-_LAST_LINES:])
