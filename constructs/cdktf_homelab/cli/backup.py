"""`homelab backup`: make, list and restore the backups of claims."""

import sys
from collections.abc import Callable
from typing import Annotated

import typer
from rich.filesize import decimal

from ..deploy import backups
from ..deploy.backups import KeptClaim
from ..deploy.health.survey import Ref
from ..deploy.project import Project
from ..errors import CommandError
from .display import reporting_errors, to_stderr


def _examples(*lines: str) -> str:
    return "\b\nExamples:\n" + "\n".join(f"  homelab backup {line}" for line in lines)


app = typer.Typer(
    help="Make, list and restore the backups of claims that have backup=.",
    no_args_is_help=True,
    rich_markup_mode=None,
    epilog=_examples(
        "now                                  Back up every claim",
        "list wiki/data                       Show the backups of one",
        "restore wiki/data --to 2026-03-01    Go back to the last backup of that day",
    ),
)

_Claims = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="[CLAIM]...", help="NAMESPACE/CLAIM, CLAIM or a pattern. Defaults to all.", show_default=False
    ),
]


def _for_each(patterns: list[str] | None, action: Callable[[KeptClaim], None]) -> None:
    """A claim that fails does not hold back the others."""
    with reporting_errors():
        found = backups.find_claims(Project.find(to_stderr).synth().values())
        if not (found.claims or found.stopped):
            raise CommandError("No claim has backups. Give a VolumeClaim or a ClaimTemplate backup=Backup(...).")
        failures = (
            [] if patterns else [f"{ref} has no running pod to ask. See `homelab status`." for ref in found.stopped]
        )
        for claim in backups.named(found, patterns) if patterns else found.claims:
            try:
                action(claim)
            except CommandError as error:
                failures.append(str(error))
        if failures:
            raise CommandError("\n".join(failures))


@app.command(epilog=_examples("now", "now wiki/data 'media/*'"))
def now(claims: _Claims = None) -> None:
    """Back up now, and wait until that is done."""
    _for_each(claims, _back_up)


def _back_up(claim: KeptClaim) -> None:
    typer.echo(f"{claim}: {'backed up' if claim.back_up() else 'empty, so there is nothing to back up'}")


@app.command("list", epilog=_examples("list", "list wiki/data"))
def list_(claims: _Claims = None) -> None:
    """Print the id, local time and size of each backup."""
    _for_each(claims, _list)


def _list(claim: KeptClaim) -> None:
    snapshots = claim.snapshots()
    typer.echo(f"{claim}:" if snapshots else f"{claim}: no backup yet")
    for snapshot in snapshots:
        size = "" if snapshot.size is None else decimal(snapshot.size)
        typer.echo(f"  {snapshot.id[:8]}  {snapshot.time.astimezone():%Y-%m-%d %H:%M:%S}  {size}")


@app.command(epilog=_examples("restore wiki/data", "restore wiki/data --to '2026-03-01 18:00'"))
def restore(
    name: Annotated[str, typer.Argument(metavar="CLAIM", help="NAMESPACE/CLAIM, or CLAIM.", show_default=False)],
    to: Annotated[
        str | None,
        typer.Option("--to", metavar="ID|TIME", help="A backup's id, or a local time. Defaults to the latest."),
    ] = None,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Restore without asking.")] = False,
    discard: Annotated[bool, typer.Option("--discard", help="Do not back up what the claim holds now.")] = False,
) -> None:
    """Replace what a claim holds with one of its backups.

    It asks first, backs up what the claim holds now, and stops the app meanwhile.
    """
    with reporting_errors():
        stacks = Project.find(to_stderr).synth().values()
        claim, *others = backups.named(backups.find_claims(stacks), [name])
        if others:
            raise CommandError(f"{name!r} could be {' or '.join(map(str, [claim, *others]))}. Name one of them.")
        snapshot = backups.choose(claim.snapshots(), to)
        users = " and ".join(str(Ref.to(workload)) for workload in backups.users_of(claim))
        typer.echo(f"This stops {users}, and replaces all that {claim} holds with the backup {snapshot}.")
        if not yes and not sys.stdin.isatty():
            raise CommandError("There is nobody to ask, so nothing was changed. Pass --yes.")
        if not yes and not typer.confirm("Go on?"):
            raise CommandError("Nothing was changed.")
        if not discard:
            _keep_the_present(claim)
        backups.restore(claim, snapshot, typer.echo)
        typer.echo(f"Restored {claim} to the backup {snapshot}.")
        # Otherwise the latest backup, which a lost cluster comes back with, would be the state that was just undone.
        for restarted in backups.named(backups.find_claims(stacks), [str(claim)]):
            _back_up(restarted)


def _keep_the_present(claim: KeptClaim) -> None:
    try:
        if claim.back_up(keep_all=True):
            typer.echo(f"What it holds now is in the backup {claim.snapshots()[-1]}.")
    except CommandError as error:
        fix = "Nothing was changed. To restore without a backup of what it holds now, pass --discard."
        raise CommandError(f"{error}\n{fix}") from None
