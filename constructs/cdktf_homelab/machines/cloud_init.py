"""Typed cloud-init, and the cloud-config that it becomes."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any

from ..core.component import Component, report
from ..core.secrets import reveal
from ..model.secrets import SecretValue, is_secret
from ..terraform.documents import Json
from ..terraform.templates import has_token, literal, literal_tree
from .disks import DataDisk
from .ssh_keys import key_fault
from .storage import normal_path

ACCOUNT = re.compile(r"[a-z_][a-z0-9_-]{0,31}")
_OWNER = re.compile(rf"{ACCOUNT.pattern}(?::{ACCOUNT.pattern})?")
_PACKAGE = re.compile(r"[\w@][\w.+:=~@*-]*", re.ASCII)
_TYPED_KEYS = {
    "users": "users=",
    "packages": "packages=",
    "write_files": "files=",
    "runcmd": "commands=",
    "fs_setup": "a DataDisk with mount=",
    "disk_setup": "a DataDisk with mount=",
}
_SLIPS = (400, 440, 444, 500)
_MOUNT_OPTIONS = "defaults,nofail,x-systemd.before=local-fs.target,x-systemd.growfs"


@dataclass(frozen=True)
class GuestUser:
    """An account in a VM."""

    name: str
    """The login name."""
    _: KW_ONLY
    ssh_keys: Sequence[str] = ()
    """Public keys that may log in, each the line of a ``.pub`` file. They replace the account's earlier keys."""
    sudo: bool = True
    """Whether it may become root without a password."""
    groups: Sequence[str] = ()
    """Further groups, which are created if need be."""
    uid: int | None = None
    """A fixed user id, so that its files on a data disk are still its own after a rebuild."""
    shell: str = "/bin/bash"
    """The login shell."""
    password_hash: SecretValue | None = None
    """A crypt hash, as from ``openssl passwd -6``, for the console. SSH never takes passwords."""


@dataclass(frozen=True)
class GuestFile:
    """A text file in a VM."""

    path: str
    """Its absolute path, which may be on a data disk."""
    content: str | SecretValue
    """Its text, which may be a secret or hold one."""
    _: KW_ONLY
    mode: int | str | None = None
    """Its permissions, as ``0o640`` or ``"0640"``. Defaults to ``0o644``, or ``0o600`` with a secret."""
    owner: str = "root:root"
    """Its ``user`` or ``user:group``."""


@dataclass(frozen=True, kw_only=True)
class CloudInit:
    """What a VM does on its first boot, and again after each change to this or to its boot disk."""

    users: Sequence[GuestUser] = ()
    """Its accounts. The image's default user is not created."""
    packages: Sequence[str] = ()
    """Packages to install."""
    files: Sequence[GuestFile] = ()
    """Files to write."""
    commands: Sequence[str | Sequence[str]] = ()
    """Shell lines or argument lists, run last and as root, until one fails. They must be safe to run again."""
    extra: Mapping[str, Any] = field(default_factory=dict)
    """Other cloud-config keys, such as ``timezone``, passed on unchecked."""


def cloud_config(owner: Component, settings: CloudInit, mounts: Mapping[str, DataDisk]) -> Json:
    """The cloud-config of a VM, with Terraform templates for strings."""
    _check_distinct(owner, "user", (user.name for user in settings.users))
    _check_distinct(owner, "file", (normal_path(file.path) for file in settings.files))
    for package in settings.packages:
        if not (_PACKAGE.fullmatch(package) or has_token(package)):
            report(owner, f"the package {package!r} is not a package name", "Give each package as an item of its own.")
    config: Json = {
        "users": [_user(owner, user) for user in settings.users],
        "ssh_pwauth": False,
        "bootcmd": [_forget_keys(user) for user in settings.users if user.ssh_keys],
        "fs_setup": [_format_if_blank(disk) for disk in mounts.values()],
        "mounts": [[_device(disk), path, "auto", _MOUNT_OPTIONS, "0", "2"] for path, disk in mounts.items()],
        "packages": literal_tree(settings.packages),
        "write_files": [_file(owner, file, mounts) for file in settings.files],
        "runcmd": _commands(owner, settings.commands, mounts),
    }
    for key, value in _extra(owner, settings.extra).items():
        config[key] = config[key] + value if isinstance(config.get(key), list) and isinstance(value, list) else value
    return {key: value for key, value in config.items() if value != []}


def _check_distinct(owner: Component, kind: str, names: Iterable[str]) -> None:
    seen = set()
    for name in names:
        if name in seen:
            report(owner, f"the {kind} {name!r} is given twice", "Merge the two.")
        seen.add(name)


def _refuse_secret(owner: Component, where: str, value: object) -> bool:
    if found := is_secret(json.dumps(value, default=str)):
        report(
            owner,
            f"{where} holds a secret, which the guest's logs or process list could show",
            "Put it in a GuestFile, and read that file.",
        )
    return found


def _user(owner: Component, user: GuestUser) -> Json:
    for name in (user.name, *user.groups):
        if not ACCOUNT.fullmatch(name):
            report(owner, f"{name!r} is not a user or group name", "Use up to 32 of a-z, 0-9, '_' and '-'.")
    for key in user.ssh_keys:
        if not has_token(key) and (fault := key_fault(key)):
            report(owner, f"user {user.name!r}: {fault.message}", fault.fix)
    if user.uid is not None and not 0 < user.uid < 65534:
        report(owner, f"user {user.name!r}: uid is {user.uid}", "Use 1 to 65533, such as 1500.")
    if not user.shell.startswith("/"):
        report(owner, f"user {user.name!r}: shell {user.shell!r} is not absolute", "Write it like '/bin/bash'.")
    _refuse_secret(owner, f"user {user.name!r}", [user.shell, user.ssh_keys])
    optional = {
        "ssh_authorized_keys": [literal(key.strip()) for key in user.ssh_keys],
        "sudo": user.sudo and "ALL=(ALL) NOPASSWD:ALL",
        "groups": literal_tree(user.groups),
        "uid": user.uid,
        "hashed_passwd": user.password_hash and reveal(owner, user.password_hash),
    }
    entry = {"name": literal(user.name), "shell": literal(user.shell), "lock_passwd": user.password_hash is None}
    return entry | {key: value for key, value in optional.items() if value}


def _forget_keys(user: GuestUser) -> list[str]:
    """cloud-init only ever adds keys, so a key that left the program would still open the boot disk's account."""
    name = literal(user.name)
    return ["cloud-init-per", "instance", f"forget-keys-{name}", "sh", "-c", f"rm -f ~{name}/.ssh/authorized_keys"]


def _device(disk: DataDisk) -> str:
    return f"/dev/disk/by-id/virtio-{literal(disk.name)}"


def _format_if_blank(disk: DataDisk) -> Json:
    """``overwrite: false`` is not enough: cloud-init still forces mkfs onto a whole disk whose type or label differs.

    So the command decides. blkid exits with 2 only when it finds no file system, partition table or other signature.
    """
    return {
        "device": _device(disk),
        "filesystem": disk.filesystem,
        "partition": "none",
        "overwrite": False,
        "cmd": "blkid -p %(device)s; [ $? -ne 2 ] || mkfs.%(filesystem)s %(device)s",
    }


def _file(owner: Component, file: GuestFile, mounts: Mapping[str, DataDisk]) -> Json:
    where, secret = f"file {file.path!r}", is_secret(file.content)
    given = file.mode if file.mode is not None else 0o600 if secret else 0o644
    mode = given.removeprefix("0o") if isinstance(given, str) else f"{given:03o}"
    if not file.path.startswith("/") or file.path.endswith("/"):
        report(owner, f"{where} is not the absolute path of a file", "Write it like '/etc/app.conf'.")
    # A number above 0o777, or 400, 440, 444 or 500, is far more likely an octal mode that lost its prefix.
    if not re.fullmatch(r"[0-7]{3,4}", mode) or (isinstance(given, int) and (given > 0o777 or given in _SLIPS)):
        report(owner, f"{where}: mode {given!r} is not octal", "Write it like 0o644, or as a string like '2755'.")
    elif secret and mode[-1] != "0":
        report(owner, f"{where} holds a secret, and mode {mode!r} opens it to all", "Use '0600' or '0640', and owner=.")
    if not _OWNER.fullmatch(file.owner):
        report(owner, f"{where}: owner {file.owner!r} is not valid", "Write 'user' or 'user:group', by name.")
    _refuse_secret(owner, "the path of a file", file.path)
    path = normal_path(file.path)
    entry: Json = {
        "path": literal(path),
        "content": reveal(owner, file.content),
        "permissions": mode.zfill(4),
        "owner": literal(file.owner),
    }
    # Files are written before disks are mounted and users are made, unless they are deferred.
    if file.owner not in ("root", "root:root") or any(path.startswith(f"{mount}/") for mount in mounts):
        entry["defer"] = True
    return entry


def _commands(owner: Component, commands: Sequence[str | Sequence[str]], mounts: Iterable[str]) -> list[Any]:
    accepted = []
    for index, command in enumerate(commands):
        if not command:
            report(owner, f"commands[{index}] is empty", "Remove it.")
        elif not _refuse_secret(owner, f"commands[{index}]", command):
            accepted.append(command)
    # Without its disk, set-up would put the data on the boot disk, where the next rebuild deletes it.
    lines = [*(["mountpoint", path] for path in mounts), *literal_tree(accepted)]
    return ["set -e", *lines] if lines else []


def _extra(owner: Component, extra: Mapping[str, Any]) -> Json:
    if _refuse_secret(owner, "extra", dict(extra)):
        return {}
    for key in extra.keys() & _TYPED_KEYS.keys():
        report(owner, f"extra has the key {key!r}", f"Use {_TYPED_KEYS[key]}.")
    tree: Json = literal_tree(extra)
    try:
        json.dumps(tree, allow_nan=False)
    except (TypeError, ValueError) as error:
        report(owner, f"extra is not plain data: {error}", "Use only strings, numbers, booleans, lists and dicts.")
        return {}
    return tree
