"""Turns changes that the provider cannot apply in place into replacements."""

from __future__ import annotations

import json
from collections.abc import Collection

from ..core.component import Component, declare
from ..model.stack import Block, Draft
from ..syntax.names import digest
from ..terraform.documents import extend, strings
from ..terraform.templates import is_known

_NOT_SETTINGS = ("//", "depends_on", "lifecycle", "provisioner")


def replace_on_change(owner: Component, block: Block, *, in_place: Collection[str] = ()) -> None:
    """Replace ``block`` when any of its final settings changes, those set through ``.resource`` included."""
    name = f"{block.type.removeprefix('libvirt_')}_{block.name}"
    trigger = declare(owner, "terraform_data", name, {}, provider=None)
    extend(block.meta.setdefault("lifecycle", {}), "replace_triggered_by", [trigger.address])

    def follow_settings(draft: Draft) -> None:
        resources = draft.document["resource"]
        final = resources[block.type].get(block.name, {})
        ignored = {*_NOT_SETTINGS, *in_place, *final.get("lifecycle", {}).get("ignore_changes", ())}
        settings = {key: value for key, value in final.items() if key not in ignored}
        expressions = sorted({text for _, text in strings(settings) if not is_known(text)})
        checksum = digest(json.dumps(settings, sort_keys=True), 16)
        resources[trigger.type][trigger.name]["triggers_replace"] = [checksum, *expressions]

    block.draft.steps.append(follow_settings)
