"""Translates between the fields of a manifest and the attributes of the provider's typed resources."""

from __future__ import annotations

import re
from functools import cache
from typing import Any

from ..terraform.documents import one

_WORD_START = re.compile(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")
_PATH_STEP = re.compile(r'\["(?:[^"\\]|\\.)*"\]|(\w+)(\[\d+\])?')
_CAPITALS = {"ip": "IP", "ips": "IPs", "pid": "PID", "ipc": "IPC"}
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
_PLURAL = {singular: plural for plural, singular in _SINGULAR.items()}
_OTHER_LISTS = frozenset({"args", "command", "env", "env_from", "host_aliases", "image_pull_secrets", "tls"})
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


def field_path(attribute_path: str) -> str:
    """A typed resource's attribute path, such as ``spec[0].container[1].image``, as a manifest spells it."""

    def respell(step: re.Match[str]) -> str:
        name, index = step[1], step[2] or ""
        if name is None:  # The key of a map.
            return step[0]
        if name in _PLURAL and (index or name not in ("path", "port")):
            return _PLURAL[name] + index
        first, *rest = name.split("_")
        camel = first + "".join(_CAPITALS.get(word, word.title()) for word in rest)
        return camel + index if name in _OTHER_LISTS else camel

    return _PATH_STEP.sub(respell, attribute_path)
