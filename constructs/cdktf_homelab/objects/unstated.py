"""What a field of one of Kubernetes' own kinds means when it is left out."""

from __future__ import annotations

from typing import Any

WORKLOAD_DEFAULTS: dict[str, Any] = {
    "backoffLimit": 6,
    "completionMode": "NonIndexed",
    "completions": 1,
    "concurrencyPolicy": "Allow",
    "defaultMode": 0o644,
    "divisor": "0",
    "dnsPolicy": "ClusterFirst",
    "expirationSeconds": 3600,
    "failedJobsHistoryLimit": 1,
    "failureThreshold": 3,
    "hostIPC": False,
    "hostNetwork": False,
    "hostPID": False,
    "initialDelaySeconds": 0,
    "manualSelector": False,
    "minReadySeconds": 0,
    "mountPropagation": "None",
    "optional": False,
    "parallelism": 1,
    "paused": False,
    "periodSeconds": 10,
    "podManagementPolicy": "OrderedReady",
    "podReplacementPolicy": "TerminatingOrFailed",
    "privileged": False,
    "progressDeadlineSeconds": 600,
    "protocol": "TCP",
    "readOnly": False,
    "readOnlyRootFilesystem": False,
    "revisionHistoryLimit": 10,
    "schedulerName": "default-scheduler",
    "scheme": "HTTP",
    "shareProcessNamespace": False,
    "stdin": False,
    "stdinOnce": False,
    "successThreshold": 1,
    "successfulJobsHistoryLimit": 3,
    "suspend": False,
    "terminationGracePeriodSeconds": 30,
    "terminationMessagePath": "/dev/termination-log",
    "terminationMessagePolicy": "File",
    "timeoutSeconds": 1,
    "tty": False,
    "volumeMode": "Filesystem",
    "whenDeleted": "Retain",
    "whenScaled": "Retain",
}
"""By the field's name, wherever it is in a workload."""

JOB_LABELS = ("controller-uid", "job-name", "batch.kubernetes.io/controller-uid", "batch.kubernetes.io/job-name")
"""The labels that the API server gives to the pods of a Job."""

LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration"


def is_hidden_key(key: str) -> bool:
    """Whether the provider overlooks a live label or annotation that the program does not state."""
    domain = key.partition("/")[0]
    if domain in ("app.kubernetes.io", "service.beta.kubernetes.io"):
        return False
    return domain.endswith("kubernetes.io") or key == "deprecated.daemonset.template.generation"
