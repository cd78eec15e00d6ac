"""A Helm chart as a unit of the cold-start order."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from cdktf import TerraformResource
from constructs import Construct

from ..core.arguments import checked
from ..core.component import Component, depend, report
from ..errors import SynthError
from ..kubernetes.app_stack import AppStack
from ..kubernetes.base import NamespaceLike
from ..kubernetes.config import SecretSource
from ..kubernetes.external_secret import FromStore
from ..kubernetes.helm import HelmRelease
from ..kubernetes.namespace import Namespace, PodSecurityLevel
from ..model.capabilities import Capability
from ..model.secrets import SecretValue
from ..objects.namespaces import BUILT_IN
from .secrets import Content, make_secret


class HelmService(Component):
    """A pinned chart with its namespace and Secrets, and what it provides to and needs from the cluster.

    Given a site, it gets a stack of its own, so that it holds back only its dependents when it breaks. Given a stack,
    it joins that one.

    Args:
        scope: The site, or a stack to share with other services.
        name: The name of the release, and of its own stack.
        chart: A name in ``repository``, an ``oci://`` address, or a local folder as a ``Path`` or ``"./folder"``.
        version: The chart's exact version. Only a local folder needs none.
        repository: The address of the chart's repository.
        namespace: Where it runs. Defaults to ``name``. Given a stack or a ``Namespace``, it shares that namespace.
        create_namespace: False for a namespace that something else creates. Built-in ones are never created.
        pod_security: The level that the namespace enforces. Talos enforces ``baseline`` unless told otherwise.
        values: The chart's values. They name Secrets and never hold one. A construct becomes its name.
        secrets: Secrets to have ready before the release, by name: a whole entry of the store, or keys with values.
        provides: What the chart gives the cluster, such as its CRDs.
        needs: What must be there first, beyond what its values and Secrets show.
        wait: Whether the apply waits until its workloads, and so its webhooks, are ready.
        timeout: Seconds to wait.
        max_history: How many revisions Helm keeps.
        depends_on: Other constructs, services or stacks that must exist first.
    """

    name: str
    """The service's name."""
    namespace: str
    """The name of its namespace."""
    stack: AppStack
    """The stack that holds the release."""
    release: HelmRelease
    """The release."""

    @checked
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        chart: str | Path,
        version: str | None = None,
        repository: str | None = None,
        namespace: str | NamespaceLike | None = None,
        create_namespace: bool = True,
        pod_security: PodSecurityLevel | None = None,
        values: Mapping[str, Any] | None = None,
        secrets: Mapping[str, FromStore | Mapping[str, str | SecretValue | FromStore]] | None = None,
        provides: Sequence[Capability] = (),
        needs: Sequence[Capability] = (),
        wait: bool = True,
        timeout: int = 600,
        max_history: int = 5,
        depends_on: Sequence[Construct] = (),
    ) -> None:
        super().__init__(scope, name)
        self.name = name
        self._holder: AppStack | HelmService = self
        """The scope of the release and its Secrets."""
        self._home: str | NamespaceLike = namespace or name
        """The namespace, in a form that also orders an object after it."""
        if self._location.stack is None:
            self.stack = self._holder = self._home = AppStack(
                self, name, namespace=namespace, create_namespace=create_namespace, pod_security=pod_security
            )
        else:
            self._join(self._location.construct_of(self._location.stack), create_namespace, pod_security)
        self.release = HelmRelease(
            self._holder,
            name,
            chart=chart,
            version=version,
            repository=repository,
            values=values,
            wait=wait,
            timeout=timeout,
            max_history=max_history,
            namespace=self._home,
            logical_id=name,
            depends_on=depends_on,
            needs=needs,
            provides=provides,
        )
        self.namespace = self.release.namespace
        self._site = self.release._site
        for secret, content in (secrets or {}).items():
            self._add_secret(secret, content)

    @property
    def resource(self) -> TerraformResource:
        """The underlying ``helm_release``. Reading it moves the stack to Node."""
        return self.release.resource

    def _join(self, stack: object, create_namespace: bool, pod_security: PodSecurityLevel | None) -> None:
        if not isinstance(stack, AppStack):
            report(self, "its stack is on no cluster", "Pass a Site or an AppStack as the first argument.")
            raise SynthError(self._location.program.problems)
        self.stack = stack
        if create_namespace and isinstance(self._home, str) and self._home not in (*BUILT_IN, stack.namespace):
            self._home = Namespace(self, self._home, pod_security=pod_security)
        elif pod_security:
            report(self, "it sets pod_security on a namespace that it does not create", "Set it where that is created.")

    def _as_namespace(self) -> tuple[str, Construct | None]:
        return self.namespace, self.release._namespace_maker

    def _add_secret(self, name: str, content: FromStore | Content, *, refresh: str = "1h") -> SecretSource:
        """Declare a Secret beside the release, which then waits for it."""
        secret = make_secret(self._holder, name, content, refresh=refresh, namespace=self._home)
        depend(self.release._block, [secret])
        return secret

    def _add_permanent_secret(self, name: str, content: Content) -> SecretSource:
        """Declare a Secret that holds an encryption key, such that a plan can neither change nor delete it."""
        secret = self._add_secret(name, content, refresh="0")
        secret._block.meta.setdefault("lifecycle", {})["prevent_destroy"] = True
        if secret._kind == "Secret":
            # Immutable, so a changed key replaces the Secret, and prevent_destroy then stops the plan.
            secret._block.forced["immutable"] = True
        return secret

    def _sibling(self, suffix: str) -> AppStack:
        """A further stack in the service's namespace, applied after the release. Custom resources go there."""
        stack = AppStack(self, f"{self.name}-{suffix}", namespace=self.stack)
        stack._model.comes_after(self.stack._model.name, f"configures {self.name}")
        return stack
