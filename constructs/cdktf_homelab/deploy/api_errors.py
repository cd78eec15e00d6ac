"""How a request to a live cluster can fail."""

from ..errors import CommandError


class ApiError(CommandError):
    """A request to the cluster failed. Its text is one line."""

    def __init__(self, message: str, status: int = 0) -> None:
        super().__init__(message)
        self.status = status
        """The HTTP status, or 0 if there was no answer."""


class Unreachable(ApiError):
    """No request can work: the kubeconfig is unusable, or the server is silent or refuses the credentials."""


class Forbidden(ApiError):
    """The user lacks a permission."""
