"""Starts a project's secrets file, and turns the encryption of its states on and off. Each can be run again."""

import base64
import secrets
from collections.abc import Callable
from pathlib import Path

from ... import environment
from ...errors import CommandError
from ...model.secrets_file import FILE_NAME, PASSWORD_SEED, RETIRED_STATE_KEY, STATE_KEY
from ...passes.encryption import is_terraform, manages_own_state
from ..engine import Engine
from ..project import Project
from ..states import States
from . import age
from .file import SecretsFile
from .passwords import passwords_of
from .supply import store_passwords

Say = Callable[[str], None]


def initialize(project: Project, say: Say, *, encrypt_state: bool) -> None:
    """Make whatever is missing of the key and the file, then bring the existing states and passwords under them."""
    file = SecretsFile(project.folder)
    if encrypt_state:
        _require_opentofu("Set TERRAFORM_BINARY_NAME=tofu, or pass --no-encrypt-state to stay with Terraform.")
    if not file.path.exists():
        file.create(_own_recipient(project.folder, say), {PASSWORD_SEED: _new_key()})
        say(f"Wrote {FILE_NAME}. Commit it.")
    values = file.values()
    if PASSWORD_SEED not in values:
        file.update({PASSWORD_SEED: _new_key()})
    if encrypt_state and STATE_KEY not in values:
        retired = [RETIRED_STATE_KEY] if RETIRED_STATE_KEY in values else []
        file.update({STATE_KEY: values.get(RETIRED_STATE_KEY) or _new_key()}, remove=retired)
    states = _states(project, file)
    try:
        _store_passwords(states, say)
    finally:
        if encrypt_state:
            states.rewrite(encrypt=True, say=say)
    if encrypt_state:
        say("The states are encrypted.")


def decrypt_states(project: Project, say: Say) -> None:
    """Write every state in the clear again. The key stays in the file, for copies that were made meanwhile."""
    file = SecretsFile(project.folder)
    _require_opentofu("Run this with TERRAFORM_BINARY_NAME=tofu.")
    states = _states(project, file)
    if states.key is None:
        raise CommandError("The states of this project have never been encrypted.")
    states.rewrite(encrypt=False, say=say)
    if STATE_KEY in file.names():
        file.update({RETIRED_STATE_KEY: states.key}, remove=[STATE_KEY])
        project.synth(env={environment.STACKS: ""})
    say(f"The states are no longer encrypted. Commit {FILE_NAME}.")


def _require_opentofu(fix: str) -> None:
    if is_terraform(Engine.find().binary):
        raise CommandError(f"Terraform cannot encrypt or decrypt a state: only OpenTofu can. {fix}")


def _new_key() -> str:
    return base64.b64encode(secrets.token_bytes(32)).decode()


def _own_recipient(project: Path, say: Say) -> str:
    if not age.has_key():
        say(f"Made the age key {age.create_key()}. Keep a copy off this machine: nothing opens without it.")
    if age.key_file().is_relative_to(project):
        say(f"Warning: the key {age.key_file()} is inside the project. Never commit it.")
    if mine := age.public_keys():
        return mine[0]
    raise CommandError(
        f"{age.key_source()} holds no age key that can be read, and was left as it is. "
        "Mend it, or name another file in SOPS_AGE_KEY_FILE."
    )


def _states(project: Project, file: SecretsFile) -> States:
    values = file.values()
    try:
        # A stack that has left the program still has a state, which `up --prune` must be able to read.
        stacks = project.synth(env={environment.STACKS: "", environment.PRUNE: "1"})
        if any(stack.departure for stack in stacks.values()):
            project.synth(env={environment.STACKS: ""})  # Nothing that would delete it may stay in cdktf.out.
    except CommandError as error:
        raise CommandError(f"{error} The states are as they were. Mend the program, and run this again.") from None
    key = values.get(STATE_KEY) or values.get(RETIRED_STATE_KEY)
    return States(project.folder.resolve(), Engine.find().binary, list(stacks.values()), key)


def _store_passwords(states: States, say: Say) -> None:
    stacks = [stack for stack in states.stacks if passwords_of(stack) and not manages_own_state(stack.document)]
    found = {}
    for stack in stacks:
        try:
            found[stack.name] = states.read(stack)
        except CommandError as error:
            raise CommandError(f"The state of {stack.name} cannot be read: {error} Mend that and repeat.") from None
    for name in store_passwords(states.project, found, stacks):
        say(f"Stored the existing password {name} in {FILE_NAME}.")
