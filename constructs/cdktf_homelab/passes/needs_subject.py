"""One view of a Kubernetes object, whether a typed resource, a manifest or a Helm release declares it."""

from __future__ import annotations

import re
from functools import cache
from typing import Any

from ..model.capabilities import Capability, Strength
from ..model.stack import Resource
from ..terraform.documents import Json, at, one

_BUILT_IN_GROUP = re.compile(
    r"[a-z]*|(admissionregistration|apiextensions|apiregistration|authentication|authorization|certificates"
    r"|coordination|discovery|events|flowcontrol\.apiserver|internal\.apiserver|networking|node|rbac\.authorization"
    r"|resource|scheduling|storage|storagemigration)\.k8s\.io"
)
_REFERENCE = re.compile(r"\$\{([a-z0-9_]+)\.([\w-]+)\.([\w.\[\]]+)\}")
_WORD_START = re.compile(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")
_BLOCK_NAMES = {
    "containers": "container",
    "initContainers": "init_container",
    "volumes": "volume",
    "volumeClaimTemplates": "volume_claim_template",
}
_FREE_MAPS = frozenset({"annotations", "labels", "parameters", "data", "versions"})


@cache
def _snake(word: str) -> str:
    return _BLOCK_NAMES.get(word) or _WORD_START.sub("_", word).lower()


@cache
def _kind_of(type_: str) -> str:
    words = re.sub(r"^kubernetes_|_v\d\w*$", "", type_).replace("daemonset", "daemon_set").split("_")
    return "".join(word.upper() if word == "csi" else word.title() for word in words)


def _as_typed(value: Any) -> Any:
    """A manifest, with its fields spelled as the provider's typed resources spell them."""
    if isinstance(value, dict):
        return {_snake(key): item if key in _FREE_MAPS else _as_typed(item) for key, item in value.items()}
    return [_as_typed(item) for item in value] if isinstance(value, list) else value


class Subject:
    """An object under examination, and what the rules have found that it needs and provides."""

    def __init__(self, resource: Resource) -> None:
        self.resource = resource
        self.needs: list[tuple[Capability, Strength]] = []
        self.provides: list[Capability] = []
        self.group = ""
        """The API group of a custom resource. Empty for what Kubernetes has built in."""
        self.body: Json = resource.body
        """A custom resource's manifest, or else the arguments of the typed resource."""
        if resource.type == "kubernetes_manifest":
            manifest = one(resource.body.get("manifest"))
            self.kind = self.text(manifest.get("kind")) or "manifest"
            group = self.text(manifest.get("apiVersion")).rpartition("/")[0]
            self.group = "" if _BUILT_IN_GROUP.fullmatch(group) else group
            self.body = manifest if self.group else _as_typed(manifest)
        else:
            self.kind = _kind_of(resource.type)
        metadata = self.body if resource.type == "helm_release" else one(self.body.get("metadata"))
        self.name = self.text(metadata.get("name"))
        self.namespace = self.text(metadata.get("namespace") or "default")
        """Empty if it is known only at apply."""
        self.annotations = one(metadata.get("annotations"))
        self.spec = one(self.body.get("spec"))

    def __str__(self) -> str:
        return f"{self.kind} {self.name or self.resource.name}"

    def text(self, value: object, depth: int = 8) -> str:
        """A string of the document, through references to other resources. Empty if it is known only at apply."""
        if not isinstance(value, str):
            return ""
        if "${" not in value:
            return value
        if depth and (match := _REFERENCE.fullmatch(value)):
            body = self.resource.draft.document["resource"].get(match[1], {}).get(match[2])
            path = re.sub(r"\.(\d+)", r"[\1]", match[3])
            if match[1] == "kubernetes_manifest":
                path = re.sub(r"^object\.", "manifest.", path)
            elif path == "id" and match[1].startswith("kubernetes_namespace"):
                path = "metadata.name"
            return self.text(at(body, path), depth - 1)
        return ""

    def need(self, kind: str, name: object, strength: Strength = Strength.REQUIRED) -> None:
        """Record a need for something of the whole cluster, if its name is known."""
        if name := self.text(name):
            self.needs.append((Capability(kind, name), strength))

    def local(self, name: object, namespace: object = None) -> str:
        """``namespace/name`` for an object, by default one beside this one. Empty unless both are known."""
        name, namespace = self.text(name), self.text(namespace) if namespace else self.namespace
        return f"{namespace}/{name}" if name and namespace else ""

    def provide(self, kind: str, name: object) -> None:
        """Record that the object provides something, if its name is known."""
        if name := self.text(name):
            self.provides.append(Capability(kind, name))
