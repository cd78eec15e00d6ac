"""A stack as plain Python data: the resources declared so far, and the document they become."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..errors import Problem
from ..terraform.documents import Json

if TYPE_CHECKING:
    from cdktf import TerraformResource

    from ..bridge.bindings import Provider
    from ..core.location import Place
    from .backends import Backend
    from .capabilities import Capability, Need
    from .drift import DriftRule
    from .program import Program
    from .site import SitePlan


@dataclass(eq=False)
class Block:
    """One resource or data source that a library construct declared."""

    place: Place
    """The construct that declared it."""
    draft: Draft
    """Its stack."""
    type: str
    """The Terraform resource type."""
    name: str
    """The second half of its address."""
    body: Json
    """Its arguments, as Terraform JSON. Fixed once declared: change the final document from a step instead."""
    provider: Provider | None
    """Its provider. None for what Terraform has built in."""
    data: bool
    """Whether it is a data source."""
    meta: Json
    """Its ``lifecycle``, ``depends_on``, ``provisioner`` and the like. Merged in at synth, so it may still change."""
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
    twin: TerraformResource | None = None
    """The binding's object, once the stack lives in Node."""

    @property
    def address(self) -> str:
        """Its Terraform address."""
        return f"{'data.' * self.data}{self.type}.{self.name}"

    def ref(self, attribute: str) -> str:
        """An expression for one of its attributes, for use in the same stack. Do not pass it through ``literal``."""
        return f"${{{self.address}.{attribute}}}"


@dataclass(eq=False)
class Resource:
    """One resource of a stack's final document, the library's or a raw one."""

    draft: Draft
    """Its stack."""
    type: str
    """The Terraform resource type."""
    name: str
    """The second half of its address."""
    body: Json
    """Its part of the document. Steps edit it in place."""
    block: Block | None
    """What declared it. None for a raw resource."""

    @property
    def address(self) -> str:
        """Its Terraform address."""
        return f"{self.type}.{self.name}"

    @property
    def path(self) -> str:
        """The path of its construct."""
        return str(self.body.get("//", {}).get("metadata", {}).get("path", self.address))

    @property
    def duplicate(self) -> bool:
        """Whether it has been reported for a name that was already taken."""
        return self.block is not None and self.block.duplicate

    def report(self, message: str, fix: str, *, warning: bool = False) -> None:
        """Record a problem with this resource."""
        self.draft.program.problems.append(Problem(self.draft.name, self.path, message, fix, warning))


Step = Callable[["Draft"], None]


@dataclass(eq=False)
class Draft:
    """Everything known about one stack."""

    name: str
    """The stack's name, unique in the app."""
    place: Place
    """The stack's construct."""
    program: Program
    """The app that it belongs to."""
    site: SitePlan | None
    """Its site. None for stacks that make machines and clusters, which the sandbox leaves out."""
    backend: Backend
    """Where its state is kept."""
    blocks: dict[str, Block] = field(default_factory=dict)
    """What library constructs declared, by address."""
    providers: dict[str, tuple[Provider, Json]] = field(default_factory=dict)
    """Providers on offer, with their configuration. One with none is written only if the document uses it."""
    sections: dict[str, Any] = field(default_factory=dict)
    """Other top-level parts of the document: maps for ``variable``, ``output`` and ``locals``, lists for the rest."""
    after: dict[str, list[str]] = field(default_factory=dict)
    """The names of the stacks that must be applied first, each with the reasons."""
    needs: dict[Capability, str] = field(default_factory=dict)
    """What the program says that it needs from the cluster, with the reason."""
    derived_needs: dict[Capability, Need] = field(default_factory=dict)
    """What its resources need and it does not provide itself."""
    provides: set[Capability] = field(default_factory=set)
    """What it gives the cluster."""
    fallbacks: set[Capability] = field(default_factory=set)
    """What it gives the cluster unless another stack does, as Helm's ``create_namespace`` does."""
    steps: list[Step] = field(default_factory=list)
    """Run in order on the assembled document, to apply guarantees."""
    checks: list[Step] = field(default_factory=list)
    """Run on the final document, to report problems and derive needs."""
    document: Json = field(default_factory=dict)
    """The content of ``cdk.tf.json``. Empty until synth."""
    resources: list[Resource] = field(default_factory=list)
    """The resources of ``document``."""

    def offer(self, provider: Provider, config: Json | None = None) -> None:
        """Make a provider available to this stack. A later configuration replaces an earlier one."""
        if config is not None or provider.name not in self.providers:
            self.providers[provider.name] = (provider, config or {})

    def comes_after(self, stack: str, reason: str) -> None:
        """Apply this stack only after the one named."""
        if stack != self.name and reason not in self.after.setdefault(stack, []):
            self.after[stack].append(reason)

    def of_type(self, *types: str) -> Iterator[Resource]:
        """The final resources of the given types."""
        return (resource for resource in self.resources if resource.type in types)

    def project_path(self, path: str | Path) -> str:
        """A path in the project as Terraform must spell it. Relative, so that output is the same in any checkout."""
        text = os.fspath(path)
        if text.startswith("~") or Path(text).is_absolute():
            return text
        return os.path.normpath(f"{self.program.way_to_project}/{text}")
