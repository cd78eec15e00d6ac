"""What is wrong with a clusters file, and where."""

from __future__ import annotations

import difflib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

Place = tuple[str | int, ...]
"""The keys and list positions that lead to a value."""


@dataclass(frozen=True)
class Problem:
    """One reason to refuse a description of clusters."""

    place: Place
    """The value at fault; empty for the whole file."""
    message: str
    fix: str
    line: int | None = None
    """The line of the file, counted from 1."""

    @property
    def path(self) -> str:
        """The place as people write it, such as `lab.pools.gpu.taints[0]`."""
        return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in self.place).removeprefix(".")

    @property
    def summary(self) -> str:
        """The place and what is wrong there."""
        return printable(f"{self.path}: {self.message}" if self.place else self.message)

    def __str__(self) -> str:
        return f"{self.summary}. {printable(self.fix)}"


class ClustersFileError(Exception):
    """A file was refused. `str()` gives every problem, one a line."""

    def __init__(self, file: object, problems: Iterable[Problem]) -> None:
        self.file = str(file)
        self.problems = sorted(dict.fromkeys(problems), key=lambda problem: problem.line or 0)
        super().__init__("\n".join(f"{self.where(problem)}: {problem}" for problem in self.problems))

    def where(self, problem: Problem) -> str:
        """The file and line of a problem, in the form that editors follow."""
        return f"{self.file}:{problem.line}" if problem.line else self.file


def printable(text: str) -> str:
    """Spell out control and invisible characters, so that a message shows them and stays on one line."""
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def shown(value: object) -> str:
    """Return a value as a message quotes it."""
    if value is None:
        return "an empty value"
    if isinstance(value, dict):
        return "a mapping"
    if isinstance(value, list | tuple):
        return "a list"
    text = str(value)
    return f"'{text}'" if len(text) <= 70 else f"'{text[:67]}...'"


def closest(word: str, choices: Sequence[str]) -> str | None:
    """Return the choice that `word` most likely misspells."""
    matches = difflib.get_close_matches(word.lower().replace("-", "_")[:64], choices, n=1, cutoff=0.6)
    return matches[0] if matches else None


class ClusterError(Exception):
    """A command cannot go on. `str()` says why, and what to do."""
