"""Hands the secrets to the engine, through its environment."""

import os
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path

from ... import environment
from ...errors import CommandError
from ...model.secrets_file import FILE_NAME, PASSWORD_SEED, RESERVED_PREFIX, STATE_KEY, reserved_names
from ...passes.encryption import KEY_VARIABLE, NEEDS_OPENTOFU, USE_OPENTOFU, is_encrypted, is_terraform, migration_block
from ...terraform.documents import Json
from ..engine import Engine, missing_variables
from ..project import Project, SynthesizedStack
from . import age
from .file import SecretsFile
from .passwords import derive, passwords_in_use, passwords_of
from .values import check_value


def supply(project: Path, engine: Engine, stacks: Iterable[SynthesizedStack]) -> None:
    """Set what these stacks need from the secrets file, if there is one. It is opened only if they need something."""
    file = SecretsFile(project)
    if not file.path.exists():
        return
    stacks, names = list(stacks), set(file.names())
    wanted = {name for stack in stacks for name in _sensitive_variables(stack) if not _is_given(name)} & names
    encrypted = any(is_encrypted(stack.document) for stack in stacks)
    if encrypted:
        _refuse_terraform(engine)
    if not (wanted or encrypted or any(map(passwords_of, stacks))):
        return
    values = file.values()
    engine.add_to_environment(_variables({name: values[name] for name in wanted} | _passwords(values, stacks)))
    if encrypted:
        engine.add_to_environment({KEY_VARIABLE: values[STATE_KEY]})


def encryption_settings(project: Path, engine: Engine) -> Json:
    """What the ``terraform`` block of a document that is not synthesized needs, to work on an encrypted state."""
    if STATE_KEY not in reserved_names(project):
        return {}
    _refuse_terraform(engine)
    file = SecretsFile(project)
    engine.add_to_environment({KEY_VARIABLE: file.values()[STATE_KEY]})
    return {"encryption": migration_block(str(file.path))}


def _refuse_terraform(engine: Engine) -> None:
    if is_terraform(engine.binary):
        raise CommandError(f"In this project {NEEDS_OPENTOFU}. {USE_OPENTOFU}")


def require_secrets(project: Path, stacks: Iterable[SynthesizedStack]) -> None:
    """In a project with a secrets file, stop with one list of all that ``supply`` could not give."""
    if not SecretsFile(project).path.exists():
        return
    users: dict[str, list[str]] = {}
    for stack in stacks:
        for variable in missing_variables(stack):
            if (name := variable.removeprefix("TF_VAR_")) in _sensitive_variables(stack):
                users.setdefault(name, []).append(stack.name)
    if users:
        count = "1 secret is" if len(users) == 1 else f"{len(users)} secrets are"
        lines = [f"  {name}, for {', '.join(users[name])}" for name in sorted(users)]
        fix = "Add each with `homelab secrets set NAME`, or give it as TF_VAR_<name>."
        raise CommandError("\n".join([f"{count} missing from {FILE_NAME}, so nothing was applied:", *lines, fix]))


def command_secrets(project: Project) -> dict[str, str]:
    """The variables that ``homelab run`` adds. Any stack may be meant, so these are all of the secrets."""
    file = SecretsFile(project.folder)
    if not file.path.exists():
        return {}
    values = file.values()
    own = {
        name: value
        for name, value in values.items()
        if not name.startswith(RESERVED_PREFIX) and not isinstance(value, dict | list) and value not in ("", None)
    }
    stacks = _stacks_if_any(project) if PASSWORD_SEED in values else []
    # The engine runs in other folders, and would not find a relative path.
    key = {"SOPS_AGE_KEY_FILE": str(age.key_file())} if os.environ.get("SOPS_AGE_KEY_FILE") else {}
    return _variables(own | _passwords(values, stacks)) | key


def _stacks_if_any(project: Project) -> list[SynthesizedStack]:
    """The stacks, for their passwords. A broken program must not stop the command that is meant to mend it."""
    # The command may read cdktf.out or check the lock file, so this synth leaves both alone.
    with tempfile.TemporaryDirectory(prefix=".homelab-", dir=project.folder) as scratch:
        try:
            stacks = project.synth(env={environment.LOCK: "off"}, outdir=Path(Path(scratch).name)).values()
        except CommandError:
            return []
        return [stack for stack in stacks if passwords_of(stack)]


def store_passwords(project: Path, states: Mapping[str, str], stacks: Iterable[SynthesizedStack]) -> list[str]:
    """Add to the secrets file each password in ``states`` that it would not give again, and return their names."""
    file, stacks = SecretsFile(project), [stack for stack in stacks if stack.name in states]
    if not any(map(passwords_of, stacks)) or environment.sandbox_folder():
        return []
    given = _passwords(file.values(), stacks)
    others: dict[str, str] = {}
    for stack in stacks:
        in_use = passwords_in_use(stack, states[stack.name])
        others |= {name: value for name, value in in_use.items() if value != given[name]}
    if others:
        file.update(others)
    return sorted(others)


def store_applied_passwords(project: Project, engine: Engine, applied: Iterable[SynthesizedStack]) -> None:
    """After a deploy, store the passwords that came from elsewhere, as an adopted one does."""
    stacks = [stack for stack in applied if passwords_of(stack)]
    if not stacks or engine.interrupts:
        return
    states = {stack.name: state for stack in stacks if (state := engine.pull_state(stack))}
    if stored := store_passwords(project.folder, states, stacks):
        project.say(f"Added {', '.join(stored)} to {FILE_NAME}. Commit it.\n")


def check_key(project: Path) -> str | None:
    """A line on the secrets file and its key, or None with no such file. Raises ``CommandError`` with the fix."""
    file = SecretsFile(project)
    if not file.path.exists():
        return None
    own = [name for name in file.values() if not name.startswith(RESERVED_PREFIX)]
    state = "encrypted" if STATE_KEY in reserved_names(project) else "not encrypted"
    return f"The key in {age.key_source()} opens {FILE_NAME} (secrets: {len(own)}). The states are {state}."


def _sensitive_variables(stack: SynthesizedStack) -> list[str]:
    """Only these are supplied: the engine prints the values of the others."""
    return [name for name, body in stack.document.get("variable", {}).items() if body.get("sensitive")]


def _is_given(name: str) -> bool:
    """A CI secret that is not set arrives empty."""
    return bool(os.environ.get(f"TF_VAR_{name}"))


def _variables(values: Json) -> dict[str, str]:
    """The engine reads its environment as UTF-8, whatever the locale."""
    texts = {name: check_value(name, value) for name, value in values.items() if not _is_given(name)}
    return {f"TF_VAR_{name}": os.fsdecode(text.encode()) for name, text in texts.items()}


def _passwords(values: Json, stacks: Iterable[SynthesizedStack]) -> dict[str, str]:
    found = {}
    for stack in stacks:
        for name, password in passwords_of(stack).items():
            found[name] = values.get(name) or derive(values[PASSWORD_SEED], name, password.body)
    return found
