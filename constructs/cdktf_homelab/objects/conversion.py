"""Converts between a manifest and the body of the provider's typed resource.

Strings pass through as they are, so both sides hold plain text or both hold templates. Only a divisor is
defaulted.
"""

from __future__ import annotations

import re
from typing import Any, NamedTuple

from ..syntax.quantities import canonical
from ..terraform.documents import Json, many, one, steps
from .fields import Field, Shape, shape_of, typed_resource
from .kinds import KINDS, kind_of_type

_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]*)")
_OCTAL = re.compile(r"[0-7]+")
# Kubernetes takes these, when empty, for absent. The provider reads them back as absent, and so would plan for ever.
_ABSENT_IF_EMPTY = ("Affinity", "PodSecurityContext")


class Typed(NamedTuple):
    """A manifest as a typed resource."""

    type: str
    body: Json
    uncarried: list[str]
    """The paths of the fields that the body lacks, such as ``spec.template.spec.initContainers[0].restartPolicy``."""
    missing: list[str]
    """The paths of the fields that the provider insists on, and the manifest lacks."""


def to_typed(manifest: Json) -> Typed | None:
    """The typed resource for a manifest that the API server would accept. None if its kind has none."""
    api_version, kind = manifest.get("apiVersion", ""), manifest.get("kind", "")
    shape, type_ = shape_of(api_version, kind), typed_resource(api_version, kind)
    if shape is None or type_ is None:
        return None
    typed = Typed(type_, {}, [], [])
    typed.body.update(_block(manifest, shape, "", typed))
    return typed


def _block(value: Json, shape: Shape, path: str, typed: Typed) -> Json:
    block: Json = {}
    for name, item in value.items():
        field = shape.fields.get(name)
        if item is None or item == [] or _says_nothing(name, item, shape):
            continue
        if field is None or not field.attribute or 0 < field.most < len(item):
            typed.uncarried.append(path + name)
            continue
        if item == {} and field.type.partition("#")[0] in _ABSENT_IF_EMPTY:
            continue
        holder = block.setdefault(field.inside, {}) if field.inside else block
        holder[field.attribute] = _attribute(item, field, path + name, typed)
    if "divisor" in shape.fields:  # Kubernetes stores an absent one as 0, where the provider would send 1.
        block.setdefault("divisor", "0")
    for field in shape.required:
        if field.attribute in block:
            continue
        if field.shape and field.holds == "one":
            block[field.attribute] = _attribute({}, field, path + field.name, typed)
        else:
            typed.missing.append(path + field.name)
    return block


def _says_nothing(name: str, item: Any, shape: Shape) -> bool:
    """Whether a field only restates the type of a whole object, or is the server's report on it."""
    if name in ("apiVersion", "kind", "status"):
        return "metadata" in shape.fields
    return item == {} and name in shape.fields and not shape.fields[name].attribute


def _attribute(value: Any, field: Field, path: str, typed: Typed) -> Any:
    shape = field.shape
    if shape and field.holds == "list":
        return [_block(item, shape, f"{path}[{index}].", typed) for index, item in enumerate(value)]
    if shape:
        block = _block(value, shape, f"{path}.", typed)
        return [block] if field.listed else block
    if field.holds == "map" and field.type == "quantity":
        return {key: canonical(amount) for key, amount in value.items()}
    if field.type == "quantity":
        return canonical(value)
    if field.written == "octal" and isinstance(value, int):
        return f"{value:04o}"
    return str(value) if field.written or field.type == "int-or-string" else value


def to_manifest(type_: str, body: Json) -> Json | None:
    """The manifest that a typed resource stands for. None if the table does not have its type.

    What is no field of the object, such as ``wait_for_rollout`` or ``lifecycle``, is left out. A Secret's ``data``
    becomes ``stringData``, and its ``binary_data`` becomes ``data``.
    """
    kind = kind_of_type(type_)
    shape = shape_of(kind.api_version, kind.name) if kind else None
    if kind is None or shape is None or typed_resource(kind.api_version, kind.name) != type_:
        return None
    return {"apiVersion": kind.api_version, "kind": kind.name, **_object(body, shape)}


def _object(block: Json, shape: Shape) -> Json:
    found: Json = {}
    for attribute, item in block.items():
        if item is None:
            continue
        if field := shape.by_attribute.get(attribute):
            found[field.name] = _field(item, field)
        elif any(field.inside == attribute for field in shape.fields.values()):
            found |= _object(one(item), shape)
    return found


def _field(value: Any, field: Field) -> Any:
    shape = field.shape
    if shape and field.holds == "list":
        return [_object(item, shape) for item in many(value)]
    if shape:
        return _object(one(value), shape)
    if not isinstance(value, str):
        return list(value) if isinstance(value, tuple) else value
    if field.written == "octal":
        return int(value, 8) if _OCTAL.fullmatch(value) else value
    is_number = field.written or field.type == "int-or-string"
    return int(value) if is_number and _NUMBER.fullmatch(value) else value


def field_path(kind: str, attribute_path: str) -> str:
    """A typed resource's attribute path, such as ``spec[0].port[1].name``, as a manifest of the kind spells it."""
    shape = shape_of(KINDS[kind].api_version, kind) if kind in KINDS else None
    path, field = "", None
    for step in steps(attribute_path) or ():
        if isinstance(step, int):
            if field and field.holds == "list":
                path += f"[{step}]"
        elif field and field.holds == "map":
            path += f'["{step}"]'
        elif shape and any(inner.inside == step for inner in shape.fields.values()):
            field = None
        else:
            field = (shape.by_attribute.get(step) or shape.fields.get(_camel_case(step))) if shape else None
            shape = field.shape if field else None
            path += f".{field.name if field else _camel_case(step)}"
    return path.removeprefix(".")


def _camel_case(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join(word.title() for word in rest)
