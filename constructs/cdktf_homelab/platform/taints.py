"""Reads node taints as ``kubectl taint`` writes them."""

from __future__ import annotations

from ..core.documents import Json
from ..core.names import label_key_fault, label_value_fault
from ..core.problems import did_you_mean

_EFFECTS = ("NoSchedule", "PreferNoSchedule", "NoExecute")
_FORM = "Write one taint as 'key:Effect' or 'key=value:Effect'."


def taint_fault(taint: str) -> tuple[str, str] | None:
    """What is wrong with a taint and the fix, or None."""
    pair, colon, effect = taint.partition(":")
    key, _, value = pair.partition("=")
    if not colon or ":" in effect:
        return "it has more than one ':'" if colon else "it has no effect", _FORM
    if effect not in _EFFECTS:
        return f"the effect {effect!r} is unknown", did_you_mean(effect, _EFFECTS)
    if fault := label_key_fault(key):
        return f"the key {fault[0]}", _FORM
    if fault := label_value_fault(value):
        return f"the value {fault[0]}", _FORM
    return None


def toleration_of(taint: str) -> Json:
    """The toleration of a taint. One without a value tolerates any, as in Longhorn's own setting."""
    pair, _, effect = taint.partition(":")
    key, equals, value = pair.partition("=")
    return {
        "key": key,
        "effect": effect,
        **({"operator": "Equal", "value": value} if equals else {"operator": "Exists"}),
    }
