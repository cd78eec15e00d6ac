"""Final resources read as Kubernetes objects, whichever version of a type declared them."""

from __future__ import annotations

import re
from functools import cache

from ..model.stack import Draft, Resource
from ..objects.kinds import POD_SPECS
from ..terraform.documents import Json, at, many, one

_SPECIAL_KINDS = {"kubernetes_daemonset": "DaemonSet", "helm_release": "HelmRelease"}
_NOT_OBJECTS = re.compile(r"kubernetes_(labels|annotations|env|node_taint|\w+_v1_data|token_request_v1)")


@cache
def kind_of(type_: str) -> str | None:
    """The Kubernetes kind of a resource type: ``Manifest`` for any manifest, None for what is no object."""
    if type_ in _SPECIAL_KINDS or not type_.startswith("kubernetes_") or _NOT_OBJECTS.fullmatch(type_):
        return _SPECIAL_KINDS.get(type_)
    return re.sub(r"_v\d\w*$", "", type_).removeprefix("kubernetes_").title().replace("_", "")


class View:
    """One Kubernetes object of a final document. Its strings are still Terraform templates."""

    def __init__(self, resource: Resource, kind: str) -> None:
        self.resource, self.body, self.report = resource, resource.body, resource.report
        self.manifest: Json = one(self.body.get("manifest"))
        self.kind = str(self.manifest.get("kind", kind))
        holder = self.manifest or self.body
        self.metadata: Json = self.body if kind == "HelmRelease" else one(holder.get("metadata"))
        self.name, self.namespace = str(self.metadata.get("name", "")), str(self.metadata.get("namespace", ""))
        self.spec: Json = one(self.body.get("spec"))
        """The spec of a typed resource. Empty for a manifest."""
        path = POD_SPECS.get(resource.type)
        self.pod: Json = one(at(self.body, path)) if path else {}
        self.template: Json = one(at(self.body, path.rpartition(".")[0])) if path and "." in path else {}
        self.containers = many(self.pod.get("init_container")) + many(self.pod.get("container")) if path else []

    @property
    def pod_labels(self) -> Json:
        """The labels of its pods."""
        return one((one(self.template.get("metadata")) or self.metadata).get("labels"))


def views(draft: Draft) -> list[View]:
    """The Kubernetes objects of a stack."""
    return [View(resource, kind) for resource in draft.resources if (kind := kind_of(resource.type))]
