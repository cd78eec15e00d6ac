"""`homelab doctor`: what is wrong with this machine or this project, and what to type."""

from typing import Annotated

import typer

from ..deploy.checkup.finding import Level
from ..deploy.checkup.report import examine
from ..deploy.checkup.tools import fetch_tools
from .display import reporting_errors

EXAMPLES = """\b
Examples:
  homelab doctor            Check everything
  homelab doctor --fetch    First fetch every tool, to work without a network later
"""

_COLOURS = {Level.OK: "green", Level.NOTE: "yellow", Level.PROBLEM: "red"}
_COLUMN = 9


def doctor(
    fetch: Annotated[bool, typer.Option("--fetch", help="First fetch every tool that you lack.")] = False,
) -> None:
    """Check the tools, the key, the state and the cluster, and say what to mend.

    It changes nothing in the project or on the cluster. Exits 0 if there is nothing to mend, and otherwise 1.
    """
    with reporting_errors():
        if fetch:
            fetch_tools()
        report = examine()
    problems = 0
    for topic, findings in report.items():
        for finding in findings:
            lines = finding.text.splitlines()
            if finding.fix:
                lines.append(finding.fix)
            level = typer.style(f"{finding.level:{_COLUMN}}", fg=_COLOURS[finding.level])
            typer.echo(f"{topic:{_COLUMN}}{level}" + f"\n{'':{2 * _COLUMN}}".join(lines))
            if finding.level is Level.PROBLEM:
                problems += 1
    if not problems:
        typer.echo("Nothing to mend.")
        return
    typer.echo("1 thing to mend." if problems == 1 else f"{problems} things to mend.")
    raise typer.Exit(1)
