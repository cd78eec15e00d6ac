"""Reads the engine's output, and picks from it what may be shown. The rest can hold a whole plan or state."""

import contextlib
import json
import re

from ..terraform.documents import Json

_DATA = re.compile(r'\s*[{}\[\]"]|.*"(format_version|lineage|resource_changes|(before|after)_sensitive)"\s*:')
"""A line of JSON, whole or in part."""
_HINTS = {
    "already exists": "It is not in this stack's state. Take it over with adopt(), which keeps all that is in it.",
    "cannot re-use a name": "Helm has a release of this name that is not in this stack's state. See adopt().",
    "another operation (install": "If a kill left the release pending, `helm rollback` it, or uninstall a first one.",
    "Lock Info:": "If no run holds the lock any more, run `{engine} force-unlock <ID>`.",
    "no matches for kind": "Its CRD is not on the cluster yet. `homelab up` installs it first.",
    "Attribute not found in schema": "Its CRD has no such field. Check the spelling with `kubectl explain`.",
    "encountered unencrypted payload": "This state is still in the clear. `homelab secrets init` encrypts it.",
    "without an encryption configuration": "Its key is in secrets.sops.yaml. Restore that file from git.",
    "Backend configuration changed": "To move the state, run `{engine} init -migrate-state`.",
}


def event_in(line: str) -> Json:
    """The JSON object that a line holds. Empty if it holds none."""
    with contextlib.suppress(ValueError):
        return dict(json.loads(line)) if line.startswith("{") else {}
    return {}


def find_event(output: str, key: str) -> Json:
    """The first JSON object in the output that has ``key``. Empty if none has."""
    # Never splitlines(): it also splits at characters that JSON leaves as they are, such as U+0085.
    return next((event for line in output.split("\n") if key in (event := event_in(line))), {})


def errors_in(output: str) -> str:
    """The errors in the output, without its source excerpts, which may show values."""
    found = []
    for line in output.split("\n"):
        if not _DATA.match(line):
            found.append(line)
        elif _is_error(error := event_in(line).get("diagnostic", {})):
            found.append(_describe(error))
    return re.sub(r"\n\s*\n", "\n", "\n".join(dict.fromkeys(found))).strip()


def hints_for(errors: str, engine: str) -> list[str]:
    """What to do about some errors. ``engine`` is the command that runs the engine on their stack."""
    return [hint.format(engine=engine) for sign, hint in _HINTS.items() if sign in errors]


def _is_error(diagnostic: Json) -> bool:
    # The Kubernetes provider names a manifest's unknown field only in a warning, which follows the error.
    return diagnostic.get("severity") == "error" or diagnostic.get("summary") == "Attribute not found in schema"


def _describe(error: Json) -> str:
    heading = ": ".join(filter(None, [error.get("address"), error["summary"]]))
    detail = error.get("detail", "")
    if error["summary"] == "local-exec provisioner error":  # Keep what the command said, not its text.
        *before, last_words = (detail.partition(". Output: ")[2].strip() or detail).split("\n")
        heading, detail = error.get("address", heading), "\n".join([last_words, *before])
    return f"{heading}: {detail}".strip(": \n")
