"""Works out from a document what its plan reads: which files, and which objects on the cluster.

Everything here is a list of what is known to be safe. Whatever is not on it is a doubt, and gets a plan.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from ...objects.kinds import KINDS, custom_group
from ...objects.object import owned_object
from ...terraform.documents import Json, Resource, dig, many, one, resources_of, strings
from ...terraform.gates import HELPER, is_gate
from ...terraform.templates import is_known, unescape, without_escapes
from ..health.survey import Ref

ANY = "*"
"""In place of a name or a namespace that only the plan knows."""

_SECTIONS = {"//", "terraform", "provider", "variable", "locals", "output"}
_SECTIONS |= {"resource", "data", "import", "moved", "removed", "check"}
_PROVIDERS = {"kubernetes", "helm", "random"}
_PROVIDER_SETTINGS = {"config_path", "config_context", "ignore_annotations", "ignore_labels", "kubernetes"}
_ONLY_IN_STATE = ("terraform_data", "random_password")
_EXACT_VERSION = re.compile(r"v?\d+\.\d+\.\d+([-+][\w.+-]+)?")
_ONE_NAME = re.compile(r"metadata\.name=([\w.:-]+)")

_CHANGING_FUNCTION = re.compile(r"\b(timestamp|plantimestamp|uuid|bcrypt|templatefile|templatestring|fileset)\s*\(")
_FILE_FUNCTION = re.compile(r'\bfile\w*\s*\(\s*(?:"([^"\\$%]*)"\s*\))?')
_SEES_STATUS = re.compile(
    r"\b(status|generation|resource_version|resourceVersion)\b"
    # Or an object is used whole. The lookups that synth adds read no status.
    r"|\bkubernetes_\w++\.(?!adopt-|edits-)[\w-]++(?!\.(id|spec|data|manifest|metadata\[0\]\.\w+)\b)"
)


class Doubt(Exception):
    """Only a plan can tell whether the stack has changed."""


@dataclass(frozen=True)
class Reads:
    """What a plan reads, beside its document, its variables and its state."""

    files: list[Path]
    objects: list[Ref]
    definitions: list[str]
    """The API groups whose custom resource definitions it reads."""
    sees_status: bool
    """Whether an expression may carry what a controller reports into the plan."""


def reads_of(document: Json, folder: Path) -> Reads:
    """Raises ``Doubt`` if the plan of the stack in ``folder`` may read anything else."""
    _require_known_parts(document)
    files, objects = [], []
    for resource in resources_of(document):
        if resource.type == "helm_release":
            files.append(_chart_file(resource.body, folder))
        if resource.type not in _ONLY_IN_STATE:
            objects.append(_object(document, resource))
    for source in resources_of({"resource": document.get("data", {})}):
        if source.type != "kubernetes_server_version":  # Every fingerprint holds the version.
            objects.append(_looked_up(document, source))
    expressions = "\n".join(_expressions(document))
    if found := _CHANGING_FUNCTION.search(expressions):
        raise Doubt(f"it calls {found[1]}()")
    for found in _FILE_FUNCTION.finditer(expressions):
        if not found[1]:
            raise Doubt("it reads a file whose path is an expression")
        files.append(folder / Path(found[1]).expanduser())
    groups = {custom_group(ref.api_version) for ref in objects} - {""}
    return Reads(files, objects, sorted(groups), bool(_SEES_STATUS.search(expressions)))


def _require_known_parts(document: Json) -> None:
    providers = document.get("provider", {})
    unknown = document.keys() - _SECTIONS
    unknown |= {*providers, *dig(document, "terraform", "required_providers")} - _PROVIDERS
    for configs in providers.values():
        for config in many(configs):
            unknown |= {*config, *one(config.get("kubernetes"))} - _PROVIDER_SETTINGS
    for check in document.get("check", {}).values():
        unknown |= one(check).keys() - {"assert"}
    if unknown:
        raise Doubt(f"it uses {', '.join(sorted(unknown))}")
    helm = dig(providers, "helm", "kubernetes")
    if helm and "kubernetes" in providers and not helm.items() <= one(providers["kubernetes"]).items():
        raise Doubt("its providers may reach different clusters")


def _chart_file(release: Json, folder: Path) -> Path:
    """The local file in which a plan looks for the chart's version. That it is absent counts too."""
    if not is_known(release.get("chart")):
        raise Doubt("a chart's name is an expression")
    chart = folder / unescape(release["chart"])
    if chart.is_dir():  # Of its other files the provider compares none. Synth puts their hash into the document.
        return chart / "Chart.yaml"
    if not (chart.exists() or _EXACT_VERSION.fullmatch(str(release.get("version")))):
        raise Doubt(f"the repository of {release['chart']} may have a later version")
    return chart


def _object(document: Json, resource: Resource) -> Ref:
    thing = owned_object(document, resource)
    if thing is None or not is_known(thing.kind + thing.api_version):
        raise Doubt(f"it has {resource.address}")
    return Ref.of(thing)._replace(namespace=_literal(thing.namespace), name=_literal(thing.name) or ANY)


def _looked_up(document: Json, source: Resource) -> Ref:
    if source.type not in ("kubernetes_resource", "kubernetes_resources"):
        return _object(document, source)
    kind, api_version = source.body.get("kind"), source.body.get("api_version")
    if not (is_known(kind) and is_known(api_version)):
        raise Doubt(f"it has data.{source.address}")
    place = one(source.body.get("metadata")) or source.body
    selected = _ONE_NAME.fullmatch(place.get("field_selector", ""))
    name = selected[1] if selected else _literal(place.get("name", ANY))
    built_in = kind in KINDS and not custom_group(str(api_version))
    return Ref(str(kind), _literal(place.get("namespace") or ANY), name, "" if built_in else str(api_version))


def _literal(template: str) -> str:
    return unescape(template) if is_known(template) else ANY


def _expressions(document: Json) -> Iterator[str]:
    """The strings that hold an expression. Synth's own helpers read the time, but never plan a change because of it."""
    for path, text in strings(document):
        if "{" in text and re.search(r"[$%]\{", without_escapes(text)):
            address = path.removeprefix("resource.")
            if not (is_gate(address) or address.startswith(f"{HELPER}-")):
                yield text
