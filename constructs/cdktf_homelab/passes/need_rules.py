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
from ..model.site import SiteModel
from ..objects.kinds import GATEWAY_API
from ..objects.namespaces import BUILT_IN
from ..objects.object import KubeObject
from ..terraform.documents import Json, dig, many, one

REQUIRED, OPTIONAL, PREFERRED = Strength.REQUIRED, Strength.OPTIONAL, Strength.PREFERRED


class ObjectNeeds:
    """What one object needs and provides. A name that is known only at apply is left out."""

    def __init__(self, thing: KubeObject, site: SiteModel | None) -> None:
        self.thing, self.site = thing, site
        self.needs: list[tuple[Capability, Strength]] = []
        self.provides: list[Capability] = []
        self.fallbacks: list[Capability] = []
        """What it provides unless something else does, as Helm's ``create_namespace`` does."""

    def need(self, kind: str, name: object, strength: Strength = REQUIRED) -> None:
        """Record a need."""
        if name := self.thing.known(name):
            self.needs.append((Capability(kind, name), strength))

    def provide(self, kind: str, name: object) -> None:
        """Record that the object provides something."""
        if name := self.thing.known(name):
            self.provides.append(Capability(kind, name))


def examine(thing: KubeObject, site: SiteModel | None) -> ObjectNeeds:
    """What an object needs and provides, as its fields show."""
    found, namespace = ObjectNeeds(thing, site), thing.known(thing.namespace)
    if namespace and namespace not in BUILT_IN:
        creates = thing.resource.type == "helm_release" and _is_true(thing.fields.get("create_namespace"))
        found.need("namespace", namespace, OPTIONAL if creates else REQUIRED)
        if creates:
            found.fallbacks.append(Capability.namespace(namespace))
    if thing.group:
        found.needs.append((Capability.crds(thing.group, kind=thing.kind), REQUIRED))
        _secret_references(thing, found)
    if rule := _workload if thing.pod else _RULES.get((thing.group, thing.kind)):
        rule(thing, found)
    return found


def _is_true(value: object) -> bool:
    return value is True or value == "true"


def _unless_on_trust(site: SiteModel | None) -> Strength:
    """The strength of a need that most clusters meet as they come, and one that the program makes does not."""
    return REQUIRED if site and site.cluster else OPTIONAL


def _fields(value: Any) -> Iterator[tuple[str, Any]]:
    """Every key and value at any depth."""
    if isinstance(value, dict):
        for key, item in value.items():
            yield str(key), item
            yield from _fields(item)
    elif isinstance(value, list):
        for item in value:
            yield from _fields(item)


def _workload(thing: KubeObject, found: ObjectNeeds) -> None:
    pod = thing.pod
    if not _is_true(pod.get("host_network")):
        found.needs.append((POD_NETWORK, OPTIONAL))
    found.needs.append((ADMISSION_POLICIES, PREFERRED))
    if any(key.startswith("reloader.stakater.com/") or ".reloader.stakater.com/" in key for key in thing.annotations):
        found.needs.append((RELOADER, REQUIRED))
    found.need("priority class", pod.get("priority_class_name"), PREFERRED)
    found.need("ServiceAccount", thing.qualified(pod.get("service_account_name")), OPTIONAL)
    for reference in many(pod.get("image_pull_secrets")):
        _reads(thing, found, reference, None)
    for container in many(pod.get("container")) + many(pod.get("init_container")):
        _pulls(thing, found, container.get("image"))
        for variable in many(container.get("env")):
            if "value_from" in variable:
                source = one(variable["value_from"])
                _reads(thing, found, source.get("secret_key_ref"), source.get("config_map_key_ref"))
        for source in many(container.get("env_from")):
            _reads(thing, found, source.get("secret_ref"), source.get("config_map_ref"))
    for volume in many(pod.get("volume")):
        sources = [volume]
        for projected in many(volume.get("projected")):
            sources += many(projected.get("sources"))
        for source in sources:
            _reads(thing, found, source.get("secret"), source.get("config_map"))
        found.need("CSI driver", dig(volume, "csi").get("driver"))
        if template := dig(volume, "ephemeral", "volume_claim_template"):
            _claim(thing, found, template)
    for template in many(thing.spec.get("volume_claim_template")):
        _claim(thing, found, template)


def _reads(thing: KubeObject, found: ObjectNeeds, secrets: Any, config_maps: Any) -> None:
    for reference in many(secrets):
        name = thing.qualified(reference.get("secret_name") or reference.get("name"))
        found.need("Secret", name, PREFERRED if _is_true(reference.get("optional")) else REQUIRED)
    for reference in many(config_maps):
        name = thing.qualified(reference.get("name"))
        found.need("ConfigMap", name, PREFERRED if _is_true(reference.get("optional")) else OPTIONAL)


def _pulls(thing: KubeObject, found: ObjectNeeds, image: object, strength: Strength = OPTIONAL) -> None:
    """An image or a chart needs its registry, if that runs on this cluster. Only the host has to be known."""
    if isinstance(image, str):
        found.need("registry", (thing.known(image) or image).rpartition("://")[2].partition("/")[0], strength)


def _claim(thing: KubeObject, found: ObjectNeeds, claim: Json | None = None) -> None:
    claim = claim or thing.fields
    spec = one(claim.get("spec"))
    if any(key.startswith("resize.topolvm.io/") for key in dig(claim, "metadata", "annotations")):
        found.needs.append((AUTORESIZER, REQUIRED))
    if spec.get("volume_name"):  # It binds to a volume that is there, so the class is only a label.
        return
    if "storage_class_name" in spec:
        found.need("storage class", spec["storage_class_name"])
    else:
        found.needs.append((DEFAULT_STORAGE_CLASS, _unless_on_trust(found.site)))


def _volume(thing: KubeObject, found: ObjectNeeds) -> None:
    source = one(thing.spec.get("persistent_volume_source")) or thing.spec
    found.need("CSI driver", dig(source, "csi").get("driver"))
    if name := thing.known(thing.spec.get("storage_class_name")):
        found.fallbacks.append(Capability.storage_class(name))


def _storage_class(thing: KubeObject, found: ObjectNeeds) -> None:
    found.provide("storage class", thing.name)
    if _is_true(thing.annotations.get("storageclass.kubernetes.io/is-default-class")):
        found.provides.append(DEFAULT_STORAGE_CLASS)
    typed = thing.resource.type != "kubernetes_manifest"
    driver = thing.known(thing.fields.get("storage_provisioner" if typed else "provisioner"))
    if not driver.startswith("kubernetes.io/"):
        found.need("CSI driver", driver, _unless_on_trust(found.site))
    parameters = one(thing.fields.get("parameters"))
    for key, name in parameters.items():
        if key.endswith("-secret-name"):
            found.need("Secret", thing.qualified(name, parameters.get(f"{key}space")), OPTIONAL)


def _service(thing: KubeObject, found: ObjectNeeds) -> None:
    if thing.spec.get("type") == "LoadBalancer":
        found.needs.append((LOAD_BALANCER, OPTIONAL))


def _ingress(thing: KubeObject, found: ObjectNeeds) -> None:
    annotations = thing.annotations
    found.need("ingress class", thing.spec.get("ingress_class_name") or annotations.get("kubernetes.io/ingress.class"))
    for middleware in thing.known(annotations.get("traefik.ingress.kubernetes.io/router.middlewares")).split(","):
        _qualified_middleware(thing, found, middleware.strip())
    found.need("cluster issuer", annotations.get("cert-manager.io/cluster-issuer"))
    issued = "cert-manager.io/cluster-issuer" in annotations or "cert-manager.io/issuer" in annotations
    for tls in many(thing.spec.get("tls")):
        name = thing.qualified(tls.get("secret_name"))
        if issued and name:
            found.fallbacks.append(Capability("Secret", name))
        else:
            found.need("Secret", name, PREFERRED)


def _qualified_middleware(thing: KubeObject, found: ObjectNeeds, text: str) -> None:
    """Traefik writes ``namespace-name@kubernetescrd``. Where the two part is a guess, which only messages show."""
    joined, _, source = text.partition("@")
    if source == "kubernetescrd":
        site = found.site
        known = [name.partition("/")[0] for name in (*site.middlewares, site.forward_auth)] if site else []
        starts = (name for name in (*known, thing.namespace) if joined.startswith(f"{name}-"))
        namespace = next(starts, joined.partition("-")[0])
        found.need("middleware", f"{namespace}/{joined[len(namespace) + 1 :]}")


def _middleware_references(thing: KubeObject, found: ObjectNeeds, references: Any) -> None:
    for reference in many(references):
        if "@" in (name := thing.known(reference.get("name"))):
            _qualified_middleware(thing, found, name)
        else:
            found.need("middleware", thing.qualified(name, reference.get("namespace")))


def _ingress_route(thing: KubeObject, found: ObjectNeeds) -> None:
    for route in many(thing.spec.get("routes")):
        _middleware_references(thing, found, route.get("middlewares"))
    found.need("Secret", thing.qualified(dig(thing.spec, "tls").get("secretName")), PREFERRED)


def _gateway(thing: KubeObject, found: ObjectNeeds) -> None:
    found.provide("gateway", thing.qualified(thing.name))
    for listener in many(thing.spec.get("listeners")):
        for secret in many(dig(listener, "tls").get("certificateRefs")):
            found.need("Secret", thing.qualified(secret.get("name"), secret.get("namespace")), PREFERRED)


def _http_route(thing: KubeObject, found: ObjectNeeds) -> None:
    for parent in many(thing.spec.get("parentRefs")):
        found.need("gateway", thing.qualified(parent.get("name"), parent.get("namespace")), PREFERRED)
    for key, reference in _fields(thing.spec):
        if key == "extensionRef" and one(reference).get("kind") == "Middleware":
            found.need("middleware", thing.qualified(reference.get("name")), PREFERRED)


def _middleware(thing: KubeObject, found: ObjectNeeds) -> None:
    found.provide("middleware", thing.qualified(thing.name))
    _middleware_references(thing, found, dig(thing.spec, "chain").get("middlewares"))
    for scheme in ("basicAuth", "digestAuth"):
        found.need("Secret", thing.qualified(dig(thing.spec, scheme).get("secret")))


def _external_secret(thing: KubeObject, found: ObjectNeeds) -> None:
    for key, reference in _fields(thing.spec):
        if key in ("secretStoreRef", "storeRef"):
            name = one(reference).get("name")
            wide = one(reference).get("kind") == "ClusterSecretStore"
            found.need("secret store", name if wide else thing.qualified(name))
    target = one(thing.spec.get("target"))
    secret, policy = thing.qualified(target.get("name") or thing.name), target.get("creationPolicy")
    if policy == "Merge":
        found.need("Secret", secret)
    elif policy != "None":
        found.provide("Secret", secret)


def _certificate(thing: KubeObject, found: ObjectNeeds) -> None:
    found.provide("Secret", thing.qualified(thing.spec.get("secretName")))
    issuer = one(thing.spec.get("issuerRef"))
    if issuer.get("kind") == "ClusterIssuer":
        found.need("cluster issuer", issuer.get("name"))
    else:
        found.need("Issuer", thing.qualified(issuer.get("name")), OPTIONAL)


def _secret_references(thing: KubeObject, found: ObjectNeeds) -> None:
    """By convention a custom resource names Secrets in fields called ``...SecretRef``. Some it writes itself."""
    usual = "cert-manager" if thing.kind == "ClusterIssuer" else None
    for key, reference in _fields(thing.spec):
        if key.endswith(("secretRef", "SecretRef")) and key != "privateKeySecretRef":
            name = thing.qualified(one(reference).get("name"), one(reference).get("namespace") or usual)
            found.need("Secret", name, PREFERRED)


def _definition(thing: KubeObject, found: ObjectNeeds) -> None:
    group, kind = thing.known(thing.spec.get("group")), thing.known(dig(thing.spec, "names").get("kind"))
    if group:
        found.provides.append(Capability.crds(group, kind=kind))


def _helm_release(thing: KubeObject, found: ObjectNeeds) -> None:
    """A chart is not rendered at synth, so its values are read by the conventions that most charts follow."""
    found.needs.append((POD_NETWORK, PREFERRED))  # A chart of CRDs has no pods, and may come before the network.
    for key in ("repository", "chart"):
        if "://" in str(thing.fields.get(key)):
            _pulls(thing, found, thing.fields[key])
    settings = [(str(item.get("name")).rpartition(".")[2], item.get("value")) for item in many(thing.fields.get("set"))]
    texts = thing.fields.get("values")
    for key, value in (*_fields([_parse(text) for text in texts] if isinstance(texts, list) else []), *settings):
        if key in ("image", "repository", "registry", "imageRegistry"):
            _pulls(thing, found, value)
        elif key in ("existingSecret", "existingSecretName"):
            found.need("Secret", thing.qualified(value), OPTIONAL)
        elif key in ("secretKeyRef", "secretRef"):
            found.need("Secret", thing.qualified(one(value).get("name")), OPTIONAL)
        elif key in ("storageClass", "storageClassName"):
            found.need("storage class", value, PREFERRED)
        elif key == "type" and value == "LoadBalancer":
            found.needs.append((LOAD_BALANCER, PREFERRED))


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


def _is(kind: str, *, namespaced: bool = False) -> Callable[[KubeObject, ObjectNeeds], None]:
    return lambda thing, found: found.provide(kind, thing.qualified(thing.name) if namespaced else thing.name)


_RULES: dict[tuple[str, str], Callable[[KubeObject, ObjectNeeds], None]] = {
    ("", "Namespace"): _is("namespace"),
    ("", "Secret"): _is("Secret", namespaced=True),
    ("", "ConfigMap"): _is("ConfigMap", namespaced=True),
    ("", "ServiceAccount"): _is("ServiceAccount", namespaced=True),
    ("", "PersistentVolumeClaim"): _claim,
    ("", "PersistentVolume"): _volume,
    ("", "StorageClass"): _storage_class,
    ("", "CSIDriver"): _is("CSI driver"),
    ("", "PriorityClass"): _is("priority class"),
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
    (GATEWAY_API, "Gateway"): _gateway,
    (GATEWAY_API, "HTTPRoute"): _http_route,
    ("traefik.io", "Middleware"): _middleware,
    ("traefik.io", "IngressRoute"): _ingress_route,
}
