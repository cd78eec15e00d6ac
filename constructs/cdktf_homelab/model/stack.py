"""A stack as its constructs declared it."""

from __future__ import annotations

import os
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path

from ..environment import Environment
from ..errors import Problem
from ..terraform.documents import Json, compact
from ..terraform.providers import HELM, KUBERNETES, RANDOM, Provider
from ..terraform.templates import literal, literal_tree
from .backends import Backend
from .capabilities import Capability, Need
from .checks import Check
from .drift import DriftRule
from .site import SiteModel


@dataclass(frozen=True)
class Replacement:
    """Replaces a resource when one of its final settings changes, for a provider that cannot update it."""

    trigger: Block
    """The ``terraform_data`` that is given a hash of the settings."""
    in_place: Collection[str]
    """The settings that can change without that."""


@dataclass(eq=False)
class Block:
    """One resource or data source that a library construct declared."""

    path: str
    """The path of the construct."""
    stack: StackModel
    type: str
    name: str
    body: Json
    """Its arguments, as Terraform JSON. Fixed once declared, since Node may have a copy."""
    provider: Provider | None
    """None for what Terraform has built in."""
    data: bool
    meta: Json
    """Its ``lifecycle``, ``depends_on``, ``provisioner`` and the like. Merged in at synth, so it may still change."""
    forced: Json = field(default_factory=dict)
    """Arguments that it gets whatever the program did through ``.resource``."""
    default_values: list[str] = field(default_factory=list)
    """For a Helm release: values files that its own values win over."""
    replacement: Replacement | None = None
    drift: list[DriftRule] = field(default_factory=list)
    """The drift rules switched on for it alone."""
    implied: set[str] = field(default_factory=set)
    """Attribute paths that hold a default of the library's, not a choice of the user's."""
    needs: list[Need] = field(default_factory=list)
    """What it needs beyond what its arguments show, as a Helm chart does."""
    provides: list[Capability] = field(default_factory=list)
    """What it gives the cluster beyond what its arguments show."""
    duplicate: bool = False
    """Whether its name was already taken. That has been reported, and it has a stand-in address."""

    @property
    def address(self) -> str:
        """Its Terraform address."""
        return f"data.{self.type}.{self.name}" if self.data else f"{self.type}.{self.name}"

    @property
    def owner_id(self) -> str:
        """The id of its construct, for messages."""
        return self.path.rpartition("/")[2]

    def ref(self, attribute: str) -> str:
        """An expression for one of its attributes, for use in the same stack. Do not pass it through ``literal``."""
        return f"${{{self.address}.{attribute}}}"


@dataclass(eq=False, kw_only=True)
class StackModel:
    """What constructs wrote about one stack. Synth reads it, and makes a ``StackDocument``."""

    name: str
    path: str
    site: SiteModel | None
    """None for stacks that make machines and clusters, which the sandbox leaves out."""
    backend: Backend
    environment: Environment
    problems: list[Problem]
    """The list that the whole program shares."""
    namespace: str | None = None
    """None unless it is an ``AppStack``. Only those get drift rules, waits and derived needs."""
    drift: list[DriftRule] = field(default_factory=list)
    """Its drift rules, beside those of its site."""
    checks: list[Check] = field(default_factory=list)
    blocks: dict[str, Block] = field(default_factory=dict)
    providers: dict[str, tuple[Provider, Json]] = field(default_factory=lambda: {RANDOM.name: (RANDOM, {})})
    """Providers on offer, with their configuration. One with none is written only if the document uses it."""
    sections: Json = field(default_factory=dict)
    """Other top-level parts of the document: maps for ``variable``, ``output`` and ``locals``, lists for the rest."""
    after: dict[str, list[str]] = field(default_factory=dict)
    """The stacks that the program puts first, each with the reasons."""
    needs: dict[Capability, str] = field(default_factory=dict)
    """What the program says that it needs from the cluster, with the reason."""
    provides: set[Capability] = field(default_factory=set)
    """What the program says that it gives the cluster."""

    def report(self, message: str, fix: str, *, path: str = "", warning: bool = False) -> None:
        """Record a problem with the stack, or with the construct at ``path`` in it."""
        self.problems.append(Problem(self.name, path or self.path, message, fix, warning))

    def offer(self, provider: Provider, config: Json | None = None) -> None:
        """Make a provider available to this stack. A later configuration replaces an earlier one."""
        if config is not None or provider.name not in self.providers:
            self.providers[provider.name] = (provider, config or {})

    def offer_cluster(self, site: SiteModel) -> None:
        """Point the Kubernetes and Helm providers at a site's cluster."""
        path = self.project_path(site.kubeconfig or "")
        access = literal_tree(compact({"config_path": path, "config_context": site.context}))
        self.offer(KUBERNETES, access)
        self.offer(HELM, {"kubernetes": access})

    def kubectl_environment(self, site: SiteModel) -> dict[str, str]:
        """``KUBECONFIG`` and ``CONTEXT`` for a provisioner that runs kubectl on a site's cluster, as templates."""
        path = self.project_path(site.kubeconfig or "")
        kubeconfig = f'${{pathexpand("~")}}{literal(path[1:])}' if path[0] == "~" else literal(path)
        return {"KUBECONFIG": kubeconfig, "CONTEXT": literal(site.context or "")}

    def comes_after(self, stack: str, reason: str) -> None:
        """Apply this stack only after the one named."""
        if stack != self.name and reason not in self.after.setdefault(stack, []):
            self.after[stack].append(reason)

    def project_path(self, path: str | Path) -> str:
        """A path in the project as Terraform must spell it. Relative, so that output is the same in any checkout."""
        text = os.fspath(path)
        if text.startswith("~") or Path(text).is_absolute():
            return text
        return os.path.normpath(f"{self.environment.way_to_project}/{text}")
