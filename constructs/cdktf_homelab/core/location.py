"""Constructs that stay in Python until something needs them in Node.

Each call into Node costs about 2 ms, and loading the Kubernetes bindings costs seconds. So a library construct gets
its Node twin only when jsii first asks for it: when it is the scope of a raw resource, when ``.resource`` or ``.node``
is read, or when its stack holds a cdktf token. Its whole stack then moves to Node and behaves as ordinary CDKTF.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import jsii
from cdktf import App
from constructs import Construct

from ..bridge.bindings import instantiate
from ..errors import Problem, SynthError
from ..model.program import Program

if TYPE_CHECKING:
    from ..model.site import SitePlan
    from ..model.stack import Block, Draft


class Place:
    """Where a construct stands in the tree."""

    def __init__(self, construct: Construct, scope: Construct, id_: str, create: Callable[..., None]) -> None:
        self.parent, scope_path, self.program = _locate(scope, id_)
        self.construct, self.scope, self._create = construct, scope, create
        prefix = f"{scope_path}/" if scope_path else ""
        self.id = id_ = id_.replace("/", "--") or "unnamed"
        copies = 1
        while prefix + self.id in self.program.paths:  # The duplicate is reported by whoever owns the name.
            copies += 1
            self.id = f"{id_}-{copies}"
        self.path = prefix + self.id
        self.program.paths.add(self.path)
        self.site: SitePlan | None = self.parent.site if self.parent else None
        self.draft: Draft | None = self.parent.draft if self.parent else None
        self.in_node = False
        self.members: list[Place | Block] = []
        """For a stack: its constructs and resources, in the order they were made."""

    def report(self, message: str, fix: str, *, warning: bool = False) -> None:
        """Record a problem with this construct."""
        self.program.problems.append(Problem(self.draft.name if self.draft else "", self.path, message, fix, warning))

    def admit(self, member: Place | Block) -> None:
        """Add a construct or resource to this stack."""
        self.members.append(member)
        if self.in_node:
            _create_twin(member)

    def move_to_node(self) -> None:
        """Create this construct in Node, along with the rest of its stack."""
        root = self.draft.place if self.draft else self
        if not root.in_node:
            _create_twin(root)
            for member in root.members:
                _create_twin(member)


def _create_twin(member: Place | Block) -> None:
    if isinstance(member, Place):
        if member.parent and not member.parent.in_node:
            member.parent.move_to_node()
        member.in_node = True
        member._create(member.construct, member.scope, member.id)
    else:
        member.twin, _ = instantiate(
            member.place.construct, member.address, member.provider, member.type, member.body, data=member.data
        )
        member.twin.override_logical_id(member.name)


def _locate(scope: object, id_: str) -> tuple[Place | None, str, Program]:
    """The nearest library construct at or above ``scope``, the path of ``scope``, and its program."""
    if isinstance(scope, Deferred):
        return scope._place, scope._place.path, scope._place.program
    if isinstance(scope, App):
        return None, "", Program.of(scope)
    scopes = scope.node.scopes if isinstance(scope, Construct) else []
    if not scopes or not isinstance(scopes[0], App):
        message = f"the first argument is {scope!r}, which is not part of a cdktf App"
        raise SynthError([Problem("", id_, message, "Pass the app, site or stack first, then the name.")])
    nearest = next((above._place for above in reversed(scopes) if isinstance(above, Deferred)), None)
    return nearest, scopes[-1].node.path, Program.of(scopes[0])


class _TwinOnDemand:
    """Stands in for the reference that jsii stores on an object, until jsii has stored one."""

    def __get__(self, instance: Deferred | None, owner: type) -> Any:
        if instance is None:
            raise AttributeError("__jsii_ref__")
        instance._place.move_to_node()
        return vars(instance)["__jsii_ref__"]


class _DeferredMeta(jsii.JSIIAbstractClass):
    def __call__(cls, *args: Any, **kwargs: Any) -> Any:
        # jsii would register the new object here, and so create its twin. It also does that when the twin is made.
        return type.__call__(cls, *args, **kwargs)


class Deferred(metaclass=_DeferredMeta):
    """The base of every library construct. List it after the jsii class."""

    _place: Place
    __jsii_ref__ = _TwinOnDemand()

    def waive(self, check: str, *, reason: str) -> None:
        """Switch off one of the outage checks for this construct and everything inside it.

        Args:
            check: The check's id, as its message gives it.
            reason: Why the risk is acceptable here.
        """
        if not (isinstance(reason, str) and reason.strip()):
            self._place.report(f"the waiver of {check!r} has no reason", "Say why the risk is acceptable.")
        self._place.program.waivers.setdefault(str(check), {})[self._place.path] = reason
