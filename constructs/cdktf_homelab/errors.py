"""What can be wrong, and the errors that report it."""

from __future__ import annotations

import difflib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

STAND_IN = "argument-at-fault"
"""Takes the place of a required argument that has been reported, so that the program can go on."""


class Fault(NamedTuple):
    """What is wrong with a value, and what to do about it."""

    message: str
    fix: str


@dataclass(frozen=True)
class Problem:
    """One thing that is wrong with a program."""

    stack: str
    """The stack's name. Empty when the problem belongs to no single stack."""
    construct: str
    """The path of the construct at fault."""
    message: str
    fix: str
    warning: bool = False
    """A warning is printed but does not stop synth."""

    def __str__(self) -> str:
        place = ", ".join(part for part in (self.stack and f"stack {self.stack}", self.construct) if part)
        return f"{place or 'app'}: {self.message}\n    Fix: {self.fix}"


class SynthError(SystemExit):
    """Raised by ``app.synth()`` with every problem found.

    It is a ``SystemExit``, so a program that does not catch it prints the problems with no traceback and exits 1.
    """

    problems: tuple[Problem, ...]
    """The problems, each with ``stack``, ``construct``, ``message`` and ``fix``."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        errors = [problem for problem in problems if not problem.warning]
        self.problems = tuple(dict.fromkeys(problem for problem in errors if STAND_IN not in problem.message))
        count = "1 problem" if len(self.problems) == 1 else f"{len(self.problems)} problems"
        head = f"Synth found {count}. Nothing was written."
        super().__init__("\n\n".join([head, *(f"  - {problem}" for problem in self.problems)]))


def did_you_mean(word: str, choices: Sequence[str]) -> str:
    """A fix for a word that is not among ``choices``: the nearest one, or the list."""
    by_lower = {choice.lower(): choice for choice in choices}
    if near := difflib.get_close_matches(word.lower(), by_lower, n=1):
        return f"Did you mean {by_lower[near[0]]!r}?"
    return f"Use one of: {', '.join(choices)}."


class CommandError(Exception):
    """Something that stops a command, or one stack of it. Its text is the whole message."""
