"""The user's age key, which is kept where SOPS looks for it."""

import os
import re
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

from ... import toolchain
from ...errors import CommandError

_OTHER_SOURCES = ("SOPS_AGE_KEY", "SOPS_AGE_KEY_CMD")


def run_tool(
    tool: str, *arguments: str, stdin: bytes = b"", env: Mapping[str, str] = {}
) -> subprocess.CompletedProcess[bytes]:
    """Run ``sops`` or ``age-keygen``. Secrets go in and out through pipes."""
    return subprocess.run(
        [toolchain.program(tool), *arguments], input=stdin, capture_output=True, env={**os.environ, **env}
    )


def key_file() -> Path:
    """``SOPS_AGE_KEY_FILE``, or else SOPS's default."""
    if given := os.environ.get("SOPS_AGE_KEY_FILE"):
        return Path(given).absolute()
    usual = Path.home() / ("Library/Application Support" if sys.platform == "darwin" else ".config")
    return Path(os.environ.get("XDG_CONFIG_HOME") or usual, "sops", "age", "keys.txt")


def has_key() -> bool:
    """Whether there is anything for SOPS to try."""
    return key_file().exists() or any(os.environ.get(name) for name in _OTHER_SOURCES)


def key_source() -> str:
    """Where the key is, for messages."""
    return next((name for name in _OTHER_SOURCES if os.environ.get(name)), str(key_file()))


def public_keys() -> list[str]:
    """The recipients that the user's keys answer to. There are none if the key cannot be read."""
    if key_source() == "SOPS_AGE_KEY":
        result = run_tool("age-keygen", "-y", stdin=os.environ["SOPS_AGE_KEY"].encode())
    elif key_source() == "SOPS_AGE_KEY_CMD":
        printed = subprocess.run(os.environ["SOPS_AGE_KEY_CMD"], shell=True, stdout=subprocess.PIPE).stdout
        result = run_tool("age-keygen", "-y", stdin=printed)
    else:
        result = run_tool("age-keygen", "-y", str(key_file()))
    return result.stdout.decode().split()


def create_key() -> Path:
    """Make a key. ``age-keygen`` gives the file mode 0600, and refuses to overwrite one."""
    path = key_file()
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise CommandError(f"Cannot make {path.parent}: {error.strerror}. Set SOPS_AGE_KEY_FILE.") from None
    result = run_tool("age-keygen", "-o", str(path))
    if result.returncode:
        raise CommandError(f"Cannot make the key {path}: {result.stderr.decode(errors='replace').splitlines()[0]}")
    return path


def check_recipient(recipient: str) -> None:
    """Refuse what is no public key, without repeating it: it may be a private one."""
    if "AGE-SECRET-KEY" in recipient.upper():
        raise CommandError("That is a private key. Give its public key, which `age-keygen -y KEY_FILE` prints.")
    if not re.fullmatch(r"age1[0-9a-z]{58,}|ssh-(ed25519|rsa) \S+( [^,]*)?", recipient):
        raise CommandError("That is not a public key. One starts with age1, as `age-keygen -y KEY_FILE` prints it.")
