"""`homelab sandbox`: a throwaway API server to deploy into."""

import os
import shlex
import shutil
import signal
import subprocess
import time
from pathlib import Path
from types import FrameType
from typing import Annotated

import typer

from ..errors import CommandError
from ..testing import Sandbox, SandboxError
from .run import command_environment

EXAMPLES = """\b
Examples:
  homelab sandbox                          Run until Ctrl-C, and print the line to paste in another terminal
  homelab sandbox -- cdktf deploy wiki     Run one command against it, then stop
  homelab sandbox --empty                  Start with no custom resource definitions, as a new cluster does
"""

_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


def sandbox(
    command: Annotated[
        list[str] | None, typer.Argument(metavar="[-- COMMAND...]", help="Run this, then stop with its exit status.")
    ] = None,
    directory: Annotated[Path, typer.Option("--dir", help="Folder for the kubeconfig and state.")] = Path(".sandbox"),
    empty: Annotated[bool, typer.Option("--empty", help="Install no stand-in custom resource definitions.")] = False,
) -> None:
    """Run a throwaway Kubernetes API server to deploy into.

    It listens on loopback, adds ndots to pods as Kyverno does, and stands in for External Secrets. It has no nodes,
    so pods never start. Its objects and its Terraform state are deleted when it stops.
    """
    for number in _STOP_SIGNALS:
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # Respect nohup.
            signal.signal(number, signal.default_int_handler)
    try:
        env = command_environment() if command else {}
        if command and not shutil.which(command[0], path=env["PATH"]):
            raise SandboxError(f"There is no command {command[0]!r} on PATH.")
        typer.echo("Starting etcd and the API server...", err=True)
        with Sandbox(directory, crds=not empty) as running:
            status = _run(command, env | running.env) if command else _serve(running)
    except (SandboxError, CommandError) as error:
        typer.echo(f"Error: {error}", err=True)
        status = 1
    except KeyboardInterrupt:
        status = 130
    raise typer.Exit(status)


def _serve(running: Sandbox) -> int:
    try:
        typer.echo("Ready. Paste this in another terminal, and stop with Ctrl-C:", err=True)
        typer.echo("export " + " ".join(f"{name}={shlex.quote(value)}" for name, value in running.env.items()))
        while True:
            time.sleep(1)
            running._running.servers.check()
    except KeyboardInterrupt:
        typer.echo(f"\nStopped. To leave the sandbox in that terminal: unset {' '.join(running.env)}", err=True)
        return 0


def _run(command: list[str], env: dict[str, str]) -> int:
    """Run the command to its end. The servers outlive it, so that an interrupted apply can finish cleanly."""
    try:
        process = subprocess.Popen(command, env=env)
    except OSError as error:
        raise SandboxError(f"Cannot run {command[0]!r}: {error.strerror}.") from None

    def forward(number: int, _frame: FrameType | None) -> None:
        # Ctrl-C reaches the command from the terminal, and Terraform takes a second one as an order to abort.
        if number != signal.SIGINT or not os.isatty(0):
            process.send_signal(number)

    for number in _STOP_SIGNALS:
        signal.signal(number, forward)
    status = process.wait()
    return 128 - status if status < 0 else status
