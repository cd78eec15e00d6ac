"""`homelab env`: put the project's tools on a shell's PATH."""

import os
import shlex
from typing import Annotated

import typer

from .. import toolchain
from ..errors import CommandError

EXAMPLES = """\b
Examples:
  eval "$(homelab env)"          In bash, zsh or a direnv .envrc
  homelab env --fish | source    In fish
"""


def env(fish: Annotated[bool, typer.Option("--fish", help="Print lines for fish.")] = False) -> None:
    """Print the lines that put the project's tools on a shell's PATH.

    A tool that you lack is fetched the first time that it is used. Secrets are left out: `homelab run` gives those.
    """
    try:
        variables = toolchain.environment()
    except CommandError as error:
        typer.echo(f"Error: {error}", err=True)
        raise typer.Exit(1) from None
    for name, value in variables.items():
        if fish:
            typer.echo(f"set -gx {name} {' '.join(map(_fish_quote, value.split(os.pathsep)))}")
        else:
            typer.echo(f"export {name}={shlex.quote(value)}")


def _fish_quote(text: str) -> str:
    return "'" + text.replace("\\", "\\\\").replace("'", "\\'") + "'"
