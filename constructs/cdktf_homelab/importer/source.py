"""Python expressions as data. Text from a cluster reaches the source only through ``repr``."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any


class Call:
    """A call of one of the library's names. Options that are None or empty are left out."""

    def __init__(self, function: str, /, *arguments: Any, **options: Any) -> None:
        self.function, self.arguments = function, list(arguments)
        self.options = {name: value for name, value in options.items() if value not in (None, [], {})}

    def __repr__(self) -> str:
        options = (f"{name}={value!r}" for name, value in self.options.items())
        return f"{self.function}({', '.join([*map(repr, self.arguments), *options])})"


@dataclass(frozen=True)
class Name:
    """A variable."""

    text: str

    def __repr__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Key:
    """One key of a ConfigMap or Secret."""

    source: Name | Call
    key: str

    def __repr__(self) -> str:
        return f"{self.source!r}[{self.key!r}]"


@dataclass(frozen=True)
class SideFile:
    """A file beside the module, by its path below the module's own folder of files."""

    path: str
    content: bytes

    def __repr__(self) -> str:
        return f"FILES / {self.path!r}"


class Octal(int):
    """A file's mode."""

    def __repr__(self) -> str:
        return oct(self)


NONE = Name("None")
"""For an option whose default is not None."""


def parts_of(expression: Any) -> Iterator[Any]:
    """An expression, and all that is inside it."""
    waiting = [expression]
    while waiting:
        part = waiting.pop()
        yield part
        if isinstance(part, Call):
            waiting += [*part.arguments, *part.options.values()]
        elif isinstance(part, Key):
            waiting.append(part.source)
        elif isinstance(part, dict):
            waiting += part.values()
        elif isinstance(part, list):
            waiting += part


def unless(value: Any, default: Any) -> Any:
    """``value``, or None, which leaves the option out, if it is the default."""
    return None if value == default else value
