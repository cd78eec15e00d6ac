"""Values that Terraform knows and synth never sees."""

from __future__ import annotations

import re

from ..terraform.documents import compact
from ..terraform.templates import SECRET_MARK
from .stack import StackModel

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

    def _expression(self, stack: StackModel, path: str) -> str:
        """The Terraform expression for the value, as the construct at ``path`` may use it."""
        raise NotImplementedError

    def __str__(self) -> str:
        return self._mark

    def __repr__(self) -> str:
        return f"<secret {self._label}>"


class SensitiveVariable(SecretValue):
    """A secret that is given at deploy time, by the secrets file or the environment variable ``TF_VAR_<name>``.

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

    def _expression(self, stack: StackModel, path: str) -> str:
        if self.name in _RESERVED:
            message = f"Terraform reserves the variable name {self.name!r}"
            stack.report(message, "Give the variable another name.", path=path)
        elif not (isinstance(self.name, str) and re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]*", self.name)):
            stack.report(
                f"the variable name {self.name!r} cannot be set from a shell as TF_VAR_{self.name}",
                "Use letters, digits and '_', starting with a letter.",
                path=path,
            )
        variable = compact({"type": "string", "sensitive": True, "description": self._description or None})
        stack.sections.setdefault("variable", {})[str(self.name)] = variable
        return f"var.{self.name}"


def is_secret(value: object) -> bool:
    """Whether ``value`` is a secret, or a string with one in it."""
    return isinstance(value, SecretValue) or (isinstance(value, str) and "<<" in value and bool(secrets_in(value)))


def secrets_in(text: str) -> list[SecretValue]:
    """The secrets that were formatted into ``text``."""
    return [_KNOWN[int(number)] for number in SECRET_MARK.findall(text) if int(number) < len(_KNOWN)]
