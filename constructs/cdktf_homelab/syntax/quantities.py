"""Kubernetes quantities: parsing, the API server's spelling, and likely slips of unit."""

from __future__ import annotations

import math
import re
from fractions import Fraction
from functools import cache

from ..errors import Fault

Quantity = str | int | float

_BINARY = {"Ei": 2**60, "Pi": 2**50, "Ti": 2**40, "Gi": 2**30, "Mi": 2**20, "Ki": 2**10}
_DECIMAL = {
    **{suffix: Fraction(10**power) for suffix, power in zip("EPTGMk", range(18, 0, -3), strict=True)},
    "": Fraction(1),
    "m": Fraction(1, 1000),
}
_FORM = re.compile(r"\+?([0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE]([+-]?[0-9]{1,2})|([KMGTPE]i|[mkMGTPE]?))")
_MISSPELLED = re.compile(r"\s*([0-9.]+)\s*([kmgtpe])i?b?\s*", re.IGNORECASE)
_MOST_LIKELY_CORES = 99


@cache
def _parse(text: str) -> Fraction | None:
    match = _FORM.fullmatch(text)
    if match is None:
        return None
    if match[2]:
        return Fraction(match[1]) * Fraction(10) ** int(match[2])
    return Fraction(match[1]) * (_BINARY.get(match[3]) or _DECIMAL[match[3]])


def parse(quantity: object) -> Fraction | None:
    """The value of a quantity, in bytes or cores. None if it is not one."""
    return _parse(str(quantity))


def canonical(quantity: Quantity) -> str:
    """The spelling that the API server stores, so that a plan compares like with like. Bad input is kept as it is."""
    return _canonical(str(quantity))


@cache
def _canonical(text: str) -> str:
    value = _parse(text)
    if value is None or (value.denominator != 1 and (value * 1000).denominator != 1):
        return text
    if value == 0:
        return "0"
    binary = text.endswith("i") and value >= 1024 and value.denominator == 1
    for suffix, unit in ({**_BINARY, "": 1} if binary else _DECIMAL).items():
        if value % unit == 0:
            return f"{value // unit}{suffix}"
    return text


@cache
def fault(resource: str, text: str, *, total: bool = False) -> Fault | None:
    """What is wrong with a quantity of ``resource`` and the fix, or None. ``total`` allows a namespace's worth."""
    value = _parse(text)
    in_bytes = resource.endswith(("memory", "storage")) or "hugepages-" in resource
    if value is None:
        near = _MISSPELLED.fullmatch(text)
        example = "500m" if resource.endswith("cpu") else "1" if not in_bytes else "256Mi"
        example = f"{near[1]}{near[2].upper()}i" if near and in_bytes else example
        return Fault(
            f"{text!r} is not a quantity", f"Write a positive number with a Kubernetes unit, such as {example!r}."
        )
    number = text.rstrip("mkKMGTPEi")
    if resource.endswith("cpu"):
        if (value * 1000).denominator != 1:
            return Fault(
                f"{text!r} is finer than 1m, so it would be rounded and never match the plan",
                "Use whole millicores.",
            )
        if value > _MOST_LIKELY_CORES and (not total or (text[-1].isalpha() and text[-1] not in "mk")):
            return Fault(f"{text!r} means {int(value):,} cores", f"For millicores write '{number}m'.")
    elif in_bytes:
        if text.endswith("m") and value >= 1024 and value.denominator != 1:  # As the server spells 1.1Gi.
            return Fault(f"{_in_largest_unit(value)!r} is not a whole number of bytes", _whole_mebibytes(value))
        if text.endswith("m"):
            return Fault(f"{text!r} is in thousandths of a byte", f"For mebibytes write '{number}Mi'.")
        if 0 < value < 2**20 and not text.endswith("Ki"):
            return Fault(
                f"{text!r} means {int(value):,} bytes", f"Add a unit, such as '{int(value)}Mi' or '{int(value)}Gi'."
            )
        if value.denominator != 1:
            return Fault(f"{text!r} is not a whole number of bytes", _whole_mebibytes(value))
    elif value.denominator != 1:
        return Fault(f"{text!r} is not a whole number", "Devices and counts cannot be split. Use a whole number.")
    return None


def _in_largest_unit(value: Fraction) -> str:
    suffix = next(suffix for suffix, unit in _BINARY.items() if value >= unit or suffix == "Ki")
    return f"{float(value / _BINARY[suffix]):.10g}{suffix}"


def _whole_mebibytes(value: Fraction) -> str:
    whole = f"{round(value / 2**20)}Mi" if value >= 2**20 else f"{math.ceil(value / 2**10)}Ki"
    return f"Use a smaller unit, such as {whole!r}."
