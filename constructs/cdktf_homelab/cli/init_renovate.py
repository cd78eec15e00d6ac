"""The Renovate configuration of a new project. Its patterns must suit RE2, which has no look-ahead."""

from itertools import permutations
from typing import Any, NamedTuple


class Chart(NamedTuple):
    """Where Renovate looks for newer versions of a typed service."""

    name: str
    repository: str


CHARTS = {
    "ArgoCd": Chart("argo-cd", "https://argoproj.github.io/argo-helm"),
    "CertManager": Chart("cert-manager", "https://charts.jetstack.io"),
    "Cilium": Chart("cilium", "https://helm.cilium.io"),
    "CrowdSec": Chart("crowdsec", "https://crowdsecurity.github.io/helm-charts"),
    "ExternalDns": Chart("external-dns", "https://kubernetes-sigs.github.io/external-dns"),
    "ExternalSecretsOperator": Chart("external-secrets", "https://charts.external-secrets.io"),
    "ForwardAuth": Chart("oauth2-proxy", "https://oauth2-proxy.github.io/manifests"),
    "Kyverno": Chart("kyverno", "https://kyverno.github.io/kyverno"),
    "Longhorn": Chart("longhorn", "https://charts.longhorn.io"),
    "MetricsServer": Chart("metrics-server", "https://kubernetes-sigs.github.io/metrics-server"),
    "NetrisOperator": Chart("netris-operator", "https://netrisai.github.io/charts"),
    "NfsDriver": Chart(
        "csi-driver-nfs", "https://raw.githubusercontent.com/kubernetes-csi/csi-driver-nfs/master/charts"
    ),
    "OpenBao": Chart("openbao", "https://openbao.github.io/openbao-helm"),
    "Reloader": Chart("reloader", "https://stakater.github.io/stakater-charts"),
    "SnapshotController": Chart("snapshot-controller", "https://piraeus.io/helm-charts"),
    "Traefik": Chart("traefik", "https://traefik.github.io/charts"),
    "Velero": Chart("velero", "https://vmware-tanzu.github.io/helm-charts"),
    "VolumeAutoresizer": Chart("pvc-autoresizer", "https://topolvm.github.io/pvc-autoresizer"),
}
"""By class. The classes cannot be imported without Node, so a test compares this with them."""

_QUOTE = "[\"']"
_IMAGE = r"(?<depName>[a-z0-9][\w./-]*(?::\d+/[\w./-]+)?)"
_DIGEST = r"(?:@(?<currentDigest>sha256:[0-9a-f]{64}))?"
# Other arguments of the same call, which may hold calls two deep.
_OTHERS = r"(?:[^()]|\((?:[^()]|\([^()]*\))*\))*?"


def configuration() -> dict[str, Any]:
    """The content of renovate.json."""
    version = _argument("version", r"(?<currentValue>v?\d[\w.+-]*)")
    chart = _argument("chart", r"(?<depName>[\w.-]+)")
    repository = _argument("repository", r"(?<registryUrl>https?://[\w.:/-]+)")
    oci_chart = _argument("chart", r"oci://(?<depName>[\w.:/-]+)")
    images = [
        rf"image{_QUOTE}?\s*[=:]\s*{_QUOTE}{_IMAGE}:(?<currentValue>\w[\w.-]*){_DIGEST}{_QUOTE}",
        # A constant counts if its tag has a dot, which the port in "database:5432" has not.
        rf"\b[A-Z][A-Z0-9_]*\s*=\s*{_QUOTE}{_IMAGE}:(?<currentValue>v?\d+\.[\w.-]+){_DIGEST}{_QUOTE}",
    ]
    managers = [
        _manager("Images", "docker", images),
        _manager("Charts in a repository", "helm", _in_any_order(chart, repository, version)),
        _manager("Charts in a registry", "docker", _in_any_order(oci_chart, version)),
    ]
    for name, known in CHARTS.items():
        manager = _manager(name, "helm", [rf"\b{name}\({_OTHERS}{version}"])
        managers.append(manager | {"depNameTemplate": known.name, "registryUrlTemplate": known.repository})
    return {
        "$schema": "https://docs.renovatebot.com/renovate-schema.json",
        "extends": ["config:recommended"],
        # The library is pinned to where it came from. A package of the same name in an index may be a stranger's.
        "packageRules": [{"matchPackageNames": ["cdktf-homelab"], "enabled": False}],
        "customManagers": managers,
    }


def _manager(description: str, datasource: str, patterns: list[str]) -> dict[str, Any]:
    return {
        "description": description,
        "customType": "regex",
        "managerFilePatterns": ["**/*.py"],
        "matchStrings": patterns,
        "datasourceTemplate": datasource,
        "versioningTemplate": datasource,
    }


def _argument(name: str, value: str) -> str:
    return rf"\b{name}\s*=\s*{_QUOTE}{value}{_QUOTE}"


def _in_any_order(*arguments: str) -> list[str]:
    return [_OTHERS.join(order) for order in permutations(arguments)]
