"""What each kind of Kubernetes object needs from the cluster, and what it provides."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from typing import Any

from ..model.capabilities import (
    ADMISSION_POLICIES,
    AUTORESIZER,
    DEFAULT_STORAGE_CLASS,
    LOAD_BALANCER,
    POD_NETWORK,
    RELOADER,
    Capability,
    Strength,
)
from ..terraform.documents import Json, dig, many, one
from .needs_subject import Subject

REQUIRED, OPTIONAL, PREFERRED = Strength.REQUIRED, Strength.OPTIONAL, Strength.PREFERRED

_BUILT_IN_NAMESPACES = frozenset({"default", "kube-system", "kube-public", "kube-node-lease"})
_TEMPLATE = ("template", "spec")
POD_PATHS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("Deployment", "StatefulSet", "DaemonSet", "Job", "ReplicaSet"), _TEMPLATE),
    "ReplicationController": _TEMPLATE,
    "CronJob": ("job_template", "spec", *_TEMPLATE),
    "Pod": (),
}
"""The way from an object's spec to its pod spec, by kind."""


def examine(subject: Subject) -> None:
    """Fill in what ``subject`` needs and provides."""
    if subject.namespace not in _BUILT_IN_NAMESPACES:
        creates = subject.resource.type == "helm_release" and _is_true(subject.body.get("create_namespace"))
        subject.need("namespace", subject.namespace, OPTIONAL if creates else REQUIRED)
        if creates and subject.namespace:
            subject.resource.draft.fallbacks.add(Capability.namespace(subject.namespace))
    if subject.group:
        subject.needs.append((Capability.crds(subject.group, kind=subject.kind), REQUIRED))
        _secret_references(subject)
    if rule := _RULES.get((subject.group, subject.kind)):
        rule(subject)


def _is_true(value: object) -> bool:
    return value is True or value == "true"


def _unless_on_trust(subject: Subject) -> Strength:
    """The strength of a need that most clusters meet as they come, and one that the program makes does not."""
    site = subject.resource.draft.site
    return REQUIRED if site and site.cluster else OPTIONAL


def _fields(value: Any) -> Iterator[tuple[str, Any]]:
    """Every key and value at any depth."""
    for key, item in value.items() if isinstance(value, dict) else ():
        yield str(key), item
        yield from _fields(item)
    for item in value if isinstance(value, list) else ():
        yield from _fields(item)


def _workload(subject: Subject) -> None:
    pod = dig(subject.spec, *POD_PATHS[subject.kind])
    if not _is_true(pod.get("host_network")):
        subject.needs.append((POD_NETWORK, OPTIONAL))
    subject.needs.append((ADMISSION_POLICIES, PREFERRED))
    if any(key.startswith("reloader.stakater.com/") or ".reloader.stakater.com/" in key for key in subject.annotations):
        subject.needs.append((RELOADER, REQUIRED))
    subject.need("ServiceAccount", subject.local(pod.get("service_account_name")), OPTIONAL)
    for reference in many(pod.get("image_pull_secrets")):
        _reads(subject, reference, None)
    for container in many(pod.get("container")) + many(pod.get("init_container")):
        _pulls(subject, container.get("image"))
        for variable in many(container.get("env")):
            if "value_from" in variable:
                source = one(variable["value_from"])
                _reads(subject, source.get("secret_key_ref"), source.get("config_map_key_ref"))
        for source in many(container.get("env_from")):
            _reads(subject, source.get("secret_ref"), source.get("config_map_ref"))
    for volume in many(pod.get("volume")):
        projected = [source for block in many(volume.get("projected")) for source in many(block.get("sources"))]
        for source in (volume, *projected):
            _reads(subject, source.get("secret"), source.get("config_map"))
        subject.need("CSI driver", dig(volume, "csi").get("driver"))
        if template := dig(volume, "ephemeral", "volume_claim_template"):
            _claim(subject, template)
    for template in many(subject.spec.get("volume_claim_template")):
        _claim(subject, template)


def _reads(subject: Subject, secrets: Any, config_maps: Any) -> None:
    for reference in many(secrets):
        name = subject.local(reference.get("secret_name") or reference.get("name"))
        subject.need("Secret", name, PREFERRED if _is_true(reference.get("optional")) else REQUIRED)
    for reference in many(config_maps):
        name = subject.local(reference.get("name"))
        subject.need("ConfigMap", name, PREFERRED if _is_true(reference.get("optional")) else OPTIONAL)


def _pulls(subject: Subject, image: object, strength: Strength = OPTIONAL) -> None:
    """An image or a chart needs its registry, if that runs on this cluster. Only the host has to be known."""
    if isinstance(image, str):
        subject.need("registry", (subject.text(image) or image).rpartition("://")[2].partition("/")[0], strength)


def _claim(subject: Subject, claim: Json | None = None) -> None:
    claim = claim or subject.body
    spec = one(claim.get("spec"))
    if any(key.startswith("resize.topolvm.io/") for key in dig(claim, "metadata", "annotations")):
        subject.needs.append((AUTORESIZER, REQUIRED))
    if spec.get("volume_name"):  # It binds to a volume that is there, so the class is only a label.
        return
    if "storage_class_name" in spec:
        subject.need("storage class", spec["storage_class_name"])
    else:
        subject.needs.append((DEFAULT_STORAGE_CLASS, _unless_on_trust(subject)))


def _volume(subject: Subject) -> None:
    source = one(subject.spec.get("persistent_volume_source")) or subject.spec
    subject.need("CSI driver", dig(source, "csi").get("driver"))
    if name := subject.text(subject.spec.get("storage_class_name")):
        subject.resource.draft.fallbacks.add(Capability.storage_class(name))


def _storage_class(subject: Subject) -> None:
    subject.provide("storage class", subject.name)
    if _is_true(subject.annotations.get("storageclass.kubernetes.io/is-default-class")):
        subject.provides.append(DEFAULT_STORAGE_CLASS)
    typed = subject.resource.type != "kubernetes_manifest"
    driver = subject.text(subject.body.get("storage_provisioner" if typed else "provisioner"))
    if not driver.startswith("kubernetes.io/"):
        subject.need("CSI driver", driver, _unless_on_trust(subject))
    parameters = one(subject.body.get("parameters"))
    for key, name in parameters.items():
        if key.endswith("-secret-name"):
            subject.need("Secret", subject.local(name, parameters.get(f"{key}space")), OPTIONAL)


def _service(subject: Subject) -> None:
    if subject.spec.get("type") == "LoadBalancer":
        subject.needs.append((LOAD_BALANCER, OPTIONAL))


def _ingress(subject: Subject) -> None:
    annotations = subject.annotations
    subject.need(
        "ingress class", subject.spec.get("ingress_class_name") or annotations.get("kubernetes.io/ingress.class")
    )
    for middleware in subject.text(annotations.get("traefik.ingress.kubernetes.io/router.middlewares")).split(","):
        _qualified_middleware(subject, middleware.strip())
    subject.need("cluster issuer", annotations.get("cert-manager.io/cluster-issuer"))
    issued = "cert-manager.io/cluster-issuer" in annotations or "cert-manager.io/issuer" in annotations
    for tls in many(subject.spec.get("tls")):
        name = subject.local(tls.get("secret_name"))
        if issued and name:
            subject.resource.draft.fallbacks.add(Capability("Secret", name))
        else:
            subject.need("Secret", name, PREFERRED)


def _qualified_middleware(subject: Subject, text: str) -> None:
    """Traefik writes ``namespace-name@kubernetescrd``. Where the two part is a guess, which only messages show."""
    joined, _, source = text.partition("@")
    if source == "kubernetescrd":
        site = subject.resource.draft.site
        known = [name.partition("/")[0] for name in (*site.middlewares, site.forward_auth)] if site else []
        starts = (name for name in (*known, subject.namespace) if joined.startswith(f"{name}-"))
        namespace = next(starts, joined.partition("-")[0])
        subject.need("middleware", f"{namespace}/{joined[len(namespace) + 1 :]}")


def _middleware_references(subject: Subject, references: Any) -> None:
    for reference in many(references):
        if "@" in (name := subject.text(reference.get("name"))):
            _qualified_middleware(subject, name)
        else:
            subject.need("middleware", subject.local(name, reference.get("namespace")))


def _ingress_route(subject: Subject) -> None:
    for route in many(subject.spec.get("routes")):
        _middleware_references(subject, route.get("middlewares"))
    subject.need("Secret", subject.local(dig(subject.spec, "tls").get("secretName")), PREFERRED)


def _middleware(subject: Subject) -> None:
    subject.provide("middleware", subject.local(subject.name))
    _middleware_references(subject, dig(subject.spec, "chain").get("middlewares"))
    for scheme in ("basicAuth", "digestAuth"):
        subject.need("Secret", subject.local(dig(subject.spec, scheme).get("secret")))


def _external_secret(subject: Subject) -> None:
    for key, reference in _fields(subject.spec):
        if key in ("secretStoreRef", "storeRef"):
            name = one(reference).get("name")
            wide = one(reference).get("kind") == "ClusterSecretStore"
            subject.need("secret store", name if wide else subject.local(name))
    target = one(subject.spec.get("target"))
    secret, policy = subject.local(target.get("name") or subject.name), target.get("creationPolicy")
    if policy == "Merge":
        subject.need("Secret", secret)
    elif policy != "None":
        subject.provide("Secret", secret)


def _certificate(subject: Subject) -> None:
    subject.provide("Secret", subject.local(subject.spec.get("secretName")))
    issuer = one(subject.spec.get("issuerRef"))
    if issuer.get("kind") == "ClusterIssuer":
        subject.need("cluster issuer", issuer.get("name"))
    else:
        subject.need("Issuer", subject.local(issuer.get("name")), OPTIONAL)


def _secret_references(subject: Subject) -> None:
    """By convention a custom resource names Secrets in fields called ``...SecretRef``. Some it writes itself."""
    usual = "cert-manager" if subject.kind == "ClusterIssuer" else None
    for key, reference in _fields(subject.spec):
        if key.endswith(("secretRef", "SecretRef")) and key != "privateKeySecretRef":
            name = subject.local(one(reference).get("name"), one(reference).get("namespace") or usual)
            subject.need("Secret", name, PREFERRED)


def _definition(subject: Subject) -> None:
    group, kind = subject.text(subject.spec.get("group")), subject.text(dig(subject.spec, "names").get("kind"))
    if group:
        subject.provides.append(Capability.crds(group, kind=kind))


def _helm_release(subject: Subject) -> None:
    """A chart is not rendered at synth, so its values are read by the conventions that most charts follow."""
    subject.needs.append((POD_NETWORK, PREFERRED))  # A chart of CRDs has no pods, and may come before the network.
    for key in ("repository", "chart"):
        if "://" in str(subject.body.get(key)):
            _pulls(subject, subject.body[key])
    settings = [(str(item.get("name")).rpartition(".")[2], item.get("value")) for item in many(subject.body.get("set"))]
    texts = subject.body.get("values")
    for key, value in (*_fields([_parse(text) for text in texts] if isinstance(texts, list) else []), *settings):
        if key in ("image", "repository", "registry", "imageRegistry"):
            _pulls(subject, value)
        elif key in ("existingSecret", "existingSecretName"):
            subject.need("Secret", subject.local(value), OPTIONAL)
        elif key in ("secretKeyRef", "secretRef"):
            subject.need("Secret", subject.local(one(value).get("name")), OPTIONAL)
        elif key in ("storageClass", "storageClassName"):
            subject.need("storage class", value, PREFERRED)
        elif key == "type" and value == "LoadBalancer":
            subject.needs.append((LOAD_BALANCER, PREFERRED))


def _parse(values: object) -> Any:
    """A values file as data, or None if Terraform computes it."""
    try:
        return json.loads(str(values))
    except ValueError:
        from ruamel.yaml import YAML
        from ruamel.yaml.error import YAMLError

        try:
            return YAML(typ="safe").load(str(values))
        except (YAMLError, ValueError):
            return None


def _is(kind: str, *, namespaced: bool = False) -> Callable[[Subject], None]:
    return lambda subject: subject.provide(kind, subject.local(subject.name) if namespaced else subject.name)


_RULES: dict[tuple[str, str], Callable[[Subject], None]] = {
    **{("", kind): _workload for kind in POD_PATHS},
    ("", "Namespace"): _is("namespace"),
    ("", "Secret"): _is("Secret", namespaced=True),
    ("", "ConfigMap"): _is("ConfigMap", namespaced=True),
    ("", "ServiceAccount"): _is("ServiceAccount", namespaced=True),
    ("", "PersistentVolumeClaim"): _claim,
    ("", "PersistentVolume"): _volume,
    ("", "StorageClass"): _storage_class,
    ("", "CSIDriver"): _is("CSI driver"),
    ("", "Service"): _service,
    ("", "Ingress"): _ingress,
    ("", "IngressClass"): _is("ingress class"),
    ("", "CustomResourceDefinition"): _definition,
    ("", "HelmRelease"): _helm_release,
    ("external-secrets.io", "ClusterSecretStore"): _is("secret store"),
    ("external-secrets.io", "SecretStore"): _is("secret store", namespaced=True),
    ("external-secrets.io", "ExternalSecret"): _external_secret,
    ("bitnami.com", "SealedSecret"): _is("Secret", namespaced=True),
    ("cert-manager.io", "ClusterIssuer"): _is("cluster issuer"),
    ("cert-manager.io", "Issuer"): _is("Issuer", namespaced=True),
    ("cert-manager.io", "Certificate"): _certificate,
    ("traefik.io", "Middleware"): _middleware,
    ("traefik.io", "IngressRoute"): _ingress_route,
}
