"""The NoCloud disk from which a VM reads its user data, meta data and network settings."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping, Sequence

from ..core.component import declare, model_of, report
from ..core.secrets import reveal
from ..core.stack import Stack
from ..model.secrets import SecretValue
from ..model.stack import Block
from ..syntax.names import address_name
from ..terraform.documents import Json
from ..terraform.templates import BYTE_ORDER_MARK, has_token, literal
from .accounts import boot_command
from .cloud_init import CloudInit, cloud_config
from .disks import DataDisk
from .hosts import LIBVIRT, Hosted
from .nics import Nic, network_config
from .storage import StoragePool

UserData = CloudInit | str | SecretValue | None

_KNOWN_START = re.compile(
    r"#cloud-config|#!|#include|#cloud-boothook|#part-handler|## template:|(?i:content-type|mime-version):"
    r"|<<homelab-secret|\$\{TfToken"
)


def declare_seed(
    owner: Hosted, stem: str, pool: StoragePool, given: UserData, nics: Sequence[Nic], mounts: Mapping[str, DataDisk]
) -> Block:
    """Declare the ISO and its volume, and return the volume.

    Terraform computes the hash of the content, so that it follows secrets. The hash names the volume, which replaces
    it, and the instance, which makes cloud-init run again. It does not come from the ISO's resource, which drops out
    of the state whenever the temporary folder is cleared.
    """
    prefix = address_name(stem)
    typed = isinstance(given, CloudInit)
    network = json.dumps(network_config(nics, use_gateway4=not typed), indent=2) + "\n" if nics else ""
    content: Json = {"hostname": literal(owner.name), "network_config": literal(network)}
    if isinstance(given, CloudInit):
        content["user_data"] = cloud_config(owner, given, mounts)
        # Outside the hash, which it adds nothing to. So a VM gets it with its next change, and does not restart for it.
        commands = [boot_command(given.users), *content["user_data"].get("bootcmd", [])]
        set_local(owner, f"{prefix}_cloudinit_accounts", {"bootcmd": commands})
        whole = f"merge(local.{prefix}_cloudinit.user_data, local.{prefix}_cloudinit_accounts)"
        user_data = f"#cloud-config\n${{yamlencode({whole})}}"
    else:
        content["user_data"] = _raw(owner, given, mounts)
        user_data = f"${{local.{prefix}_cloudinit.user_data}}"
    set_local(owner, f"{prefix}_cloudinit", content)
    # nonsensitive() fails on a value that is not sensitive.
    checksum = f"sha256(jsonencode(local.{prefix}_cloudinit))"
    set_local(owner, f"{prefix}_cloudinit_hash", f"${{substr(nonsensitive(sensitive({checksum})), 0, 12)}}")
    version = f"${{local.{prefix}_cloudinit_hash}}"
    name = literal(owner.name)
    iso = {
        "name": name,
        "user_data": user_data,
        "meta_data": f'instance-id: "{name}-{version}"\nlocal-hostname: "{name}"\n',
        **({"network_config": f"${{local.{prefix}_cloudinit.network_config}}"} if nics else {}),
    }
    source = declare(owner, "libvirt_cloudinit_disk", stem, iso, provider=LIBVIRT)
    volume = {  # No format: an ISO that is declared raw reads back as iso.
        "name": f"{literal(stem)}_cloudinit_{version}.iso",
        "create": {"content": {"url": source.ref("path")}},
        "lifecycle": {"ignore_changes": ["create"]},
    }
    return pool._volume(owner, f"{stem}_cloudinit", volume)


def set_local(owner: Hosted, name: str, value: Json | str) -> None:
    """Add a Terraform local to the stack of ``owner``."""
    stack = model_of(owner)
    if has_token(json.dumps(value)):  # Only Node can resolve it.
        construct = owner._location.construct_of(stack)
        assert isinstance(construct, Stack)
        construct.add_override(f"locals.{name}", value)
    else:
        stack.sections.setdefault("locals", {})[name] = value


def _raw(owner: Hosted, given: str | SecretValue | None, mounts: Mapping[str, DataDisk]) -> str:
    for path, disk in mounts.items():
        report(
            owner,
            f"disk {disk.name!r} has the mount {path!r}, which only typed cloud-init sets up",
            f"Pass cloud_init=CloudInit(...), or leave out mount= and use /dev/disk/by-id/virtio-{disk.name} yourself.",
        )
    text = "#cloud-config\n{}\n" if given is None else str(given)
    text = text.removeprefix(BYTE_ORDER_MARK)  # cloud-init would not see the first line behind it.
    if not _KNOWN_START.match(text):
        report(
            owner,
            "the user data does not start with '#cloud-config', '#!' or a MIME header, so cloud-init may ignore it",
            "Make that its very first line, with no indentation.",
            warning=True,
        )
    return reveal(owner, text)
