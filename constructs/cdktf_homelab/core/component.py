"""The base of library constructs, and the functions with which they declare resources."""

from __future__ import annotations

from collections.abc import Iterable

from cdktf import TerraformDataSource, TerraformModule, TerraformResource, TerraformStack
from constructs import Construct

from ..bridge.bindings import Provider
from ..errors import SynthError
from ..model.program import Program
from ..model.stack import Block, Draft
from ..syntax.names import address_name
from ..terraform.documents import Json, clone, extend
from ..terraform.templates import has_token
from .location import Deferred, Place

_META_ARGUMENTS = ("lifecycle", "depends_on", "provisioner", "count", "for_each")


class Component(Construct, Deferred):
    """A library construct. Inside a stack it may declare resources."""

    def __init__(self, scope: Construct, id_: str) -> None:
        self._place = Place(self, scope, id_, Construct.__init__)
        self._blocks: list[Block] = []
        """What a dependent waits for: the resources that this construct and the ones inside it declared."""
        if self._place.draft:
            self._place.draft.place.admit(self._place)


def draft_of(construct: Deferred) -> Draft:
    """The stack of a construct. Stops the program if it is in none, since nothing more can be declared."""
    place = construct._place
    if place.draft is None:
        place.report(
            f"{type(construct).__name__} is not inside one of this library's stacks",
            "Pass a stack such as AppStack(site, name), or a construct inside one, as the first argument.",
        )
        raise SynthError(place.program.problems)
    return place.draft


def report(construct: Deferred, message: str, fix: str, *, warning: bool = False) -> None:
    """Record a problem for ``app.synth()`` to print. The caller carries on, so that all problems show at once."""
    construct._place.report(message, fix, warning=warning)


def declare(
    owner: Deferred, type_: str, name: str, body: Json, *, provider: Provider | None, data: bool = False
) -> Block:
    """Add a resource or data source to the stack of ``owner``, at the address ``<type>.<name>``.

    ``body`` is Terraform JSON, in which strings are templates: pass user text through ``literal`` first.
    """
    draft = draft_of(owner)
    body = clone(body)
    meta = {key: body.pop(key) for key in _META_ARGUMENTS if key in body}
    block = Block(owner._place, draft, type_, address_name(name), body, provider, data, meta)
    if has_token(name):  # Tokens are numbered in the order they are made, so the address would not last.
        report(owner, "its name or namespace is a cdktf token", "Use a plain string, or pass logical_id=.")
    if first := draft.blocks.get(block.address):
        report(
            owner,
            f"the name {name!r} is already taken by {first.place.path} ({block.address})",
            "Give one of them another name.",
        )
        block.name, block.duplicate = f"{block.name}_duplicate_{len(draft.blocks)}", True
    draft.blocks[block.address] = block
    if provider:
        draft.offer(provider)
    place: Place | None = owner._place
    while place and isinstance(place.construct, Component):
        place.construct._blocks.append(block)
        place = place.parent
    draft.place.admit(block)
    return block


def resource_of(block: Block) -> TerraformResource:
    """The binding's object for a block. Moves its stack to Node."""
    block.place.move_to_node()
    assert block.twin is not None
    return block.twin


def depend(block: Block, on: Iterable[Block | Construct], reason: str = "") -> None:
    """Create ``block`` after each of ``on``: with ``depends_on`` in one stack, with the stacks' order across two."""
    for other in on:
        for stack in stacks_of(block.draft.program, other):
            if stack == block.draft.name:
                extend(block.meta, "depends_on", [found for found in addresses_of(other) if found != block.address])
            else:
                name = _path(other).rpartition("/")[2]
                block.draft.comes_after(stack, reason or f"{block.place.id} depends on {name}")


def _path(thing: Block | Construct) -> str:
    if isinstance(thing, Block):
        return thing.place.path
    return thing._place.path if isinstance(thing, Deferred) else thing.node.path


def stacks_of(program: Program, thing: Block | Construct) -> list[str]:
    """The name of the stack that holds ``thing``, or else the names of the stacks inside it."""
    if isinstance(thing, Block):
        return [thing.draft.name]
    if isinstance(thing, Deferred):
        holders = [thing._place.draft.name] if thing._place.draft else []
    else:
        holders = [scope.node.id for scope in thing.node.scopes if isinstance(scope, TerraformStack)]
    prefix = f"{_path(thing)}/"
    return holders or [draft.name for draft in program.drafts.values() if draft.place.path.startswith(prefix)]


def addresses_of(thing: Block | Construct) -> list[str]:
    """The addresses of the resources that ``thing`` is or holds."""
    if isinstance(thing, Block):
        return [thing.address]
    if isinstance(thing, Component) and not thing._place.in_node:
        return [block.address for block in thing._blocks]
    return [address for found in thing.node.find_all() if (address := _raw_address(found))]


def _raw_address(construct: object) -> str | None:
    if isinstance(construct, TerraformResource | TerraformDataSource):
        data = "data." * isinstance(construct, TerraformDataSource)
        return f"{data}{construct.terraform_resource_type}.{construct.friendly_unique_id}"
    return f"module.{construct.friendly_unique_id}" if isinstance(construct, TerraformModule) else None


def output(owner: Deferred, name: str, value: object, *, description: str = "", sensitive: bool = False) -> None:
    """Add a Terraform output to the stack of ``owner``. Strings in ``value`` are templates."""
    entry = {"value": clone(value), **({"description": description} if description else {})}
    draft_of(owner).sections.setdefault("output", {})[address_name(name)] = entry | {"sensitive": sensitive}
