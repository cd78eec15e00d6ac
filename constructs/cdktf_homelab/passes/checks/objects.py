"""Refuses objects that the API server would reject, or that would never match their plan."""

from __future__ import annotations

import ipaddress
import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from ...errors import did_you_mean
from ...syntax import quantities
from ...syntax.names import DNS_LABEL, DNS_SUBDOMAIN, NameRule, label_key_fault, label_value_fault
from ...terraform.documents import dig, many, one
from ...terraform.templates import OBJECT_MARK, is_known, unescape
from ..views import View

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


def check_name(view: View, what: str, name: Any, rule: NameRule) -> None:
    """Report a name that breaks ``rule``."""
    if isinstance(name, str) and (fault := rule.fault(name)) and is_known(name):
        view.report(f"{what} {fault[0]}", fault[1])


def check_labels(view: View, what: str, labels: Any, *, values: bool = True) -> None:
    """Report bad keys in a map of labels or annotations, and bad values unless told not to."""
    for key, value in one(labels).items():
        if (fault := label_key_fault(key)) and is_known(key):
            view.report(f"the {what} key {fault[0]}", fault[1])
        if values and (fault := label_value_fault(str(value))) and is_known(value):
            view.report(f"the value of the {what} {key!r}: {fault[0]}", fault[1])


def check_metadata(view: View, metadata: Mapping[str, Any], prefix: str = "") -> None:
    """Report bad labels and annotations."""
    check_labels(view, f"{prefix}label", metadata.get("labels"))
    if annotations := one(metadata.get("annotations")):
        check_labels(view, f"{prefix}annotation", annotations, values=False)
        size = sum(_bytes(key) + _bytes(value) for key, value in annotations.items())
        if size > _MEBIBYTE // 4:
            view.report(f"its {prefix}annotations hold {size:,} bytes", "Keep them under 256 KiB. Use a ConfigMap.")


def check_quantities(view: View, what: str, amounts: Any, *, total: bool = False) -> None:
    """Report each amount in a map of resources that is no quantity, or is likely in the wrong unit."""
    for resource, amount in one(amounts).items():
        if (fault := quantities.fault(resource, str(amount), total=total)) and is_known(amount):
            view.report(f"{what} of {resource}: {fault[0]}", fault[1])


def check_resource_names(view: View, what: str, names: Iterable[str], standard: Sequence[str]) -> None:
    """Report each name that is neither one of Kubernetes' own nor has a domain."""
    for name in names:
        if name not in standard and "/" not in name and "hugepages-" not in name and "{" not in name:
            fix = f"{did_you_mean(name, standard)} Others have a prefix, such as 'nvidia.com/gpu'."
            view.report(f"{what} {name!r} is unknown", fix)


def check_port(view: View, what: str, port: Any) -> None:
    """Report a port number outside 1 to 65535. A port's name passes."""
    if is_known(port) and re.fullmatch(r"-?\d+", str(port)) and not 0 < int(port) < 65536:
        view.report(f"{what} is {port}", "Use a port from 1 to 65535.")


def check_unique(view: View, what: str, values: Iterable[Any]) -> None:
    """Report values that appear more than once."""
    found = [value for value in values if value is not None]
    if len(found) > 1:
        for value in (value for value, count in Counter(found).items() if count > 1):
            view.report(f"{what} {value!r} appears more than once", "Remove or change one of them.")


def _bytes(text: Any) -> int:
    return len(unescape(str(text)).encode(errors="replace"))


def _identity(view: View) -> None:
    check_name(view, f"the {view.kind} name", view.metadata.get("name"), _NAME_RULES.get(view.kind, DNS_SUBDOMAIN))
    check_metadata(view, view.metadata)
    if view.resource.block is None:  # A construct's namespace is checked once, where it is named.
        check_name(view, "the namespace", view.metadata.get("namespace"), DNS_LABEL)


def _whole_object(view: View) -> None:
    text = json.dumps(view.body, ensure_ascii=False, default=str)
    if len(text) > _MEBIBYTE // 4 and view.kind not in ("ConfigMap", "Secret") and _bytes(text) > 1.5 * _MEBIBYTE:
        view.report(f"it is {_bytes(text):,} bytes", "Keep an object under 1.5 MiB. Put large content on a volume.")
    for found in OBJECT_MARK.findall(text):
        fix = _INSTEAD_OF_TEXT.get(found.partition(" ")[0], "Use its .name, or the .host of a Service or an Ingress.")
        view.report(f"the {found} is used as text", fix)


def _data(view: View) -> None:
    holder = view.manifest or view.body
    texts, binary = one(holder.get("data")), one(holder.get("binary_data"))
    for key in (*texts, *binary):
        check_name(view, "the key", key, _DATA_KEY)
    keys = {*texts, *binary}
    for key in _REQUIRED_KEYS.get(str(holder.get("type")), ()) if keys and all(map(is_known, keys)) else ():
        if key not in keys:
            view.report(f"a Secret of the type {holder['type']!r} has no key {key!r}", "Add it, or change the type.")
    size = sum(map(_bytes, texts.values())) + sum(len(str(value).rstrip("=")) * 3 // 4 for value in binary.values())
    if size > _MEBIBYTE:
        view.report(f"its data is {size:,} bytes", "Keep it to 1 MiB. Split it, or put the files on a volume.")


def _external_secret(view: View) -> None:
    version = view.manifest.get("apiVersion")
    if version in ("external-secrets.io/v1beta1", "external-secrets.io/v1alpha1"):
        view.report(f"{version} is no longer served", "Use external-secrets.io/v1.")
    keys = [entry.get("secretKey") for entry in many(dig(view.manifest, "spec").get("data"))]
    for key in (*keys, *dig(view.manifest, "spec", "target", "template", "data")):
        check_name(view, "the key", key, _DATA_KEY)


def _service(view: View) -> None:
    ports = many(view.spec.get("port"))
    for port in ports:
        for field in ("port", "target_port", "node_port"):
            check_port(view, field, port.get(field))
        check_name(view, "the port name", port.get("name"), DNS_LABEL)
    check_unique(view, "the port", (f"{port.get('port')}/{port.get('protocol', 'TCP')}" for port in ports))
    check_unique(view, "the port name", (port.get("name") for port in ports))
    check_labels(view, "selector", view.spec.get("selector"))
    if (address := view.spec.get("load_balancer_ip")) and is_known(address) and not _is_address(address):
        view.report(f"load_balancer_ip is {address!r}", "Give one IP address, such as '192.0.2.10'.")


def _is_address(text: object) -> bool:
    try:
        ipaddress.ip_address(str(text))
    except ValueError:
        return False
    return True


def _ingress(view: View) -> None:
    for rule in many(view.spec.get("rule")):
        check_name(view, "the host", str(rule.get("host", "any")).removeprefix("*."), DNS_SUBDOMAIN)
        if str(rule.get("host"))[-1:].isdecimal() and _is_address(rule["host"]):
            view.report(f"the host {rule['host']!r} is an IP address", "Use a DNS name.")


def _network_policy(view: View) -> None:
    check_labels(view, "selector", dig(view.spec, "pod_selector").get("match_labels"))
    for rule in many(view.spec.get("ingress")) + many(view.spec.get("egress")):
        for port in many(rule.get("ports")):
            check_port(view, "port", port.get("port"))


def _claim(view: View) -> None:
    templates = [one(template.get("spec")) for template in many(view.spec.get("volume_claim_template"))]
    for spec in templates or [view.spec]:
        requests = dig(spec, "resources", "requests")
        check_quantities(view, "the size", requests)
        if quantities.parse(requests.get("storage")) == 0:
            view.report("the size of storage is 0", "Give a size such as '1Gi'.")


def _quota(view: View) -> None:
    check_quantities(view, "the cap", view.spec.get("hard"), total=True)
    check_resource_names(view, "the capped resource", one(view.spec.get("hard")), _QUOTA_RESOURCES)


def _limit_range(view: View) -> None:
    for limit in many(view.spec.get("limit")):
        for field in ("min", "max", "default", "default_request"):
            check_quantities(view, "the amount", limit.get(field))


_BY_KIND: dict[str, Callable[[View], None]] = {
    "ConfigMap": _data,
    "Secret": _data,
    "ExternalSecret": _external_secret,
    "ClusterSecretStore": _external_secret,
    "Service": _service,
    "Ingress": _ingress,
    "NetworkPolicy": _network_policy,
    "PersistentVolumeClaim": _claim,
    "StatefulSet": _claim,
    "ResourceQuota": _quota,
    "LimitRange": _limit_range,
}


def check_object(view: View) -> None:
    """Run every check that applies to an object's kind, apart from those of its pods."""
    _identity(view)
    _whole_object(view)
    if check := _BY_KIND.get(view.kind):
        check(view)
