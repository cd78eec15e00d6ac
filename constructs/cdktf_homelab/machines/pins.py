"""Values that must stay as they were first applied."""

from __future__ import annotations

import json

from ..core.component import declare
from ..core.location import Located
from ..model.stack import Block
from ..terraform.templates import literal


def pin(owner: Located, name: str, value: str, *, subject: str, fix: str) -> Block:
    """Keep ``value`` in the state as ``terraform_data.<name>``, and fail every later plan that has another."""
    unchanged = {
        "condition": f"${{self.input == {literal(json.dumps(value))}}}",
        "error_message": f"{literal(subject)} is ${{self.input}}, and cannot become {literal(value)}. {literal(fix)}",
    }
    body = {"input": literal(value), "lifecycle": {"ignore_changes": ["input"], "postcondition": [unchanged]}}
    return declare(owner, "terraform_data", name, body, provider=None)
