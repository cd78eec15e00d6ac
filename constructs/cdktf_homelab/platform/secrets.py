"""The Secrets of a service, from Terraform variables or from the secret store."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Unpack

from ..core.component import Component, report
from ..core.stack import Stack
from ..kubernetes.base import ObjectOptions
from ..kubernetes.config import Secret, SecretSource
from ..kubernetes.external_secret import ExternalSecret, FromStore
from ..model.secrets import SecretValue, is_secret

Part = str | SecretValue | FromStore
Content = Mapping[str, Part | tuple[Part, ...]]
"""The keys of a Secret. A tuple is one value made of several parts."""


def make_secret(
    scope: Component | Stack,
    name: str,
    content: FromStore | Content,
    *,
    refresh: str = "1h",
    **options: Unpack[ObjectOptions],
) -> SecretSource:
    """Declare an ExternalSecret if ``content`` reads the store, and otherwise a Secret."""
    if isinstance(content, FromStore):
        if content.property:
            fix = f"Drop the property to take the whole entry, or pass {{'key': {content!r}}}."
            report(scope, f"the Secret {name!r} is given the property {content.property!r} but no key for it", fix)
        return ExternalSecret(scope, name, extract=content.path, refresh=refresh, **options)
    values = {key: value if isinstance(value, tuple) else (value,) for key, value in content.items()}
    parts = [part for value in values.values() for part in value]
    stored = list(dict.fromkeys(part for part in parts if isinstance(part, FromStore)))
    if not stored:
        return Secret(scope, name, data={key: "".join(map(str, value)) for key, value in values.items()}, **options)
    if any(is_secret(part) for part in parts):
        fix = "Take all of its secrets from the store, or none."
        report(scope, f"the Secret {name!r} mixes values from the store with secrets that Terraform knows", fix)
    for source in stored:
        if not (source.path and source.property):
            fix = "Name both the entry and one of its properties, as FromStore('path', 'property')."
            report(scope, f"the Secret {name!r} reads {source!r}, which is not a single value", fix)
    if all(isinstance(value, FromStore) for value in content.values()):
        keys = {key: value for key, value in content.items() if isinstance(value, FromStore)}
        return ExternalSecret(scope, name, keys=keys, refresh=refresh, **options)
    names = {source: f"value{index}" for index, source in enumerate(stored)}
    template = {key: "".join(_in_template(part, names) for part in value) for key, value in values.items()}
    keys = {key: source for source, key in names.items()}
    return ExternalSecret(scope, name, keys=keys, template=template, refresh=refresh, **options)


def _in_template(part: Part, names: Mapping[FromStore, str]) -> str:
    """A part in the Go template language of External Secrets."""
    if isinstance(part, FromStore):
        return f"{{{{ .{names[part]} }}}}"
    text = "" if is_secret(part) else str(part)
    return f"{{{{ {json.dumps(text, ensure_ascii=False)} }}}}" if "{" in text else text


def secret_env(variable: str, secret: str, key: str) -> dict[str, object]:
    """An entry of a container's ``env``, as charts take it, that reads one key of a Secret."""
    return {"name": variable, "valueFrom": {"secretKeyRef": {"name": secret, "key": key}}}
