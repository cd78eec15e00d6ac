"""`homelab drift`: plan every stack, and say what differs from the program."""

import json
import textwrap
from collections import Counter
from dataclasses import asdict
from functools import partial
from typing import Annotated

import typer
from rich.console import Console

from ..deploy.changes import lines_of, summary
from ..deploy.engine import Engine
from ..deploy.health.site import ill_health
from ..deploy.project import Project, matching
from ..deploy.reach import Reach
from ..deploy.scheduler import Scheduler, workers
from ..deploy.secrets.supply import supply
from ..deploy.stack import Drift, find_drift
from .display import Board, reporting_errors, to_stderr
from .up import Parallel, StackPatterns

EXAMPLES = """\b
Examples:
  homelab drift                     Every stack
  homelab drift wiki 'media-*'      Only these
  homelab drift --json > drift.json For a script: a list of {stack, status, changes, error}
"""


def drift(
    stacks: StackPatterns = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print a list of {stack, status, changes, error}.")] = False,
    parallel: Parallel = None,
) -> None:
    """Show what differs from the program, with no secret values.

    It plans the stacks in parallel, applies nothing and takes no lock.
    Exits 0 if nothing differs, 2 if something does, and 1 if a stack could not be planned.
    """
    with reporting_errors():
        project, engine, limit = Project.find(to_stderr), Engine.find(), workers(parallel)
        found = project.synth(stacks or ())
        chosen = {name: found[name] for name in matching(list(found), stacks or ())}
        supply(project.folder, engine, chosen.values())
        with Board(Console(stderr=True, highlight=False), len(chosen)) as board:
            drifts = Scheduler(engine, board, limit).run(partial(find_drift, engine, board, Reach()), chosen)
        if engine.interrupts:
            raise KeyboardInterrupt
    reports = [drifts[name] for name in chosen]
    for name, problems in ill_health(chosen[report.stack] for report in reports if not report.error).items():
        lines = [f"  {problem}" for problem in problems if problem.cause != "missing"]  # The plan says that.
        if lines:
            typer.echo("\n".join([f"{name}: unhealthy, see `homelab status {name}`", *lines]), err=as_json)
    if as_json:
        _print_json(reports)
    else:
        _print(reports)
    statuses = {report.status for report in reports}
    raise typer.Exit(1 if "error" in statuses else 2 if "drifted" in statuses else 0)


def _print_json(reports: list[Drift]) -> None:
    """Scripts rely on the keys, so the notes of a plan go to standard error."""
    entries = [asdict(report) for report in reports]
    for entry in entries:
        for note in entry.pop("notes"):
            typer.echo(f"{entry['stack']}: {note}", err=True)
    typer.echo(json.dumps(entries, indent=2))


def _print(reports: list[Drift]) -> None:
    for error in dict.fromkeys(report.error for report in reports if report.error):
        names = typer.style(", ".join(report.stack for report in reports if report.error == error), bold=True)
        typer.echo(f"{names}: {typer.style('error', fg='red')}\n{textwrap.indent(error, '  ')}")
    for report in reports:
        name = typer.style(report.stack, bold=True)
        if report.status == "drifted":
            what = summary(report.changes) or ("with nothing planned" if report.notes else "in its state only")
            typer.echo("\n".join([f"{name}: {typer.style('drifted', fg='yellow')}, {what}", *lines_of(report.changes)]))
        for note in report.notes:
            typer.echo(f"{name}: {note}")
    counts = Counter(report.status for report in reports)
    typer.echo(f"{counts['clean']} clean, {counts['drifted']} drifted, {counts['error']} could not be planned.")
