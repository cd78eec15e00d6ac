"""A stack on a site's cluster."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from constructs import Construct

from ..core.arguments import checked
from ..core.component import report
from ..core.stack import Stack
from ..errors import SynthError
from ..model.backends import Backend
from ..model.checks import Check
from ..model.drift import DriftRule
from ..objects.namespaces import BUILT_IN
from ..terraform.templates import object_mark
from .base import NamespaceLike, check_namespace_name, namespace_of
from .namespace import Namespace, PodSecurityLevel, Tier


class AppStack(Stack):
    """One app or service: a stack with its own state and, by default, its own namespace.

    Raw provider resources may be put in it too. They get the same providers, drift rules and checks.

    Args:
        scope: The site, or a construct in it.
        name: The stack's name, unique in the app. It is part of where state is kept.
        namespace: The namespace of its objects. Defaults to ``name``. Given another stack, or a ``Namespace`` of
            another stack, it shares that namespace and comes after it.
        create_namespace: False for a namespace that something else creates. Built-in ones are never created.
        tier: The namespace's ``tier`` label.
        pod_security: The pod security level that the namespace enforces.
        labels: The namespace's labels.
        annotations: The namespace's annotations.
        drift: Drift rules for every resource of the stack.
        checks: Your own checks, for every object of the stack.
        backend: Where its state is kept. Defaults to the site's.
        prevent_destroy: For claims that the program does not declare. The lock file then guards the namespace.
    """

    namespace: str
    """The name of its namespace."""

    @checked
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        namespace: str | NamespaceLike | None = None,
        create_namespace: bool = True,
        tier: Tier | None = None,
        pod_security: PodSecurityLevel | None = None,
        labels: Mapping[str, str] | None = None,
        annotations: Mapping[str, str] | None = None,
        drift: Sequence[DriftRule] = (),
        checks: Sequence[Check] = (),
        backend: Backend | None = None,
        prevent_destroy: bool = False,
    ) -> None:
        super().__init__(scope, name, backend=backend)
        model = self._model
        if model.site is None:
            report(self, "it is not inside a Site", "Pass Site(app, name, kubeconfig=...) as the first argument.")
            raise SynthError(model.problems)
        model.offer_cluster(model.site)
        self.namespace, self._namespace_maker = namespace_of(namespace or name)
        model.namespace, model.drift, model.checks = self.namespace, list(drift), list(checks)
        if create_namespace and self.namespace not in BUILT_IN and isinstance(namespace, str | None):
            self._namespace_maker = Namespace(
                self, self.namespace, tier=tier, pod_security=pod_security, labels=labels, annotations=annotations
            )
            if prevent_destroy:
                self._namespace_maker._block.meta.setdefault("lifecycle", {})["prevent_destroy"] = True
        elif prevent_destroy:
            message = f"prevent_destroy guards the namespace {self.namespace!r}, which it does not create"
            report(self, message, "Pass it to the stack that creates the namespace, or to each HelmRelease.")
        elif tier or pod_security or labels or annotations:
            report(
                self,
                f"it labels the namespace {self.namespace!r}, which it does not create",
                "Set tier, pod_security, labels and annotations where the namespace is created.",
            )
        if self._namespace_maker is None:
            check_namespace_name(self, self.namespace)

    def __repr__(self) -> str:
        return object_mark(f"AppStack {vars(self).get('name')}")

    def _as_namespace(self) -> tuple[str, Construct | None]:
        return self.namespace, self._namespace_maker
