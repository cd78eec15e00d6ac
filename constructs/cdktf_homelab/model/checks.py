"""Checks of Kubernetes objects: the interface that the library's and the user's share."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, NamedTuple, Protocol

from ..objects.object import KubeObject


class CheckedObject(Protocol):
    """One Kubernetes object as a ``Check`` sees it, whether a construct, a raw resource or a manifest declares it.

    It is read-only. A value that only the apply will know is a Terraform expression, such as ``${var.tag}``.
    """

    @property
    def kind(self) -> str:
        """Its kind, such as ``Deployment``. That of a Helm release is ``HelmRelease``."""

    @property
    def name(self) -> str:
        """Its name."""

    @property
    def namespace(self) -> str:
        """Its namespace. Empty if it has none."""

    @property
    def labels(self) -> Mapping[str, str]:
        """Its labels."""

    @property
    def annotations(self) -> Mapping[str, str]:
        """Its annotations."""

    @property
    def spec(self) -> Mapping[str, Any]:
        """Its spec: with the Terraform provider's field names for a built-in kind, and as written for a custom one."""

    @property
    def pod(self) -> Mapping[str, Any]:
        """The spec of its pods, with the provider's field names. Empty if it runs none."""

    @property
    def containers(self) -> Sequence[Mapping[str, Any]]:
        """The init containers of its pods, then the others."""

    def neighbours(self, kind: str) -> Sequence[CheckedObject]:
        """The objects of one kind in its namespace, from every stack of its site."""


@dataclass(frozen=True)
class Check:
    """A rule that synth holds every object to. Switch it on with ``checks=[check]`` on a site or a stack."""

    id: str
    """Names it in messages and in ``waive``."""
    find: Callable[[Any], Iterable[tuple[Any, ...]] | None]
    """Takes a ``CheckedObject``, and yields a pair for each fault: what is wrong, and the fix."""
    _: KW_ONLY
    warning: bool = False
    """Print what it finds, but let synth pass."""


class Finding(NamedTuple):
    """A check's pair, with what the library's own checks add to it."""

    message: str
    fix: str
    warning: bool = False
    about: Sequence[KubeObject] = ()
    """The objects involved, if not just the one checked. The first is reported, and a waiver on any counts."""
