"""Says whether a state is too large for the Secret in which OpenTofu's Kubernetes backend keeps it."""

from __future__ import annotations

import json
import zlib

from ..errors import Fault
from .documents import Json, dig

_LIMIT = 2**20


def size_fault(document: Json, attributes: object) -> Fault | None:
    """The fault of a stack whose state would hold ``attributes``. Terraform splits a large state, and has none."""
    settings = dig(document, "terraform")
    if "kubernetes" not in dig(settings, "backend"):
        return None
    text = json.dumps(attributes, separators=(",", ":"), ensure_ascii=False).encode(errors="replace")
    # The backend compresses what it is given, which gains nothing once that is encrypted.
    size = len(text) if "encryption" in settings else len(zlib.compress(text))
    if size < 0.95 * _LIMIT:  # A state holds more than the attributes.
        return None
    return Fault(
        f"its state would take about {size / _LIMIT:.1f} MiB, and OpenTofu cannot save more than 1 MiB in a Secret",
        "Split the stack, or give it another backend.",
    )
