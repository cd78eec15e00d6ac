"""Refuses objects that the API server would reject, or that would never match their plan."""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

from ...errors import did_you_mean
from ...model.checks import Finding
from ...objects.object import KubeObject
from ...syntax import quantities
from ...syntax.names import DNS_LABEL, DNS_SUBDOMAIN, NameRule, label_key_fault, label_value_fault
from ...syntax.urls import is_ip_address
from ...terraform.documents import dig, many, one
from ...terraform.templates import OBJECT_MARK, is_known, unescape

_MEBIBYTE = 2**20
_ANY_PATH_SEGMENT = NameRule(re.compile(r"(?!\.\.?$)[^/%]+"), 253, "any characters but '/' and '%'")
_SERVICE_NAME = NameRule(re.compile(r"[a-z](?:[a-z0-9-]*[a-z0-9])?"), 63, f"a letter first, then {DNS_LABEL.wording}")
_DATA_KEY = NameRule(re.compile(r"(?!\.\.|\.$)[\w.-]+", re.ASCII), 253, "letters, digits, '-', '_' and '.'")
_NAME_RULES = {
    "Namespace": DNS_LABEL,
    "Service": _SERVICE_NAME,
    # These three leave room for what their controllers append, in names and labels of at most 63 characters.
    "StatefulSet": NameRule(DNS_LABEL.pattern, 52, DNS_LABEL.wording),
    "CronJob": NameRule(DNS_SUBDOMAIN.pattern, 52, DNS_SUBDOMAIN.wording),
    "Job": NameRule(DNS_SUBDOMAIN.pattern, 63, DNS_SUBDOMAIN.wording),
    "HelmRelease": NameRule(DNS_SUBDOMAIN.pattern, 53, DNS_SUBDOMAIN.wording),
    **dict.fromkeys(("Role", "RoleBinding", "ClusterRole", "ClusterRoleBinding"), _ANY_PATH_SEGMENT),
}
CONTAINER_RESOURCES = ("cpu", "memory", "ephemeral-storage")
_QUOTA_RESOURCES = (
    *(prefix + resource for prefix in ("", "requests.", "limits.") for resource in CONTAINER_RESOURCES),
    *("requests.storage", "persistentvolumeclaims", "pods", "replicationcontrollers", "resourcequotas"),
    *("configmaps", "secrets", "services", "services.loadbalancers", "services.nodeports"),
)
_REQUIRED_KEYS = {
    "kubernetes.io/dockerconfigjson": (".dockerconfigjson",),
    "kubernetes.io/ssh-auth": ("ssh-privatekey",),
    "kubernetes.io/tls": ("tls.crt", "tls.key"),
}
_INSTEAD_OF_TEXT = {
    **dict.fromkeys(("key", "pod"), "Pass it as a whole env value, then refer to that as $(NAME)."),
    "store": "Fetch it with an ExternalSecret, whose template= can build text around it.",
}


def name_faults(what: str, name: Any, rule: NameRule) -> Iterator[Finding]:
    """A name that breaks ``rule``."""
    if isinstance(name, str) and (fault := rule.fault(name)) and is_known(name):
        yield Finding(f"{what} {fault.message}", fault.fix)


def label_faults(what: str, labels: Any, *, values: bool = True) -> Iterator[Finding]:
    """Bad keys in a map of labels or annotations, and bad values unless told not to."""
    for key, value in one(labels).items():
        if (fault := label_key_fault(key)) and is_known(key):
            yield Finding(f"the {what} key {fault.message}", fault.fix)
        if values and (fault := label_value_fault(str(value))) and is_known(value):
            yield Finding(f"the value of the {what} {key!r}: {fault.message}", fault.fix)


def metadata_faults(metadata: Mapping[str, Any], prefix: str = "") -> Iterator[Finding]:
    """Bad labels and annotations."""
    yield from label_faults(f"{prefix}label", metadata.get("labels"))
    if annotations := one(metadata.get("annotations")):
        yield from label_faults(f"{prefix}annotation", annotations, values=False)
        size = sum(_bytes(key) + _bytes(value) for key, value in annotations.items())
        if size > _MEBIBYTE // 4:
            yield Finding(f"its {prefix}annotations hold {size:,} bytes", "Keep them under 256 KiB. Use a ConfigMap.")


def quantity_faults(what: str, amounts: Any, *, total: bool = False) -> Iterator[Finding]:
    """Each amount in a map of resources that is no quantity, or is likely in the wrong unit."""
    for resource, amount in one(amounts).items():
        if (fault := quantities.fault(resource, str(amount), total=total)) and is_known(amount):
            yield Finding(f"{what} of {resource}: {fault.message}", fault.fix)


def resource_name_faults(what: str, names: Iterable[str], standard: Sequence[str]) -> Iterator[Finding]:
    """Each name that is neither one of Kubernetes' own nor has a domain."""
    for name in names:
        if name not in standard and "/" not in name and "hugepages-" not in name and "{" not in name:
            fix = f"{did_you_mean(name, standard)} Others have a prefix, such as 'nvidia.com/gpu'."
            yield Finding(f"{what} {name!r} is unknown", fix)


def port_faults(what: str, port: Any) -> Iterator[Finding]:
    """A port number outside 1 to 65535. A port's name passes."""
    if is_known(port) and re.fullmatch(r"-?\d+", str(port)) and not 0 < int(port) < 65536:
        yield Finding(f"{what} is {port}", "Use a port from 1 to 65535.")


def repeats(what: str, values: Iterable[Any]) -> Iterator[Finding]:
    """Values that appear more than once."""
    found = [value for value in values if value is not None]
    if len(found) > 1:
        for value, count in Counter(found).items():
            if count > 1:
                yield Finding(f"{what} {value!r} appears more than once", "Remove or change one of them.")


def _bytes(text: Any) -> int:
    return len(unescape(str(text)).encode(errors="replace"))


def _whole_object(thing: KubeObject) -> Iterator[Finding]:
    text = json.dumps(thing.resource.body, ensure_ascii=False, default=str)
    if len(text) > _MEBIBYTE // 4 and thing.kind not in ("ConfigMap", "Secret") and _bytes(text) > 1.5 * _MEBIBYTE:
        yield Finding(f"it is {_bytes(text):,} bytes", "Keep an object under 1.5 MiB. Put large content on a volume.")
    for found in OBJECT_MARK.findall(text):
        fix = _INSTEAD_OF_TEXT.get(found.partition(" ")[0], "Use its .name, or the .host of a Service or an Ingress.")
        yield Finding(f"the {found} is used as text", fix)


def _data(thing: KubeObject) -> Iterator[Finding]:
    holder = thing.manifest or thing.resource.body
    texts, binary = one(holder.get("data")), one(holder.get("binary_data"))
    for key in (*texts, *binary):
        yield from name_faults("the key", key, _DATA_KEY)
    keys = {*texts, *binary}
    all_known = keys and all(map(is_known, keys))
    for key in _REQUIRED_KEYS.get(str(holder.get("type")), ()):
        if all_known and key not in keys:
            yield Finding(f"a Secret of the type {holder['type']!r} has no key {key!r}", "Add it, or change the type.")
    size = sum(map(_bytes, texts.values())) + sum(len(str(value).rstrip("=")) * 3 // 4 for value in binary.values())
    if size > _MEBIBYTE:
        yield Finding(f"its data is {size:,} bytes", "Keep it to 1 MiB. Split it, or put the files on a volume.")


def _external_secret(thing: KubeObject) -> Iterator[Finding]:
    version = thing.manifest.get("apiVersion")
    if version in ("external-secrets.io/v1beta1", "external-secrets.io/v1alpha1"):
        yield Finding(f"{version} is no longer served", "Use external-secrets.io/v1.")
    yield from metadata_faults(dig(thing.manifest, "spec", "target", "template", "metadata"), "Secret's ")
    keys = [entry.get("secretKey") for entry in many(dig(thing.manifest, "spec").get("data"))]
    for key in (*keys, *dig(thing.manifest, "spec", "target", "template", "data")):
        yield from name_faults("the key", key, _DATA_KEY)


def _service(thing: KubeObject) -> Iterator[Finding]:
    ports = many(thing.spec.get("port"))
    for port in ports:
        for field in ("port", "target_port", "node_port"):
            yield from port_faults(field, port.get(field))
        yield from name_faults("the port name", port.get("name"), DNS_LABEL)
    yield from repeats("the port", (f"{port.get('port')}/{port.get('protocol', 'TCP')}" for port in ports))
    yield from repeats("the port name", (port.get("name") for port in ports))
    yield from label_faults("selector", thing.spec.get("selector"))
    if (address := thing.spec.get("load_balancer_ip")) and is_known(address) and not is_ip_address(str(address)):
        yield Finding(f"load_balancer_ip is {address!r}", "Give one IP address, such as '192.0.2.10'.")


def _ingress(thing: KubeObject) -> Iterator[Finding]:
    for rule in many(thing.spec.get("rule")):
        yield from name_faults("the host", str(rule.get("host", "any")).removeprefix("*."), DNS_SUBDOMAIN)
        if str(rule.get("host"))[-1:].isdecimal() and is_ip_address(str(rule["host"])):
            yield Finding(f"the host {rule['host']!r} is an IP address", "Use a DNS name.")


def _network_policy(thing: KubeObject) -> Iterator[Finding]:
    yield from label_faults("selector", dig(thing.spec, "pod_selector").get("match_labels"))
    for rule in many(thing.spec.get("ingress")) + many(thing.spec.get("egress")):
        for port in many(rule.get("ports")):
            yield from port_faults("port", port.get("port"))


def _claim(thing: KubeObject) -> Iterator[Finding]:
    templates = [one(template.get("spec")) for template in many(thing.spec.get("volume_claim_template"))]
    for spec in templates or [thing.spec]:
        requests = dig(spec, "resources", "requests")
        yield from quantity_faults("the size", requests)
        if quantities.parse(requests.get("storage")) == 0:
            yield Finding("the size of storage is 0", "Give a size such as '1Gi'.")


def _volume(thing: KubeObject) -> Iterator[Finding]:
    yield from quantity_faults("the size", thing.spec.get("capacity"))


def _quota(thing: KubeObject) -> Iterator[Finding]:
    yield from quantity_faults("the cap", thing.spec.get("hard"), total=True)
    yield from resource_name_faults("the capped resource", one(thing.spec.get("hard")), _QUOTA_RESOURCES)


def _limit_range(thing: KubeObject) -> Iterator[Finding]:
    for limit in many(thing.spec.get("limit")):
        for field in ("min", "max", "default", "default_request"):
            yield from quantity_faults("the amount", limit.get(field))


_BY_KIND: dict[str, Callable[[KubeObject], Iterator[Finding]]] = {
    "ConfigMap": _data,
    "Secret": _data,
    "external-secrets.io/ExternalSecret": _external_secret,
    "external-secrets.io/ClusterSecretStore": _external_secret,
    "Service": _service,
    "Ingress": _ingress,
    "NetworkPolicy": _network_policy,
    "PersistentVolumeClaim": _claim,
    "PersistentVolume": _volume,
    "StatefulSet": _claim,
    "ResourceQuota": _quota,
    "LimitRange": _limit_range,
}


def object_faults(thing: KubeObject, *, raw: bool) -> Iterator[Finding]:
    """The faults of an object, apart from those of its pods."""
    rule = _NAME_RULES.get(thing.kind, DNS_SUBDOMAIN)
    yield from name_faults(f"the {thing.kind} name", thing.metadata.get("name"), rule)
    yield from metadata_faults(thing.metadata)
    if raw:  # A construct's namespace is checked once, where it is named.
        yield from name_faults("the namespace", thing.metadata.get("namespace"), DNS_LABEL)
    yield from _whole_object(thing)
    if check := _BY_KIND.get(f"{thing.group}/{thing.kind}" if thing.group else thing.kind):
        yield from check(thing)
