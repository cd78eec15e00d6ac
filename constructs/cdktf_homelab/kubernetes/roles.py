"""Roles and bindings with names and subjects of their own. ``ServiceAccount(grants=...)`` makes the usual ones."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Unpack

from constructs import Construct

from ..core.arguments import checked
from ..core.component import declare, report
from ..terraform.documents import Json, compact
from ..terraform.templates import literal, literal_tree
from .base import KubernetesObject, NamespaceLike, ObjectOptions, check_namespace_name, namespace_of
from .rbac import API_GROUP, REASON, Grant, ServiceAccount, rule_of


@dataclass(frozen=True)
class Subject:
    """Someone that a role is bound to, other than a ``ServiceAccount`` construct. Use a named constructor."""

    _kind: Literal["User", "Group", "ServiceAccount"]
    _name: str
    _namespace: str | NamespaceLike | None = None

    @classmethod
    def user(cls, name: str) -> Subject:
        """A user, as the cluster's authentication names them."""
        return cls("User", name)

    @classmethod
    def group(cls, name: str) -> Subject:
        """A group of users."""
        return cls("Group", name)

    @classmethod
    def service_account(cls, name: str, *, namespace: str | NamespaceLike | None = None) -> Subject:
        """An account that something else creates. Its namespace defaults to the binding's."""
        return cls("ServiceAccount", name, namespace)


class Role(KubernetesObject):
    """A named set of permissions. A ``RoleBinding`` gives it to someone.

    Args:
        scope: The stack, or a construct in it.
        name: The role's name.
        grants: What it allows, each as ``verbs`` on ``resources`` or ``urls``.
        cluster_wide: Make it a ClusterRole.
    """

    @checked
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        grants: Sequence[Grant],
        cluster_wide: bool = False,
        **options: Unpack[ObjectOptions],
    ) -> None:
        super().__init__(scope, name, options, "ClusterRole" if cluster_wide else "Role")
        self._cluster_wide = cluster_wide
        if not (grants or cluster_wide):
            report(self, "it has no grants", "Give it one, or remove the role.")
        for grant in grants:
            if grant.cluster_role or not grant._is_rule:
                fix = "Give verbs, with resources or urls. Pass an existing ClusterRole to a RoleBinding."
                report(self, f"{grant} is incomplete or mixed", fix)
            elif (grant.cluster_wide or grant.urls) and not cluster_wide:
                report(self, f"{grant} reaches beyond a namespace", "Pass cluster_wide=True to the Role.")
        rules = literal_tree([rule_of(grant) for grant in grants])
        body = compact({"metadata": self._metadata(namespaced=not cluster_wide), "rule": rules})
        type_ = "kubernetes_cluster_role_v1" if cluster_wide else "kubernetes_role_v1"
        self._declare(type_, body, namespaced=not cluster_wide)


class RoleBinding(KubernetesObject):
    """Gives a role to accounts of any namespace, to users and to groups.

    Args:
        scope: The stack, or a construct in it.
        name: The binding's name.
        subjects: Who gets the role.
        role: A ``Role``, or the name of an existing Role in the binding's namespace.
        cluster_role: In place of ``role``: the name of an existing ClusterRole, such as ``view``.
        cluster_wide: Make it a ClusterRoleBinding, which counts in every namespace.
        reason: Why it is needed. Required for ``cluster-admin``, and shown on the binding.
    """

    @checked
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        subjects: Sequence[ServiceAccount | Subject],
        role: Role | str | None = None,
        cluster_role: str | None = None,
        cluster_wide: bool = False,
        reason: str | None = None,
        **options: Unpack[ObjectOptions],
    ) -> None:
        super().__init__(scope, name, options, "ClusterRoleBinding" if cluster_wide else "RoleBinding")
        of_cluster = role._cluster_wide if isinstance(role, Role) else bool(cluster_role)
        if bool(role) == bool(cluster_role):
            report(self, "it needs exactly one role", "Pass either role= or cluster_role=.")
        elif cluster_wide and not of_cluster:
            report(self, "it is cluster-wide, but its role is not", "Use Role(cluster_wide=True), or cluster_role=.")
        if cluster_role == "cluster-admin" and not (reason or "").strip():
            report(self, "it binds 'cluster-admin' with no reason", "Pass reason='...'.")
        if not subjects:
            report(self, "it has no subjects", "Give it one, or remove the binding.")
        role_name = (
            self._refer(role, anywhere=of_cluster) if isinstance(role, Role) else literal(role or cluster_role or "")
        )
        body = {
            "metadata": self._metadata(annotations=compact({REASON: reason}), namespaced=not cluster_wide),
            "role_ref": {"api_group": API_GROUP, "kind": "ClusterRole" if of_cluster else "Role", "name": role_name},
            "subject": [self._subject(subject) for subject in subjects],
        }
        type_ = "kubernetes_cluster_role_binding_v1" if cluster_wide else "kubernetes_role_binding_v1"
        self._declare(type_, body, namespaced=not cluster_wide)
        self._replace_when_people_move("cluster_role_binding" if cluster_wide else "role_binding")

    def _subject(self, subject: ServiceAccount | Subject) -> Json:
        # A binding works whether or not its account exists, and two apps may grant to each other: no dependency.
        if isinstance(subject, ServiceAccount):
            subject = Subject.service_account(subject.name, namespace=subject.namespace)
        if not subject._name.strip():
            report(self, f"a {subject._kind} subject has the name {subject._name!r}", "Give its name.")
        block = {"kind": subject._kind, "name": literal(subject._name)}
        if subject._kind != "ServiceAccount":  # Left out, its namespace would be "default".
            return block | {"api_group": API_GROUP, "namespace": ""}
        namespace = namespace_of(subject._namespace or self.namespace)[0]
        check_namespace_name(self, namespace)
        return block | {"namespace": literal(namespace)}

    def _replace_when_people_move(self, prefix: str) -> None:
        """The provider keeps ``api_group`` by position, which the server refuses for an account in a user's place."""
        subjects = self._block.body.get("subject", ())
        places = [str(place) for place, subject in enumerate(subjects) if subject["kind"] != "ServiceAccount"]
        body = {"triggers_replace": ",".join(places)}
        trigger = declare(self, "terraform_data", f"{prefix}_{self._block.name}", body, provider=None)
        self._block.meta["lifecycle"] = {"replace_triggered_by": [trigger.address]}
