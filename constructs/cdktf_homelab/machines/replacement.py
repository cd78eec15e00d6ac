"""Turns changes that the provider cannot apply in place into replacements."""

from __future__ import annotations

from collections.abc import Collection

from ..core.component import Component, declare
from ..model.stack import Block, Replacement
from ..terraform.documents import extend


def replace_on_change(owner: Component, block: Block, *, in_place: Collection[str] = ()) -> None:
    """Replace ``block`` when any of its final settings changes, those set through ``.resource`` included."""
    name = f"{block.type.removeprefix('libvirt_')}_{block.name}"
    trigger = declare(owner, "terraform_data", name, {}, provider=None)
    extend(block.meta.setdefault("lifecycle", {}), "replace_triggered_by", [trigger.address])
    block.replacement = Replacement(trigger, in_place)
