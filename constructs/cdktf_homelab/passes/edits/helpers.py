"""The blocks that this phase adds to a document: triggers, lookups, conditions and notes."""

from __future__ import annotations

import re
from typing import Any

from ...model.document import StackDocument
from ...objects.object import KubeObject
from ...terraform.documents import Json, extend, many, steps
from ...terraform.expressions import as_expression
from ...terraform.gates import HELPER

_NOT_IN_NAME = re.compile(r"\W+")
_OF_AN_INSTANCE = re.compile(r"\b(?:each\.(?:key|value)|count\.index)\b")


def lifecycle_of(thing: KubeObject) -> Json:
    """The ``lifecycle`` block of an object's resource, to edit."""
    block: Json = thing.resource.body.setdefault("lifecycle", {})
    return block


def has_instances(thing: KubeObject) -> bool:
    """Whether its resource has ``count`` or ``for_each``."""
    return bool(thing.resource.body.keys() & {"count", "for_each"})


def ignored_paths(thing: KubeObject) -> list[str]:
    """The paths in its ``ignore_changes``."""
    ignored = thing.resource.body.get("lifecycle", {}).get("ignore_changes", [])
    return ignored if isinstance(ignored, list) else ["metadata", "spec", "data"]


def is_ignored(thing: KubeObject, path: str) -> bool:
    """Whether plans leave an attribute alone."""
    wanted = steps(path) or ()
    return any((start := steps(entry)) and start == wanted[: len(start)] for entry in ignored_paths(thing))


class Helpers:
    """Adds blocks to one document. Their names are in users' state: a new name loses what the old one remembered."""

    def __init__(self, stack: StackDocument) -> None:
        self._document, self._stack_path = stack.json, stack.model.path

    def replace_when_removed(self, thing: KubeObject, paths: dict[str, bool]) -> None:
        """Replace an object when the program stops setting an attribute. ``paths`` says which it sets now.

        One resource for the whole stack remembers the attributes that are set. An object is triggered by the entries
        of those that it does not set, and such an entry changes only by vanishing. So setting an attribute replaces
        nothing, and neither does a value that something on the cluster filled in.
        """
        resource = thing.resource
        memory = self._data().setdefault("edits", {"input": {}} | _origin(self._stack_path, "edits"))["input"]
        triggers = []
        for path, is_set in paths.items():
            entry = _NOT_IN_NAME.sub("_", path.replace("[0]", "")).strip("_")
            if is_set:
                memory.setdefault(resource.type, {}).setdefault(resource.name, {})[entry] = True
            else:
                triggers.append(f"{HELPER}.input.{resource.address}.{entry}")
        extend(lifecycle_of(thing), "replace_triggered_by", triggers)
        if not triggers:  # The dependency makes the engine delete the object before it forgets the entry.
            extend(resource.body, "depends_on", [HELPER])

    def replace_when_changed(self, thing: KubeObject, what: str, value: Any) -> None:
        """Replace an object when ``value`` changes. The first deploy only records it."""
        if has_instances(thing) and _OF_AN_INSTANCE.search(repr(value)):
            return
        extend(lifecycle_of(thing), "replace_triggered_by", [self.resource(thing, what, {"input": value})])

    def refuse_when_changed(self, thing: KubeObject, value: Any, message: str) -> None:
        """Stop the plan when ``value`` is no longer what it was when this object was created, or first recorded."""
        if has_instances(thing):
            return
        text = f"jsonencode({as_expression(value)})"
        condition = {"condition": f"${{self.input == {text}}}", "error_message": message}
        record = {
            "input": f"${{{text}}}",
            "triggers_replace": f"${{{thing.resource.address}.metadata[0].uid}}",
            "lifecycle": {"ignore_changes": ["input"], "postcondition": [condition]},
        }
        self.resource(thing, "unchanged", record)

    def resource(self, thing: KubeObject, what: str, body: Json) -> str:
        """Add a ``terraform_data`` for an object, and return its address."""
        name = _name(thing, what)
        self._data()[name] = body | _origin(thing.resource.path, name)
        return f"terraform_data.{name}"

    def lookup(self, thing: KubeObject, type_: str, body: Json) -> str:
        """Add a data source for an object, and return its address. It is read during the plan."""
        name = _name(thing, "live")
        provider = {"provider": thing.resource.body["provider"]} if "provider" in thing.resource.body else {}
        self._document.setdefault("data", {}).setdefault(type_, {})[name] = body | provider
        return f"data.{type_}.{name}"

    def local(self, thing: KubeObject, what: str, expression: str) -> str:
        """Add a local value for an object, and return its address."""
        name = _name(thing, what)
        self._document.setdefault("locals", {})[name] = f"${{{expression}}}"
        return f"local.{name}"

    def require(self, thing: KubeObject, condition: str, message: str) -> None:
        """Stop the plan unless ``condition`` holds. In it, ``self`` is the object as planned."""
        lifecycle = lifecycle_of(thing)
        added = {"condition": f"${{{condition}}}", "error_message": message}
        lifecycle["postcondition"] = [*many(lifecycle.get("postcondition")), added]

    def note(self, thing: KubeObject, what: str, condition: str, message: str) -> None:
        """Make each plan warn unless ``condition`` holds."""
        assertion = {"condition": f"${{{condition}}}", "error_message": message}
        self._document.setdefault("check", {})[_name(thing, what)] = {"assert": assertion}

    def _data(self) -> Json:
        of_type: Json = self._document.setdefault("resource", {}).setdefault("terraform_data", {})
        return of_type


def _origin(path: str, name: str) -> Json:
    return {"//": {"metadata": {"path": path, "uniqueId": name}}}


def _name(thing: KubeObject, what: str) -> str:
    return f"edits-{thing.resource.type}-{thing.resource.name}-{what}"
