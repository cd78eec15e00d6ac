"""Refuses secrets in places where people, logs or less trusted workloads could read them."""

from __future__ import annotations

import base64
import json
import re

from ...model.document import StackDocument
from ...model.secrets import secrets_in
from ...terraform.documents import Json, Resource, strings
from ...terraform.templates import without_escapes

_EXPRESSION = re.compile(r"\$\{([^}]*)\}")
_SOURCES = r"random_password\.[\w-]+\.result|kubernetes_secret(?:_v1)?\.[\w-]+\.(?:binary_)?data"
_SAFE_ATTRIBUTES = {
    "kubernetes_secret": ("data", "binary_data", "data_wo", "binary_data_wo"),
    "kubernetes_secret_v1": ("data", "binary_data", "data_wo", "binary_data_wo"),
    "kubernetes_secret_v1_data": ("data",),
    "helm_release": ("repository_password", "repository_username", "set_sensitive"),
}
# What is left of a secret's mark after Python has URL-quoted it, upper-cased it, or put it in base64 at any offset.
_TRANSFORMED = (
    "%3C%3Chomelab-secret",
    "<<HOMELAB-SECRET",
    *(base64.b64encode(b"<<homelab-secret:"[start : start + 15]).decode() for start in range(3)),
)
_FIX = "Put it in a Secret and refer to that. In a workload's env, pass the secret itself and it is routed through one."


def check_secrets(stack: StackDocument) -> None:
    """Report each secret that ended up in plain text, the library's own kind or a sensitive Terraform value."""
    sensitive = _sensitive_references(stack.json)
    for resource in stack.resources:
        text = json.dumps(resource.body, default=str)
        if "<<homelab-secret" in text or ("${" in text and sensitive.search(text)):
            _check_resource(stack, resource, sensitive)
        if any(remnant in text for remnant in _TRANSFORMED):
            stack.report(
                resource,
                "a secret was encoded in Python, which has only a placeholder for it",
                "Format it into plain text. To encode a value, use an ExternalSecret's template or cdktf's Fn.",
            )


def _sensitive_references(document: Json) -> re.Pattern[str]:
    """Matches a reference to a password, a Secret's data, a sensitive variable, or a local made from one of them."""
    names = [f"var.{name}" for name, body in document.get("variable", {}).items() if body.get("sensitive")]
    rest = dict(document.get("locals", {}))
    while True:
        pattern = re.compile("|".join([_SOURCES, *(rf"\b{re.escape(name)}(?![\w-])" for name in names)]))
        tainted = [name for name, value in rest.items() if any(_exposed(text, pattern) for _, text in strings(value))]
        if not tainted:
            return pattern
        names += [f"local.{name}" for name in tainted]
        rest = {name: value for name, value in rest.items() if name not in tainted}


def _exposed(template: str, sensitive: re.Pattern[str]) -> list[str]:
    expressions = (e for e in _EXPRESSION.findall(without_escapes(template)) if not e.startswith("nonsensitive("))
    return [match[0] for expression in expressions if (match := sensitive.search(expression))]


def _check_resource(stack: StackDocument, resource: Resource, sensitive: re.Pattern[str]) -> None:
    readable = resource.type.startswith(("kubernetes_", "helm_"))
    safe = _SAFE_ATTRIBUTES.get(resource.type, ())
    for path, text in strings(resource.body):
        if "<<" not in text and "${" not in text:
            continue
        for secret in secrets_in(text):
            stack.report(resource, f"the secret {secret._label!r} would be readable in {path}", _FIX)
        if readable and re.split(r"[.[]", path)[0] not in safe:
            for reference in _exposed(text, sensitive):
                stack.report(resource, f"the sensitive value {reference} would be readable in {path}", _FIX)
