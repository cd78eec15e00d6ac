"""Constructs that stay in Python until something needs them in Node.

Each call into Node costs about 2 ms, and loading the Kubernetes bindings costs seconds. So a library construct gets
its Node twin only when jsii first asks for it: when it is the scope of a raw resource, when ``.resource`` or ``.node``
is read, or when its stack holds a cdktf token. Its whole stack then moves to Node and behaves as ordinary CDKTF.

A plain ``Construct`` inside a library construct, which is called a group here, waits in the same way.
"""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from typing import Any

import jsii
from cdktf import TerraformResource, TerraformStack
from constructs import Construct
from jsii import _reference_map

from ..model.stack import Block
from ..terraform.templates import OBJECT_MARK, object_mark
from .bindings import instantiate

_births = itertools.count(1)
_stock_register = _reference_map.register_reference
GROUP_TWIN = "_homelab_twin"
"""The attribute that holds a group's twin. The class is the user's, so a short name might be taken."""


def twin_of(thing: object) -> Twin | None:
    """The twin of a library construct or a group."""
    if not isinstance(thing, Construct):
        return None
    return vars(thing).get("_twin" if isinstance(thing, LazyConstruct) else GROUP_TWIN)


def _serial(reference: str) -> int:
    """jsii numbers its objects in the order it meets them, as in ``constructs.Construct@10001``."""
    return int(reference.rpartition("@")[2])


def birth_order(construct: Any) -> tuple[int, int]:
    """A key that sorts constructs in the order the program made them, whenever each moved to Node."""
    if twin := twin_of(construct):
        return _serial(twin.born_after), twin.number
    return _serial(construct.__jsii_ref__.ref), 0


class Twin:
    """The counterpart in Node of a library construct or a group, whether or not it exists yet."""

    def __init__(self, construct: Construct, scope: Construct, id_: str, parent: Twin | None) -> None:
        self.construct, self._scope, self._id, self._parent = construct, scope, id_, parent
        self.in_node = False
        self.number = next(_births)
        self.born_after: str = next(reversed(vars(_reference_map._refs)["_refs"]), "@0")
        """The reference of the last object that Python had made in Node by then."""
        self.dependencies: list[TerraformStack] = []
        """For a stack: what ``add_dependency`` was given."""
        self._members: list[tuple[Twin, Block | None]] = []
        """For a stack: its constructs and their resources, in the order they were made."""
        self._children: list[Twin | Block] = []
        self._resources: dict[Block, TerraformResource] = {}
        self.reads: list[str] = []
        """For a stack: the names of the stacks from whose state cdktf has given it a value."""
        self.stack: Twin | None = parent.stack if parent else None
        if parent:
            parent._children.append(self)
        if isinstance(construct, TerraformStack):
            self.stack = self
        else:
            self.add(None)

    @property
    def constructs(self) -> list[Construct]:
        """For a stack: the library constructs in it."""
        constructs = [twin.construct for twin, block in self._members if block is None]
        return [construct for construct in constructs if isinstance(construct, LazyConstruct)]

    def blocks(self) -> Iterator[Block]:
        """The library's resources at and below the construct, in the order of the tree."""
        for child in self._children:
            yield from child.blocks() if isinstance(child, Twin) else [child]

    def add(self, block: Block | None) -> None:
        """Add one of the construct's resources to its stack, or with None the construct itself."""
        if block:
            self._children.append(block)
        if self.stack:
            self.stack._members.append((self, block))
            if self.stack.in_node:
                self._create(block)

    def resource(self, block: Block) -> TerraformResource:
        """The binding's object for a resource of the same stack, which thereby moves to Node."""
        self.move_to_node()
        return (self.stack or self)._resources[block]

    def move_to_node(self) -> None:
        """Create the construct in Node, along with the rest of its stack."""
        root = self.stack or self
        if not root.in_node:
            root._create(None)
            for twin, block in root._members:
                twin._create(block)

    def _create(self, block: Block | None) -> None:
        if block:
            made, _ = instantiate(
                self.construct, block.address, block.provider, block.type, block.body, data=block.data
            )
            made.override_logical_id(block.name)
            (self.stack or self)._resources[block] = made
            return
        if self._parent and not self._parent.in_node:
            self._parent.move_to_node()
        self.in_node = True
        base: Any = TerraformStack if self.stack is self else Construct
        base.__init__(self.construct, self._scope, self._id)


class _ReferenceOnDemand:
    """Creates the construct in Node the first time jsii reads its ``__jsii_ref__``."""

    def __get__(self, instance: Construct | None, owner: type) -> Any:
        twin = twin_of(instance)
        if twin is None:
            raise AttributeError("__jsii_ref__")
        twin.move_to_node()
        return vars(instance)["__jsii_ref__"]


def _register(instance: Any) -> None:
    """jsii reads the reference of each new object, which would move it to Node. Moving registers it too."""
    if twin_of(instance) is None or "__jsii_ref__" in vars(instance):
        _stock_register(instance)


def install() -> None:
    """Let jsii meet a construct that is not in Node yet."""
    stock: Any = Construct
    stock.__jsii_ref__ = _ReferenceOnDemand()
    vars(_reference_map).update(register_reference=_register)


class LazyConstruct(metaclass=jsii.JSIIAbstractClass):
    """A construct that is created in Node on demand. List it after the jsii class."""

    _twin: Twin

    def __str__(self) -> str:
        text = repr(self)
        return text if OBJECT_MARK.fullmatch(text) else object_mark(f"{type(self).__name__} {self._twin._id}")

    def _as_value(self, *_context: object) -> str:
        return str(self)
