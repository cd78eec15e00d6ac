"""Passwords that Terraform generates."""

from __future__ import annotations

from cdktf import TerraformResource
from constructs import Construct

from ..model.secrets import SecretValue
from ..model.stack import StackModel
from ..terraform.documents import Json
from ..terraform.providers import RANDOM
from .arguments import checked
from .component import Component, declare, report


class GeneratedPassword(Component, SecretValue):
    """A random password, made once and kept in its stack's state.

    Args:
        scope: The stack, or a construct in it. The password can be used only in that stack.
        name: Its name. A new name, length or alphabet makes a new password.
        length: The number of characters.
        special: Whether punctuation may appear beside letters and digits.
        rotation: Raise it to get a new password on purpose. An app that has stored the old one must be told.
    """

    @checked
    def __init__(
        self, scope: Construct, name: str, *, length: int = 32, special: bool = False, rotation: int = 0
    ) -> None:
        Component.__init__(self, scope, f"password-{name}")
        SecretValue.__init__(self, name)
        if length < 1:
            report(self, f"length is {length}", "Use a positive length, such as 32.")
        if rotation < 0:
            report(self, f"rotation is {rotation}", "Start at 0, and add 1 for each new password.")
        body: Json = {"length": length, "special": special}
        if rotation:
            body["keepers"] = {"rotation": str(rotation)}
        self._block = declare(self, "random_password", name, body, provider=RANDOM)

    @property
    def resource(self) -> TerraformResource:
        """The underlying ``random_password``."""
        return self._twin.resource(self._block)

    def __str__(self) -> str:
        return SecretValue.__str__(self)

    def _expression(self, stack: StackModel, path: str) -> str:
        if stack is not self._block.stack:
            stack.report(
                f"it uses the password {self._label!r}, which only the stack {self._block.stack.name!r} knows",
                "Put the password in a Secret in that stack and pass the Secret, or use a SensitiveVariable.",
                path=path,
            )
        return f"{self._block.address}.result"
