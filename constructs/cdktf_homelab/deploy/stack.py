"""What happens to one stack: a check for drift, or a deploy (plan, recover, guard its data, ask, apply)."""

import textwrap
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum
from functools import partial
from typing import Literal

from ..errors import CommandError
from ..lock.file import LockError
from ..passes.edits.helm import CHANGED_BY_HAND
from .changes import Change, Redactor, summary
from .clusters.bootstrap import unrecorded_bootstraps
from .engine import Engine, Interrupted, Plan, Prevented, Progress
from .guard import explained, note_applied, refuse_dropped_claims, refuse_losses, sparing
from .journal import Journal
from .project import Project, SynthesizedStack
from .reach import ClusterLost, Reach
from .rollout.apply import StalePlan, apply_and_follow
from .rollout.mend import mended_plan, refuse_strangers
from .rollout.steps import only_bookkeeping
from .scheduler import Display
from .unchanged.records import Records
from .unread import with_live_metadata


@dataclass(frozen=True)
class Drift:
    stack: str
    status: Literal["clean", "drifted", "error"]
    changes: list[Change] = field(default_factory=list)
    error: str | None = None
    notes: list[str] = field(default_factory=list)


def find_drift(engine: Engine, display: Display, reach: Reach, stack: SynthesizedStack) -> Drift:
    display.doing(stack.name, "planning", log=not engine.interrupts)
    try:
        reach.require(stack)
        with engine.plan(stack, lock=False) as plan:
            drifted = (plan.raw and not only_bookkeeping(plan)) or any(CHANGED_BY_HAND in note for note in plan.notes)
            changes = with_live_metadata(plan).changes
            return Drift(stack.name, "drifted" if drifted else "clean", changes, notes=list(plan.notes))
    except (CommandError, OSError) as error:
        return Drift(stack.name, "error", error=str(error))


class Result(StrEnum):
    """How a stack's deploy ended, in the order of the final table."""

    APPLIED = "applied"
    UNCHANGED = "unchanged"
    FAILED = "failed"
    DECLINED = "declined"
    INTERRUPTED = "interrupted"
    HELD_BACK = "held back"
    NOT_STARTED = "not started"


@dataclass(frozen=True)
class Outcome:
    result: Result
    detail: str = ""
    causes: frozenset[str] = frozenset()
    """For a stack that is held back, the stacks where the trouble began."""

    @property
    def up_to_date(self) -> bool:
        return self.result in (Result.APPLIED, Result.UNCHANGED)

    @property
    def style(self) -> str:
        return {Result.APPLIED: "green", Result.UNCHANGED: "dim", Result.FAILED: "red"}.get(self.result, "yellow")


def hold_back(earlier: dict[str, Outcome]) -> Outcome | None:
    """The outcome of a stack that may not start, because one that it comes after is not up to date."""
    blockers = [outcome.causes or {name} for name, outcome in earlier.items() if not outcome.up_to_date]
    causes = frozenset[str]().union(*blockers)
    return Outcome(Result.HELD_BACK, f"waits for {', '.join(sorted(causes))}", causes) if causes else None


@dataclass(frozen=True)
class StackDeployer:
    project: Project
    engine: Engine
    display: Display
    confirm: Callable[[Plan], str | None]
    """Shows a plan, and returns why it may not be applied, if so."""
    records: Records
    reach: Reach = field(default_factory=Reach)

    def deploy(self, stack: SynthesizedStack) -> Outcome:
        """Bring a stack up to date. A failure is an outcome, so that the other stacks go on."""
        if self.engine.interrupts:
            return Outcome(Result.NOT_STARTED)
        start, details = time.monotonic(), []
        try:
            self.reach.require(stack)
            if self.records.skips(stack):
                note_applied(self.project.folder, Plan(stack, "", {}, [], Redactor()))
                return Outcome(Result.UNCHANGED)
            try:
                outcome = self._plan_and_apply(stack)
            except StalePlan:
                outcome = self._plan_and_apply(stack)
        except ClusterLost as error:
            return Outcome(Result.HELD_BACK, f"waits for {error.stack}", frozenset({error.stack}))
        except Interrupted:
            outcome = Outcome(Result.INTERRUPTED)
        except (CommandError, LockError, OSError) as error:
            why = explained(self.project.folder, stack, error) if isinstance(error, Prevented) else str(error)
            outcome, details = Outcome(Result.FAILED, why), [textwrap.indent(why, "  ")]
        text = f"{outcome.result} after {time.monotonic() - start:.0f}s"
        self.display.say(stack.name, text, details, style=outcome.style)
        return outcome

    def _plan_and_apply(self, stack: SynthesizedStack) -> Outcome:
        journal, progress = Journal(self.engine.data_folder(stack)), partial(self.display.doing, stack.name)
        progress("planning")
        say = partial(self.display.say, stack.name)
        with mended_plan(self.engine, stack, progress, say, after_kill=journal.unfinished) as plan:
            unrecorded, bootstraps = journal.unrecorded(plan), unrecorded_bootstraps(plan)
            if not unrecorded and not bootstraps:
                journal.clear()
                return self._apply(plan, journal, progress)
        progress("looking for what a killed run created")
        for address, id_ in unrecorded.items():
            if self.engine.import_object(stack, address, id_):
                self.display.say(stack.name, f"recovered {address}, which a killed run left out of the state")
        for address in bootstraps:
            if not self.engine.import_object(stack, address, "machine_bootstrap") and not self.engine.interrupts:
                raise CommandError(f"etcd already runs, but {address} cannot be imported into the state.")
        if self.engine.interrupts:
            raise Interrupted("Interrupted.")
        journal.clear()
        return self._plan_and_apply(stack)

    def _apply(self, plan: Plan, journal: Journal, progress: Progress) -> Outcome:
        for note in plan.notes:
            self.display.say(plan.stack.name, note, style="yellow")
        if narrower := sparing(plan):
            return self._plan_and_apply(narrower)
        refuse_losses(self.project.folder, plan)
        if plan.raw:
            refuse_strangers(plan)
            refuse_dropped_claims(self.project.folder, plan, partial(self.display.say, plan.stack.name, style="yellow"))
            if refusal := self.confirm(with_live_metadata(plan)):
                return Outcome(Result.DECLINED, refusal)
            refuse_losses(self.project.folder, plan)  # A claim may have been made while the question stood.
            progress("applying")
            with journal.applying(plan):
                apply_and_follow(self.engine, plan, progress)
            self.records.note_apply(plan.stack)
        elif not plan.notes:  # Only a plan repeats them.
            self.records.note_empty_plan(plan.stack)
        note_applied(self.project.folder, plan)
        counts = summary(plan.changes, done=True)
        return Outcome(Result.APPLIED, counts) if plan.raw else Outcome(Result.UNCHANGED)
