"""Lets the library's objects reach cdktf as values, in the form of their text.

cdktf walks every value in depth, and a construct leads back to itself. As text, an object is a mark that synth either
replaces or refuses, with the place where it was used.
"""

from __future__ import annotations

from typing import Any

from jsii import _kernel
from jsii._kernel.types import Override

from ..terraform.templates import OBJECT_MARK, SECRET_MARK, object_mark
from .lazy import LazyConstruct

_PACKAGE = __name__.partition(".")[0]
_stock_overrides = _kernel._get_overides
_stock_reference = _kernel._make_reference_for_native


def _overrides(class_: Any, instance: Any) -> list[Override]:
    overrides = _stock_overrides(class_, instance)
    if isinstance(instance, LazyConstruct):
        # A construct must stay a reference, to serve as a scope. cdktf takes whatever has `resolve` for a token.
        overrides.append(Override(method="resolve", cookie="_as_value"))
    return overrides


def _reference(kernel: Any, value: Any) -> Any:
    ours = type(value).__module__.startswith(f"{_PACKAGE}.")
    if not ours or hasattr(value, "__jsii_type__") or isinstance(value, str | dict | list):
        return _stock_reference(kernel, value)
    text = str(value)
    return text if OBJECT_MARK.fullmatch(text) or SECRET_MARK.fullmatch(text) else object_mark(type(value).__name__)


def install() -> None:
    """Wrap the two functions with which jsii describes a Python object to Node."""
    vars(_kernel).update(_get_overides=_overrides, _make_reference_for_native=_reference)
