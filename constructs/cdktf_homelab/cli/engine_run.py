"""What `up` and `drift` share while several stacks run: the display, the signals and the common options."""

from __future__ import annotations

import contextlib
import os
import signal
import threading
import time
from collections.abc import Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from typing import Annotated, Self, TypeVar

import typer
from rich.console import Console, RenderableType
from rich.live import Live
from rich.spinner import Spinner
from rich.table import Table
from rich.text import Text

from ..errors import CommandError
from .engine import Engine, missing_variables
from .project import SynthesizedStack

T = TypeVar("T")

StackPatterns = Annotated[
    list[str] | None, typer.Argument(metavar="[STACK...]", help="Names or patterns such as 'wiki-*'. Default: all.")
]
Parallel = Annotated[
    int | None, typer.Option("--parallel", metavar="N", help="Stacks at a time. Default: 4 to 8, by processor count.")
]


def workers(parallel: int | None) -> int:
    """How many stacks run at a time. Each takes a few hundred megabytes, and spends much of its time waiting."""
    if parallel is not None and parallel < 1:
        raise CommandError(f"--parallel is {parallel}. Give 1 or more.")
    return parallel or min(8, max(4, os.cpu_count() or 1))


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
        """Count a stack as finished."""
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

    def warn_of_missing_variables(self, stacks: Iterable[SynthesizedStack]) -> None:
        """Name them all at the start, since the stack that needs one may be many minutes away."""
        users: dict[str, list[str]] = {}
        for stack in stacks:
            for variable in missing_variables(stack):
                users.setdefault(variable, []).append(stack.name)
        if users:
            lines = [f"  {variable}, for {', '.join(names)}" for variable, names in sorted(users.items())]
            self.say("", "These variables are not set, so their stacks will fail:", lines, style="yellow")


class Interrupts:
    """While entered, Ctrl-C and its kin stop the engine's work and no longer raise."""

    def __init__(self, engine: Engine, board: Board) -> None:
        self._engine, self._board, self._told = engine, board, False
        self._restore = contextlib.ExitStack()

    def __enter__(self) -> Self:
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # Respect nohup.
                self._restore.callback(signal.signal, number, signal.signal(number, self._count))
        return self

    def __exit__(self, *_: object) -> None:
        self._restore.close()

    def _count(self, number: int, _frame: object) -> None:
        # Only a second Ctrl-C aborts. A closing terminal or a CI runner sends several signals without meaning that.
        if number == signal.SIGINT or not self._engine.interrupts:
            self._engine.interrupts += 1

    def next_done(self, futures: Iterable[Future[T]]) -> set[Future[T]]:
        """Wait until some of ``futures`` have finished, and return those."""
        while True:
            done = wait(futures, timeout=0.2, return_when=FIRST_COMPLETED).done
            if self._engine.interrupts and not self._told:
                self._told = True
                text = "Stopping. Running steps end and save their state; another Ctrl-C aborts them and may lose it."
                self._board.say("", text, style="yellow")
            if done:
                return done
