"""Service accounts and what they may do."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Unpack

from constructs import Construct

from ..core.arguments import checked
from ..core.component import declare, depend, report
from ..terraform.documents import Json, compact
from ..terraform.providers import KUBERNETES
from ..terraform.templates import literal_tree
from .base import KubernetesObject, ObjectOptions

API_GROUP = "rbac.authorization.k8s.io"
REASON = "cdktf-homelab/reason"

Verb = Literal[
    "get", "list", "watch", "create", "update", "patch", "delete", "deletecollection",
    "use", "bind", "escalate", "impersonate", "approve", "sign", "*",
]  # fmt: skip


@dataclass(frozen=True, kw_only=True)
class Grant:
    """A permission: either ``verbs`` on ``resources``, or all that an existing ClusterRole allows."""

    verbs: Sequence[Verb] = ()
    """What may be done."""
    resources: Sequence[str] = ()
    """To which resources, such as ``pods`` or ``pods/exec``."""
    api_group: str | Sequence[str] = ""
    """Their API group, such as ``batch``, or several. Empty for the core group."""
    names: Sequence[str] = ()
    """Only to the objects with these names."""
    cluster_role: str | None = None
    """An existing ClusterRole, such as ``view``."""
    cluster_wide: bool = False
    """In every namespace, not only the account's own."""
    reason: str | None = None
    """Why it is needed. Required for ``cluster-admin``, and shown on the binding."""
    urls: Sequence[str] = ()
    """In place of ``resources``: paths of the API server, such as ``/metrics``. They need ``cluster_wide``."""

    @property
    def _is_rule(self) -> bool:
        return bool(self.verbs) and bool(self.resources) != bool(self.urls)

    @classmethod
    def cluster_admin(cls, *, reason: str) -> Grant:
        """Every permission on the whole cluster."""
        return cls(cluster_role="cluster-admin", cluster_wide=True, reason=reason)


class ServiceAccount(KubernetesObject):
    """An identity for pods, with the roles and bindings that its grants need.

    Args:
        scope: The stack, or a construct in it.
        name: The account's name.
        grants: What it may do.
        role_name: The name of its roles and their bindings. Defaults to its own, and to ``<namespace>-<name>`` for
            cluster-wide ones. For more control, use ``Role`` and ``RoleBinding``.
    """

    _kind = "ServiceAccount"

    @checked
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        grants: Sequence[Grant] = (),
        role_name: str | None = None,
        **options: Unpack[ObjectOptions],
    ) -> None:
        super().__init__(scope, name, options)
        self._declare("kubernetes_service_account_v1", {"metadata": self._metadata()})
        grants = [grant for grant in grants if self._is_valid(grant)]
        for wide in (False, True):
            # Cluster-wide names carry the namespace, since two namespaces may have accounts of one name.
            role, kind = (f"{self.namespace}-{name}", "ClusterRole") if wide else (name, "Role")
            role = role_name or role
            if rules := [rule_of(grant) for grant in grants if grant.cluster_wide == wide and grant.verbs]:
                self._add("role", role, wide, {"rule": rules})
                self._bind(role, wide, kind, role, None)
            for grant in grants:
                if grant.cluster_wide == wide and grant.cluster_role:
                    self._bind(f"{role}-{grant.cluster_role}", wide, "ClusterRole", grant.cluster_role, grant.reason)

    def _is_valid(self, grant: Grant) -> bool:
        partial = grant.verbs or grant.resources or grant.urls
        if partial if grant.cluster_role else not grant._is_rule:
            report(self, f"{grant} is incomplete or mixed", "Give verbs and resources, or a cluster_role alone.")
            return False
        if grant.urls and not grant.cluster_wide:
            report(self, f"it is granted the urls {list(grant.urls)} in one namespace", "Pass cluster_wide=True.")
        if grant.cluster_role == "cluster-admin" and not (grant.reason or "").strip():
            report(self, "it is bound to 'cluster-admin' with no reason", "Use Grant.cluster_admin(reason='...').")
        return True

    def _bind(self, name: str, wide: bool, kind: str, role: str, reason: str | None) -> None:
        body = {
            "role_ref": {"api_group": API_GROUP, "kind": kind, "name": role},
            "subject": [{"kind": "ServiceAccount", "name": self.name, "namespace": self.namespace}],
        }
        self._add("role_binding", name, wide, body, {REASON: reason} if reason else None)

    def _add(self, what: str, name: str, wide: bool, body: Json, annotations: Json | None = None) -> None:
        metadata = compact({"name": name, "namespace": None if wide else self.namespace, "annotations": annotations})
        type_ = f"kubernetes_cluster_{what}_v1" if wide else f"kubernetes_{what}_v1"
        address = name if wide else self._address_prefix + name
        block = declare(self, type_, address, literal_tree({"metadata": metadata, **body}), provider=KUBERNETES)
        depend(block, [self._block])


def rule_of(grant: Grant) -> Json:
    """A role's ``rule`` block."""
    if grant.urls:
        return {"non_resource_urls": list(grant.urls), "verbs": list(grant.verbs)}
    return compact(
        {
            "api_groups": [grant.api_group] if isinstance(grant.api_group, str) else list(grant.api_group),
            "resources": list(grant.resources),
            "verbs": list(grant.verbs),
            "resource_names": list(grant.names),
        }
    )
