"""Has OpenTofu encrypt every state and saved plan, in a project whose secrets file holds a state key."""

from __future__ import annotations

import json
import os
import shutil
from pathlib import Path

from ..model.document import Documents, Rendered
from ..model.program import Program
from ..model.secrets_file import FILE_NAME, STATE_KEY, reserved_names
from ..terraform.documents import Json, dig
from ..terraform.templates import literal

KEY_VARIABLE = "HOMELAB_STATE_KEY"
"""OpenTofu asks for the key several times in each run. ``homelab`` has it already, and saves it the calls to SOPS."""
NEEDS_OPENTOFU = "the states are encrypted, which OpenTofu can do and Terraform cannot"
USE_OPENTOFU = "Set TERRAFORM_BINARY_NAME=tofu. To go back to Terraform, run `homelab secrets decrypt-state` with that."

# Each encrypted state holds the key provider's name: never change it.
_NAME = "homelab"
_ENCRYPTED, _CLEAR = f"method.aes_gcm.{_NAME}", f"method.unencrypted.{_NAME}"

# The pbkdf2 provider would add most of a second to each plan, to stretch a key that is random already.
_GIVE_KEY = f"""\
echo '{{"magic": "OpenTofu-External-Key-Provider", "version": 1}}'
key=${KEY_VARIABLE}
[ -n "$key" ] || key=$(sops --config /dev/null decrypt --extract '["{STATE_KEY}"]' "$1") || {{
  echo "The state is encrypted, and sops could not read its key from {FILE_NAME}." >&2
  echo "Set SOPS_AGE_KEY_FILE to your age key, and run this through: homelab run -- COMMAND" >&2
  exit 1
}}
printf '{{"keys": {{"encryption_key": "%s", "decryption_key": "%s"}}}}' "$key" "$key"
"""


def encryption_block(secrets_file: str) -> Json:
    """The content of an ``encryption`` block with which nothing is read or written in the clear."""
    command = ["sh", "-c", literal(_GIVE_KEY), "state-key", literal(secrets_file)]
    return {
        "key_provider": {"external": {_NAME: {"command": command}}},
        "method": {"aes_gcm": {_NAME: {"keys": f"${{key_provider.external.{_NAME}}}"}}},
        "state": {"method": _ENCRYPTED, "enforced": True},
        "plan": {"method": _ENCRYPTED, "enforced": True},  # A saved plan holds a copy of the state.
    }


def migration_block(secrets_file: str, *, write_clear: bool = False) -> Json:
    """The same for work on a state that may be in either form. OpenTofu warns of it at each run."""
    block = encryption_block(secrets_file)
    block["method"]["unencrypted"] = {_NAME: {}}
    written, also_read = (_CLEAR, _ENCRYPTED) if write_clear else (_ENCRYPTED, _CLEAR)
    return block | {"state": {"method": written, "fallback": {"method": also_read}}}


def is_encrypted(document: Json) -> bool:
    """Whether a stack's state is encrypted with the key in the secrets file."""
    return _NAME in dig(document, "terraform", "encryption", "key_provider", "external")


def manages_own_state(document: Json) -> bool:
    """Whether a stack has encryption settings of the user's, or a service that runs it and must read its state."""
    settings = dig(document, "terraform")
    hosted = "cloud" in settings or "remote" in dig(settings, "backend")
    return hosted or ("encryption" in settings and not is_encrypted(document))


def is_terraform(binary: str) -> bool:
    """Whether the engine of this name or path is Terraform."""
    return Path(binary).name.startswith("terraform")


def uses_terraform() -> bool:
    """Whether the output of this synth is meant for Terraform."""
    chosen = os.environ.get("TERRAFORM_BINARY_NAME") or shutil.which("tofu") or shutil.which("terraform")
    return is_terraform(chosen or "tofu")


def encrypt_states(program: Program, documents: Documents, rendered: dict[str, Rendered]) -> None:
    """Add the ``encryption`` block to every stack, ordinary ``TerraformStack``s too."""
    if STATE_KEY not in reserved_names(program.environment.project):
        return
    if uses_terraform():
        program.report(NEEDS_OPENTOFU, USE_OPENTOFU, warning=True)
    secrets_file = f"{program.environment.way_to_project}/{FILE_NAME}"
    for document in documents.values():
        _encrypt(document.json, secrets_file)
    for name, stack in rendered.items():
        if name not in documents and stack.file.exists():
            content = json.loads(stack.file.read_bytes())
            _encrypt(content, secrets_file)
            stack.file.write_text(json.dumps(content, indent=2, sort_keys=True), encoding="utf-8")


def _encrypt(document: Json, secrets_file: str) -> None:
    if manages_own_state(document):
        return
    block = document.setdefault("terraform", {})["encryption"] = encryption_block(secrets_file)
    if "terraform_remote_state" in document.get("data", {}):
        either = migration_block(secrets_file)  # It may be the state of another project.
        block |= {"method": either["method"], "remote_state_data_sources": {"default": either["state"]}}
