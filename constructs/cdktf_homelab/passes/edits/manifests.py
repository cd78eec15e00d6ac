"""Spells a manifest as the API server stores it. The provider fails on any value that reads back in another form."""

from __future__ import annotations

import base64
from typing import Any

from ...objects.object import KubeObject
from ...syntax.quantities import canonical
from ...terraform.documents import Json, dig, extend, one
from ...terraform.expressions import as_expression
from ...terraform.templates import is_known, unescape
from .defaults import state_defaults
from .services import OUTSIDE

_AMOUNTS = frozenset(
    {"requests", "limits", "hard", "capacity", "min", "max", "default", "defaultRequest", "maxLimitRequestRatio"}
    | {"overhead", "podFixed"}
)
"""Maps from a resource to a quantity."""
_QUANTITIES = frozenset({"sizeLimit", "divisor", "averageValue"})
_TEXT_MAPS = frozenset(
    {"annotations", "labels", "matchLabels", "nodeSelector", "parameters", "data", "binaryData", "volumeAttributes"}
)
"""Maps whose keys are the user's. The server keeps an empty value in one."""
_ZERO_IS_KEPT = frozenset(
    {"replicas", "suspend", "privileged", "allowPrivilegeEscalation", "readOnlyRootFilesystem", "runAsNonRoot"}
    | {"runAsUser", "runAsGroup", "fsGroup", "automountServiceAccountToken", "enableServiceLinks", "backoffLimit"}
)
"""Fields whose zero or false the server is known to store, and in which drift matters."""
# What the server adds to, or assigns by position. Such a field is sent whole when the program changes it.
_FILLED_IN = {
    "Job": ["spec.template.metadata.labels"],
    "Pod": ["spec.tolerations", "spec.volumes", "spec.containers", "spec.initContainers"],
}


def write_as_stored(thing: KubeObject) -> None:
    """Respell what has another spelling, and let the server decide on each value that it may drop."""
    body = thing.resource.body
    manifest = one(body.get("manifest"))
    state_defaults(thing, manifest)
    if thing.group or thing.kind == "CustomResourceDefinition":  # These are stored as they are sent.
        return
    if thing.kind == "Secret":
        _encode_string_data(manifest)
    computed = list(_FILLED_IN.get(thing.kind, ()))
    if thing.kind == "Service" and dig(manifest, "spec").get("type") in OUTSIDE:
        computed.append("spec.ports")
    # Elsewhere a selector is a block, and an empty one means "all".
    plain_selector = thing.kind in ("Service", "ReplicationController")
    _respell(manifest, "", _TEXT_MAPS | {"selector"} if plain_selector else _TEXT_MAPS, computed)
    extend(body, "computed_fields", computed)


def _encode_string_data(secret: Json) -> None:
    if not isinstance(secret.get("stringData"), dict) or not isinstance(secret.get("data", {}), dict):
        return
    for key, value in secret.pop("stringData").items():
        text = value if isinstance(value, str) else as_expression(value)
        if is_known(text):
            encoded = base64.b64encode(unescape(text).encode(errors="surrogateescape")).decode()
        else:
            encoded = f"${{base64encode({as_expression(text)})}}"
        secret.setdefault("data", {})[key] = encoded


def _respell(fields: Json, start: str, text_maps: frozenset[str], computed: list[str]) -> None:
    for name, value in list(fields.items()):
        path = f"{start}.{name}" if start else name
        is_map = isinstance(value, dict) and (name in _AMOUNTS or name in text_maps)
        if value == [] or (is_map and not value):
            del fields[name]
        elif is_map and name in _AMOUNTS:
            for resource, amount in value.items():
                value[resource] = _quantity(amount, f'{path}["{resource}"]', computed)
        elif name in _QUANTITIES or path.endswith(".target.value"):
            fields[name] = _quantity(value, path, computed)
        elif isinstance(value, dict) and not is_map:
            _respell(value, path, text_maps, computed)
        elif isinstance(value, list):
            for index, item in enumerate(value):
                if isinstance(item, dict):
                    _respell(item, f"{path}[{index}]", text_maps, computed)
        elif value in ("", 0) and name not in _ZERO_IS_KEPT:  # False equals 0.
            computed.append(path)


def _quantity(amount: Any, path: str, computed: list[str]) -> Any:
    if is_known(amount):
        return canonical(amount)
    computed.append(path)
    return amount
