"""Terraform addresses, and the naming rules of Kubernetes."""

from __future__ import annotations

import hashlib
import re
from dataclasses import dataclass

from ..errors import Fault

_LABEL = r"[a-z0-9](?:[a-z0-9-]*[a-z0-9])?"
_NOT_IN_ADDRESS = re.compile(r"[^A-Za-z0-9_-]")


def address_name(name: str) -> str:
    """The second half of a Terraform address for a name. Stored in users' state: never change this mapping."""
    safe = _NOT_IN_ADDRESS.sub("_", name)
    return safe if safe[:1].isalpha() or safe[:1] == "_" else f"_{safe}"


def digest(text: str, length: int = 8) -> str:
    """A short, stable hash of ``text``."""
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()[:length]


def dns_label(text: str, limit: int = 63) -> str:
    """A valid DNS label that resembles ``text``. One that is too long ends in a hash, so that it stays distinct."""
    label = re.sub(r"[^a-z0-9-]+", "-", text.lower()).strip("-") or "x"
    return label if len(label) <= limit else f"{label[: limit - 9].rstrip('-')}-{digest(text)}"


@dataclass(frozen=True)
class NameRule:
    """What a name may look like."""

    pattern: re.Pattern[str]
    limit: int
    wording: str

    def fault(self, name: str) -> Fault | None:
        """What is wrong with ``name`` and the fix, or None."""
        if len(name) > self.limit:
            return Fault(f"{name!r} has {len(name)} characters", f"Shorten it to {self.limit} or fewer.")
        if not self.pattern.fullmatch(name):
            example = dns_label(name, self.limit)
            such_as = f", such as {example!r}" if self.pattern.fullmatch(example) else ""
            return Fault(f"{name!r} is not valid", f"Use {self.wording}{such_as}.")
        return None


_ENDS = "starting and ending with a letter or digit"
DNS_LABEL = NameRule(re.compile(_LABEL), 63, f"lower-case letters, digits and '-', {_ENDS}")
DNS_SUBDOMAIN = NameRule(
    re.compile(rf"{_LABEL}(?:\.{_LABEL})*"), 253, f"lower-case letters, digits, '-' and '.', {_ENDS}"
)
LABEL_NAME = NameRule(
    re.compile(r"[A-Za-z0-9](?:[A-Za-z0-9_.-]*[A-Za-z0-9])?"), 63, f"letters, digits, '-', '_' and '.', {_ENDS}"
)


def label_key_fault(key: str) -> Fault | None:
    """What is wrong with a label or annotation key and the fix, or None."""
    prefix, slash, name = key.rpartition("/")
    fault = (DNS_SUBDOMAIN.fault(prefix) if slash else None) or LABEL_NAME.fault(name)
    return Fault(f"{key!r}: {fault.message}", fault.fix) if fault and slash else fault


def label_value_fault(value: str) -> Fault | None:
    """What is wrong with a label value and the fix, or None."""
    return LABEL_NAME.fault(value) if value else None


def is_qualified(text: str) -> bool:
    """Whether ``text`` names an object as ``namespace/name``."""
    namespace, _, name = text.partition("/")
    return not (DNS_LABEL.fault(namespace) or DNS_SUBDOMAIN.fault(name))
