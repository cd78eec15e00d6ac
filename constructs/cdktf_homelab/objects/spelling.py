"""Renames a manifest's fields as the provider would, so that one check reads both forms.

Unlike ``conversion``, it keeps every field and value, whatever the provider can carry, and reads no table.
"""

from __future__ import annotations

import re
from functools import cache
from typing import Any

from ..terraform.documents import one

_WORD_START = re.compile(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")
# The lists that the provider names in the singular.
_SINGULAR = {
    "containers": "container",
    "initContainers": "init_container",
    "limits": "limit",
    "nodeSelectorTerms": "node_selector_term",
    "paths": "path",
    "ports": "port",
    "rules": "rule",
    "tolerations": "toleration",
    "topologySpreadConstraints": "topology_spread_constraint",
    "volumeClaimTemplates": "volume_claim_template",
    "volumeMounts": "volume_mount",
    "volumes": "volume",
}
# Maps whose keys are the user's, and stay as they are.
_FREE_MAPS = frozenset(
    {
        "annotations",
        "labels",
        "matchLabels",
        "nodeSelector",
        "parameters",
        "data",
        "binaryData",
        "stringData",
        "versions",
    }
    | {"requests", "limits", "hard", "capacity", "min", "max", "default", "defaultRequest"}
)


@cache
def snake_case(field_name: str) -> str:
    """A Kubernetes field's name in Terraform's case."""
    return _WORD_START.sub("_", field_name).lower()


def as_typed(value: Any, parent: str = "") -> Any:
    """Part of the manifest of a built-in kind, with the provider's names for its fields."""
    if isinstance(value, list):
        return [as_typed(item, parent) for item in value]
    if not isinstance(value, dict):
        return value
    typed = {}
    for key, item in value.items():
        name = "timezone" if key == "timeZone" else snake_case(key)
        if isinstance(item, list) and parent not in ("ingress", "egress"):  # A network policy's lists stay plural.
            name = _SINGULAR.get(key, name)
        plain_selector = key == "selector" and not one(item).keys() & {"matchLabels", "matchExpressions"}
        free = isinstance(item, dict) and (key in _FREE_MAPS or plain_selector)
        typed[name] = item if free else as_typed(item, key)
    return typed
