"""The containers that restore a pod's claims before it starts, and back them up while it runs."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from ..core.component import report
from ..kubernetes.backup import Backup, BackupPlan, interval_of, repository_of, secrets_of
from ..kubernetes.base import PodOwner
from ..kubernetes.config import ConfigMap, Existing
from ..kubernetes.storage import VolumeClaim
from ..model.secrets import SensitiveVariable
from ..objects.backups import DUMPER, KEEPER, RESTORER, SCRIPT, VOLUME, WORK
from ..syntax.names import dns_label
from .container import Container, ContainerOptions, PodField
from .security import PodSecurity, Security
from .volumes import ClaimTemplate, EmptyDir, Mount, Source

_LONG_RUNNING = ("Deployment", "StatefulSet", "DaemonSet")


class BackupContainers(NamedTuple):
    restorers: list[Container]
    """Init containers, which must come first: any other could write to the empty volume."""
    sidecars: list[Container]


def backup_containers(
    owner: PodOwner, image: str, main: ContainerOptions, others: list[Container], pod: PodSecurity
) -> BackupContainers:
    """What a pod needs for the claims with a ``backup`` that its containers mount."""
    found = BackupContainers([], [])
    mounts = backed_up_mounts([main, *(other._options for other in others)])
    if not mounts:
        return found
    script, security = _script(owner), _security(owner, main.get("security") or Security(), pod)
    for claim, mount in mounts.items():
        plan = _plan_of(owner, claim)
        backup, name = plan.backup, dns_label(claim.name, 40)
        shared: dict[str, Source] = {str(Path(SCRIPT).parent): script, WORK: EmptyDir(f"homelab-work-{name}")}
        folder = f"{claim.name}-$(POD)" if isinstance(claim, ClaimTemplate) else claim.name
        env: dict[str, str | PodField] = {
            "POD": PodField("metadata.name"),
            "HOMELAB_VOLUME": VOLUME,
            "HOMELAB_WORK": WORK,
            "TMPDIR": WORK,
            "RESTIC_CACHE_DIR": f"{WORK}/cache",
            "RESTIC_REPOSITORY": repository_of(backup, owner._site.name, owner.namespace, folder),
            "AWS_DEFAULT_REGION": backup.target.region,
        }
        secrets = {key: secret for key, secret in secrets_of(backup).items() if isinstance(secret, SensitiveVariable)}
        restic: ContainerOptions = {
            "env": {**env, **secrets},
            "mounts": {**shared, VOLUME: Mount(claim, name=mount.name)},
            "security": security,
            "cpu": "10m",
            "memory": "32Mi",
            "memory_limit": "1Gi",
        }
        restore: ContainerOptions = {**restic, "command": ["sh", SCRIPT, "restore"]}
        found.restorers.append(Container(RESTORER + name, image=backup.image, **restore))
        if owner._kind not in _LONG_RUNNING or not can_keep(main, claim, backup):
            continue
        plan.keepers.append(owner)
        keep = (
            f"--keep-within 24h --keep-daily {backup.keep_daily} "
            f"--keep-weekly {backup.keep_weekly} --keep-monthly {backup.keep_monthly}"
        )
        settings = {"EVERY": str(interval_of(backup)), "KEEP": keep}
        if backup.dump is not None:
            settings["DUMPER"] = DUMPER + name
            dumper = _dumper(main, backup.dump)
            dumper["mounts"] = {**main.get("mounts", {}), **shared}
            found.sidecars.append(Container(DUMPER + name, image=image, **dumper))
        serve: ContainerOptions = {**restic, "command": ["sh", SCRIPT, "serve"], "env": {**restic["env"], **settings}}
        found.sidecars.append(Container(KEEPER + name, image=backup.image, **serve))
    return found


def mounts_of(options: ContainerOptions) -> dict[str, Mount]:
    """A container's mounts, by path."""
    given = options.get("mounts")
    if not isinstance(given, Mapping):  # A sidecar's options are checked only when it is rendered.
        return {}
    return {path: mount if isinstance(mount, Mount) else Mount(mount) for path, mount in given.items()}


def backed_up_mounts(containers: list[ContainerOptions]) -> dict[VolumeClaim | ClaimTemplate, Mount]:
    """The first mount of each claim that has a ``backup``."""
    found: dict[VolumeClaim | ClaimTemplate, Mount] = {}
    for options in containers:
        for mount in mounts_of(options).values():
            source = mount.source
            if (isinstance(source, VolumeClaim) and source._backup) or (
                isinstance(source, ClaimTemplate) and source.backup
            ):
                found.setdefault(source, mount)
    return found


def _plan_of(owner: PodOwner, claim: VolumeClaim | ClaimTemplate) -> BackupPlan:
    if isinstance(claim, ClaimTemplate):
        assert claim.backup
        return BackupPlan(owner, claim.backup)
    assert claim._backup
    return claim._backup


def can_keep(main: ContainerOptions, claim: VolumeClaim | ClaimTemplate, backup: Backup) -> bool:
    """Whether a pod can make a claim's backups. A dump needs a main container that writes to the claim."""
    writes = any(mount.source == claim and not mount.read_only for mount in mounts_of(main).values())
    return writes or backup.dump is None


def _script(owner: PodOwner) -> Existing:
    """The pod gets it by name, so that a new version of the library restarts no pod."""
    data = {Path(SCRIPT).name: Path(__file__).with_name("backup_agent.sh")}
    script = ConfigMap(owner, f"{owner.name}-{owner._kind.lower()}-backup", data=data, namespace=owner._home())
    owner._refer(script)
    return Existing.config_map(script.name)


def _security(owner: PodOwner, main: Security, pod: PodSecurity) -> Security:
    """restic runs as the app's user if that is stated, and otherwise as root, who can give each file to its owner."""
    user = pod.user if main.user is None else main.user
    if user:
        return Security(
            user=user,
            group=main.group,
            non_root=main.non_root,
            seccomp=main.seccomp,
            read_only_root=True,
            drop_capabilities=["ALL"],
        )
    if user is None and (pod.non_root or main.non_root):
        fix = "Pass the user id of its image, as pod_security=PodSecurity(user=...)."
        report(owner, "it may not run as root and names no user, so its backups cannot run as the app does", fix)
    return Security(user=0, seccomp=main.seccomp, read_only_root=True)


def _dumper(main: ContainerOptions, command: str) -> ContainerOptions:
    # Kubernetes would take $(NAME) and $$ in a command for its own.
    return {
        "command": ["sh", SCRIPT, "dumper", command.replace("$", "$$")],
        "env": {**main.get("env", {}), "HOMELAB_WORK": WORK},
        "env_from": main.get("env_from", ()),
        "working_dir": main.get("working_dir"),
        "pull_policy": main.get("pull_policy"),
        "security": main.get("security"),
        "cpu": "10m",
        "memory": "16Mi",
        "memory_limit": "1Gi",
    }
