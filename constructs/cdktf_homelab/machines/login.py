"""Who can log in to a VM, and the outputs that say how."""

from __future__ import annotations

import re
import shlex
from collections.abc import Sequence

from ..core.component import declare, output, report
from ..model.secrets import is_secret
from ..model.stack import Block
from ..syntax.names import address_name
from ..terraform.templates import has_token, literal
from .cloud_init import ACCOUNT, CloudInit
from .hosts import LIBVIRT, Hosted
from .nics import Nic
from .seed import UserData, set_local

_GRANTS_LOGIN = re.compile(r"authorized[_-]keys|ssh[_-]import[_-]id|passwd|password")


def login_user(owner: Hosted, login: bool | str, given: UserData, nics: Sequence[Nic]) -> str | None:
    """Check that somebody can log in. Returns the user for SSH: empty if it is not known, None if there is none."""
    if login is False:
        return None
    if isinstance(given, CloudInit):
        names = [user.name for user in given.users if user.ssh_keys and nics]
        if isinstance(login, str):
            if login not in names:
                report(owner, f"login is {login!r}, who cannot log in over SSH", "Name a user who has ssh_keys.")
            return login
        if names or any(user.password_hash for user in given.users):
            return next(iter(names), None)
    elif isinstance(login, str):
        if not ACCOUNT.fullmatch(login):
            report(owner, f"login {login!r} is not a user name", "Use up to 32 of a-z, 0-9, '_' and '-'.")
        return login
    elif given is not None and (is_secret(given) or has_token(str(given)) or _GRANTS_LOGIN.search(str(given))):
        return ""
    lacking = "no user has an SSH key or a password" if nics else "it has no network interface and no console password"
    report(
        owner,
        f"nobody could log in: {lacking}",
        "Pass nics= and cloud_init=CloudInit(users=[GuestUser(name, ssh_keys=[key])]), or say so with login=False.",
    )
    return None


def add_outputs(owner: Hosted, stem: str, domain: Block, nics: Sequence[Nic], user: str | None) -> None:
    """Output the VM's address, which is its first static one or else its first lease, and its ssh command."""
    if not nics:
        return
    address = next((literal(nic.address) for nic in nics if nic.address), None) or _lease(owner, stem, domain, nics[0])
    output(owner, f"{owner.name}_address", address, description=f"The address of the VM {owner.name}")
    if user is not None:
        jump = owner._host._uri.target
        command = literal(f"ssh {f'-J {shlex.quote(jump)} ' if jump else ''}{user}{'@' if user else ''}")
        output(owner, f"{owner.name}_ssh", command + address, description=f"Logs in to the VM {owner.name}")


def _lease(owner: Hosted, stem: str, domain: Block, nic: Nic) -> str:
    # A domain's id changes on every start. Its uuid does not.
    body = {"domain": domain.ref("uuid"), "source": "any"}
    found = declare(owner, "libvirt_domain_interface_addresses", stem, body, provider=LIBVIRT, data=True)
    addresses = f'flatten([for nic in {found.address}.interfaces : nic.addrs if nic.hwaddr == "{nic.mac}"])'
    name = f"{address_name(stem)}_lease"
    set_local(owner, name, f'${{try([for entry in {addresses} : entry.addr if entry.type == "ipv4"][0], "")}}')
    return f"${{local.{name}}}"
