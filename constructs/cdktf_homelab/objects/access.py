"""Reads from a document how its providers reach their cluster."""

from __future__ import annotations

from typing import NamedTuple

from ..terraform.documents import Json, many, one


class Kubeconfig(NamedTuple):
    """Both are Terraform templates."""

    path: str
    context: str


def kubeconfig_of(document: Json) -> Kubeconfig | None:
    """What the providers without an alias use. None if they name no kubeconfig, as in a stack of machines."""
    providers = document.get("provider", {})
    configs = [config for config in many(providers.get("kubernetes")) if "alias" not in config]
    configs += [one(config.get("kubernetes")) for config in many(providers.get("helm")) if "alias" not in config]
    config = configs[0] if configs else {}
    return Kubeconfig(config["config_path"], config.get("config_context", "")) if "config_path" in config else None


def is_single_and_local(body: Json) -> bool:
    """Whether a resource is exactly one object, on the cluster that ``kubeconfig_of`` names."""
    return not ("count" in body or "for_each" in body or "." in body.get("provider", ""))
