"""Follows references inside a Terraform document, as far as they can be known at synth."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable
from typing import Any

from .documents import Json, at, dig, one
from .templates import is_known

_REFERENCE = re.compile(r"\$\{(?:local\.([\w-]+)|([a-z]\w*)\.([\w-]+)\.([\w.\[\]]+))\}")
_ADDRESS = re.compile(r"\b[a-z][a-z0-9]*_\w+\.[A-Za-z_][\w-]*")
_MAX_HOPS = 10


def mentioned_addresses(body: Json) -> set[str]:
    """All in a resource's body that looks like the address of a resource. Keep those that the document has."""
    return set(_ADDRESS.findall(json.dumps(body, default=str)))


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


def with_references_followed(document: Json, value: Any) -> Any:
    """A copy of a JSON-like value, in which each reference that can be followed is replaced by its text."""
    if isinstance(value, dict):
        return {key: with_references_followed(document, item) for key, item in value.items()}
    if isinstance(value, list):
        return [with_references_followed(document, item) for item in value]
    return resolved(document, value) or value if isinstance(value, str) else value


def with_outputs_inlined(document: Json, others: Iterable[Json]) -> Json:
    """A copy of a document, with the text of each value that it reads from the state of one of ``others``."""
    states = dig(document, "data", "terraform_remote_state")
    text = json.dumps(document)
    for other in others:
        backend = dig(other, "terraform", "backend")
        for name in (name for name, state in states.items() if backend == {state.get("backend"): state.get("config")}):
            for output, body in one(other.get("output")).items():
                if is_known(value := resolved(other, body.get("value"))):
                    text = text.replace(
                        f"${{data.terraform_remote_state.{name}.outputs.{output}}}", json.dumps(value)[1:-1]
                    )
    return dict(json.loads(text))
