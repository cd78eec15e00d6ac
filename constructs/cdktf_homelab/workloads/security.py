"""Security contexts."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from ..terraform.documents import Json, compact

Seccomp = Literal["RuntimeDefault", "Unconfined"]


@dataclass(frozen=True, kw_only=True)
class PodSecurity:
    """Security settings for all containers of a pod."""

    user: int | None = None
    """The user id that processes run as."""
    group: int | None = None
    """Their group id."""
    non_root: bool = False
    """Refuse to start a container that would run as root."""
    fs_group: int | None = None
    """The group that owns the pod's volumes."""
    fs_group_change: Literal["Always", "OnRootMismatch"] | None = None
    """When the volumes' ownership is rewritten."""
    supplemental_groups: Sequence[int] = ()
    """Further groups of the processes."""
    seccomp: Seccomp | None = None
    """The seccomp profile."""
    sysctls: Mapping[str, str] = field(default_factory=dict)
    """Kernel settings in the pod's namespaces."""


@dataclass(frozen=True, kw_only=True)
class Security:
    """Security settings for one container. What it leaves unset comes from the pod."""

    user: int | None = None
    """The user id that its processes run as."""
    group: int | None = None
    """Their group id."""
    non_root: bool | None = None
    """Refuse to start as root. Defaults to the pod's setting, unless ``user`` is 0."""
    privileged: bool = False
    """Give it the host's devices and every capability."""
    escalation: bool | None = None
    """Let a process gain privileges, as sudo does. Off unless it is privileged or has ``SYS_ADMIN``."""
    read_only_root: bool = False
    """Mount its root file system read-only."""
    add_capabilities: Sequence[str] = ()
    """Capabilities to add, such as ``NET_ADMIN``."""
    drop_capabilities: Sequence[str] = ()
    """Capabilities to drop, such as ``ALL``."""
    seccomp: Seccomp | None = None
    """The seccomp profile."""


def _shared(security: Security | PodSecurity) -> Json:
    return {
        "run_as_user": None if security.user is None else str(security.user),
        "run_as_group": None if security.group is None else str(security.group),
        "seccomp_profile": security.seccomp and {"type": security.seccomp},
    }


def pod_security_context(security: PodSecurity) -> Json:
    """The pod's block. The caller drops an empty one, which would never match the plan."""
    context = {
        "run_as_non_root": security.non_root or None,
        "fs_group": None if security.fs_group is None else str(security.fs_group),
        "fs_group_change_policy": security.fs_group_change,
        "supplemental_groups": list(security.supplemental_groups),
        "sysctl": [{"name": name, "value": value} for name, value in security.sysctls.items()],
    }
    return compact(_shared(security) | context)


def container_security_context(security: Security, pod: PodSecurity) -> Json:
    """A container's block.

    With any such block the provider also sends ``runAsNonRoot: false`` and ``allowPrivilegeEscalation: true``, which
    would undo the pod's settings. So both are always stated.
    """
    needs_escalation = security.privileged or not {"SYS_ADMIN", "CAP_SYS_ADMIN"}.isdisjoint(security.add_capabilities)
    context = {
        "run_as_non_root": (pod.non_root and security.user != 0) if security.non_root is None else security.non_root,
        "allow_privilege_escalation": needs_escalation if security.escalation is None else security.escalation,
        "privileged": security.privileged,
        "read_only_root_filesystem": security.read_only_root,
        "capabilities": compact({"add": list(security.add_capabilities), "drop": list(security.drop_capabilities)}),
    }
    return compact(_shared(security) | context)
