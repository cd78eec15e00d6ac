"""Lets a plan tell what it is about to create or replace, with no help from the `homelab` command.

Terraform gives an expression no way to read a resource's planned action. A stamp is a `terraform_data` that holds the
time of the plan that last created it, so it equals the time of this plan exactly when this plan creates it. Unlike an
id, it is known while planning, so a condition on it stops an apply before anything has changed.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from ..core.component import declare, depend
from ..core.location import Located
from ..model.stack import Block
from ..terraform.documents import Json

NOW = "plantimestamp()"


@dataclass(frozen=True)
class Stamp:
    """The time of the plan that last created something."""

    block: Block

    @classmethod
    def declare(
        cls, owner: Located, name: str, body: Json | None = None, *, after: Sequence[Block] = (), on: Sequence[str] = ()
    ) -> Stamp:
        """A stamp that is renewed when the `triggers_replace` of `body`, or one of the resources `on`, changes."""
        lifecycle: Json = {"ignore_changes": ["input"]} | ({"replace_triggered_by": list(on)} if on else {})
        stamped = {"input": f"${{{NOW}}}", "lifecycle": lifecycle, **(body or {})}
        block = declare(owner, "terraform_data", name, stamped, provider=None)
        depend(block, after)
        return cls(block)

    @property
    def time(self) -> str:
        """An expression for its time."""
        return f"{self.block.address}.input"

    @property
    def fresh(self) -> str:
        """An expression that is true if this plan creates or replaces it."""
        return f"{self.time} == {NOW}"

    @property
    def old(self) -> str:
        """An expression that is true if this plan leaves it as it is."""
        return f"{self.time} != {NOW}"
