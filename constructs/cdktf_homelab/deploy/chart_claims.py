"""Foresees which claims a Helm upgrade would delete, by rendering the chart as the plan has it."""

from __future__ import annotations

import subprocess
import tempfile
from pathlib import Path

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from .. import toolchain
from ..terraform.documents import Json, dig
from .api import ClusterApi

_SET_FLAGS = {"string": "--set-string", "literal": "--set-literal"}
_SECONDS = 120


def rendered_names(api: ClusterApi, folder: Path, change: Json) -> set[tuple[str, str, str]] | None:
    """The kind, namespace and name of each object of a release as planned. None if it cannot be rendered now."""
    release, unknown = change["after"], change.get("after_unknown", {})
    values = release.get("values") or []
    if unknown.get("values") is True or None in values or release.get("reuse_values") or release.get("postrender"):
        return None
    command = [toolchain.program("helm"), "template", release["name"], release["chart"], "--is-upgrade"]
    options = {
        "namespace": release["namespace"],
        "repo": release.get("repository"),
        "version": release.get("version"),
        "kubeconfig": api.kubeconfig,
        "kube-context": api.context,
    }
    if str(options["repo"]).startswith("oci://"):
        command[3] = f"{options.pop('repo')}/{release['chart']}"
    command += [f"--{name}={value}" for name, value in options.items() if value]
    command += ["--dry-run=server", "--validate", "--no-hooks", *_settings(release)]
    with tempfile.TemporaryDirectory(prefix="homelab-values-") as private:
        for number, text in enumerate(values):
            file = Path(private, str(number))
            file.write_text(text, encoding="utf-8")
            command.append(f"--values={file}")
        try:
            output = subprocess.run(
                command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, check=True, timeout=_SECONDS
            )
            documents = list(YAML(typ="safe").load_all(output.stdout))
        except (subprocess.SubprocessError, YAMLError):  # Their text may quote values.
            return None
    objects = [item for found in documents if isinstance(found, dict) for item in found.get("items") or [found]]
    return {_identity(item, release["namespace"]) for item in objects}


def _settings(release: Json) -> list[str]:
    """The flags for single values. A secret must reach no command line, so another text stands in for it."""
    flags = []
    for entry in release.get("set") or ():
        flags.append(f"{_SET_FLAGS.get(entry.get('type'), '--set')}={entry['name']}={entry.get('value') or ''}")
    for entry in release.get("set_list") or ():
        flags.append(f"--set={entry['name']}={{{','.join(filter(None, entry.get('value') or ()))}}}")
    return flags + [f"--set-string={entry['name']}=stand-in" for entry in release.get("set_sensitive") or ()]


def _identity(item: Json, default_namespace: str) -> tuple[str, str, str]:
    metadata = dig(item, "metadata")
    return str(item.get("kind")), str(metadata.get("namespace") or default_namespace), str(metadata.get("name"))
