"""What the commands share in printing: errors, and the progress of several stacks."""

import contextlib
import threading
import time
from collections.abc import Iterable, Iterator
from typing import Self

import typer
from rich.console import Console, RenderableType
from rich.live import Live
from rich.spinner import Spinner
from rich.table import Table
from rich.text import Text

from ..clusters.problems import ClusterError, ClustersFileError
from ..errors import CommandError
from ..lock.file import LockError

INTERRUPTED = 130
"""The exit status after Ctrl-C."""


@contextlib.contextmanager
def reporting_errors() -> Iterator[None]:
    """Turn a refusal or Ctrl-C into a message and an exit status."""
    try:
        yield
    except (CommandError, ClusterError, LockError) as error:
        typer.echo(f"Error: {error}", err=True)
        raise typer.Exit(1) from None
    except ClustersFileError as refusal:  # Each line starts with its place, for editors.
        typer.echo(str(refusal), err=True)
        raise typer.Exit(1) from None
    except KeyboardInterrupt:
        typer.echo("Interrupted.", err=True)
        raise typer.Exit(INTERRUPTED) from None


def to_stderr(text: str) -> None:
    typer.echo(text, err=True, nl=False)


class Board:
    """Shows what each running stack is doing: in place on a terminal, and line by line elsewhere."""

    def __init__(self, console: Console, total: int) -> None:
        self.console, self._total, self._done = console, total, 0
        self._running: dict[str, tuple[float, str]] = {}
        self._spinner = Spinner("dots")
        self._lock = threading.RLock()
        self._live: Live | None = None

    def __enter__(self) -> Self:
        if self.console.is_interactive:
            # A new one each time: one that is started again erases as many lines as it last drew.
            self._live = Live(console=self.console, get_renderable=self._render, transient=True)
            self._live.start()
        return self

    def __exit__(self, *_: object) -> None:
        if self._live:
            self._live.stop()

    def _render(self) -> RenderableType:
        grid = Table.grid("", "", "", "", padding=(0, 1))
        for name, (start, text) in dict(self._running).items():
            doing = Text(text, "dim", no_wrap=True, overflow="ellipsis")
            grid.add_row(self._spinner, Text(name, "bold"), f"{time.monotonic() - start:.0f}s", doing)
        grid.add_row("", f"{self._done} of {self._total} done")
        return grid

    def doing(self, name: str, text: str, *, log: bool = True) -> None:
        """Say what a stack is at. Without ``log``, it shows only on a terminal."""
        self._running[name] = self._running.get(name, (time.monotonic(),))[0], text
        if log and not self._live:
            self.say(name, text)

    def done(self, name: str) -> None:
        self._running.pop(name, None)
        self._done += 1

    def say(self, name: str, text: str, details: Iterable[str] = (), *, style: str = "") -> None:
        """Print something that stays."""
        message = Text.assemble(
            (f"{name}: " if name else "", "bold"), (text, style), *(f"\n{line}" for line in details)
        )
        with self._lock, contextlib.suppress(OSError):  # A closed terminal must not stop an apply half way.
            self.console.print(message, soft_wrap=True)

    @contextlib.contextmanager
    def paused(self) -> Iterator[None]:
        """Keep the terminal for the caller."""
        with self._lock:
            self.__exit__()
            try:
                yield
            finally:
                self.__enter__()
