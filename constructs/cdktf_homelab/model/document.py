"""What synth makes of a stack."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from ..objects.kinds import only_edits
from ..objects.object import KubeObject, read_object
from ..terraform.documents import Json, Resource, at, resources_of
from ..terraform.templates import has_token
from .stack import Block, StackModel


class StackDocument:
    """A stack's ``cdk.tf.json``, with its resources and Kubernetes objects read once for every phase."""

    def __init__(self, model: StackModel, content: Json) -> None:
        self.model, self.json = model, content
        self.resources = list(resources_of(content))
        self.touched = [thing for resource in self.resources if (thing := read_object(content, resource))]
        """Every object that it owns or edits."""
        self.objects = [thing for thing in self.touched if not only_edits(thing.resource.type)]
        """The objects that it owns."""
        for thing in self.objects:
            if block := self.block_of(thing.resource):
                thing.implied.update(path for path in block.implied if _untouched(block, thing.resource, path))

    def block_of(self, resource: Resource) -> Block | None:
        """What declared a resource. None for a raw one."""
        return self.model.blocks.get(resource.address)

    def object_of(self, block: Block) -> KubeObject | None:
        """The object that a block declared."""
        return self._by_address.get(block.address)

    def named(self, kind: str, name: object) -> KubeObject | None:
        """Its first object of a kind and name."""
        return self._by_name.get((kind, name)) if isinstance(name, str) else None

    @cached_property
    def _by_address(self) -> dict[str, KubeObject]:
        return {thing.resource.address: thing for thing in self.objects}

    @cached_property
    def _by_name(self) -> dict[tuple[str, str], KubeObject]:
        return {(thing.kind, thing.name): thing for thing in reversed(self.objects)}

    def is_duplicate(self, resource: Resource) -> bool:
        """Whether a resource has been reported for a name that was already taken."""
        return bool((block := self.block_of(resource)) and block.duplicate)

    def report(self, resource: Resource, message: str, fix: str, *, warning: bool = False) -> None:
        """Record a problem with one of its resources."""
        self.model.report(message, fix, path=resource.path, warning=warning)


def _untouched(block: Block, resource: Resource, path: str) -> bool:
    """Whether nothing changed a value through ``.resource``."""
    declared = at(block.body, path)
    return declared == at(resource.body, path) or has_token(str(declared))


Documents = dict[str, StackDocument]
"""By stack name."""


@dataclass(frozen=True)
class Rendered:
    """What Node made of one stack."""

    folder: Path
    """Its output, with any assets."""
    path: str
    dependencies: list[str]
    annotations: list[Json]
    reads: list[str]
    """For a stack of the library's: the stacks from whose state it takes a value."""

    @property
    def file(self) -> Path:
        """Its document. There is none if cdktf refused the stack."""
        return self.folder / "cdk.tf.json"
