"""Drift rules: fields that something on the cluster owns, and that Terraform must therefore leave alone."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ..objects.kinds import MARKER
from ..terraform.documents import dig

POD_KINDS = ("Deployment", "StatefulSet", "DaemonSet", "Job", "CronJob", "Pod", "ReplicationController")
_ROLLING = ("Deployment", "StatefulSet", "DaemonSet")


@dataclass(frozen=True, kw_only=True)
class DriftRule:
    """Fields to leave out of every plan. Switch one on with ``drift=[rule]`` on a site or a construct."""

    marker: str
    """A word to search for, written beside the ignored paths in ``cdk.tf.json``."""
    reason: str
    """Who changes the fields, and why."""
    kinds: Sequence[str]
    """The Kubernetes kinds that it applies to. A manifest of a built-in kind counts as that kind.

    ``Manifest`` means every ``kubernetes_manifest``.
    """
    paths: Sequence[str]
    """Terraform attribute paths, or for the kind ``Manifest`` its field paths.

    ``{pod}`` stands for the pod spec and ``{template}`` for the pod template, wherever the kind keeps them.
    ``container["name"]`` picks a container by name, and ``container["*"]`` picks each.
    """
    where: Callable[[Mapping[str, Any]], bool] | None = None
    """Narrows the rule further. It is given the resource's Terraform JSON."""

    @classmethod
    def keel(cls, *containers: str) -> DriftRule:
        """Keel updates the images of the named containers, or of all if none is named."""
        annotations = ("policy", "trigger", "pollSchedule", "match-tag")
        paths = (
            *_images(containers),
            *(f'metadata[0].annotations["keel.sh/{name}"]' for name in annotations),
            '{template}.metadata[0].annotations["keel.sh/update-time"]',
        )
        return cls(marker="KEEL_IMAGE_V1", reason="Keel updates the image", kinds=POD_KINDS, paths=paths)

    @classmethod
    def ci_image(cls, *containers: str) -> DriftRule:
        """A CI pipeline sets the images of the named containers, or of all if none is named."""
        return cls(marker="CI_IMAGE_V1", reason="CI sets the image", kinds=POD_KINDS, paths=_images(containers))

    @classmethod
    def autoscaled(cls) -> DriftRule:
        """An autoscaler sets the number of replicas. A ``HorizontalPodAutoscaler`` implies it."""
        return cls(
            marker="AUTOSCALED_REPLICAS_V1",
            reason="an autoscaler sets the replicas",
            kinds=("Deployment", "StatefulSet"),
            paths=("spec[0].replicas",),
        )

    @classmethod
    def autoresized(cls) -> DriftRule:
        """An autoresizer grows the claim. ``VolumeClaim(autoresize=...)`` implies it."""
        return cls(
            marker="AUTORESIZED_CLAIM_V1",
            reason="an autoresizer grows the claim",
            kinds=("PersistentVolumeClaim",),
            paths=("spec[0].resources[0].requests", 'metadata[0].annotations["resize.topolvm.io/pre_capacity_bytes"]'),
        )

    @classmethod
    def metallb(cls) -> DriftRule:
        """MetalLB notes its address pool on each LoadBalancer Service."""
        return cls(
            marker="METALLB_POOL_V1",
            reason="MetalLB notes the address pool",
            kinds=("Service",),
            paths=('metadata[0].annotations["metallb.io/ip-allocated-from-pool"]',),
            where=_is_load_balancer,
        )

    @classmethod
    def stamped_labels(cls, *labels: str, kinds: Sequence[str] = ("Namespace", "Secret", *POD_KINDS)) -> DriftRule:
        """A policy or controller adds the named labels to objects of the given kinds."""
        paths = tuple(f'metadata[0].labels["{label}"]' for label in labels)
        return cls(marker="STAMPED_LABELS_V1", reason="a policy stamps labels", kinds=kinds, paths=paths)


def _images(containers: Sequence[str]) -> tuple[str, ...]:
    return tuple(f'{{pod}}.container["{name}"].image' for name in containers or ("*",))


def _is_load_balancer(body: Mapping[str, Any]) -> bool:
    return dig(body, "spec").get("type") == "LoadBalancer"


DEFAULT_RULES = (
    DriftRule(marker=MARKER, reason="Kyverno adds dnsConfig", kinds=POD_KINDS, paths=("{pod}.dns_config",)),
    DriftRule(
        marker="KYVERNO_MANIFEST_V1",
        reason="policies add labels and annotations",
        kinds=("Manifest",),
        paths=("metadata.labels", "metadata.annotations"),
    ),
    DriftRule(
        marker="RESTART_STAMPS_V1",
        reason="kubectl and Reloader stamp restarts",
        kinds=_ROLLING,
        paths=(
            '{template}.metadata[0].annotations["kubectl.kubernetes.io/restartedAt"]',
            '{template}.metadata[0].annotations["reloader.stakater.com/last-reloaded-from"]',
        ),
    ),
)
"""The rules of every site. Nothing turns them off."""
