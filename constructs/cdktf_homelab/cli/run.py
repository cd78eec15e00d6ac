"""`homelab run`: run a command with the project's tools and secrets."""

import os
from pathlib import Path
from typing import Annotated

import typer

from .. import toolchain
from ..deploy.project import Project
from ..errors import CommandError
from ..model.secrets_file import FILE_NAME
from ..toolchain.process import become

EXAMPLES = """\b
Examples:
  homelab run -- cdktf deploy hello    Deploy one stack with stock cdktf
  homelab run -- pytest                Run the project's tests
  homelab run -- kubectl version       Run any of the tools
"""


def run(
    command: Annotated[list[str], typer.Argument(metavar="-- COMMAND...", help="The command and its arguments.")],
) -> None:
    """Run a command with the project's tools and secrets.

    A tool that you lack is fetched the first time that it is used. The exit status is the command's.
    """
    try:
        become(command, command_environment() | _secrets())
    except CommandError as error:
        problem, status = str(error), 1
    except FileNotFoundError:
        problem, status = f"There is no command {command[0]!r} on PATH.", 127
    except OSError as error:
        problem, status = f"Cannot run {command[0]!r}: {error.strerror}.", 126
    typer.echo(f"Error: {problem}", err=True)
    raise typer.Exit(status)


def command_environment() -> dict[str, str]:
    """The whole environment of a command that the user gives to `run` or `sandbox`."""
    return {**os.environ, **toolchain.environment()}


def _secrets() -> dict[str, str]:
    """Synth and tests need no key, so without one the command still runs. The engine then stops by itself."""
    here = Path.cwd()
    if not any((folder / FILE_NAME).exists() and (folder / "cdktf.json").exists() for folder in (here, *here.parents)):
        return {}
    from ..deploy.secrets.supply import command_secrets  # Only here, so that other projects' commands start sooner.

    try:
        return command_secrets(Project.find(lambda _: None))
    except CommandError as error:
        typer.echo(f"Warning: the command gets no secrets. {error}", err=True)
        return {}
