"""Lets a construct put a secret in a place where one is safe."""

from __future__ import annotations

import re

from ..model.secrets import SecretValue, secrets_in
from ..terraform.templates import SECRET_MARK, literal
from .component import model_of
from .location import Located


def expression(owner: Located, secret: SecretValue) -> str:
    """A bare Terraform expression, such as ``var.token``, for a secret that ``owner`` puts in a safe place."""
    return secret._expression(model_of(owner), owner._location.path)


def reveal(owner: Located, value: str | SecretValue) -> str:
    """A template for text that may hold secrets. Call it in place of ``literal``, only where a secret is safe."""

    def replace(match: re.Match[str]) -> str:
        found = secrets_in(match[0])
        return f"${{{expression(owner, found[0])}}}" if found else match[0]

    return SECRET_MARK.sub(replace, literal(str(value)))
