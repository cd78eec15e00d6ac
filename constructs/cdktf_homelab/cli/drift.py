"""`homelab drift`: plan every stack, and say what differs from the program."""

from __future__ import annotations

import json
import textwrap
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass, field
from typing import Annotated, Literal

import typer
from rich.console import Console

from ..errors import CommandError
from .engine import Engine
from .engine_changes import Change, summary
from .engine_run import Board, Interrupts, Parallel, StackPatterns, workers
from .project import Project, SynthesizedStack, matching, reporting_errors

EXAMPLES = """\b
Examples:
  homelab drift                     Every stack
  homelab drift wiki 'media-*'      Only these
  homelab drift --json > drift.json For a script: a list of {stack, status, changes, error}
"""


@dataclass(frozen=True)
class _Report:
    stack: str
    status: Literal["clean", "drifted", "error"]
    changes: list[Change] = field(default_factory=list)
    error: str | None = None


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
        project, engine, limit = Project.find(), Engine.find(), workers(parallel)
        found = project.synth(stacks or ())
        reports = _plan_all(engine, [found[name] for name in matching(list(found), stacks or ())], limit)
    if as_json:
        typer.echo(json.dumps([asdict(report) for report in reports], indent=2))
    else:
        _print(reports)
    statuses = {report.status for report in reports}
    raise typer.Exit(1 if "error" in statuses else 2 if "drifted" in statuses else 0)


def _plan_all(engine: Engine, stacks: list[SynthesizedStack], limit: int) -> list[_Report]:
    with (
        Board(Console(stderr=True, highlight=False), len(stacks)) as board,
        Interrupts(engine, board) as interrupts,
        ThreadPoolExecutor(limit) as pool,
    ):
        board.warn_of_missing_variables(stacks)
        futures = [pool.submit(_plan, engine, board, stack) for stack in stacks]
        pending = set(futures)
        while pending:
            done = interrupts.next_done(pending)
            pending -= done
            for future in done:
                board.done(future.result().stack)
    if engine.interrupts:
        raise KeyboardInterrupt
    return [future.result() for future in futures]


def _plan(engine: Engine, board: Board, stack: SynthesizedStack) -> _Report:
    board.doing(stack.name, "planning", log=not engine.interrupts)
    try:
        with engine.plan(stack, lock=False) as plan:
            return _Report(stack.name, "drifted" if plan.raw else "clean", plan.changes)
    except (CommandError, OSError) as error:
        return _Report(stack.name, "error", error=str(error))


def _print(reports: list[_Report]) -> None:
    for report in reports:
        name = typer.style(report.stack, bold=True)
        if report.error:
            typer.echo(f"{name}: {typer.style('error', fg='red')}\n{textwrap.indent(report.error, '  ')}")
        elif report.status == "drifted":
            heading = f"{name}: {typer.style('drifted', fg='yellow')}, {summary(report.changes) or 'in its state only'}"
            typer.echo("\n".join([heading, *(line for change in report.changes for line in change.lines())]))
    counts = Counter(report.status for report in reports)
    typer.echo(f"{counts['clean']} clean, {counts['drifted']} drifted, {counts['error']} could not be planned.")
