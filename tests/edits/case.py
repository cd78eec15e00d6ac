"""One argument of one construct, with the values that the oracle walks it through."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

ABSENT = "<absent>"
"""Stands for a call without the argument. One that `BASES` requires then has its value from there."""
WORKLOADS = "Deployment StatefulSet DaemonSet Job CronJob"


@dataclass(frozen=True, eq=False)
class Case:
    constructs: str
    """Class names, with spaces between them."""
    argument: str
    first: Any
    """A value, or `lambda given: value` if it needs an object from `program.given`.

    In a string, NAME stands for the name of the object under edit.

    For a list or a dict, give one value with two entries and no `second`: the oracle rearranges it.
    """
    second: Any = ABSENT
    needs: Mapping[str, Any] = field(default_factory=dict)
    """Other arguments, without which this one is not valid."""
    together: bool = False
    """Edit it in one object with the construct's other such cases. It saves time, if none of them replaces it."""
    empty: bool = True
    """False if the empty value is refused only by the plan, or only beside other arguments."""
    refused: str = ""
    """Words with which synth or the plan may refuse an edit."""
    unlike: tuple[str, ...] = ()
    """Fields that may differ from a fresh deploy, because they have no effect."""

    def walk(self, given):
        """Nine values, from absent back to absent. Each step to the next is an edit."""
        first, second = (value(given) if callable(value) else value for value in (self.first, self.second))
        if second is not ABSENT or not isinstance(first, list | dict) or len(first) < 2:
            empty = _emptied(first) if self.empty else second
            return [ABSENT, first, second, second, second, empty, first, second, ABSENT]
        x, y, *rest = first.items() if isinstance(first, dict) else first
        # Add, insert at the front, reorder, remove from the front, empty, fill, change, remove.
        entries = [y], [x, y, *rest], [y, x, *rest], [x], [], [y], [x]
        return [ABSENT, *map(type(first), entries), ABSENT]


EMPTY = 5
"""The place of the empty value in a walk. Synth may refuse that one."""


def _emptied(value):
    return type(value)() if type(value) in (str, int, bool, list, dict) else ABSENT
