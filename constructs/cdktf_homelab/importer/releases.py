"""Helm releases, from the Secrets in which Helm keeps them."""

from __future__ import annotations

import base64
import gzip
import json
import re
from collections.abc import Mapping, Sequence
from typing import Any

from ..errors import CommandError, did_you_mean
from ..terraform.documents import Json
from .choosing import looks_secret
from .drafts import Module, Note
from .source import Call

# Charts take the name of a Secret, or of one of its keys, under keys like these.
_REFERENCE = re.compile(r"existing|secret.?(name|ref|key.?ref)|PullSecret", re.I)


def add_releases(modules: Sequence[Module], stored: Sequence[Json], sources: Mapping[str, str]) -> None:
    """Add each release whose chart's source is in ``sources``, by the release's name. Note the others."""
    names = sorted({secret["metadata"]["labels"].get("name", "") for secret in stored})
    for name in sources.keys() - names:
        fix = did_you_mean(name, names) if names else "Leave it out: no release was read."
        raise CommandError(f"--chart names the Helm release {name!r}, which is not there. {fix}")
    by_namespace = {module.namespace: module for module in modules}
    for secret in stored:
        name, module = secret["metadata"]["labels"].get("name", ""), by_namespace[secret["metadata"]["namespace"]]
        if name in sources:
            _add(module, name, _decoded(secret), sources[name])
        else:
            reason = f"Helm does not record where its chart came from. Pass --chart {name}=REPOSITORY_URL"
            module.notes.append(Note("left out", f"HelmRelease {name}", reason))


def _decoded(secret: Json) -> Json:
    try:
        return dict(json.loads(gzip.decompress(base64.b64decode(base64.b64decode(secret["data"]["release"])))))
    except (KeyError, ValueError, OSError, EOFError):
        raise CommandError(f"The Secret {secret['metadata']['name']} holds no release that Helm 3 wrote.") from None


def _add(module: Module, name: str, release: Json, source: str) -> None:
    chart = release["chart"]["metadata"]
    secrets: list[str] = []
    values = _without_secrets(release.get("config") or {}, "", secrets)
    variables = {path: re.sub(r"\W+", "_", f"helm_{name}_{path}", flags=re.ASCII).lower() for path in secrets}
    spec: Json = {"chart": source}
    if source.startswith("oci://") and not source.endswith(f"/{chart['name']}"):
        spec = {"chart": f"{source.rstrip('/')}/{chart['name']}"}
    elif source.startswith(("http://", "https://")):
        spec = {"chart": chart["name"], "repository": source}
    spec |= {
        "version": chart["version"],
        "values": values,
        "secret_values": {path: Call("SensitiveVariable", word) for path, word in variables.items()},
    }
    draft = module.add({"apiVersion": "", "kind": "HelmRelease", "metadata": {"name": name}, "spec": spec})
    for path, variable in variables.items():
        draft.note("secret", f"its value {path} is not written. Give it with: homelab secrets set {variable}")
    draft.note("warning", "the first deploy upgrades it with the same values. What its chart renders is not compared")


def _without_secrets(value: Any, path: str, secrets: list[str]) -> Any:
    """Values with each likely secret blanked, and its path, as ``helm --set`` spells it, added to ``secrets``."""
    if isinstance(value, dict):
        prefix = f"{path}." if path else ""
        if isinstance(value.get("value"), str) and looks_secret(str(value.get("name")), value["value"]):
            secrets.append(f"{prefix}value")
            value = value | {"value": ""}
        return {key: _without_secrets(item, prefix + key.replace(".", r"\."), secrets) for key, item in value.items()}
    if isinstance(value, list):
        return [_without_secrets(item, f"{path}[{index}]", secrets) for index, item in enumerate(value)]
    if isinstance(value, str) and looks_secret("" if _REFERENCE.search(path) else path, value):
        secrets.append(path)
        return ""
    return value
