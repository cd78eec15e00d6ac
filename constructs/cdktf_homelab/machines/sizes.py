"""Sizes of memory and disks."""

from __future__ import annotations

import math

from ..core.component import Component, report
from ..syntax import quantities

MEBIBYTE = 2**20
_LARGEST = 2**50


def size_in_bytes(owner: Component, argument: str, text: str) -> int:
    """A quantity such as ``10Gi``, rounded up to whole mebibytes so that libvirt need not round it."""
    value = quantities.parse(text)
    if value is None and (fault := quantities.fault("storage", text)):
        report(owner, f"{argument} {fault.message}", fault.fix.replace("a Kubernetes unit", "a unit"))
    elif value is not None and not MEBIBYTE <= value <= _LARGEST:
        report(owner, f"{argument} {text!r} means {int(value):,} bytes", "Give 1Mi to 1Pi with a unit, as in '20Gi'.")
    else:
        return math.ceil((value or 0) / MEBIBYTE) * MEBIBYTE
    return MEBIBYTE
