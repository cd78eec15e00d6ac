"""The providers and the cdktf version that documents are written for."""

from __future__ import annotations

from dataclasses import dataclass

CDKTF_VERSION = "0.21.0"


@dataclass(frozen=True)
class Provider:
    """A Terraform provider at a pinned version."""

    name: str
    """Its local name, which starts each of its resource types."""
    source: str
    version: str
    package: str | None = None
    """The Python package of its bindings. Without one, ``.resource`` is a plain ``TerraformResource``."""


KUBERNETES = Provider("kubernetes", "hashicorp/kubernetes", "2.38.0", "cdktf_cdktf_provider_kubernetes")
HELM = Provider("helm", "hashicorp/helm", "3.1.1", "cdktf_cdktf_provider_helm")
RANDOM = Provider("random", "hashicorp/random", "3.7.2", "cdktf_cdktf_provider_random")
LOCAL = Provider("local", "hashicorp/local", "2.5.3")
