"""libvirt connection URIs, as the provider reads them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, urlencode, urlsplit

from ..errors import Fault, did_you_mean

_FORMS = "Write 'qemu:///system' for this machine, or 'qemu+sshcmd://user@host/system' for one reached over SSH."
_PARAMETERS = {
    "qemu": ("socket",),
    "qemu+ssh": ("keyfile", "knownhosts", "socket"),
    "qemu+sshcmd": ("keyfile", "knownhosts", "socket", "proxy", "netcat", "command", "sshauth"),
}
_SSH_TARGET = re.compile(r"(?:\w[\w.-]*@)?(?:\w[\w.-]*|\[[0-9A-Fa-f:.]+\])(?::(?P<port>[0-9]{1,5}))?", re.ASCII)
_PASSWORD = re.compile(r"(//[^/:@[]*:)(?![0-9]+/).*@")


def without_password(url: str) -> str:
    """``url`` as it may be shown in a message."""
    return _PASSWORD.sub(r"\1***@", url)


@dataclass(frozen=True)
class Uri:
    """The parts of a URI. One that cannot be split has only its text."""

    text: str
    scheme: str = ""
    target: str = ""
    """``user@host:port``, which is also what ``ssh -J`` takes. Empty for this machine."""
    hostname: str = ""
    """The host alone, in lower case."""
    path: str = ""
    """Which daemon: ``/system`` or ``/session``."""
    parameters: dict[str, str] = field(default_factory=dict)

    @staticmethod
    def parse(text: str) -> Uri:
        """Split a URI without judging it."""
        try:
            parts = urlsplit(text)
        except ValueError:
            return Uri(text)
        parameters = dict(parse_qsl(parts.query, keep_blank_values=True))
        return Uri(text, parts.scheme, parts.netloc, parts.hostname or "", parts.path, parameters)

    @property
    def daemon(self) -> str:
        """The same for every URI that spells the same host name, port, daemon and socket."""
        match = _SSH_TARGET.fullmatch(self.target)
        port = match["port"] if match and match["port"] else "22"
        return f"{self.hostname}:{port}{self.path}?{self.parameters.get('socket', '')}"

    def render(self, extra: dict[str, str]) -> str:
        """The URI with more parameters."""
        query = urlencode(self.parameters | extra, safe="/~")
        address = f"{self.scheme}://{self.target}{self.path}"
        return f"{address}?{query}" if query else address

    def faults(self) -> Iterator[Fault]:
        """Each thing that is wrong with it, and the fix."""
        shown = f"uri {without_password(self.text)!r}"
        target = _SSH_TARGET.fullmatch(self.target)
        if _PASSWORD.search(self.text):
            yield Fault(f"{shown} holds a password, which synth would write out", "Remove it and pass key_file=.")
        elif self.scheme not in _PARAMETERS or not self.text.startswith(f"{self.scheme}://"):
            yield Fault(f"{shown} is not a local or SSH URI for QEMU", _FORMS)
        elif re.search(r"[\s#]", self.text):
            yield Fault(f"{shown} holds a space or '#'", "Remove it, or pass the path as key_file= or known_hosts=.")
        elif self.scheme == "qemu" and self.target:
            yield Fault(f"{shown} has a host but no transport", _FORMS)
        elif self.scheme != "qemu" and not (target and 0 < int(target["port"] or 22) < 65536):
            yield Fault(f"{shown} has no valid user@host:port", _FORMS)
        elif self.path not in ("/system", "/session"):
            yield Fault(f"{shown} does not end its path in /system or /session", _FORMS)
        if self.scheme not in _PARAMETERS:
            return
        for name in self.parameters:
            if name in ("no_verify", "known_hosts_verify"):
                yield Fault(
                    f"{shown} has {name}, which can turn off host-key checks (no_verify does, even as =0)",
                    "Remove it. Connect once with ssh to record the host's key, or pass known_hosts=.",
                )
            elif name not in _PARAMETERS[self.scheme]:
                yield Fault(
                    f"{shown} has {name!r}, which the provider ignores", did_you_mean(name, _PARAMETERS[self.scheme])
                )
