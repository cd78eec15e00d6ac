"""Lets generated passwords outlive the state, in a project whose secrets file holds a seed for them.

When a ``random_password`` is created, ``homelab`` hands it a value that the secrets file can always give again. It
holds that among its ``keepers``, and is read from there. Later changes to that keeper are ignored, so a password that
already exists stays as it is.
"""

from __future__ import annotations

import json
import re
from typing import Any

from ..model.document import Documents, StackDocument
from ..model.program import Program
from ..model.secrets_file import FILE_NAME, PASSWORD_PREFIX, PASSWORD_SEED, reserved_names
from ..syntax.names import digest
from ..terraform.documents import Json, Resource, extend, one
from ..terraform.templates import is_known

KEEPER = "homelab_kept"

_NOT_SETTINGS = ("//", "depends_on", "lifecycle", "provider")
_HASH = re.compile(r"(random_password\.[\w-]+)\.bcrypt_hash")
_RESULT = re.compile(r"\b(random_password\.[\w-]+)\.result\b")
_NOT_GIVEN = (
    f"A new password must come from {FILE_NAME}, or it is lost with the state. "
    "Deploy with `homelab run -- cdktf deploy`, or with `homelab up`."
)


def keep_passwords(program: Program, documents: Documents) -> None:
    """Make each ``GeneratedPassword`` take its value from a variable when it is created."""
    if PASSWORD_SEED not in reserved_names(program.environment.project):
        return
    for stack in documents.values():
        passwords = [found for found in stack.resources if found.type == "random_password" and stack.block_of(found)]
        if not passwords:
            continue
        hashed = set(_HASH.findall(json.dumps(stack.json)))
        kept = [password for password in passwords if _can_keep(stack, password, hashed)]
        _read_from_keepers(stack.json, {password.address for password in kept})
        for password in kept:
            _keep(stack, password)


def variable_name(stack: str, password: Resource) -> str:
    """The variable that gives a password. Its value is derived from this name: never change how it is made."""
    settings = _settings(password.body)
    # Other settings make another password, as they do without the secrets file.
    checksum = digest(json.dumps([stack, password.name, settings], sort_keys=True), 8)
    return PASSWORD_PREFIX + re.sub(r"\W", "_", f"{stack}_{password.name}_{checksum}", flags=re.ASCII)


def _settings(body: Json) -> Json:
    settings = {key: value for key, value in body.items() if key not in _NOT_SETTINGS}
    settings["keepers"] = {key: value for key, value in one(body.get("keepers")).items() if key != KEEPER}
    return settings


def _can_keep(stack: StackDocument, password: Resource, hashed: set[str]) -> bool:
    computed = not is_known(json.dumps(_settings(password.body))) or isinstance(password.body.get("keepers"), str)
    if computed or password.address in hashed:
        message = f"{FILE_NAME} cannot stand in for a password that has computed settings or whose bcrypt_hash is read"
        stack.report(password, message, "Back up this stack's state, or use a SensitiveVariable.", warning=True)
        return False
    return True


def _keep(stack: StackDocument, password: Resource) -> None:
    body, name = password.body, variable_name(stack.model.name, password)
    # With a default, a stack whose passwords all exist can be planned by anything that has the state.
    stack.json.setdefault("variable", {})[name] = {"type": "string", "sensitive": True, "default": ""}
    others = one(body.get("keepers"))
    body["keepers"] = others | {KEEPER: f"${{var.{name}}}"}
    lifecycle = body.setdefault("lifecycle", {})
    # With its only key ignored, an older password's keepers would still change, from null to an empty map.
    extend(lifecycle, "ignore_changes", [f'keepers["{KEEPER}"]' if others else "keepers"])
    given = {"condition": f'${{try(self.keepers["{KEEPER}"] != "", true)}}', "error_message": _NOT_GIVEN}
    extend(lifecycle, "postcondition", [given])


def _read_from_keepers(node: Any, addresses: set[str]) -> None:
    def kept(match: re.Match[str]) -> str:
        return f'sensitive(try({match[1]}.keepers["{KEEPER}"], {match[0]}))' if match[1] in addresses else match[0]

    for key, value in node.items() if isinstance(node, dict) else enumerate(node):
        if isinstance(value, str):
            node[key] = _RESULT.sub(kept, value)
        elif isinstance(value, dict | list):
            _read_from_keepers(value, addresses)
