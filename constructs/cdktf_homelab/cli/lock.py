"""`homelab lock`: check the record of what holds data, and give things up on purpose."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from .. import environment
from ..deploy.project import Project
from ..errors import CommandError
from ..lock import edits, file
from ..lock.records import Entry, Kind, Lock, Release, predates_stacks
from .display import reporting_errors, to_stderr

app = typer.Typer(
    help="Check or change homelab.lock, the record of what holds data.",
    no_args_is_help=True,
    rich_markup_mode=None,
    epilog="""\b
Examples:
  homelab lock list                  What is protected
  homelab lock check                 In CI: fail if the file is out of date
  homelab lock release wiki --keep   Let a stack leave the program, and keep its data
""",
)

_Stack = Annotated[str, typer.Argument(metavar="STACK", help="A stack, site/stack, or a pattern such as 'home/*'.")]
_Addresses = Annotated[
    list[str] | None,
    typer.Argument(metavar="ADDRESS", help="Addresses as `homelab lock list` shows them. Default: all."),
]


@contextmanager
def _lock() -> Iterator[Lock]:
    """The project's lock file, written back if it was changed."""
    with reporting_errors():
        path = environment.lock_path(
            Path.cwd() if Path(environment.LOCK_NAME).exists() else Project.find(to_stderr).folder
        )
        if path is None:
            raise CommandError(
                f"No lock file applies in the sandbox. Unset {environment.SANDBOX} and {environment.LOCK}."
            )
        with edits.editing(path) as lock:
            yield lock


def _line(key: str, entry: Entry) -> str:
    return f"{key}  {entry.address}  {entry.kind} {entry.full_name}{f', {entry.size}' if entry.size else ''}"


def _show(verb: str, chosen: edits.Selection) -> None:
    for key, entry in chosen:
        typer.echo(f"{verb}: {_line(key, entry)}")


@app.command("list", epilog="\b\nExamples:\n  homelab lock list\n  homelab lock list wiki")
def list_entries(stack: _Stack = "") -> None:
    """Show what is protected, and what has been released."""
    with _lock() as lock:
        chosen = edits.select(lock, stack) if stack else edits.everything(lock)
        for key, entry in chosen:
            typer.echo(_line(key, entry) + (f"  [released: {entry.release}]" if entry.release else ""))
        left = [key for key, record in edits.records(lock, stack or "*").items() if record.left]
    for key in left:
        typer.echo(f"{key}  has left the program: run `homelab up --prune`, or release it with --keep")
    if not (chosen or left):
        typer.echo("Nothing is recorded. Synth records what holds data.", err=True)


@app.command(epilog="\b\nExamples:\n  homelab lock check")
def check() -> None:
    """Exit 1 if the lock file is out of date.

    It runs the program, and writes nothing. A synth that is refused fails the check too.
    """
    with reporting_errors(), tempfile.TemporaryDirectory(prefix="homelab-lock-") as output:
        if os.environ.get(environment.LOCK) == "off":
            raise CommandError(f"{environment.LOCK} is off, so there is nothing to check. Unset it.")
        env = {environment.LOCK_CHECK: "1", environment.STACKS: ""}
        if not os.environ.get(environment.LOCK):
            env[environment.SANDBOX] = ""  # The project's own lock file describes the real site.
        project = Project.find(to_stderr)
        stacks = project.synth(env=env, outdir=Path(output))
        path = project.folder / (os.environ.get(environment.LOCK) or environment.LOCK_NAME)
        if stacks and predates_stacks(file.read(path)):
            typer.echo(
                f"{path.name} protects all that it did, but does not list your stacks and generated passwords yet. "
                f"Run `cdktf synth` once, which adds them, and commit {path.name}."
            )
        else:
            typer.echo("The lock file is up to date.")


@app.command(
    epilog="""\b
Examples:
  homelab lock release wiki kubernetes_persistent_volume_claim_v1.data --delete
  homelab lock release wiki --keep
"""
)
def release(
    stack: _Stack,
    addresses: _Addresses = None,
    delete: Annotated[bool, typer.Option("--delete", help="Let a deploy delete or replace it, data and all.")] = False,
    keep: Annotated[bool, typer.Option("--keep", help="Stop managing it, and leave it as it is.")] = False,
) -> None:
    """Allow something that holds data, or a whole stack, to leave the program.

    This changes only the lock file. Remove the code before or after, then deploy.
    """
    if delete == keep:
        raise typer.BadParameter("pass either --delete, to lose the data, or --keep, to stop managing it")
    with _lock() as lock:
        chosen = edits.release(lock, stack, addresses or [], Release.DELETE if delete else Release.KEEP)
        whole = {} if addresses else edits.records(lock, stack)
        for record in whole.values():
            if record.left and keep:
                record.close()
            else:
                record.keep = keep
    _show("May be deleted" if delete else "Will be kept", chosen)
    for key in whole:
        if keep:
            typer.echo(f"Will be kept: {key}  the whole stack, once it has left the program")
        elif not chosen:
            typer.echo(f"{key} needs no release. Once it has left the program, `homelab up --prune` deletes it.")
    if delete and any(entry.kind is Kind.CLAIM_TEMPLATE for _, entry in chosen):
        typer.echo(
            "The claims made from a template outlive it, unless their namespace or retention policy deletes them."
        )
    if chosen or (whole and keep):
        typer.echo("Commit the lock file with your edit, then deploy.")
    elif not whole:
        typer.echo("All of that is released already.")


@app.command(epilog="\b\nExamples:\n  homelab lock forget wiki kubernetes_persistent_volume_claim_v1.data")
def forget(stack: _Stack, addresses: _Addresses = None) -> None:
    """Erase entries, for the next synth to record afresh.

    Use it after moving a state by hand, for a size that was never deployed, or to take back a release of something
    that is still declared. To remove something, use release.
    """
    with _lock() as lock:
        chosen = edits.forget(lock, edits.select(lock, stack, addresses or []))
        whole = {} if addresses else edits.records(lock, stack)
        for record in whole.values():
            record.close()
    _show("Forgotten", chosen)
    for key in whole:
        typer.echo(f"Forgotten: {key}")


@app.command(epilog="\b\nExamples:\n  homelab lock prune wiki")
def prune(stack: _Stack) -> None:
    """Drop the releases of a stack that has since been deployed. `homelab up` does this by itself."""
    with _lock() as lock:
        named = edits.select(lock, stack)
        chosen = edits.forget(lock, [(key, entry) for key, entry in named if entry in edits.spent(lock[key])])
        for key, entry in chosen:
            if lock[key].left and entry.release is Release.DELETE:  # Its deploy has emptied it.
                lock[key].close()
    _show("Pruned", chosen)
    if not chosen:
        typer.echo("Nothing to prune.")
