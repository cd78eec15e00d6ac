"""Reads a Terraform resource as a Kubernetes object, whether it is typed, a manifest or a Helm release."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from ..terraform.documents import Json, Resource, at, dig, many, one
from ..terraform.references import resolved, with_references_followed
from .kinds import KINDS, MANIFEST, Kind, custom_group, kind_of_type, only_edits
from .spelling import as_typed


@dataclass(frozen=True, eq=False, kw_only=True)
class KubeObject:
    """One Kubernetes object of a document. Its strings are Terraform templates, with references followed."""

    resource: Resource
    document: Json
    kind: str
    api_version: str
    group: str
    """The API group of a custom resource. Empty for what Kubernetes has built in."""
    name: str
    """Empty if the server generates it."""
    namespace: str
    """Empty if it has none."""
    manifest: Json
    """Its manifest. Empty for a typed resource."""
    fields: Json
    """The whole object. A built-in kind is spelled as its typed resource is, even if it is a manifest."""
    metadata: Json
    spec: Json
    pod: Json
    """The spec of its pods. Empty if it runs none."""
    template: Json
    """The pod template around that spec."""
    implied: set[str] = field(default_factory=set)
    """Attribute paths that hold a default of the library's, not a choice of the user's."""
    beside: NamespaceObjects = field(default_factory=lambda: NamespaceObjects(None))
    """The objects of its namespace. Empty until ``in_namespaces`` has filled it."""

    def __str__(self) -> str:
        return f"{self.kind} {self.known(self.name) or self.resource.name}"

    @property
    def containers(self) -> list[Json]:
        """Its init containers, then its other containers."""
        return many(self.pod.get("init_container")) + many(self.pod.get("container"))

    @property
    def labels(self) -> Json:
        """Its labels."""
        return one(self.metadata.get("labels"))

    @property
    def annotations(self) -> Json:
        """Its annotations."""
        return one(self.metadata.get("annotations"))

    @property
    def pod_labels(self) -> Json:
        """The labels of its pods."""
        return one((one(self.template.get("metadata")) or self.metadata).get("labels"))

    @property
    def identity(self) -> tuple[str, str, str, str]:
        """What tells it from every other object on its cluster."""
        return self.group, self.kind, self.namespace, self.name

    @property
    def title(self) -> str:
        """Its kind and whole name, for messages."""
        return f"{self.kind_in_words} {self.namespace}/{self.name}" if self.namespace else f"{self.kind} {self.name}"

    @property
    def kind_in_words(self) -> str:
        """Its kind, as messages and the lock file spell it."""
        return "Helm release" if self.resource.type == "helm_release" else self.kind

    @property
    def import_id(self) -> str:
        """The id with which its provider imports it."""
        if self.resource.type == MANIFEST:
            namespace = f"namespace={self.namespace}," if self.namespace else ""
            return f"apiVersion={self.api_version},kind={self.kind},{namespace}name={self.name}"
        return f"{self.namespace}/{self.name}" if self.namespace else self.name

    def neighbours(self, kind: str) -> list[KubeObject]:
        """The objects of one kind in its namespace, from every stack of its site."""
        return list(self.beside.having(_kind, kind))

    def known(self, value: object) -> str:
        """A string of its document, through any references. Empty if it is known only at apply."""
        if not isinstance(value, str):
            return ""
        text = resolved(self.document, value) if "${" in value else value
        return "" if "${" in text else text

    def qualified(self, name: object, namespace: object = None) -> str:
        """``namespace/name`` for an object, by default one beside this one. Empty unless both are known."""
        name, namespace = self.known(name), self.known(namespace or self.namespace or "default")
        return f"{namespace}/{name}" if name and namespace else ""


def _kind(thing: KubeObject) -> list[str]:
    return [thing.kind]


class NamespaceObjects:
    """The objects of one namespace, indexed on demand so that no check has to scan them for each object."""

    def __init__(self, pod_security: str | None) -> None:
        self.pod_security = pod_security
        self.objects: list[KubeObject] = []
        self._indexes: dict[object, dict[object, list[KubeObject]]] = {}

    def having(self, keys_of: Callable[[KubeObject], Iterable[object]], key: object) -> Sequence[KubeObject]:
        """The objects for which ``keys_of`` gives ``key``."""
        if keys_of not in self._indexes:
            index = self._indexes[keys_of] = {}
            for thing in self.objects:
                for found in keys_of(thing):
                    index.setdefault(found, []).append(thing)
        return self._indexes[keys_of].get(key, ())


def read_object(document: Json, resource: Resource) -> KubeObject | None:
    """The object that a resource manages or edits. None for a resource of another provider."""
    kind, fields, manifest, group = kind_of_type(resource.type), resource.body, one(None), ""
    if kind is None:
        return None
    if "${" in repr(fields):  # Most resources hold no expression, and need no copy.
        fields = with_references_followed(document, fields)
    api_version = kind.api_version
    if resource.type == MANIFEST:
        manifest = one(fields.get("manifest"))
        api_version = resolved(document, manifest.get("apiVersion"))
        name, group = resolved(document, manifest.get("kind")) or kind.name, custom_group(api_version)
        kind = Kind(name) if group else KINDS.get(name, Kind(name))
        fields = manifest if group else as_typed(manifest)
    metadata = fields if resource.type == "helm_release" else one(fields.get("metadata"))
    default_namespace = "" if resource.type == MANIFEST or kind.cluster_wide else "default"
    pod_path, template_path = kind.pod_attribute, kind.pod_attribute.rpartition(".")[0]
    return KubeObject(
        resource=resource,
        document=document,
        kind=kind.name,
        api_version=api_version,
        group=group,
        name=resolved(document, metadata.get("name")),
        namespace=resolved(document, metadata.get("namespace")) or default_namespace,
        manifest=manifest,
        fields=fields,
        metadata=metadata,
        spec=one(fields.get("spec")),
        pod=one(at(fields, pod_path)) if pod_path else {},
        template=one(at(fields, template_path)) if template_path else {},
    )


def owned_object(document: Json, resource: Resource) -> KubeObject | None:
    """The object or Helm release that a resource creates and deletes, if the cluster can be asked about it."""
    thing = None if only_edits(resource.type) else read_object(document, resource)
    return thing if thing and (thing.api_version or resource.type == "helm_release") else None


def imported_object(document: Json, block: Json) -> KubeObject | None:
    """The object that an ``import`` block of ``document`` takes over."""
    type_, _, name = str(block.get("to")).partition(".")
    return owned_object(document, Resource(type_, name, dig(document, "resource", type_, name)))
