"""Node taints, as ``kubectl taint`` writes them."""

from __future__ import annotations

from typing import NamedTuple

from ..errors import Fault, did_you_mean
from .names import label_key_fault, label_value_fault

EFFECTS = ("NoSchedule", "PreferNoSchedule", "NoExecute")
_FORM = "Write one taint as 'key:Effect' or 'key=value:Effect'."


class Taint(NamedTuple):
    """The parts of ``key=value:Effect``."""

    key: str
    value: str | None
    """None if there is no ``=``."""
    effect: str

    @classmethod
    def parse(cls, text: str) -> Taint:
        """Split any text. ``taint_fault`` says whether it is a taint."""
        pair, _, effect = text.partition(":")
        key, equals, value = pair.partition("=")
        return cls(key, value if equals else None, effect)

    @property
    def toleration(self) -> dict[str, str]:
        """Its toleration. One without a value tolerates any, as in Longhorn's own setting."""
        match = {"operator": "Exists"} if self.value is None else {"operator": "Equal", "value": self.value}
        return {"key": self.key, "effect": self.effect, **match}

    def covers(self, other: Taint) -> bool:
        """Whether its toleration lets a pod onto a node with ``other``."""
        return (self.key, self.effect) == (other.key, other.effect) and self.value in (None, other.value or "")

    def __str__(self) -> str:
        return f"{self.key}={self.value}:{self.effect}" if self.value else f"{self.key}:{self.effect}"


def taint_fault(text: str) -> Fault | None:
    """What is wrong with a taint and the fix, or None."""
    key, value, effect = Taint.parse(text)
    if text.count(":") != 1:
        return Fault("it has more than one ':'" if ":" in text else "it has no effect", _FORM)
    if effect not in EFFECTS:
        return Fault(f"the effect {effect!r} is unknown", did_you_mean(effect, EFFECTS))
    if fault := label_key_fault(key):
        return Fault(f"the key {fault.message}", _FORM)
    if fault := label_value_fault(value or ""):
        return Fault(f"the value {fault.message}", _FORM)
    return None
