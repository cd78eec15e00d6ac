"""Numbers that the provider takes as strings."""

from __future__ import annotations

import re

from cdktf import Token

from ..core.component import Component, report


def as_string(number: int) -> str:
    """``number`` as a string. A cdktf number token, which is a float, stays a token."""
    return str(number) if isinstance(number, int) else Token.as_string(Token.as_any(number))


def count_or_percentage(owner: Component, argument: str, value: int | str) -> str:
    """A number of pods, or a share of them."""
    if not re.fullmatch(r"[0-9]+|(100|[0-9]{1,2})%", str(value)):
        report(owner, f"{argument} is {value!r}", "Give a number of pods or a percentage, such as 1 or '25%'.")
    return str(value)
