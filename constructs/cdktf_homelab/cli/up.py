"""`homelab up`: deploy stacks in order and in parallel."""

from __future__ import annotations

import graphlib
import os
import select
import sys
import textwrap
import time
from collections import Counter
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from typing import Annotated

import typer
from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from ..errors import CommandError
from ..lock import LockError, guarded_changes, settle
from .engine import Engine, Interrupted, Plan, Progress
from .engine_changes import summary
from .engine_run import Board, Interrupts, Parallel, StackPatterns, workers
from .project import INTERRUPTED, Project, Stacks, SynthesizedStack, matching, reporting_errors
from .up_journal import Journal

EXAMPLES = """\b
Examples:
  homelab up                    Every stack, asking before each one that would change
  homelab up wiki               The stack wiki, and all that it comes after
  homelab up --only wiki        That stack alone
  homelab up --yes 'media-*'    Without asking
"""


def up(
    stacks: StackPatterns = None,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Apply without asking.")] = False,
    only: Annotated[bool, typer.Option("--only", help="Leave out the stacks that these come after.")] = False,
    parallel: Parallel = None,
) -> None:
    """Deploy stacks in order and in parallel.

    A stack that fails holds back only those that come after it, and so does one whose plan would delete data.
    Run it again to resume. Exits 0 if every stack is up to date, 130 after Ctrl-C, and otherwise 1.
    """
    with reporting_errors():
        project, engine, limit = Project.find(), Engine.find(), workers(parallel)
        chosen = project.synth(stacks or ())
        if only:
            chosen = {name: chosen[name] for name in matching(list(chosen), stacks or ())}
        with Board(Console(highlight=False), len(chosen)) as board, Interrupts(engine, board) as interrupts:
            board.warn_of_missing_variables(chosen.values())
            outcomes = _Deployment(project, engine, board, ask=not yes).run(chosen, limit, interrupts)
        _print_table(board.console, outcomes)
    if any(outcome.result not in _GOOD for outcome in outcomes.values()):
        raise typer.Exit(INTERRUPTED if engine.interrupts else 1)


class _Result(StrEnum):
    APPLIED = "applied"
    UNCHANGED = "unchanged"
    FAILED = "failed"
    DECLINED = "declined"
    INTERRUPTED = "interrupted"
    HELD_BACK = "held back"
    NOT_STARTED = "not started"


_GOOD = (_Result.APPLIED, _Result.UNCHANGED)
_STYLES = {_Result.APPLIED: "green", _Result.UNCHANGED: "dim", _Result.FAILED: "red"}


@dataclass(frozen=True)
class _Outcome:
    result: _Result
    detail: str = ""
    causes: frozenset[str] = frozenset()
    """For a stack that is held back, the stacks where the trouble began."""


class _Deployment:
    """One run of the command."""

    def __init__(self, project: Project, engine: Engine, board: Board, *, ask: bool) -> None:
        self._project, self._engine, self._board, self._ask = project, engine, board, ask

    def run(self, stacks: Stacks, limit: int, interrupts: Interrupts) -> dict[str, _Outcome]:
        """Deploy each stack once all that it comes after are up to date."""
        after = {name: [other for other in stack.after if other in stacks] for name, stack in stacks.items()}
        order = graphlib.TopologicalSorter(after)
        order.prepare()
        outcomes: dict[str, _Outcome] = {}
        running: dict[Future[_Outcome], str] = {}

        def finish(name: str, outcome: _Outcome) -> None:
            outcomes[name] = outcome
            self._board.done(name)
            order.done(name)

        with ThreadPoolExecutor(limit) as pool:
            while order.is_active():
                ready = sorted(order.get_ready())
                for name in ready:
                    blockers = [other for other in after[name] if outcomes[other].result not in _GOOD]
                    if causes := frozenset(cause for other in blockers for cause in outcomes[other].causes or [other]):
                        finish(name, _Outcome(_Result.HELD_BACK, f"waits for {', '.join(sorted(causes))}", causes))
                    else:
                        running[pool.submit(self._attempt, stacks[name])] = name
                for future in () if ready else interrupts.next_done(running):
                    finish(running.pop(future), future.result())
        return outcomes

    def _attempt(self, stack: SynthesizedStack) -> _Outcome:
        if self._engine.interrupts:
            return _Outcome(_Result.NOT_STARTED)
        start, details = time.monotonic(), []
        try:
            outcome = self._deploy(stack)
        except Interrupted:
            outcome = _Outcome(_Result.INTERRUPTED)
        except (CommandError, LockError, OSError) as error:
            outcome, details = _Outcome(_Result.FAILED, str(error)), [textwrap.indent(str(error), "  ")]
        text = f"{outcome.result} after {time.monotonic() - start:.0f}s"
        self._board.say(stack.name, text, details, style=_STYLES.get(outcome.result, "yellow"))
        return outcome

    def _deploy(self, stack: SynthesizedStack) -> _Outcome:
        journal, progress = Journal(self._engine.data_folder(stack)), partial(self._board.doing, stack.name)
        progress("planning")
        with self._engine.plan(stack, progress) as plan:
            unrecorded = journal.unrecorded(plan)
            if not unrecorded:
                journal.clear()
                return self._apply(plan, journal, progress)
        progress("looking for what a killed run created")
        for address, id_ in unrecorded.items():
            if self._engine.import_object(stack, address, id_):
                self._board.say(stack.name, f"recovered {address}, which a killed run left out of the state")
        if self._engine.interrupts:
            raise Interrupted("Interrupted.")
        journal.clear()
        return self._deploy(stack)

    def _apply(self, plan: Plan, journal: Journal, progress: Progress) -> _Outcome:
        stack = plan.stack
        if losses := guarded_changes(self._project.folder, stack.name, stack.document, plan.raw):
            raise CommandError(plan.redact("\n".join(map(str, losses))))
        if plan.raw:
            if refusal := self._confirm(plan):
                return _Outcome(_Result.DECLINED, refusal)
            progress("applying")
            with journal.applying(plan):
                self._engine.apply(plan, progress)
        settle(self._project.folder, stack.name, stack.document, plan.raw)
        counts = summary(plan.changes, done=True)
        return _Outcome(_Result.APPLIED, counts) if plan.raw else _Outcome(_Result.UNCHANGED)

    def _confirm(self, plan: Plan) -> str | None:
        """Show a plan, and return why it may not be applied, if so."""
        name, lines = plan.stack.name, [line for change in plan.changes for line in change.lines()]
        self._board.doing(name, "waiting for an answer", log=False)
        with self._board.paused():
            self._board.say(name, summary(plan.changes) or "only its state changes", lines)
            while self._ask:
                typer.echo(f"Apply {name}? [y]es, [n]o, or yes to [a]ll: ", nl=False)
                answer = self._read_answer()
                if answer is None:
                    return "there was nobody to ask: pass --yes"
                if answer in ("n", "no", ""):
                    return "the answer was no"
                if answer in ("y", "yes", "a", "all"):
                    self._ask = answer.startswith("y")
                    break
        return None

    def _read_answer(self) -> str | None:
        """A line of standard input, or None at its end. ``input`` could not be interrupted in this thread."""
        line, byte = b"", b"start"
        while sys.stdin and byte not in (b"", b"\n") and not self._engine.interrupts:
            if select.select([sys.stdin], [], [], 0.1)[0]:
                line += (byte := os.read(sys.stdin.fileno(), 1))
        if byte != b"\n" or not sys.stdin.isatty():  # No terminal has ended the line.
            typer.echo()
        if self._engine.interrupts:
            raise Interrupted("Interrupted.")
        return line.decode(errors="replace").strip().lower() if line else None


def _print_table(console: Console, outcomes: dict[str, _Outcome]) -> None:
    table = Table(box=box.SIMPLE_HEAD if console.is_terminal else None, pad_edge=False, show_edge=False)
    for heading in ("Stack", "Result"):
        table.add_column(heading, no_wrap=True)
    table.add_column("Detail", overflow="fold")
    for name, outcome in sorted(outcomes.items(), key=lambda item: list(_Result).index(item[1].result)):
        detail = textwrap.shorten(outcome.detail.partition("\n")[0], 200, placeholder=" ...")
        table.add_row(Text(name), Text(outcome.result, _STYLES.get(outcome.result, "yellow")), Text(detail))
    if not console.is_terminal:
        console.width = 400  # One line for each stack, for logs and grep.
    counts = Counter(outcome.result for outcome in outcomes.values())
    totals = ", ".join(f"{counts[result]} {result}" for result in _Result if counts[result]) or "There are no stacks"
    again = " Run the same command again to resume." * any(result not in _GOOD for result in counts)
    with console.capture() as drawn:
        console.print(table)
    typer.echo("\n".join(["", *map(str.rstrip, drawn.get().splitlines()), "", f"{totals}.{again}"]))
