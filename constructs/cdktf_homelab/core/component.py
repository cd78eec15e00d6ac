"""The base of library constructs, and the functions with which they declare resources."""

from __future__ import annotations

import re
from collections.abc import Iterable

from cdktf import TerraformDataSource, TerraformModule, TerraformResource, TerraformStack
from constructs import Construct

from ..errors import SynthError
from ..model.stack import Block, StackModel
from ..syntax.names import address_name
from ..syntax.urls import url_fault
from ..terraform.documents import Json, clone, extend
from ..terraform.providers import Provider
from ..terraform.templates import has_token
from .location import Located, Location, group_of, locate

_META_ARGUMENTS = ("lifecycle", "depends_on", "provisioner", "count", "for_each")


class Component(Construct, Located):
    """A library construct. Inside a stack it may declare resources."""

    def __init__(self, scope: Construct, id_: str) -> None:
        self._enter(scope, id_)
        self._blocks: list[Block] = []
        """What a dependent waits for: the resources that this construct and the ones inside it declared."""


def model_of(construct: Located) -> StackModel:
    """The stack of a construct. Stops the program if it is in none, since nothing more can be declared."""
    location = construct._location
    if location.stack is None:
        location.report(
            f"{type(construct).__name__} is not inside one of this library's stacks",
            "Pass a stack such as AppStack(site, name), or a construct inside one, as the first argument.",
        )
        raise SynthError(location.program.problems)
    return location.stack


def report(construct: Located, message: str, fix: str, *, warning: bool = False) -> None:
    """Record a problem for ``app.synth()`` to print. The caller carries on, so that all problems show at once."""
    construct._location.report(message, fix, warning=warning)


def declare(
    owner: Located, type_: str, name: str, body: Json, *, provider: Provider | None, data: bool = False
) -> Block:
    """Add a resource or data source to the stack of ``owner``, at the address ``<type>.<name>``.

    ``body`` is Terraform JSON, in which strings are templates: pass user text through ``literal`` first.
    """
    stack = model_of(owner)
    body = clone(body)
    meta = {key: body.pop(key) for key in _META_ARGUMENTS if key in body}
    block = Block(owner._location.path, stack, type_, address_name(name), body, provider, data, meta)
    if has_token(name):  # Tokens are numbered in the order they are made, so the address would not last.
        report(owner, "its name or namespace is a cdktf token", "Use a plain string, or pass logical_id=.")
    if first := stack.blocks.get(block.address):
        report(
            owner,
            f"the name {name!r} is already taken by {first.path} ({block.address})",
            "Give one of them another name.",
        )
        block.name, block.duplicate = f"{block.name}_duplicate_{len(stack.blocks)}", True
    stack.blocks[block.address] = block
    if provider:
        stack.offer(provider)
    location: Location | None = owner._location
    while location and isinstance(location.construct, Component):
        location.construct._blocks.append(block)
        location = location.parent
    owner._twin.add(block)
    return block


def depend(block: Block, on: Iterable[Block | Construct], reason: str = "") -> None:
    """Create ``block`` after each of ``on``: with ``depends_on`` in one stack, with the stacks' order across two."""
    for other in on:
        for stack in stacks_of(other):
            if stack == block.stack.name:
                extend(block.meta, "depends_on", [found for found in addresses_of(other) if found != block.address])
            else:
                name = _path(other).rpartition("/")[2]
                block.stack.comes_after(stack, reason or f"{block.owner_id} depends on {name}")


def _path(thing: Block | Construct) -> str:
    return thing.path if isinstance(thing, Block) else locate(thing, "")[1]


def stacks_of(thing: Block | Construct) -> list[str]:
    """The name of the stack that holds ``thing``, or else the names of the stacks inside it."""
    if isinstance(thing, Block):
        return [thing.stack.name]
    if isinstance(thing, Located) or group_of(thing):
        location, _, _ = locate(thing, "")
        holders = [location.stack.name] if location and location.stack else []
    else:
        holders = [scope.node.id for scope in thing.node.scopes if isinstance(scope, TerraformStack)]
    if holders:
        return holders
    _, path, bridge = locate(thing, "")
    return [stack.name for stack in bridge.program.stacks.values() if stack.path.startswith(f"{path}/")]


def addresses_of(thing: Block | Construct) -> list[str]:
    """The addresses of the resources that ``thing`` is or holds."""
    if isinstance(thing, Block):
        return [thing.address]
    if isinstance(thing, Component) and not thing._twin.in_node:
        return [block.address for block in thing._blocks]
    if (group := group_of(thing)) and not group.in_node:
        return [block.address for block in group.blocks()]
    return [address for found in thing.node.find_all() if (address := _raw_address(found))]


def _raw_address(construct: object) -> str | None:
    if isinstance(construct, TerraformResource | TerraformDataSource):
        data = "data." if isinstance(construct, TerraformDataSource) else ""
        return f"{data}{construct.terraform_resource_type}.{construct.friendly_unique_id}"
    return f"module.{construct.friendly_unique_id}" if isinstance(construct, TerraformModule) else None


def output(owner: Located, name: str, value: object, *, description: str = "", sensitive: bool = False) -> None:
    """Add a Terraform output to the stack of ``owner``. Strings in ``value`` are templates."""
    entry = {"value": clone(value), **({"description": description} if description else {})}
    model_of(owner).sections.setdefault("output", {})[address_name(name)] = entry | {"sensitive": sensitive}


def check_url(owner: Located, argument: str, address: str, *, path: bool = False) -> None:
    """Report an ``address`` that names no HTTP server."""
    if fault := url_fault(address, path=path):
        shown = re.sub(r"[^/]*@", "...@", address)
        fix = "Write it as 'host.example.com', 'https://host.example.com' or 'http://192.0.2.10:9000'."
        report(owner, f"{argument} {shown!r} is not valid: {fault}", fix)
