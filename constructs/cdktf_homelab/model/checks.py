"""What a check finds."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ..objects.object import KubeObject


class Finding(NamedTuple):
    """A fault of a Kubernetes object."""

    message: str
    fix: str
    warning: bool = False
    about: Sequence[KubeObject] = ()
    """The objects involved, if not just the one checked. The first is reported, and a waiver on any counts."""
