"""The base of the library's stacks."""

from __future__ import annotations

import re
from typing import Any

from cdktf import (
    TerraformDataSource,
    TerraformModule,
    TerraformProvider,
    TerraformProviderGeneratorMetadata,
    TerraformRemoteState,
    TerraformResource,
    TerraformStack,
)
from constructs import Construct

from ..model.backends import Backend
from ..model.capabilities import Capability
from ..passes.assemble import assemble
from ..syntax.names import dns_label
from ..terraform.documents import Json, dig, resources_of
from .arguments import checked
from .location import Located

_STACK_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.-]{0,99}")
_DECLARED = "declared in the program"


class _OfferedProvider(TerraformProvider):
    """Satisfies cdktf's check that each resource has a provider. Assembly writes the real configuration."""


class Stack(TerraformStack, Located):
    """A Terraform stack with a state of its own."""

    name: str
    """The stack's name, as ``cdktf deploy`` takes it."""

    def __init__(self, scope: Construct, name: str, *, backend: Backend | None = None) -> None:
        valid = _STACK_NAME.fullmatch(name)
        self._enter(scope, name if valid else dns_label(name))
        self.name, location = name, self._location
        program, outer = location.program, location.stack
        first = program.stacks.get(name)
        key = f"{name}-duplicate-{len(program.stacks)}" if first else location.id
        self._model = location.stack = program.stacks[key] = program.new_stack(
            key, location.path, location.site, backend
        )
        location.bridge.stacks[key] = self._twin
        if not valid:
            location.report(f"the stack name {name!r} is not valid", f"Use letters, digits and '-', such as {key!r}.")
        if first:
            location.report(
                f"the stack name {name!r} is already taken by {first.path}",
                "Stack names are unique across the app. Rename one; an AppStack keeps its namespace with namespace=.",
            )
        if outer:
            location.report(f"it is inside the stack {outer.name!r}", "Pass the site or the app as the first argument.")

    @checked
    def needs(self, *capabilities: Capability, reason: str = "declared in the program") -> None:
        """State needs that cannot be derived from the stack's resources, such as those of a Helm chart.

        Args:
            capabilities: What must be on the cluster before this stack is applied.
            reason: Shown on the edge in ``homelab graph`` and in errors.
        """
        for capability in capabilities:
            self._model.needs.setdefault(capability, reason)

    @checked
    def provides(self, *capabilities: Capability) -> None:
        """State what the stack gives the cluster beyond what its resources show, such as a chart's CRDs."""
        self._model.provides.update(capabilities)

    @checked
    def add_dependency(self, dependency: TerraformStack) -> None:
        """Apply this stack after ``dependency``."""
        self._model.comes_after(_name_of(dependency), _DECLARED)
        if dependency is not self and dependency not in self._twin.dependencies:
            self._twin.dependencies.append(dependency)

    def _replace_dependencies(self, dependencies: list[TerraformStack]) -> None:
        """What assigning to ``dependencies`` does. An order that a resource asks for stays."""
        for name in map(_name_of, self._twin.dependencies):
            reasons = [reason for reason in self._model.after.pop(name, []) if reason != _DECLARED]
            for reason in reasons:
                self._model.comes_after(name, reason)
        self._twin.dependencies.clear()
        for dependency in dependencies:
            self.add_dependency(dependency)

    def register_incoming_cross_stack_reference(self, from_stack: TerraformStack) -> TerraformRemoteState:
        """Called by cdktf when this stack takes a value from the state of another."""
        self._twin.reads.append(from_stack.node.id)
        return super().register_incoming_cross_stack_reference(from_stack)

    def run_all_validations(self) -> None:
        """Run cdktf's validations, with the providers that the stack configures by itself counted as present."""
        present = {provider.terraform_resource_type for provider in self.all_providers()}
        for name in self._model.providers.keys() - present:
            metadata = TerraformProviderGeneratorMetadata(provider_name=name)
            _OfferedProvider(
                self, f"provider-{name}", terraform_resource_type=name, terraform_generator_metadata=metadata
            )
        super().run_all_validations()

    def to_terraform(self) -> Any:
        """The stack's Terraform document, with the library's guarantees applied."""
        rendered = super().to_terraform()
        self._check_raw_dependencies(rendered)
        return assemble(self._location.program, self._model, rendered).json

    def _check_raw_dependencies(self, rendered: Json) -> None:
        """cdktf silently drops an entry of ``depends_on`` that is a construct but no resource."""
        raw = [resource for resource in resources_of(rendered) if resource.address not in self._model.blocks]
        bodies = [resource.body for resource in raw] + list(rendered.get("module", {}).values())
        for of_type in rendered.get("data", {}).values():
            bodies += of_type.values()
        kept = {
            dig(body, "//", "metadata").get("path"): len(body["depends_on"]) for body in bodies if "depends_on" in body
        }
        if not kept:
            return
        for found in self.node.find_all():
            given = (
                len(found.depends_on or ())
                if isinstance(found, TerraformResource | TerraformDataSource | TerraformModule)
                else 0
            )
            if given and given > kept.get(found.node.path, given):
                message = f"the depends_on of {found.node.id!r} holds a construct that is not a provider's resource"
                self._location.report(message, "Pass that construct's .resource.")


def _name_of(stack: TerraformStack) -> str:
    return stack._model.name if isinstance(stack, Stack) else stack.node.id
