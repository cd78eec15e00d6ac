"""`homelab up`: deploy stacks in order and in parallel."""

import os
import select
import sys
import textwrap
from collections import Counter
from dataclasses import dataclass, replace
from typing import Annotated

import typer
from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from ..deploy.changes import lines_of, summary
from ..deploy.engine import Engine, Interrupted, Plan
from ..deploy.guard import deletions_last
from ..deploy.health.report import Finding
from ..deploy.health.site import ill_health
from ..deploy.project import Project, matching
from ..deploy.rollout.steps import only_bookkeeping
from ..deploy.scheduler import Scheduler, workers
from ..deploy.secrets.supply import require_secrets, store_applied_passwords, supply
from ..deploy.stack import Outcome, Result, StackDeployer, hold_back
from ..deploy.unchanged.records import Records
from ..environment import PRUNE
from .display import INTERRUPTED, Board, reporting_errors, to_stderr

EXAMPLES = """\b
Examples:
  homelab up                    Every stack, asking before each one that would change
  homelab up wiki               The stack wiki, and all that it comes after
  homelab up --only wiki        That stack alone
  homelab up --yes 'media-*'    Without asking
  homelab up --prune            Also delete the stacks whose code is gone
  homelab up --full             Plan every stack, even one that is known to be unchanged
"""

StackPatterns = Annotated[
    list[str] | None, typer.Argument(metavar="[STACK...]", help="Names or patterns such as 'wiki-*'. Default: all.")
]
Parallel = Annotated[
    int | None, typer.Option("--parallel", metavar="N", help="Stacks at a time. Default: 4 to 8, by processor count.")
]


def up(
    stacks: StackPatterns = None,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Apply without asking.")] = False,
    only: Annotated[bool, typer.Option("--only", help="Leave out the stacks that these come after.")] = False,
    parallel: Parallel = None,
    prune: Annotated[bool, typer.Option("--prune", help="Also delete the stacks that have left the program.")] = False,
    full: Annotated[bool, typer.Option("--full", help="Plan even the stacks that are known to be unchanged.")] = False,
) -> None:
    """Deploy stacks in order and in parallel.

    A stack is not planned if nothing that it depends on has changed since its last empty plan.
    A stack that fails holds back only those that come after it, and so does one whose plan would delete data.
    Run it again to resume. Exits 0 if every stack is up to date, 130 after Ctrl-C, and otherwise 1.
    """
    with reporting_errors():
        project, engine, limit = Project.find(to_stderr), Engine.find(), workers(parallel)
        output = project.output(stacks or (), env={PRUNE: "1" if prune else ""})
        chosen = deletions_last(output.stacks) if prune else output.stacks
        if only:
            chosen = {name: chosen[name] for name in matching(list(chosen), stacks or ())}
        supply(project.folder, engine, chosen.values())
        require_secrets(project.folder, chosen.values())
        records = Records(engine, full=full)
        with Board(Console(highlight=False), len(chosen)) as board:
            deployer = StackDeployer(project, engine, board, _Prompt(engine, board, ask=not yes).confirm, records)
            outcomes = Scheduler(engine, board, limit).run(deployer.deploy, chosen, hold_back)
        if not engine.interrupts:
            records.save()
            up_to_date = [chosen[name] for name in chosen if outcomes[name].up_to_date]
            outcomes |= _with_ill_health(ill_health(up_to_date, records.surveys), outcomes)
        if records.skipped:
            typer.echo(f"{len(records.skipped)} of {len(chosen)} stacks needed no plan. --full plans them all.")
        _print_table(board.console, outcomes)
        applied = [chosen[name] for name, outcome in outcomes.items() if outcome.result is Result.APPLIED]
        store_applied_passwords(project, engine, applied)
        deleted = [
            stack.departure.key for name, stack in chosen.items() if stack.departure and outcomes[name].up_to_date
        ]
        if orphans := [key for key in output.orphans if key not in deleted]:
            typer.echo(f"Left the program, and not deleted: {', '.join(orphans)}.")
        if orphans and prune and not stacks and not engine.interrupts:
            raise typer.Exit(1)
    if not all(outcome.up_to_date for outcome in outcomes.values()):
        raise typer.Exit(INTERRUPTED if engine.interrupts else 1)


def _with_ill_health(found: dict[str, list[Finding]], outcomes: dict[str, Outcome]) -> dict[str, Outcome]:
    """What is down, and was not waited for in this run, is told and fails nothing."""
    noted = {}
    for name, problems in found.items():
        note = f"unhealthy (see `homelab status {name}`): {problems[0]}"
        noted[name] = replace(outcomes[name], detail="; ".join(filter(None, [outcomes[name].detail, note])))
    return noted


@dataclass
class _Prompt:
    engine: Engine
    board: Board
    ask: bool

    def confirm(self, plan: Plan) -> str | None:
        """Show a plan, and return why it may not be applied, if so."""
        name = plan.stack.name
        self.board.doing(name, "waiting for an answer", log=False)
        with self.board.paused():
            nothing = "only its rollouts are checked" if only_bookkeeping(plan) else "only its state changes"
            self.board.say(name, summary(plan.changes) or nothing, lines_of(plan.changes))
            while self.ask:
                typer.echo(f"Apply {name}? [y]es, [n]o, or yes to [a]ll: ", nl=False)
                answer = self._read_answer()
                if answer is None:
                    return "there was nobody to ask: pass --yes"
                if answer in ("n", "no", ""):
                    return "the answer was no"
                if answer in ("y", "yes", "a", "all"):
                    self.ask = answer.startswith("y")
                    break
        return None

    def _read_answer(self) -> str | None:
        """A line of standard input, or None at its end. ``input`` could not be interrupted in this thread."""
        line, byte = b"", b"start"
        while sys.stdin and byte not in (b"", b"\n") and not self.engine.interrupts:
            if select.select([sys.stdin], [], [], 0.1)[0]:
                line += (byte := os.read(sys.stdin.fileno(), 1))
        if byte != b"\n" or not sys.stdin.isatty():  # No terminal has ended the line.
            typer.echo()
        if self.engine.interrupts:
            raise Interrupted("Interrupted.")
        return line.decode(errors="replace").strip().lower() if line else None


def _print_table(console: Console, outcomes: dict[str, Outcome]) -> None:
    table = Table(box=box.SIMPLE_HEAD if console.is_terminal else None, pad_edge=False, show_edge=False)
    for heading in ("Stack", "Result"):
        table.add_column(heading, no_wrap=True)
    table.add_column("Detail", overflow="fold")
    for name, outcome in sorted(outcomes.items(), key=lambda item: list(Result).index(item[1].result)):
        detail = textwrap.shorten(outcome.detail.partition("\n")[0], 200, placeholder=" ...")
        table.add_row(Text(name), Text(outcome.result, outcome.style), Text(detail))
    if not console.is_terminal:
        console.width = 400  # One line for each stack, for logs and grep.
    counts = Counter(outcome.result for outcome in outcomes.values())
    totals = ", ".join(f"{counts[result]} {result}" for result in Result if counts[result]) or "There are no stacks"
    again = "" if all(outcome.up_to_date for outcome in outcomes.values()) else " Run the same command again to resume."
    with console.capture() as drawn:
        console.print(table)
    typer.echo("\n".join(["", *map(str.rstrip, drawn.get().splitlines()), "", f"{totals}.{again}"]))
