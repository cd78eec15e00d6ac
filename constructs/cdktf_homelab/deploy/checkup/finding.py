"""What a check of `homelab doctor` says."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

_MOST_NAMES = 4


class Level(StrEnum):
    """How much a finding matters. Only a problem fails the command."""

    OK = "ok"
    NOTE = "note"
    PROBLEM = "PROBLEM"


class Finding(NamedTuple):
    """One line of the report."""

    level: Level
    text: str
    fix: str = ""
    """What to type or do, unless ``text`` already says."""


def some(names: Sequence[str]) -> str:
    """A list that stays short, so that the report fits one screen."""
    more = len(names) - _MOST_NAMES
    return ", ".join(names[:_MOST_NAMES]) + (f" and {more} more" if more > 0 else "")
