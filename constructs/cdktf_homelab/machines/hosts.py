"""The libvirt host, the stack that manages it, and the base of everything on it."""

from __future__ import annotations

import os
from collections.abc import Iterator
from pathlib import Path

from constructs import Construct

from ..core.arguments import checked
from ..core.component import Component, depend, model_of, report
from ..core.location import Located, Location
from ..core.stack import Stack
from ..errors import Fault, SynthError
from ..model.backends import Backend
from ..model.stack import Block, StackModel
from ..syntax.names import NameRule
from ..terraform.providers import Provider
from ..terraform.templates import literal
from .uri import Uri

LIBVIRT = Provider("libvirt", "dmacvicar/libvirt", "0.9.7", "cdktf_homelab_providers.libvirt")


class MachineStack(Stack):
    """A stack for one libvirt host and what runs on it. The sandbox leaves it out.

    Args:
        scope: The cdktf app.
        name: The stack's name.
        backend: Where its state is kept. Defaults to ``state/<name>.tfstate``.
    """

    @checked
    def __init__(self, scope: Construct, name: str, *, backend: Backend | None = None) -> None:
        super().__init__(scope, name, backend=backend)


class LibvirtHost(Component):
    """A libvirt host, local or reached over SSH. It configures the provider, so a stack has one.

    Args:
        scope: A ``MachineStack``.
        name: The host's name in messages.
        uri: ``qemu:///system``, ``qemu+sshcmd://user@host/system`` (the ssh client, which reads ``~/.ssh/config``) or
            ``qemu+ssh://user@host/system`` (the provider's own client, which does not). Host keys are always checked.
        key_file: The private key for this host. A relative path starts at the project. ``qemu+ssh`` needs it.
        known_hosts: The file that holds the host's key. Defaults to ``~/.ssh/known_hosts``.
        emulate: Run guests under software emulation, on a host without KVM.
        efi_loader: The path of OVMF's code file on the host. EFI guests need it where libvirt is older than 9.2.
    """

    name: str
    """The host's name."""

    @checked
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        uri: str,
        key_file: str | Path | None = None,
        known_hosts: str | Path | None = None,
        emulate: bool = False,
        efi_loader: str | None = None,
    ) -> None:
        super().__init__(scope, name)
        stack = model_of(self)
        self.name, self._emulate, self._efi_loader = name, emulate, efi_loader
        self._uri, self._key_file, self._known_hosts = Uri.parse(uri), key_file, known_hosts
        self._claims: dict[tuple[str, str], Location] = {}
        for fault in self._faults(stack):
            report(self, *fault)
        files = {"keyfile": key_file, "knownhosts": known_hosts}
        extra = {parameter: stack.project_path(os.fspath(path)) for parameter, path in files.items() if path}
        stack.offer(LIBVIRT, {"uri": literal(self._uri.render(extra))})

    def _faults(self, stack: StackModel) -> Iterator[Fault]:
        uri = self._uri
        yield from uri.faults()
        if (first := _host_of(self, stack)) and first is not self:
            yield Fault(f"its stack already has the host {first.name!r}", "Give each host a MachineStack of its own.")
        if stack.site:
            yield Fault(f"its stack belongs to the site {stack.site.name!r}", "Put it in MachineStack(app, name).")
        if uri.scheme == "qemu" and (self._key_file or self._known_hosts):
            yield Fault(f"uri {uri.text!r} is local, but SSH files are given", "Remove them, or use 'qemu+sshcmd://'.")
        if uri.scheme == "qemu+ssh" and not (self._key_file or "keyfile" in uri.parameters):
            yield Fault(
                "qemu+ssh ignores ~/.ssh/config, and no key is given", "Pass key_file=, or use 'qemu+sshcmd://'."
            )
        if str(self._key_file).endswith(".pub"):
            yield Fault(f"key_file {str(self._key_file)!r} is a public key", "Name the private key: leave out '.pub'.")
        if self._efi_loader is not None and not self._efi_loader.startswith("/"):
            yield Fault(
                f"efi_loader {self._efi_loader!r} is not an absolute path", "Give the file's full path on the host."
            )

    def _peers(self, *, everywhere: bool = False) -> Iterator[LibvirtHost]:
        """This host as each stack knows it, or else every host of the app."""
        for stack in self._location.program.stacks.values():
            if stack.site and stack is not self._location.stack:  # App stacks are many, and hold no host.
                continue
            host = _host_of(self, stack)
            if host and (everywhere or host._uri.daemon == self._uri.daemon):
                yield host


def _host_of(asker: Located, stack: StackModel) -> LibvirtHost | None:
    constructs = asker._location.constructs_in(stack)
    return next((construct for construct in constructs if isinstance(construct, LibvirtHost)), None)


class Hosted(Component):
    """Something on the libvirt host of its stack."""

    name: str
    """Its name."""

    def __init__(self, scope: Construct, name: str, kind: str, rule: NameRule) -> None:
        super().__init__(scope, f"{kind}-{name}")
        self.name, self._kind = name, kind
        host = _host_of(self, model_of(self))
        if host is None:
            report(self, "its stack has no libvirt host", "Make a LibvirtHost first, and pass it as the scope.")
            raise SynthError(self._location.program.problems)
        self._host = host
        if fault := rule.fault(name):
            report(self, f"the name {fault.message}", fault.fix)

    def _claim(self, what: str, value: str, fix: str, *, everywhere: bool = False) -> bool:
        """Take a name or address that only one thing on the host may have, or with ``everywhere`` on any host."""
        for host in self._host._peers(everywhere=everywhere):
            if first := host._claims.get((what, value)):
                report(self, f"the {what} {value!r} is already taken by {first.path}", fix)
                return False
        self._host._claims[what, value] = self._location
        return True

    def _claim_name(self, logical_id: str) -> str:
        """Take this name on the host. Returns the stem of its addresses, which for a duplicate is made distinct."""
        if self._claim(f"{self._kind} name", self.name, "Give one of them another name.") and self._claim(
            f"{self._kind} logical_id", logical_id, "Give one of them another, since it names their files on the host."
        ):
            return logical_id
        return self._location.path.replace("/", "-")

    def _name_for(self, user: Hosted, block: Block | None) -> str:
        """How ``user`` refers to this by name: through ``block`` in one stack, and as text across two."""
        if self._host._uri.daemon != user._host._uri.daemon:
            report(
                user,
                f"the {self._kind} {self.name!r} is on the host {self._host.name!r}, not on {user._host.name!r}",
                f"Use a {self._kind} of the same host.",
            )
        return block.ref("name") if block and block.stack is user._location.stack else literal(self.name)

    def _precede(self, block: Block) -> None:
        """Order the stack of ``block`` after this one's, if that is another and creates this."""
        if self._blocks and block.stack is not self._location.stack:
            depend(block, [self], f"{block.owner_id} uses the {self._kind} {self.name}")
