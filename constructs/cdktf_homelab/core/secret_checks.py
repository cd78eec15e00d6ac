"""Refuses secrets in places where people, logs or less trusted workloads could read them."""

from __future__ import annotations

import json
import re

from .documents import strings
from .draft import Draft, Resource
from .secrets import secrets_in
from .text import without_escapes

_EXPRESSION = re.compile(r"\$\{([^}]*)\}")
_SOURCES = r"random_password\.[\w-]+\.result|kubernetes_secret(?:_v1)?\.[\w-]+\.(?:binary_)?data"
_SAFE_ATTRIBUTES = {
    "kubernetes_secret": ("data", "binary_data"),
    "kubernetes_secret_v1": ("data", "binary_data"),
    "kubernetes_secret_v1_data": ("data",),
    "helm_release": ("repository_password", "repository_username"),
}
_FIX = "Put it in a Secret and refer to that. In a workload's env, pass the secret itself and it is routed through one."


def check_secrets(draft: Draft) -> None:
    """Report each secret that ended up in plain text, the library's own kind or a sensitive Terraform value."""
    variables = [re.escape(name) for name, body in draft.document.get("variable", {}).items() if body.get("sensitive")]
    sensitive = re.compile("|".join([_SOURCES, *(rf"\bvar\.{name}(?![\w-])" for name in variables)]))
    for resource in draft.resources:
        text = json.dumps(resource.body, default=str)
        if "<<homelab-secret" in text or ("${" in text and sensitive.search(text)):
            _check_resource(resource, sensitive)
    for section in draft.document.keys() & {"data", "locals", "module", "output", "provider"}:
        for secret in secrets_in(json.dumps(draft.document[section], default=str)):
            draft.place.report(f"the secret {secret._label!r} is used as text in a raw {section} block", _FIX)


def _check_resource(resource: Resource, sensitive: re.Pattern[str]) -> None:
    readable = resource.type.startswith(("kubernetes_", "helm_"))
    safe = _SAFE_ATTRIBUTES.get(resource.type, ())
    for path, text in strings(resource.body):
        for secret in secrets_in(text):
            resource.report(f"the secret {secret._label!r} would be readable in {path}", _FIX)
        if readable and path.partition(".")[0] not in safe:
            for found in _EXPRESSION.findall(without_escapes(text)):
                if not found.startswith("nonsensitive(") and (match := sensitive.search(found)):
                    resource.report(f"the sensitive value {match[0]} would be readable in {path}", _FIX)
