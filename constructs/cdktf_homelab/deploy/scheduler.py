"""Runs some work on many stacks in parallel, and in order if it must. It does not know what the work is."""

import contextlib
import graphlib
import os
import signal
from collections.abc import Callable, Iterable
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from typing import Protocol, TypeVar

from ..errors import CommandError
from .engine import Engine, missing_variables
from .project import Stacks, SynthesizedStack

T = TypeVar("T")
Gate = Callable[[dict[str, T]], T | None]
"""Takes the results of the stacks that one comes after. If it returns a result, the work is not done."""


class Display(Protocol):
    """Shows progress, from several threads. ``name`` is a stack's, and ``style`` is a colour or ``dim``."""

    def doing(self, name: str, text: str, *, log: bool = True) -> None: ...
    def say(self, name: str, text: str, details: Iterable[str] = (), *, style: str = "") -> None: ...
    def done(self, name: str) -> None: ...


def workers(parallel: int | None) -> int:
    """How many stacks run at a time. Each takes a few hundred megabytes, and spends much of its time waiting."""
    if parallel is not None and parallel < 1:
        raise CommandError(f"--parallel is {parallel}. Give 1 or more.")
    return parallel or min(8, max(4, os.cpu_count() or 1))


class Scheduler:
    """Works on ``limit`` stacks at a time. Meanwhile Ctrl-C and its kin stop the engine's work, and do not raise."""

    def __init__(self, engine: Engine, display: Display, limit: int) -> None:
        self._engine, self._display, self._limit = engine, display, limit
        self._told_of_stop = False

    def run(self, work: Callable[[SynthesizedStack], T], stacks: Stacks, gate: Gate[T] | None = None) -> dict[str, T]:
        """Return each stack's result. Only with a ``gate`` does a stack wait for those that it comes after."""
        after = {name: stack.after.keys() & stacks.keys() if gate else set() for name, stack in stacks.items()}
        order = graphlib.TopologicalSorter(after)
        order.prepare()
        results: dict[str, T] = {}
        running: dict[Future[T], str] = {}

        def finish(name: str, result: T) -> None:
            results[name] = result
            self._display.done(name)
            order.done(name)

        with contextlib.ExitStack() as restore, ThreadPoolExecutor(self._limit) as pool:
            for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
                if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # Respect nohup.
                    restore.callback(signal.signal, number, signal.signal(number, self._count_signal))
            self._warn_of_missing_variables(stacks)
            while order.is_active():
                ready = sorted(order.get_ready())
                for name in ready:
                    if gate and (held := gate({other: results[other] for other in after[name]})):
                        finish(name, held)
                    else:
                        running[pool.submit(work, stacks[name])] = name
                if not ready:
                    for future in wait(running, timeout=0.2, return_when=FIRST_COMPLETED).done:
                        finish(running.pop(future), future.result())
                    self._tell_of_stop()
        return results

    def _count_signal(self, number: int, _frame: object) -> None:
        # Only a second Ctrl-C aborts. A closing terminal or a CI runner sends several signals without meaning that.
        if number == signal.SIGINT or not self._engine.interrupts:
            self._engine.interrupts += 1

    def _tell_of_stop(self) -> None:
        if self._engine.interrupts and not self._told_of_stop:
            self._told_of_stop = True
            text = "Stopping. Running steps end and save their state; another Ctrl-C aborts them and may lose it."
            self._display.say("", text, style="yellow")

    def _warn_of_missing_variables(self, stacks: Stacks) -> None:
        """Name them all at the start, since the stack that needs one may be many minutes away."""
        users: dict[str, list[str]] = {}
        for name, stack in stacks.items():
            for variable in missing_variables(stack):
                users.setdefault(variable, []).append(name)
        if users:
            lines = [f"  {variable}, for {', '.join(names)}" for variable, names in sorted(users.items())]
            self._display.say("", "These variables are not set, so their stacks will fail:", lines, style="yellow")
