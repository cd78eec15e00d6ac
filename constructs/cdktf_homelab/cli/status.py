"""`homelab status`: what is deployed, and whether it is healthy."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from typing import Annotated

import typer

from ..deploy.health.backups import in_words
from ..deploy.health.report import Finding, Health, StackHealth, Workload
from ..deploy.health.site import check_health
from ..deploy.project import Project, matching
from ..lock.records import stack_of
from .display import reporting_errors, to_stderr
from .up import StackPatterns

EXAMPLES = """\b
Examples:
  homelab status                    Every stack
  homelab status wiki 'media-*'     Only these
  homelab status --json             For a script: a list of {stack, status, workloads, claims, backups, problems, ...}
"""

_COLOURS = {Health.HEALTHY: "green", Health.DEPLOYED: "green", Health.UNHEALTHY: "red"}


def status(
    stacks: StackPatterns = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print a list with an object for each stack.")] = False,
) -> None:
    """Show what is deployed, and whether it is healthy.

    It reads the cluster, and runs no plan.
    Exits 0, or 2 if something is unhealthy, missing or orphaned, or 1 on an error.
    """
    with reporting_errors():
        output = Project.find(to_stderr).output()  # All of it, since a pattern may name a stack that has left.
        staying = {name: stack for name, stack in output.stacks.items() if not stack.departure}
        names = matching([*staying, *map(stack_of, output.orphans)], stacks or ())
        reports = list(check_health([staying[name] for name in names if name in staying], logs=True).values())
        reports += [_orphan(key) for key in output.orphans if stack_of(key) in names]
    if as_json:
        typer.echo(json.dumps([asdict(report) for report in reports], indent=2))
    else:
        _print(reports)
    raise typer.Exit(2 if any(report.status.is_wrong for report in reports) else 0)


def _orphan(key: str) -> StackHealth:
    message = "it has left the program, and whatever it deployed is still there"
    fix = f"Delete it with `homelab up --prune`, or let it go with `homelab lock release {key} --keep`."
    return StackHealth(stack_of(key), Health.ORPHANED, problems=[Finding(f"Stack {key}", "orphaned", message, fix)])


def _print(reports: list[StackHealth]) -> None:
    lines = []
    for report in sorted(reports, key=lambda report: report.status.is_wrong):  # What is wrong stays on the screen.
        verdict = typer.style(report.status, fg=_COLOURS.get(report.status, "yellow"))
        lines.append(f"{typer.style(report.stack, bold=True)}: {verdict}")
        lines += [f"  {line}" for line in _details(report)]
    counts = Counter(report.status for report in reports)
    totals = ", ".join(f"{counts[health]} {health}" for health in Health if counts[health]) or "There are no stacks"
    typer.echo("\n".join([*lines, "", f"{totals}."]))


def _details(report: StackHealth) -> Iterator[str]:
    for release in report.releases:
        yield f"Helm release {release.name}: {release.status}, revision {release.revision}"
    for workload in report.workloads:
        yield f"{workload.kind} {workload.name}: {', '.join(_facts(workload))}"
    for claim in report.claims:
        yield f"Claim {claim.name}: {', '.join(filter(None, [claim.phase, claim.size, claim.storage_class]))}"
    for backup in report.backups:
        yield f"Backup of {backup.claim}: {'none seen' if backup.age is None else f'{in_words(backup.age)} old'}"
    yield from report.urls
    for problem in report.problems:
        yield typer.style(f"{problem}.", fg="red")
        yield from (f"    | {line}" for line in problem.log)
        yield f"    Fix: {problem.fix}"


def _facts(workload: Workload) -> Iterator[str]:
    if workload.kind == "CronJob":
        yield f"last run {workload.ready}/{workload.wanted} complete" if workload.wanted else "no run on record"
    else:
        yield f"{workload.ready}/{workload.wanted} {'complete' if workload.kind == 'Job' else 'ready'}"
    yield "1 restart" if workload.restarts == 1 else f"{workload.restarts} restarts"
    yield from workload.images
