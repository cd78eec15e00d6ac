"""Says which names and values the secrets file can hold, such that each reaches Terraform to the byte."""

import re
import unicodedata

from ...errors import CommandError
from ...files import marked_encoding
from ...model.secrets_file import RESERVED_PREFIX

MAX_VALUE_BYTES = 120_000
"""Linux allows one environment variable 128 KiB."""

_AS_BASE64 = "Store it in base64 instead."


def check_name(name: str) -> None:
    """Refuse a name that the user may not give a secret."""
    if not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]{0,199}", name):
        if "=" in name:  # The rest is a secret.
            raise CommandError("Give the name alone. The value is read from standard input, or asked for.")
        raise CommandError(f"{name!r} cannot name a SensitiveVariable. Use up to 200 letters, digits and '_'.")
    if name.startswith("TF_VAR_"):
        raise CommandError(f"Leave out TF_VAR_: the name is {name.removeprefix('TF_VAR_')}.")
    if name == "sops" or name.startswith(RESERVED_PREFIX):
        raise CommandError(f"The name {name} is taken by {'SOPS' if name == 'sops' else 'homelab'}. Choose another.")


def check_value(name: str, value: object) -> str:
    """The value, if Terraform would get exactly that."""
    if isinstance(value, dict | list):
        fault = "is a map or a list. Give each secret a name of its own, at the top level."
    elif value is None or value == "":
        fault = "is empty. Give it a value."
    elif not isinstance(value, str):
        fault = f"is not text, and SOPS respells such values (007 becomes 7). Run `homelab secrets set {name}`."
    elif re.search("[\0\ud800-\udfff]", value):
        fault = f"is binary, and Terraform takes only text. {_AS_BASE64}"
    elif len(value.encode()) > MAX_VALUE_BYTES:
        fault = f"is longer than {MAX_VALUE_BYTES:,} bytes, which is all that an environment variable can hold."
    elif not unicodedata.is_normalized("NFC", value):
        fault = f"is not in Unicode's composed form (NFC), to which Terraform would change it. {_AS_BASE64}"
    else:
        return value
    raise CommandError(f"The value of {name} {fault}")


def from_input(name: str, raw: bytes, *, exact: bool) -> str:
    """A value as it was piped in. Unless ``exact``, it loses a byte order mark and the end of a single line."""
    try:
        text = raw.decode("utf-8" if exact else marked_encoding(raw))
    except UnicodeError:
        raise CommandError(f"The value of {name} is not UTF-8 text. Save it as UTF-8, or store it in base64.") from None
    if not exact and (line := re.fullmatch(r"([^\r\n]*)(?:[\r\n]\s*)?", text)):
        text = line[1]
    return check_value(name, text)
