"""Gets the last words of a container, without the secrets that it was given."""

from __future__ import annotations

import base64
import os
import re
from collections.abc import Iterator

from ...terraform.documents import Json, strings
from ..api import ClusterApi
from ..api_errors import ApiError, Forbidden
from ..changes import Redactor, is_secret_name
from .causes import Cause
from .pods import containers_of, statuses

_LINES = 10
_WIDTH = 400
_NAMES_A_SECRET = re.compile(r"(secretKeyRef\.name|secretRef\.name|secret\.name|secret\.secretName)$")
_COLOUR = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")


def variables_redactor() -> Redactor:
    """For where there is no plan to say which variables are secret: it hides them all."""
    return Redactor(value for name, value in os.environ.items() if name.startswith("TF_VAR_"))


def last_words(api: ClusterApi, cause: Cause, redact: Redactor) -> list[str]:
    """What the container behind a cause wrote last, safe to print. If that cannot be had, a line says why."""
    if not cause.container:
        return []
    try:
        redact = Redactor([*redact.secrets, *_secrets_of(api, cause.pod)])
    except ApiError:
        return ["(Its log is not shown: its Secrets, which must be hidden in it, cannot be read.)"]
    try:
        log = _log(api, cause)
    except Forbidden:
        log = "(You may not read its log.)"
    except ApiError:
        log = "(Its log cannot be read.)"
    lines = []
    for text in (log, cause.quote):
        # Cut only after redacting, or part of a secret could stay.
        lines += [line for line in redact(_COLOUR.sub("", text)).split("\n") if line.strip()][-_LINES:]
    return ["".join(filter(str.isprintable, line.expandtabs(4)))[:_WIDTH] for line in lines]


def _log(api: ClusterApi, cause: Cause) -> str:
    name, namespace = cause.pod["metadata"]["name"], cause.pod["metadata"]["namespace"]
    status = next(status for status in statuses(cause.pod) if status["name"] == cause.container)
    # For a container that waits to restart, the kubelet gives the run that crashed without being asked.
    previous = "running" in status["state"] and cause.crashes > 0
    # More lines than are shown, so that a secret of many lines is seen whole.
    return api.logs(name, namespace, container=cause.container, previous=previous, lines=_LINES * 20)


def _secrets_of(api: ClusterApi, pod: Json) -> Iterator[str]:
    for name in {value for path, value in strings(pod["spec"]) if _NAMES_A_SECRET.search(path)}:
        secret = api.get("Secret", name, pod["metadata"]["namespace"]) or {}
        for value in secret.get("data", {}).values():
            text = base64.b64decode(value).decode(errors="replace")
            yield from (text, text.strip())
    for container in containers_of(pod):
        yield from (item.get("value", "") for item in container.get("env", ()) if is_secret_name(item["name"]))
