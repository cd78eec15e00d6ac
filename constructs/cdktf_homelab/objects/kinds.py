"""Which Terraform resource types own pods, and where their pod spec is."""

MARKER = "KYVERNO_LIFECYCLE_V1"

_TEMPLATE = "spec[0].template[0].spec[0]"
_PATHS = {
    "kubernetes_deployment": _TEMPLATE,
    "kubernetes_stateful_set": _TEMPLATE,
    "kubernetes_job": _TEMPLATE,
    "kubernetes_replication_controller": _TEMPLATE,
    "kubernetes_cron_job": f"spec[0].job_template[0].{_TEMPLATE}",
    "kubernetes_pod": "spec[0]",
}

POD_SPECS: dict[str, str] = {
    **_PATHS,
    **{f"{type_}_v1": path for type_, path in _PATHS.items()},
    # The provider spells this kind differently in its two versions.
    "kubernetes_daemonset": _TEMPLATE,
    "kubernetes_daemon_set_v1": _TEMPLATE,
}
"""The attribute path of the pod spec, by resource type."""
