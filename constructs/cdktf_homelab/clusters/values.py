"""The kinds of value in a clusters file: how each is read, and how an editor's schema describes it."""

from __future__ import annotations

import ipaddress
import math
import re
from collections.abc import Callable
from fractions import Fraction
from typing import Annotated, Any
from urllib.parse import urlsplit

from pydantic import BeforeValidator, WithJsonSchema

from ..syntax import taints
from ..syntax.names import label_key_fault, label_value_fault
from .document import Unquoted
from .problems import shown

_NUMBER = re.compile(r"([+-]?[0-9]{1,15}(?:_[0-9]{3}){0,4}(?:\.[0-9]{1,9})?)\s*([A-Za-z]*)")
_UNITS = {"m": 1, "g": 1024, "t": 1024**2}
_NODE_OWNED = re.compile(r"(.*\.)?(node|kubelet)\.kubernetes\.io/.*|topology\.kubernetes\.io/(zone|region)")
NAME = r"[a-z0-9]([a-z0-9-]*[a-z0-9])?"


class BadValueError(ValueError):
    """A value that a field refuses, with the way to put it right. `key` names the part of a mapping at fault."""

    def __init__(self, message: str, fix: str, key: str | None = None) -> None:
        super().__init__(message)
        self.fix = fix
        self.key = key


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if not isinstance(value, str | int | float):
        raise BadValueError(f"expected a single value, got {shown(value)}", "Write the value after the colon.")
    return str(value).strip()


def _amount(value: object, example: str) -> tuple[Fraction, str]:
    text = _text(value)
    if not (match := _NUMBER.fullmatch(text)):
        raise BadValueError(f"{shown(value)} is not a number", f"Write digits with no separators, such as {example}.")
    if re.match(r"\+?0[0-9]", text):
        raise BadValueError(f"{shown(value)} could be octal or decimal", "Remove the leading zero.")
    if re.fullmatch(r"[1-9][0-9]{0,2}\.[0-9]{3}", text):
        raise BadValueError(f"the point in {shown(value)} could separate thousands", "Write digits only.")
    return Fraction(match[1].replace("_", "")), match[2]


def whole(low: int, high: int) -> Callable[[object], int]:
    """Return a reader of whole numbers between two bounds."""

    def read(value: object) -> int:
        number, unit = _amount(value, str(max(low, 2)))
        if unit or number.denominator != 1:
            raise BadValueError(f"{shown(value)} is not a whole number", f"Give a number from {low} to {high}.")
        if not low <= number <= high:
            side = f"below the minimum of {low}" if number < low else f"above the maximum of {high}"
            raise BadValueError(f"{number} is {side}", f"Give a number from {low} to {high}.")
        return int(number)

    return read


def size(base: str, low: int, high: int) -> Callable[[object], int]:
    """Return a reader of sizes in `base`, MiB or GiB. G and GB count in powers of two, as hypervisors do."""

    def read(value: object) -> int:
        number, unit = _amount(value, "4096 or 4Gi" if base == "MiB" else "20 or 20Gi")
        if unit and not re.fullmatch("[mgt]i?b?", unit.lower()):
            raise BadValueError(f"{shown(value)} has the unknown unit '{unit}'", "Use Mi, Gi or Ti.")
        amount = number * _UNITS[(unit or base)[0].lower()] / _UNITS[base[0].lower()]
        if amount < low:
            meant_gib = base == "MiB" and not unit and number * 1024 >= low and number <= 512
            fix = f"A bare number is in MiB: did you mean {_text(value)}Gi?" if meant_gib else f"Give {low} or more."
            raise BadValueError(f"{_text(value)}{'' if unit else ' ' + base} is below the minimum of {low} {base}", fix)
        if amount > high:
            raise BadValueError(f"{shown(value)} is above the maximum of {high} {base}", f"A bare number is in {base}.")
        if amount.denominator != 1:
            raise BadValueError(f"{shown(value)} is not a whole number of {base}", f"Give {math.ceil(amount)}.")
        return int(amount)

    return read


def name(longest: int) -> Callable[[object], str]:
    """Return a reader of names that become part of a host name."""

    def read(value: object) -> str:
        text = _text(value)
        if not re.fullmatch(NAME, text) or len(text) > longest or (isinstance(value, str) and text != value):
            better = re.sub("[^a-z0-9]+", "-", text.lower())[:longest].strip("-") or "lab"
            fix = f"Use up to {longest} lower-case letters, digits and inner hyphens, such as '{better}'."
            raise BadValueError(f"{shown(value)} cannot be a name", fix)
        return text

    return read


def _flag(value: object) -> bool:
    text = _text(value).lower()
    if text not in ("true", "yes", "on", "false", "no", "off"):
        raise BadValueError(f"{shown(value)} is neither true nor false", "Write true or false.")
    return text in ("true", "yes", "on")


def _release(value: object) -> str:
    if not (match := re.fullmatch(r"[vV]?([0-9]{1,3})\.([0-9]{1,3})\.([0-9]{1,3})", _text(value))):
        raise BadValueError(f"{shown(value)} is not an exact version", "Give three numbers, in the form v1.2.3.")
    return "v" + ".".join(str(int(part)) for part in match.groups())


def _series(value: object) -> str:
    if not (match := re.fullmatch(r"[vV]?([0-9]{1,3})\.([0-9]{1,3})(\.[0-9]+)?", _text(value))):
        raise BadValueError(f"{shown(value)} is not a Talos series", "Give two numbers, such as v1.9.")
    return f"v{int(match[1])}.{int(match[2])}"


def _address(value: object) -> str:
    try:
        return str(ipaddress.IPv4Address(_text(value)))
    except ipaddress.AddressValueError:
        raise BadValueError(f"{shown(value)} is not an IPv4 address", "Give one like 10.0.0.5, with no /24.") from None


def _subnet(value: object) -> str:
    try:
        interface = ipaddress.IPv4Interface(_text(value))
    except (ipaddress.AddressValueError, ipaddress.NetmaskValueError):
        raise BadValueError(f"{shown(value)} is not an IPv4 subnet", "Give one like 10.0.0.0/24.") from None
    if not 8 <= interface.network.prefixlen <= 29:
        raise BadValueError(f"{shown(value)} needs a prefix from /8 to /29", "Give a subnet like 10.0.0.0/24.")
    if interface.ip.is_loopback or interface.ip.is_multicast or interface.ip.is_unspecified:
        raise BadValueError(f"{shown(value)} is not a subnet that machines can be on", "Give one like 10.0.0.0/24.")
    if interface.ip != interface.network.network_address:
        raise BadValueError(f"{shown(value)} is an address inside a subnet", f"Write {interface.network}.")
    return str(interface.network)


def _matching(pattern: str, what: str, fix: str) -> Callable[[object], str]:
    def read(value: object) -> str:
        if not re.fullmatch(pattern, text := _text(value)):
            raise BadValueError(f"{shown(value)} is not {what}", fix)
        return text

    return read


def _interface(value: object) -> str:
    text = _text(value)
    if re.fullmatch(r"[0-9A-Fa-f]{2}([:-][0-9A-Fa-f]{2}){5}", text):
        return text.lower().replace("-", ":")
    fix = "Give its MAC address, like 52:54:00:12:34:56, or its name, like enp1s0. `talosctl get links` shows both."
    return _matching("[a-z][a-z0-9_]{0,14}", "a network interface", fix)(value)


def _disk_id(value: object) -> str:
    text = _text(value)
    if re.search(r"[*?\[]", text):
        raise BadValueError(f"{shown(value)} is a pattern, which could match another disk", "Give the whole value.")
    if text.startswith("/dev/"):
        raise BadValueError(f"{shown(value)} is a device's path", "Copy the value from `talosctl get disks -o yaml`.")
    fix = "Copy it from `talosctl get disks -o yaml`."
    return _matching(r"[A-Za-z0-9 _.:/+,#@=()-]{1,256}", "the identity of a disk", fix)(value)


def _label_key(value: object) -> str:
    if label_key_fault(key := _text(value)):
        fix = "Use letters, digits, '-', '_' and '.', as in example.com/gpu."
        raise BadValueError(f"{shown(value)} is not a label name", fix)
    if re.match(r"([^/]*\.)?(kubernetes|k8s)\.io/", key) and not _NODE_OWNED.fullmatch(key):
        fix = f"Use a prefix of your own, or node.kubernetes.io/{key.partition('/')[2]}."
        raise BadValueError(f"Kubernetes does not let a node give itself the label {shown(key)}", fix)
    if key.startswith("homelab/"):
        raise BadValueError(f"{shown(key)} has a prefix that the library uses", "Use a prefix of your own.")
    return key


def _label_value(value: object) -> str:
    if label_value_fault(text := _text("" if value is None else value)):
        raise BadValueError(f"{shown(value)} is not a label value", "Use up to 63 letters, digits, '-', '_' and '.'.")
    return text


def _taint(value: object) -> str:
    if isinstance(value, dict) and {"key", "effect"} <= set(value) <= {"key", "value", "effect"}:
        value = f"{value['key']}={value.get('value') or ''}:{value['effect']}"
    if not isinstance(value, str):
        raise BadValueError(f"{shown(value)} is not a taint", "Write key=value:NoSchedule, with no spaces.")
    if fault := taints.taint_fault(value.strip()):
        raise BadValueError(f"{shown(value)} is not a taint: {fault.message}", fault.fix)
    return str(taints.Taint.parse(value.strip()))


def _extension(value: object) -> str:
    fix = "Give its name in the image factory, such as siderolabs/i915."
    text = _matching("([a-z0-9-]+/)?[a-z0-9][a-z0-9._-]*", "a system extension", fix)(value)
    return text if "/" in text else f"siderolabs/{text}"


def _mirror(value: object) -> str:
    text = _text(value)
    if "@" in text:  # not quoted back: it may hold a password
        raise BadValueError("the mirror's URL holds a user name or password", "Keep credentials out of this file.")
    if not re.fullmatch(r"https?://[A-Za-z0-9.:\[\]-]+(/[A-Za-z0-9._~/-]*)?", text):
        raise BadValueError(f"{shown(value)} is not an HTTP URL", "Give one like https://mirror.example.com.")
    try:
        urlsplit(text).port  # noqa: B018 - raises ValueError for a port that is not one
    except ValueError:
        raise BadValueError(f"{shown(value)} has a malformed host or port", "Use a port from 1 to 65535.") from None
    return text.rstrip("/")


def json_value(value: Any) -> Any:
    """Give the unquoted scalars of a patch the types that Talos' YAML reader would."""
    if isinstance(value, dict):
        return {str(key): json_value(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [json_value(item) for item in value]
    if not isinstance(value, Unquoted):
        if value is None:  # Talos would skip it without a word
            raise BadValueError("a key in the patch has no value", "Give it one, or delete it with '$patch: delete'.")
        if isinstance(value, str | int | float):
            return value
        raise BadValueError(f"a patch holds a {type(value).__name__}", "Use mappings, lists, text and numbers.")
    if value in ("true", "True", "TRUE", "false", "False", "FALSE"):
        return value.lower() == "true"
    if re.fullmatch("0o?[0-7]{1,20}", value):
        return int(value.replace("o", ""), 8)
    if re.fullmatch("-?(0|[1-9][0-9]{0,17})|0x[0-9a-fA-F]{1,15}", value):
        return int(value, 0)
    if re.fullmatch(r"-?[0-9]{1,9}\.[0-9]{1,9}", value) and str(float(value)) == value:
        return float(value)
    return str(value)


def listed(value: object) -> object:
    """Take one value where a list is expected."""
    return [value] if isinstance(value, str) else value


def _schema(pattern: str, *, number: dict[str, int] | None = None) -> WithJsonSchema:
    text = {"type": "string", "pattern": f"^{pattern}$"}
    return WithJsonSchema({"anyOf": [{"type": "integer", **number}, text]} if number else text)


def count_schema(low: int, high: int) -> WithJsonSchema:
    """Describe a whole number, which may be in quotes."""
    return _schema("[0-9]+", number={"minimum": low, "maximum": high})


_SIZE = r"[0-9]+(\.[0-9]+)? *([MGTmgt]i?[Bb]?)?"
_IPV4 = r"[0-9]{1,3}(\.[0-9]{1,3}){3}"

Memory = Annotated[int, BeforeValidator(size("MiB", 2048, 4 << 20)), _schema(_SIZE, number={"minimum": 2048})]
BootSize = Annotated[int, BeforeValidator(size("GiB", 10, 1 << 16)), _schema(_SIZE, number={"minimum": 10})]
DataSize = Annotated[int, BeforeValidator(size("GiB", 1, 1 << 16)), _schema(_SIZE, number={"minimum": 1})]
Flag = Annotated[bool, BeforeValidator(_flag)]
Release = Annotated[str, BeforeValidator(_release), _schema(r"v?[0-9]+\.[0-9]+\.[0-9]+")]
Series = Annotated[str, BeforeValidator(_series), _schema(r"v?[0-9]+\.[0-9]+")]
Address = Annotated[str, BeforeValidator(_address), _schema(_IPV4)]
Subnet = Annotated[str, BeforeValidator(_subnet), _schema(f"{_IPV4}/[0-9]{{1,2}}")]
ShortName = Annotated[str, BeforeValidator(name(20)), _schema(NAME)]
LabelKey = Annotated[str, BeforeValidator(_label_key)]
LabelValue = Annotated[str, BeforeValidator(_label_value), WithJsonSchema({"type": ["string", "number", "boolean"]})]
Taint = Annotated[str, BeforeValidator(_taint), _schema(f"[^ :]+:({'|'.join(taints.EFFECTS)})")]
Extension = Annotated[str, BeforeValidator(_extension)]
Mirror = Annotated[str, BeforeValidator(_mirror), _schema("https?://.+")]
Registry = Annotated[
    str, BeforeValidator(_matching(r"\*|[a-z0-9.-]+(:[0-9]+)?", "a registry", "Give a host like docker.io, or '*'."))
]
Interface = Annotated[str, BeforeValidator(_interface)]
DiskId = Annotated[str, BeforeValidator(_disk_id), WithJsonSchema({"type": ["string", "integer"]})]
Bridge = Annotated[
    str, BeforeValidator(_matching("[A-Za-z0-9_.-]{1,15}", "an interface name", "Give the bridge's name, like br0."))
]
