"""Backups of the claims that only Jobs and CronJobs mount. Their pods end, so a Deployment beside them makes these."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ..core.component import report
from ..kubernetes.backup import BackupPlan
from ..kubernetes.storage import VolumeClaim
from ..model.document import StackDocument
from ..model.program import Participant
from ..objects.namespaces import REQUIRED
from ..syntax.names import dns_label
from ..terraform.documents import many, one
from ..terraform.templates import literal_tree
from .backups import backed_up_mounts, can_keep, mounts_of
from .scheduling import Affinity, affinity_block
from .volumes import Mount
from .workload import PodWorkload, WorkloadOptions

_SHARED = (
    *("namespace", "pod_security", "security", "pull_secrets", "service_links", "dns_policy", "nameservers"),
    *("node_selector", "node_name", "affinity", "tolerations"),
)
"""With these options of a job, its keeper runs as the same user, on a node where the job can run too."""
_FOR_A_DUMP = ("env", "env_from", "working_dir", "pull_policy", "service_account")


class JobBackups(Participant):
    """Sees that something backs up the claims of one Job or CronJob."""

    def __init__(
        self, job: PodWorkload, image: str, options: WorkloadOptions, keeper: Callable[..., PodWorkload]
    ) -> None:
        self._job, self._image, self._options, self._make_keeper = job, image, options, keeper
        others = [*options.get("init_containers", ()), *options.get("sidecars", ())]
        mounts = backed_up_mounts([options, *(other._options for other in others)])
        self._mounts = {claim: mount for claim, mount in mounts.items() if isinstance(claim, VolumeClaim)}
        self._plans = {claim: claim._backup for claim in self._mounts if claim._backup}
        for claim, plan in self._plans.items():
            if can_keep(options, claim, plan.backup):
                plan.jobs.append(job)
        if self._plans:
            job._location.program.participants.append(self)
            job._location.program.finish_with(self._finish, only=job._location.stack)

    def _declare_late(self) -> None:
        claims = [claim for claim, plan in self._plans.items() if not plan.keepers and self._is_first_on(plan)]
        if not claims:
            return
        job = self._job
        for claim in claims:
            if claim._access == "ReadWriteOncePod":
                message = f"it serves one pod at a time, so the pod that backs it up would shut out {job.name!r}"
                report(claim, message, "Pass access='ReadWriteOnce', or remove backup=.")
        dumps = any(self._plans[claim].backup.dump is not None for claim in claims)
        inherited = (*_SHARED, *_FOR_A_DUMP) if dumps else _SHARED
        options: dict[str, Any] = {key: value for key, value in self._options.items() if key in inherited}
        name = f"{dns_label(job.name, 40)}-{job._kind.lower()}-backups"
        mounts = self._mounts_for(claims, dumps=dumps)
        keeper = self._make_keeper(job._location.scope, name, image=self._image, mounts=mounts, **options)
        for claim in claims:
            self._plans[claim].keeper_of_jobs = keeper

    def _is_first_on(self, plan: BackupPlan) -> bool:
        """By name, so that the order of the code does not matter."""
        return self._job is min(plan.jobs, key=lambda job: (job.name, job._kind), default=None)

    def _mounts_for(self, claims: list[VolumeClaim], *, dumps: bool) -> dict[str, Mount]:
        mounts = {f"/homelab/claims/{claim.name}": Mount(claim, name=self._mounts[claim].name) for claim in claims}
        if dumps:  # The command sees the job's own files, at the job's own paths.
            for path, mount in mounts_of(self._options).items():
                if mount.source in claims or not isinstance(mount.source, VolumeClaim):
                    mounts[path] = mount
        return mounts

    def _finish(self, document: StackDocument) -> None:
        """The keeper holds a ReadWriteOnce claim on its node, so the job must go there."""
        plans = [plan for claim, plan in self._plans.items() if claim._access == "ReadWriteOnce"]
        keepers = dict.fromkeys(plan.keeper_of_jobs for plan in plans if plan.keeper_of_jobs)
        if keepers and (thing := document.object_of(self._job._block)):
            near = affinity_block(self._job, [Affinity.near(keeper.selector) for keeper in keepers])
            affinity = thing.pod["affinity"] = one(thing.pod.get("affinity"))
            rules = affinity["pod_affinity"] = one(affinity.get("pod_affinity"))
            rules[REQUIRED] = [*many(rules.get(REQUIRED)), *literal_tree(near["pod_affinity"][REQUIRED])]
