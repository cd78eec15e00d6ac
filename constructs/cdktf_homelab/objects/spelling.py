"""Respells a manifest's fields as the provider's typed resources spell them, so that one reader serves both."""

from __future__ import annotations

import re
from functools import cache
from typing import Any

_WORD_START = re.compile(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")
_RENAMED = {
    "containers": "container",
    "initContainers": "init_container",
    "volumes": "volume",
    "volumeClaimTemplates": "volume_claim_template",
}
_FREE_MAPS = frozenset({"annotations", "labels", "parameters", "data", "versions"})


@cache
def snake_case(field_name: str) -> str:
    """A Kubernetes field's name in Terraform's case."""
    return _WORD_START.sub("_", field_name).lower()


def as_typed(value: Any) -> Any:
    """Part of the manifest of a built-in kind, with the provider's names for its fields."""
    if isinstance(value, list):
        return [as_typed(item) for item in value]
    if not isinstance(value, dict):
        return value
    return {
        _RENAMED.get(key) or snake_case(key): item if key in _FREE_MAPS else as_typed(item)
        for key, item in value.items()
    }
