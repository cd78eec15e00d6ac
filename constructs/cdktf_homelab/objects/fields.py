"""Every field of Kubernetes' own kinds: its type, how a patch merges it, and the provider's attribute for it.

``make fields`` generates the table from the API server and the provider. It is read on first use.
"""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from ..terraform.documents import Json
from .kinds import KINDS

TABLE = Path(__file__).with_name("fields.json")


class Field(NamedTuple):
    """One field of an object."""

    name: str
    type: str
    """``string``, ``integer``, ``boolean``, ``quantity``, ``int-or-string``, ``any``, or the name of a shape."""
    holds: Literal["one", "list", "map"] = "one"
    merged: bool = False
    """Whether a patch merges its list, and does not replace it."""
    merge_key: str = ""
    """The field that tells the objects of such a list apart."""
    replaced: bool = False
    """Whether a patch replaces its object, and does not merge it."""
    attribute: str = ""
    """The provider's name for it. Empty if the provider cannot carry it."""
    inside: str = ""
    """A block that the provider puts around the attribute."""
    required: bool = False
    """Whether the provider insists on it."""
    computed: bool = False
    """Whether the provider keeps the live value when the attribute is left out."""
    most: int = 0
    """The most items that the provider takes. 0 for any number."""
    listed: bool = False
    """Whether the provider takes its one object as a list."""
    written: Literal["", "decimal", "octal"] = ""
    """How a number is written, where the provider takes it as a string."""

    @property
    def shape(self) -> Shape | None:
        """The fields of the objects that it holds. None if it holds plain values."""
        return _shape(self.type) if self.type[0].isupper() else None


class Shape(NamedTuple):
    """The fields of one type of object, such as a container."""

    fields: dict[str, Field]
    by_attribute: dict[str, Field]
    required: list[Field]


@cache
def _table() -> Json:
    return dict(json.loads(TABLE.read_bytes()))


@cache
def _shape(name: str) -> Shape:
    fields = [Field(field, **entry) for field, entry in _table()["shapes"][name].items()]
    return Shape(
        {field.name: field for field in fields},
        {field.attribute: field for field in fields if field.attribute},
        [field for field in fields if field.required],
    )


def shape_of(api_version: str, kind: str) -> Shape | None:
    """The fields of a kind, without ``status``. None for a custom resource, or another version than the table's."""
    if kind not in KINDS or KINDS[kind].api_version != api_version:
        return None
    return _shape(_table()["kinds"][kind]["shape"])


def typed_resource(api_version: str, kind: str) -> str | None:
    """The Terraform type that manages a kind. None if only ``kubernetes_manifest`` does."""
    if shape_of(api_version, kind) is None:
        return None
    return str(_table()["kinds"][kind]["type"]) or None
