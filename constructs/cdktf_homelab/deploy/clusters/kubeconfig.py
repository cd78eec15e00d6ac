"""Write a cluster's credentials to a file, or add them to a kubeconfig that has others."""

import io
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from ...clusters.problems import ClusterError
from ...files import write_atomically

_SECTIONS = {"clusters": "cluster", "users": "user", "contexts": "context"}


def write_private(path: Path, text: str) -> None:
    """Replace a file with one that only its owner can read."""
    try:
        write_atomically(path, text, private=True)
    except OSError as error:
        raise ClusterError(f"{path} cannot be written ({error.strerror}). Give another --output.") from None


def save(path: Path, kubeconfig: str, *, merge: bool, context: str | None = None) -> str:
    """Put a cluster's kubeconfig in a file, and return its context. Nothing of another cluster is overwritten."""
    new = _parse(kubeconfig, "the cluster's kubeconfig")
    if context:
        for section in _SECTIONS:
            new[section][0]["name"] = context
        new["contexts"][0]["context"].update(cluster=context, user=context)
        new["current-context"] = context
    try:
        old = _parse(path.read_text(encoding="utf-8-sig"), path) if path.exists() else {}
    except (OSError, UnicodeError) as error:
        raise ClusterError(f"{path} cannot be read as a kubeconfig ({error}). Give another --output.") from None
    ours = _same_cluster(old, new)
    for section in _SECTIONS:
        taken, name = _by_name(old, section), new[section][0]["name"]
        if not merge and (others := taken.keys() - ours[section]):
            listed = ", ".join(sorted(others))
            raise ClusterError(f"{path} has other {section} ({listed}). Add --merge, or give another --output.")
        if name in taken and name not in ours[section]:
            raise ClusterError(
                f"{path} already has a {_SECTIONS[section]} named {name} that belongs to another cluster. "
                "Choose another name with --context NAME, or remove it with kubectl config."
            )
    result = _merged(old, new) if merge and old else new
    stream = io.StringIO()
    _yaml().dump(result, stream)
    write_private(path, stream.getvalue())
    return str(new["contexts"][0]["name"])


def _yaml() -> YAML:
    yaml = YAML()
    yaml.width, yaml.preserve_quotes = 1 << 20, True
    return yaml


def _parse(text: str, origin: object) -> Any:
    refusal = ClusterError(f"{origin} is not a kubeconfig, and was left as it is. Repair it, or give another --output.")
    try:
        config = _yaml().load(text) or {}
    except YAMLError:
        raise refusal from None  # the parser's message would quote a line, which may hold a key
    if not isinstance(config, dict) or (config and config.get("kind") != "Config" and "contexts" not in config):
        raise refusal
    for section, key in _SECTIONS.items():
        entries = config.get(section) or []
        if not isinstance(entries, list) or not all(
            isinstance(entry, dict) and isinstance(entry.get("name"), str) and isinstance(entry.get(key) or {}, dict)
            for entry in entries
        ):
            raise refusal
    return config


def _by_name(config: Any, section: str) -> dict[str, Any]:
    return {entry["name"]: entry.get(_SECTIONS[section]) or {} for entry in config.get(section) or []}


def _same_cluster(old: Any, new: Any) -> dict[str, set[str]]:
    """The names in `old` that are an earlier copy of `new`. A cluster is known by its certificate authority."""
    authority = new["clusters"][0]["cluster"].get("certificate-authority-data")
    known = _by_name(old, "clusters").items()
    clusters = {name for name, cluster in known if cluster.get("certificate-authority-data") == authority}
    user = new["users"][0]["name"]
    using = {name: context for name, context in _by_name(old, "contexts").items() if context.get("user") == user}
    contexts = {name for name, context in using.items() if context.get("cluster") in clusters}
    users = {user} if contexts and contexts == using.keys() else set()
    return {"clusters": clusters, "contexts": contexts, "users": users}


def _merged(old: Any, new: Any) -> Any:
    for section, key in _SECTIONS.items():
        entry = new[section][0]
        entries = old[section] = old.get(section) or []
        earlier = next((found for found in entries if found["name"] == entry["name"]), None)
        if earlier is None:
            entries.append(entry)
        elif section != "contexts":  # the context may have a namespace that the user chose
            earlier[key] = {**(earlier.get(key) or {}), **entry[key]}
    if not old.get("current-context"):
        old["current-context"] = new["contexts"][0]["name"]
    return old
