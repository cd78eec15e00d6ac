"""Refuses the marks that the library's objects and secrets leave in raw blocks and in ordinary stacks."""

from __future__ import annotations

import json
from collections.abc import Iterator

from ...errors import Fault
from ...model.document import Documents, Rendered
from ...model.program import Program
from ...model.secrets import secrets_in
from ...terraform.documents import Json, strings
from ...terraform.templates import OBJECT_MARK

_OBJECT_FIX = "Use its .name, the .host of a Service or an Ingress, or an attribute of its .resource."
_SECRET_FIX = (
    "Put it in a Secret and refer to that. A TerraformOutput takes it with sensitive=True. "
    "Elsewhere, use a TerraformVariable, or the password's .resource.get_string_attribute('result')."
)
_ORDINARY_FIX = "Use a TerraformVariable, or the password's .resource.get_string_attribute('result')."


def check_marks(program: Program, documents: Documents, rendered: dict[str, Rendered]) -> None:
    """Report each mark that the checks of objects and of secrets, which read only resources, do not see."""
    for document in documents.values():
        for place, text in _marked(document.json):
            seen = [f"resource.{thing.resource.address}." for thing in document.objects if document.model.site]
            if not place.startswith(tuple(seen)):
                for fault in _objects(place, text):
                    document.model.report(*fault)
            if not place.startswith("resource."):
                for fault in _secrets(place, text, _SECRET_FIX):
                    document.model.report(*fault)
    for name, stack in rendered.items():
        if name in documents or not stack.file.exists():
            continue
        for place, text in _marked(json.loads(stack.file.read_bytes())):
            for fault in (*_objects(place, text), *_secrets(place, text, _ORDINARY_FIX)):
                program.report(*fault, stack=name, path=stack.path)


def _marked(document: Json) -> Iterator[tuple[str, str]]:
    if "<<homelab-" in json.dumps(document, default=str):  # Far quicker than the walk.
        yield from ((place, text) for place, text in strings(document) if "<<homelab-" in text)


def _objects(place: str, text: str) -> Iterator[Fault]:
    for found in OBJECT_MARK.findall(text):
        yield Fault(f"the {found} is used as text in {place}", _OBJECT_FIX)


def _secrets(place: str, text: str, fix: str) -> Iterator[Fault]:
    section = place.partition(".")[0]
    for secret in secrets_in(text):
        yield Fault(f"the secret {secret._label!r} is used as text in a raw {section} block, at {place}", fix)
