"""Follows references inside a Terraform document, as far as they can be known at synth."""

from __future__ import annotations

import re
from typing import Any

from .documents import Json, at, one

_REFERENCE = re.compile(r"\$\{(?:local\.([\w-]+)|([a-z]\w*)\.([\w-]+)\.([\w.\[\]]+))\}")
_MAX_HOPS = 10


def resolved(document: Json, value: Any) -> str:
    """``value`` as text, following references to what the document spells out, such as a namespace's name."""
    for _ in range(_MAX_HOPS):
        match = _REFERENCE.fullmatch(value) if isinstance(value, str) and value.startswith("${") else None
        if match is None:
            break
        local, type_, name, path = match.groups()
        if local:
            target = one(document.get("locals")).get(local)
        else:
            if path == "id" and type_.startswith(("kubernetes_namespace", "kubernetes_storage_class")):
                path = "metadata.name"
            elif type_ == "kubernetes_manifest":
                path = re.sub(r"^object\.", "manifest.", path)
            target = at(document.get("resource", {}).get(type_, {}).get(name), re.sub(r"\.(\d+)", r"[\1]", path))
        if not isinstance(target, str | int | float):
            break
        value = target
    return "" if value is None or value == "${null}" else str(value)
