"""Projects whose stacks only run shell commands, so that the real engine can be driven with no cluster."""

import os
import subprocess
import sys
import textwrap
from typing import Any

from tests.support import Project

_HEAD = '''
import os
from pathlib import Path
from cdktf import App
from cdktf_homelab import SensitiveVariable
from cdktf_homelab.core.component import declare
from cdktf_homelab.core.secrets import reveal
from cdktf_homelab.core.stack import Stack

app = App()

def step(name, command="true", after=(), **body):
    """A stack that runs a command in the project's folder, and then adds its name to the file `log`."""
    stack = Stack(app, name)
    for other in after:
        stack.add_dependency(other)
    script = {"command": f"({command}) && echo {name} >> log", "working_dir": "../../.."}
    body = {key: reveal(stack, value) if isinstance(value, SensitiveVariable) else value for key, value in body.items()}
    declare(stack, "terraform_data", "step", {"provisioner": [{"local-exec": script}], **body}, provider=None)
    return stack
'''


def steps(body: str) -> str:
    """A program in which `body` calls `step`."""
    return f"{_HEAD}\n{textwrap.dedent(body)}\napp.synth()\n"


def log(project: Project) -> list[str]:
    """The stacks whose command has run, in order."""
    file = project.path / "log"
    return file.read_text().split() if file.exists() else []


def results(output: str) -> dict[str, str]:
    """The result of each stack, from the table that ends `homelab up`."""
    table = output.rpartition("\nStack ")[2].partition("\n\n")[0]
    rows = [[cell.strip() for cell in line.split("  ") if cell] for line in table.splitlines()[1:]]
    return {row[0]: row[1] for row in rows}


def start(project: Project, *arguments: str, **options: Any) -> subprocess.Popen[str]:
    """Start `homelab` in a process group of its own, as a shell does."""
    streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    return subprocess.Popen(
        [sys.executable, "-m", "cdktf_homelab.cli", *arguments],
        cwd=project.path,
        env={**os.environ, **project.env},
        text=True,
        start_new_session=True,
        **streams | options,
    )
