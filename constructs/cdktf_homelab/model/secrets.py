"""Values that Terraform knows and synth never sees."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from ..terraform.documents import compact
from ..terraform.templates import SECRET_MARK, literal

if TYPE_CHECKING:
    from ..core.location import Deferred, Place
    from .stack import Draft

_KNOWN: list[SecretValue] = []
_RESERVED = ("count", "depends_on", "for_each", "lifecycle", "locals", "providers", "source", "version")


class SecretValue:
    """A secret, accepted only where a secret is safe.

    It may be formatted into a string, as in ``f"postgres://app:{password}@db"``. That string is then a secret too.
    """

    def __init__(self, label: str) -> None:
        self._label = label
        self._mark = f"<<homelab-secret:{len(_KNOWN)}>>"
        _KNOWN.append(self)

    def _expression(self, place: Place, draft: Draft) -> str:
        """The Terraform expression for the value, as the construct at ``place`` may use it."""
        raise NotImplementedError

    def __str__(self) -> str:
        return self._mark

    def __repr__(self) -> str:
        return f"<secret {self._label}>"


class SensitiveVariable(SecretValue):
    """A secret that is given at deploy time in the environment variable ``TF_VAR_<name>``.

    Each stack that uses it declares it. Its value is stored in the state of those stacks.

    Args:
        name: The variable's name.
        description: Shown when Terraform asks for a missing value.
    """

    name: str
    """The variable's name."""

    def __init__(self, name: str, *, description: str = "") -> None:
        super().__init__(name)
        self.name, self._description = name, description

    def _expression(self, place: Place, draft: Draft) -> str:
        if self.name in _RESERVED:
            place.report(f"Terraform reserves the variable name {self.name!r}", "Give the variable another name.")
        elif not (isinstance(self.name, str) and re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]*", self.name)):
            place.report(
                f"the variable name {self.name!r} cannot be set from a shell as TF_VAR_{self.name}",
                "Use letters, digits and '_', starting with a letter.",
            )
        variable = compact({"type": "string", "sensitive": True, "description": self._description or None})
        draft.sections.setdefault("variable", {})[str(self.name)] = variable
        return f"var.{self.name}"


def is_secret(value: object) -> bool:
    """Whether ``value`` is a secret, or a string with one in it."""
    return isinstance(value, SecretValue) or (isinstance(value, str) and "<<" in value and bool(secrets_in(value)))


def secrets_in(text: str) -> list[SecretValue]:
    """The secrets that were formatted into ``text``."""
    return [_KNOWN[int(number)] for number in SECRET_MARK.findall(text) if int(number) < len(_KNOWN)]


def expression(owner: Deferred, secret: SecretValue) -> str:
    """A bare Terraform expression, such as ``var.token``, for a secret that ``owner`` puts in a safe place."""
    assert owner._place.draft is not None
    return secret._expression(owner._place, owner._place.draft)


def reveal(owner: Deferred, value: str | SecretValue) -> str:
    """A template for text that may hold secrets. Call it in place of ``literal``, only where a secret is safe."""

    def replace(match: re.Match[str]) -> str:
        found = secrets_in(match[0])
        return f"${{{expression(owner, found[0])}}}" if found else match[0]

    return SECRET_MARK.sub(replace, literal(str(value)))
