"""Deployment, StatefulSet, DaemonSet, Job and CronJob."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Literal, Unpack

from constructs import Construct

from ..core.arguments import checked
from ..core.component import declare, report
from ..kubernetes.ports import Port
from ..kubernetes.service import Service
from ..model.drift import DriftRule
from ..terraform.documents import Json, compact, one
from ..terraform.templates import literal, literal_tree
from .job_backups import JobBackups
from .numbers import as_string, count_or_percentage
from .workload import PodWorkload, WorkloadOptions

Restart = Literal["Never", "OnFailure"]


class _LongRunning(PodWorkload):
    """A workload whose controller keeps its pods running."""

    def _spec(self, **fields: object) -> Json:
        return {"selector": {"match_labels": literal_tree(self.selector)}, "template": self._template(), **fields}

    def _replicas(self, replicas: int | None) -> str:
        """Always stated: without it, the live number would stay."""
        self._at_least(0, replicas=replicas)
        return as_string(1 if replicas is None else replicas)

    def _note_default(self, replicas: int | None) -> None:
        if replicas is None and one(self._patch.get("spec")).get("replicas") is None:
            self._block.implied.add("spec[0].replicas")

    def _pace(self, surge: int | str, unavailable: int | str) -> Json:
        pace = {
            "max_surge": count_or_percentage(self, "max_surge", surge),
            "max_unavailable": count_or_percentage(self, "max_unavailable", unavailable),
        }
        if all(value in ("0", "0%") for value in pace.values()):
            report(self, "max_surge and max_unavailable are both 0, so it could never roll", "Raise one of them.")
        return pace


class Deployment(_LongRunning):
    """Interchangeable pods that keep running.

    Args:
        scope: The stack, or a construct in it.
        name: The Deployment's name.
        image: The main container's image.
        replicas: How many pods run. Defaults to 1. Leave it out under an autoscaler.
        strategy: How pods are replaced. Defaults to ``Recreate`` when a ReadWriteOnce claim is mounted.
        max_surge: In a rolling update, how many extra pods may run: a number or a percentage.
        max_unavailable: In a rolling update, how many pods may be missing. With both left as they are, pods that use
            the host's network or ports are replaced one at a time, and each stops before its successor starts.
        min_ready: Seconds that a new pod must stay ready before the update goes on.
        history: How many old revisions are kept.
        progress_deadline: Seconds without progress after which a rollout has failed. Defaults to 600, or to a longer
            ``timeout``.
        wait: Whether the apply waits for the rollout.
        timeout: Seconds to wait. Defaults to 600.
    """

    _kind = "Deployment"

    @checked
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        image: str,
        replicas: int | None = None,
        strategy: Literal["RollingUpdate", "Recreate"] | None = None,
        max_surge: int | str = "25%",
        max_unavailable: int | str = "25%",
        min_ready: int | None = None,
        history: int | None = None,
        progress_deadline: int | None = None,
        wait: bool = True,
        timeout: int | None = None,
        **options: Unpack[WorkloadOptions],
    ) -> None:
        super().__init__(scope, name, image, options)
        self._at_least(0, min_ready=min_ready, history=history)
        self._at_least(1, progress_deadline=progress_deadline)
        update: Json = {"type": strategy or ("Recreate" if self._volumes.single_node else "RollingUpdate")}
        default_pace = (max_surge, max_unavailable) == ("25%", "25%")
        if update["type"] == "RollingUpdate":
            if default_pace and self._uses_node_ports():
                max_surge, max_unavailable = 0, 1
            update["rolling_update"] = self._pace(max_surge, max_unavailable)
        elif not default_pace:
            fix = "Remove them, or pass strategy='RollingUpdate'."
            report(self, "max_surge and max_unavailable mean nothing when pods are recreated", fix)
        # Kubernetes gives up on a rollout after 600 s, whatever Terraform's timeout.
        deadline = progress_deadline or max(timeout or 0, 600)
        if min_ready and min_ready >= deadline:
            fix = f"Pass a longer {'progress_deadline' if progress_deadline else 'timeout'}=."
            report(self, f"min_ready is {min_ready}, but a rollout gets only {deadline} s", fix)
        spec = self._spec(
            replicas=self._replicas(replicas),
            strategy=update,
            min_ready_seconds=min_ready,
            revision_history_limit=history,
            progress_deadline_seconds=None if deadline == 600 else deadline,
        )
        self._declare_workload("kubernetes_deployment_v1", spec, timeout, wait_for_rollout=wait)
        self._note_default(replicas)

    def _uses_node_ports(self) -> bool:
        """Whether a new pod cannot run beside an old one, because both would listen on the node itself."""
        return self._pod.get("host_network") is True or any(port.node_port for port in self._ports)


class StatefulSet(_LongRunning):
    """Pods with stable names, each with its own storage when a ``ClaimTemplate`` is mounted.

    Args:
        scope: The stack, or a construct in it.
        name: The StatefulSet's name.
        image: The main container's image.
        replicas: How many pods run. Defaults to 1. Leave it out under an autoscaler.
        strategy: ``OnDelete`` replaces a pod only when you delete it.
        partition: In a rolling update, only pods with this number or a higher one are replaced. ``kubectl`` sets 0.
        parallel: Start and stop pods all at once, not in order.
        service_name: An existing headless Service for its pods' DNS names. By default ``<name>-headless`` is made.
        service_ports: The ports of the headless Service that is made.
        history: How many old revisions are kept.
        min_ready: Seconds that a new pod must stay ready before the update goes on.
        wait: Whether the apply waits for the rollout.
        timeout: Seconds to wait. Defaults to 600.
    """

    _kind = "StatefulSet"

    @checked
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        image: str,
        replicas: int | None = None,
        strategy: Literal["RollingUpdate", "OnDelete"] = "RollingUpdate",
        partition: int | None = None,
        parallel: bool = False,
        service_name: Service | str | None = None,
        service_ports: Sequence[int | Port] = (),
        history: int | None = None,
        min_ready: int | None = None,
        wait: bool = True,
        timeout: int | None = None,
        **options: Unpack[WorkloadOptions],
    ) -> None:
        super().__init__(scope, name, image, options)
        self._at_least(0, min_ready=min_ready, partition=partition, history=history)
        if service_name is None:
            service_name = Service(
                self,
                f"{name}-headless",
                target=self.selector,
                ports=service_ports,
                type="Headless",
                namespace=self._home(),
            ).name
        elif service_ports:
            report(self, "it has service_ports, but makes no Service", "Give the ports to the Service that it names.")
        update: Json = {"type": strategy}
        if partition is not None:
            update["rolling_update"] = [{"partition": partition}]
            if strategy == "OnDelete":
                report(self, "partition means nothing with the strategy 'OnDelete'", "Remove one of them.")
        templates = self._volumes.claim_templates
        spec = self._spec(
            replicas=self._replicas(replicas),
            service_name=self._name_of(service_name),
            update_strategy=[update],
            revision_history_limit=history,
            pod_management_policy="Parallel" if parallel else "OrderedReady",
            min_ready_seconds=min_ready,
            volume_claim_template=templates,
        )
        self._declare_workload("kubernetes_stateful_set_v1", spec, timeout, wait_for_rollout=wait)
        self._note_default(replicas)
        sizes = [f"spec[0].volume_claim_template[{n}].spec[0].resources[0].requests" for n in range(len(templates))]
        self._block.implied.update(sizes)
        reason = "Kubernetes cannot resize a claim template"
        self._block.drift.append(DriftRule(marker="CLAIM_TEMPLATE_V1", reason=reason, kinds=[self._kind], paths=sizes))


class DaemonSet(_LongRunning):
    """One pod on each node.

    Args:
        scope: The stack, or a construct in it.
        name: The DaemonSet's name.
        image: The main container's image.
        strategy: ``OnDelete`` replaces a pod only when you delete it.
        max_surge: In a rolling update, on how many nodes two pods may run: a number or a percentage.
        max_unavailable: In a rolling update, on how many nodes the pod may be missing.
        min_ready: Seconds that a new pod must stay ready before the update goes on.
        wait: Whether the apply waits for the rollout.
        timeout: Seconds to wait. Defaults to 600.
    """

    _kind = "DaemonSet"

    @checked
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        image: str,
        strategy: Literal["RollingUpdate", "OnDelete"] = "RollingUpdate",
        max_surge: int | str = 0,
        max_unavailable: int | str | None = None,
        min_ready: int | None = None,
        wait: bool = True,
        timeout: int | None = None,
        **options: Unpack[WorkloadOptions],
    ) -> None:
        super().__init__(scope, name, image, options)
        self._at_least(0, min_ready=min_ready)
        update: Json = {"type": strategy}
        if strategy == "RollingUpdate":
            surges = max_surge not in (0, "0%")
            if surges and max_unavailable not in (None, 0, "0%"):
                report(self, "it has both max_surge and max_unavailable", "A DaemonSet takes only one of them.")
            unavailable = int(not surges) if max_unavailable is None else max_unavailable
            update["rolling_update"] = self._pace(max_surge, unavailable)
        spec = self._spec(strategy=update, min_ready_seconds=min_ready)
        self._declare_workload("kubernetes_daemon_set_v1", spec, timeout, wait_for_rollout=wait)


class _Keeper(Deployment):
    """Only the containers that back up its claims. Its main container is their pattern, and is left out."""

    def _pod_spec(self, image: str, options: WorkloadOptions) -> Json:
        spec = super()._pod_spec(image, options)
        return spec | {"container": spec["container"][1:]}


class _Batch(PodWorkload):
    """A workload whose pods run to completion."""

    def __init__(self, scope: Construct, name: str, image: str, options: WorkloadOptions) -> None:
        super().__init__(scope, name, image, options)
        JobBackups(self, image, options, _Keeper)

    def _job_spec(self, restart: Restart, deadline: int | None, backoff: int | None, ttl: int | None) -> Json:
        self._at_least(0, backoff=backoff, ttl=ttl)
        self._at_least(1, deadline=deadline)
        return compact(
            {
                "template": self._template(restart_policy=restart),
                "active_deadline_seconds": deadline,
                "backoff_limit": backoff,
                "ttl_seconds_after_finished": None if ttl is None else as_string(ttl),
            }
        )


class Job(_Batch):
    """Pods that run once. It runs again only when its pod, or the configuration that it uses, changes.

    Args:
        scope: The stack, or a construct in it.
        name: The Job's name.
        image: The main container's image.
        restart: ``OnFailure`` retries in the same pod, ``Never`` in a new one.
        deadline: Seconds after which it is stopped.
        backoff: How many retries it gets. Defaults to 6.
        ttl: Seconds after which the finished Job is deleted. The next deploy then runs it again.
        completions: How many pods must succeed. Defaults to 1.
        parallelism: How many pods run at once. Defaults to 1.
        wait: Whether the apply waits for it to succeed.
        timeout: Seconds to wait.
    """

    _kind = "Job"

    @checked
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        image: str,
        restart: Restart = "Never",
        deadline: int | None = None,
        backoff: int | None = None,
        ttl: int | None = None,
        completions: int | None = None,
        parallelism: int | None = None,
        wait: bool = True,
        timeout: int = 600,
        **options: Unpack[WorkloadOptions],
    ) -> None:
        super().__init__(scope, name, image, options)
        self._at_least(1, completions=completions)
        self._at_least(0, parallelism=parallelism)
        spec = self._job_spec(restart, deadline, backoff, ttl) | {
            "completions": completions,
            "parallelism": parallelism,
        }
        self._declare_workload("kubernetes_job_v1", spec, timeout, wait_for_completion=wait)
        if ttl is not None:
            message = f"{ttl} s after it ends, ttl deletes it, and each later deploy then runs it again"
            report(self, message, "Leave ttl out, unless that is what you want.", warning=True)
        # A Job's template cannot change. For its metadata the provider plans an update that then changes nothing.
        body = {"triggers_replace": self._pod_metadata}
        trigger = declare(self, "terraform_data", f"job_{self._block.name}", body, provider=None)
        self._block.meta["lifecycle"] = {"replace_triggered_by": [trigger.address]}


class CronJob(_Batch):
    """A Job on a schedule.

    Args:
        scope: The stack, or a construct in it.
        name: The CronJob's name.
        image: The main container's image.
        schedule: Five cron fields, or a macro such as ``@daily``.
        time_zone: The schedule's time zone, such as ``Europe/Berlin``. Defaults to the cluster's.
        suspend: Start no new runs.
        concurrency: What happens when a run is due and the last one has not ended.
        successful_history: How many successful Jobs are kept. Defaults to 3.
        failed_history: How many failed Jobs are kept. Defaults to 1.
        starting_deadline: Seconds after which a run that could not start is skipped.
        restart: ``OnFailure`` retries in the same pod, ``Never`` in a new one.
        deadline: Seconds after which a run is stopped.
        backoff: How many retries a run gets. Defaults to 6.
        ttl: Seconds after which a finished Job is deleted.
        job_labels: The labels of its Jobs.
        job_annotations: The annotations of its Jobs.
    """

    _kind = "CronJob"

    @checked
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        image: str,
        schedule: str,
        time_zone: str | None = None,
        suspend: bool = False,
        concurrency: Literal["Allow", "Forbid", "Replace"] = "Allow",
        successful_history: int | None = None,
        failed_history: int | None = None,
        starting_deadline: int | None = None,
        restart: Restart = "Never",
        deadline: int | None = None,
        backoff: int | None = None,
        ttl: int | None = None,
        job_labels: Mapping[str, str] | None = None,
        job_annotations: Mapping[str, str] | None = None,
        **options: Unpack[WorkloadOptions],
    ) -> None:
        super().__init__(scope, name, image, options)
        self._at_least(
            0, successful_history=successful_history, failed_history=failed_history, starting_deadline=starting_deadline
        )
        job_metadata = literal_tree(compact({"labels": job_labels, "annotations": job_annotations}))
        spec = {
            "schedule": literal(schedule),
            "timezone": time_zone and literal(time_zone),
            "suspend": suspend,
            "concurrency_policy": concurrency,
            "successful_jobs_history_limit": successful_history,
            "failed_jobs_history_limit": failed_history,
            "starting_deadline_seconds": starting_deadline,
            "job_template": {"metadata": job_metadata, "spec": self._job_spec(restart, deadline, backoff, ttl)},
        }
        self._declare_workload("kubernetes_cron_job_v1", spec)
