"""Refuses pod specs that the API server would reject, or that would never match their plan."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterator

from ...errors import did_you_mean
from ...model.checks import Finding
from ...objects.object import KubeObject
from ...syntax import quantities
from ...syntax.names import DNS_LABEL, DNS_SUBDOMAIN, NameRule
from ...syntax.schedules import schedule_fault, time_zone_fault
from ...syntax.urls import is_ip_address
from ...terraform.documents import Json, dig, many, one
from ...terraform.templates import is_known
from .objects import (
    CONTAINER_RESOURCES,
    label_faults,
    metadata_faults,
    name_faults,
    port_faults,
    quantity_faults,
    repeats,
    resource_name_faults,
)

_PORT_NAME = NameRule(
    re.compile(r"(?=.*[a-z])[a-z0-9]+(?:-[a-z0-9]+)*"),
    15,
    "lower-case letters, digits and single hyphens, with a letter",
)
_ENV_NAME = NameRule(
    re.compile(r"[-._a-zA-Z][-._a-zA-Z0-9]*"), 253, "letters, digits, '_', '-' and '.', no digit first"
)
_DIGEST = re.compile(r"sha256:[0-9a-f]{64}|sha384:[0-9a-f]{96}|sha512:[0-9a-f]{128}")
_PROBES = ("readiness_probe", "liveness_probe", "startup_probe")
_POD_FIELDS = (
    *("metadata.name", "metadata.namespace", "metadata.uid", "metadata.labels['KEY']", "metadata.annotations['KEY']"),
    *("spec.nodeName", "spec.serviceAccountName", "status.hostIP", "status.hostIPs", "status.podIP", "status.podIPs"),
)
_AMOUNTS = (
    *("limits.cpu", "limits.memory", "limits.ephemeral-storage", "limits.hugepages-SIZE"),
    *("requests.cpu", "requests.memory", "requests.ephemeral-storage", "requests.hugepages-SIZE"),
)
_CPU_UNITS = ("1m", "1")
_BYTE_UNITS = ("1", "1k", "1M", "1G", "1T", "1P", "1E", "1Ki", "1Mi", "1Gi", "1Ti", "1Pi", "1Ei")


def pod_faults(thing: KubeObject) -> Iterator[Finding]:
    """The faults of the pods that an object runs."""
    yield from metadata_faults(one(thing.template.get("metadata")), "pod ")
    yield from label_faults("node selector", thing.pod.get("node_selector"))
    yield from repeats("the container name", (container.get("name") for container in thing.containers))
    yield from repeats("the volume name", (volume.get("name") for volume in many(thing.pod.get("volume"))))
    ports = []
    for container in many(thing.pod.get("container")):
        ports += many(container.get("port"))
    yield from repeats("the port", (f"{port.get('container_port')}/{port.get('protocol', 'TCP')}" for port in ports))
    yield from repeats("the port name", (port.get("name") for port in ports))
    for container in thing.containers:
        for check in (_names, _fields, _image, _ports, _resources, _mounts, _security):
            yield from check(thing, container, f"container {container.get('name')!r}")
    yield from _ids(thing, one(thing.pod.get("security_context")), "its pod")
    for field in ("service_account_name", "priority_class_name", "runtime_class_name", "node_name"):
        yield from name_faults(f"the {field}", thing.pod.get(field) or None, DNS_SUBDOMAIN)
    yield from _volumes(thing)
    yield from _nameservers(thing)
    if not thing.manifest:  # These are limits of the provider's typed resources.
        for check_typed in (_modes, _empty_blocks):
            yield from check_typed(thing)
    if thing.kind == "CronJob":
        yield from metadata_faults(dig(thing.spec, "job_template", "metadata"), "job ")
        yield from _schedule(thing)
    for template in many(thing.spec.get("volume_claim_template")):
        yield from metadata_faults(one(template.get("metadata")), "claim ")


def _names(thing: KubeObject, container: Json, where: str) -> Iterator[Finding]:
    yield from name_faults("the container name", container.get("name"), DNS_LABEL)
    names = [variable.get("name") for variable in many(container.get("env"))]
    for name in names:
        yield from name_faults(f"{where}: the env name", name, _ENV_NAME)
    yield from repeats(f"{where}: the env name", names)


def _fields(thing: KubeObject, container: Json, where: str) -> Iterator[Finding]:
    for variable in many(container.get("env")):
        path = dig(variable, "value_from", "field_ref").get("field_path") if "value_from" in variable else None
        if is_known(path) and re.sub(r"\['.+'\]", "['KEY']", str(path)) not in _POD_FIELDS:
            yield Finding(f"{where}: env cannot read the pod field {path!r}", did_you_mean(str(path), _POD_FIELDS))
        if amount := dig(variable, "value_from", "resource_field_ref"):
            yield from _amount(thing, amount, where)


def _amount(thing: KubeObject, amount: Json, where: str) -> Iterator[Finding]:
    resource, divisor, owner = amount.get("resource"), amount.get("divisor"), amount.get("container_name")
    if not is_known(resource):
        return
    if re.sub("hugepages-.+", "hugepages-SIZE", str(resource)) not in _AMOUNTS:
        yield Finding(f"{where}: env cannot read the amount {resource!r}", did_you_mean(str(resource), _AMOUNTS))
    units = _CPU_UNITS if str(resource).endswith(".cpu") else _BYTE_UNITS
    if is_known(divisor) and quantities.canonical(str(divisor)) not in ("0", *units):
        yield Finding(f"{where}: the divisor of {resource} is {divisor!r}", f"Use one of {', '.join(units)}.")
    names = [str(container.get("name")) for container in thing.containers]
    if owner and is_known(owner) and all(map(is_known, names)) and owner not in names:
        message = f"{where}: env reads {resource} of the container {owner!r}, which its pod lacks"
        yield Finding(message, did_you_mean(owner, names))


def _security(thing: KubeObject, container: Json, where: str) -> Iterator[Finding]:
    context = one(container.get("security_context"))
    yield from _ids(thing, context, where)
    if context.get("privileged") is True and context.get("allow_privilege_escalation") is False:
        yield Finding(f"{where} is privileged but forbids escalation", "Leave escalation unset, or drop privileged.")


def _ids(thing: KubeObject, context: Json, where: str) -> Iterator[Finding]:
    for field in context.keys() & {"run_as_user", "run_as_group", "fs_group"}:
        if re.fullmatch(r"-?[0-9]+", str(context[field])) and not 0 <= int(context[field]) < 2**31:
            yield Finding(f"{where}: {field} is {context[field]}", f"Use an id from 0 to {2**31 - 1}.")


def _image(thing: KubeObject, container: Json, where: str) -> Iterator[Finding]:
    image = container.get("image")
    if not isinstance(image, str) or not is_known(image):
        return
    if not re.fullmatch(r"[\w][\w./:@+-]*", image):
        yield Finding(f"{where}: the image is {image!r}", "Write it as 'registry/name:tag', with no spaces.")
    elif "@" in image and not _DIGEST.fullmatch(image.partition("@")[2]):
        fix = "Write it as 'name:tag@sha256:' and all 64 digits."
        yield Finding(f"{where}: the digest of {image!r} is not whole, so no node can pull it", fix, warning=True)


def unpinned_image(thing: KubeObject) -> Iterator[Finding]:
    """The images that may be another one at the next pull."""
    for container in thing.containers:
        image = container.get("image")
        if isinstance(image, str) and is_known(image) and floats(image):
            message = f"container {container.get('name')!r}: the image {image!r} is not pinned"
            yield Finding(message, "Give a version tag or a digest.")


def floats(image: str) -> bool:
    """Whether an image has the tag ``latest`` or none, and no digest."""
    return "@" not in image and image.rpartition("/")[2].partition(":")[2] in ("", "latest")


def _ports(thing: KubeObject, container: Json, where: str) -> Iterator[Finding]:
    ports = many(container.get("port"))
    for offered in ports:
        yield from port_faults(f"{where}: port", offered.get("container_port"))
        yield from port_faults(f"{where}: host port", offered.get("host_port"))
        inside, outside = offered.get("container_port"), offered.get("host_port")
        if thing.pod.get("host_network") is True and outside and is_known(outside) and outside != inside:
            yield Finding(f"{where}: on the host's network, port {inside} cannot be {outside}", "Remove node_port.")
        yield from name_faults(f"{where}: the port name", offered.get("name"), _PORT_NAME)
    for probe in filter(container.get, _PROBES):
        port = (dig(container, probe, "http_get") or dig(container, probe, "tcp_socket")).get("port")
        yield from port_faults(f"{where}: the port of its {probe}", port)
        named = is_known(port) and not str(port).lstrip("-").isdecimal()
        if named and port not in [offered.get("name") for offered in ports]:
            yield Finding(f"{where}: its {probe} uses the port {port!r}", "Name one of its ports so, or give a number.")


def _resources(thing: KubeObject, container: Json, where: str) -> Iterator[Finding]:
    requests, limits = dig(container, "resources", "requests"), dig(container, "resources", "limits")
    yield from quantity_faults(f"{where}: the request", requests)
    yield from quantity_faults(f"{where}: the limit", {k: v for k, v in limits.items() if requests.get(k) != v})
    yield from resource_name_faults(f"{where}: the resource", {**requests, **limits}, CONTAINER_RESOURCES)
    for resource, amount in requests.items():
        whole = resource.startswith("hugepages-") or ("/" in resource and "kubernetes.io/" not in resource)
        if whole and quantities.parse(amount) != quantities.parse(limits.get(resource)) and is_known(amount):
            yield Finding(f"{where}: its request of {resource} has no equal limit", "Give the amount in limits= alone.")
    for resource in requests.keys() & limits.keys():
        request, limit = quantities.parse(requests[resource]), quantities.parse(limits[resource])
        if request is not None and limit is not None and request > limit:
            message = f"the {resource} request {requests[resource]!r} is above its limit {limits[resource]!r}"
            yield Finding(f"{where}: {message}", "Lower the request or raise the limit.")


def _mounts(thing: KubeObject, container: Json, where: str) -> Iterator[Finding]:
    mounts = many(container.get("volume_mount"))
    yield from repeats(f"{where}: the mount path", (posixpath.normpath(str(m.get("mount_path"))) for m in mounts))
    for mount in mounts:
        path, sub_path = str(mount.get("mount_path")), str(mount.get("sub_path", ""))
        if is_known(path) and not path.startswith("/"):
            yield Finding(f"{where}: the mount path {path!r} is not absolute", f"Write '/{path}'.")
        if sub_path.startswith("/") or ".." in sub_path.split("/"):
            yield Finding(f"{where}: sub_path {sub_path!r} leaves its volume", "Give a relative path with no '..'.")


def _volumes(thing: KubeObject) -> Iterator[Finding]:
    for volume in many(thing.pod.get("volume")):
        yield from name_faults("the volume name", volume.get("name"), DNS_LABEL)
        if size := one(volume.get("empty_dir")).get("size_limit"):
            yield from quantity_faults(f"volume {volume.get('name')!r}: the size", {"storage": size})


def _modes(thing: KubeObject) -> Iterator[Finding]:
    for volume in many(thing.pod.get("volume")):
        mode = (one(volume.get("secret")) or one(volume.get("config_map"))).get("default_mode")
        if is_known(mode) and not re.fullmatch(r"0[0-7]{3}", str(mode)):
            yield Finding(f"volume {volume.get('name')!r} has the mode {mode!r}", "Write it in octal, such as 0o600.")
        elif str(mode).startswith("00"):  # The provider reads it back with fewer digits.
            message = f"volume {volume.get('name')!r} has the mode {mode!r}, which never matches the plan"
            yield Finding(message, "Let the owner read, as 0o400 or 0o440 do.")


def _empty_blocks(thing: KubeObject) -> Iterator[Finding]:
    for block in ("security_context", "affinity"):
        if thing.pod.get(block) in ({}, [{}]):
            yield Finding(f"its pod has an empty {block}, which never matches the plan", "Remove it.")


def _nameservers(thing: KubeObject) -> Iterator[Finding]:
    servers = dig(thing.pod, "dns_config").get("nameservers", [])
    if not isinstance(servers, list) or isinstance(thing.pod.get("dns_config"), str):
        return
    if thing.pod.get("dns_policy") == "None" and not servers:
        yield Finding("its dns_policy is 'None', but it has no DNS server", "Pass nameservers=['192.0.2.53'].")
    if len(servers) > 3:
        yield Finding(f"it has {len(servers)} nameservers", "Keep at most three.")
    for server in servers:
        if is_known(server) and not is_ip_address(str(server)):
            yield Finding(f"the nameserver {server!r} is not an IP address", "Write it as '192.0.2.53'.")


def _schedule(thing: KubeObject) -> Iterator[Finding]:
    schedule, zone = thing.spec.get("schedule"), thing.spec.get("timezone")
    if is_known(schedule) and (why := schedule_fault(str(schedule))):
        fix = "Write minute, hour, day of month, month and day of week (0 to 6), such as '0 3 * * *'."
        yield Finding(f"the schedule {schedule!r} is not valid: {why}", fix)
    if is_known(zone) and (fault := time_zone_fault(str(zone))):
        yield Finding(fault.message, fault.fix)
