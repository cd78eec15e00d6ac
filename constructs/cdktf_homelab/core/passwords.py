"""Passwords that Terraform generates."""

from __future__ import annotations

from cdktf import TerraformResource
from constructs import Construct

from ..bridge.bindings import RANDOM
from ..model.secrets import SecretValue
from ..model.stack import Draft
from .arguments import checked
from .component import Component, declare, report, resource_of
from .location import Place


class GeneratedPassword(Component, SecretValue):
    """A random password, made once and kept in its stack's state.

    Args:
        scope: The stack, or a construct in it. The password can be used only in that stack.
        name: Its name. A new name, length or alphabet makes a new password.
        length: The number of characters.
        special: Whether punctuation may appear beside letters and digits.
    """

    @checked
    def __init__(self, scope: Construct, name: str, *, length: int = 32, special: bool = False) -> None:
        Component.__init__(self, scope, f"password-{name}")
        SecretValue.__init__(self, name)
        if length < 1:
            report(self, f"length is {length}", "Use a positive length, such as 32.")
        self._block = declare(self, "random_password", name, {"length": length, "special": special}, provider=RANDOM)

    @property
    def resource(self) -> TerraformResource:
        """The underlying ``random_password``."""
        return resource_of(self._block)

    def _expression(self, place: Place, draft: Draft) -> str:
        if draft is not self._block.draft:
            place.report(
                f"it uses the password {self._label!r}, which only the stack {self._block.draft.name!r} knows",
                "Put the password in a Secret in that stack and pass the Secret, or use a SensitiveVariable.",
            )
        return f"{self._block.address}.result"
