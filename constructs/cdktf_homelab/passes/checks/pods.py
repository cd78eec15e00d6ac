"""Refuses pod specs that the API server would reject, or that would never match their plan."""

from __future__ import annotations

import posixpath
import re

from ...errors import did_you_mean
from ...syntax import quantities
from ...syntax.names import DNS_LABEL, DNS_SUBDOMAIN, NameRule
from ...syntax.schedules import check_schedule
from ...terraform.documents import Json, dig, many, one
from ...terraform.templates import is_known
from ..views import View
from .objects import (
    CONTAINER_RESOURCES,
    check_labels,
    check_metadata,
    check_name,
    check_port,
    check_quantities,
    check_resource_names,
    check_unique,
)

_PORT_NAME = NameRule(
    re.compile(r"(?=.*[a-z])[a-z0-9]+(?:-[a-z0-9]+)*"),
    15,
    "lower-case letters, digits and single hyphens, with a letter",
)
_ENV_NAME = NameRule(
    re.compile(r"[-._a-zA-Z][-._a-zA-Z0-9]*"), 253, "letters, digits, '_', '-' and '.', no digit first"
)
_PROBES = ("readiness_probe", "liveness_probe", "startup_probe")
_POD_FIELDS = (
    *("metadata.name", "metadata.namespace", "metadata.uid", "metadata.labels['KEY']", "metadata.annotations['KEY']"),
    *("spec.nodeName", "spec.serviceAccountName", "status.hostIP", "status.hostIPs", "status.podIP", "status.podIPs"),
)


def check_pod(view: View) -> None:
    """Run every check of a pod-owning object."""
    check_metadata(view, one(view.template.get("metadata")), "pod ")
    check_labels(view, "node selector", view.pod.get("node_selector"))
    check_unique(view, "the container name", (container.get("name") for container in view.containers))
    check_unique(view, "the volume name", (volume.get("name") for volume in many(view.pod.get("volume"))))
    ports = [port for container in many(view.pod.get("container")) for port in many(container.get("port"))]
    check_unique(view, "the port", (f"{port.get('container_port')}/{port.get('protocol', 'TCP')}" for port in ports))
    check_unique(view, "the port name", (port.get("name") for port in ports))
    for container in view.containers:
        for check in (_names, _fields, _image, _ports, _resources, _mounts, _security):
            check(view, container, f"container {container.get('name')!r}")
    _ids(view, one(view.pod.get("security_context")), "its pod")
    for field in ("service_account_name", "priority_class_name", "node_name"):
        check_name(view, f"the {field}", view.pod.get(field) or None, DNS_SUBDOMAIN)
    for check_whole in (_volumes, _empty_blocks, _dns_config):
        check_whole(view)
    if view.kind == "CronJob":
        check_schedule(view)


def _names(view: View, container: Json, where: str) -> None:
    check_name(view, "the container name", container.get("name"), DNS_LABEL)
    names = [variable.get("name") for variable in many(container.get("env"))]
    for name in names:
        check_name(view, f"{where}: the env name", name, _ENV_NAME)
    check_unique(view, f"{where}: the env name", names)


def _fields(view: View, container: Json, where: str) -> None:
    for variable in many(container.get("env")):
        path = dig(variable, "value_from", "field_ref").get("field_path") if "value_from" in variable else None
        if is_known(path) and re.sub(r"\['.+'\]", "['KEY']", str(path)) not in _POD_FIELDS:
            view.report(f"{where}: env cannot read the pod field {path!r}", did_you_mean(str(path), _POD_FIELDS))


def _security(view: View, container: Json, where: str) -> None:
    context = one(container.get("security_context"))
    _ids(view, context, where)
    if context.get("privileged") is True and context.get("allow_privilege_escalation") is False:
        view.report(f"{where} is privileged but forbids escalation", "Leave escalation unset, or drop privileged.")


def _ids(view: View, context: Json, where: str) -> None:
    for field in context.keys() & {"run_as_user", "run_as_group", "fs_group"}:
        if re.fullmatch(r"-?[0-9]+", str(context[field])) and not 0 <= int(context[field]) < 2**31:
            view.report(f"{where}: {field} is {context[field]}", f"Use an id from 0 to {2**31 - 1}.")


def _image(view: View, container: Json, where: str) -> None:
    image = container.get("image")
    if not isinstance(image, str) or not is_known(image):
        return
    if not re.fullmatch(r"[\w][\w./:@+-]*", image):
        view.report(f"{where}: the image is {image!r}", "Write it as 'registry/name:tag', with no spaces.")
    elif floats(image):
        view.report(f"{where}: the image {image!r} is not pinned", "Give a version tag or a digest.", warning=True)


def floats(image: str) -> bool:
    """Whether an image has the tag ``latest`` or none, and no digest."""
    return "@" not in image and image.rpartition("/")[2].partition(":")[2] in ("", "latest")


def _ports(view: View, container: Json, where: str) -> None:
    ports = many(container.get("port"))
    for offered in ports:
        check_port(view, f"{where}: port", offered.get("container_port"))
        check_port(view, f"{where}: host port", offered.get("host_port"))
        inside, outside = offered.get("container_port"), offered.get("host_port")
        if view.pod.get("host_network") is True and outside and is_known(outside) and outside != inside:
            view.report(f"{where}: on the host's network, port {inside} cannot be {outside}", "Remove node_port.")
        check_name(view, f"{where}: the port name", offered.get("name"), _PORT_NAME)
    for probe in filter(container.get, _PROBES):
        port = (dig(container, probe, "http_get") or dig(container, probe, "tcp_socket")).get("port")
        check_port(view, f"{where}: the port of its {probe}", port)
        named = is_known(port) and not str(port).lstrip("-").isdecimal()
        if named and port not in [offered.get("name") for offered in ports]:
            view.report(f"{where}: its {probe} uses the port {port!r}", "Name one of its ports so, or give a number.")


def _resources(view: View, container: Json, where: str) -> None:
    requests, limits = dig(container, "resources", "requests"), dig(container, "resources", "limits")
    check_quantities(view, f"{where}: the request", requests)
    check_quantities(view, f"{where}: the limit", {k: v for k, v in limits.items() if requests.get(k) != v})
    check_resource_names(view, f"{where}: the resource", {**requests, **limits}, CONTAINER_RESOURCES)
    for resource, amount in requests.items():
        whole = resource.startswith("hugepages-") or ("/" in resource and "kubernetes.io/" not in resource)
        if whole and quantities.parse(amount) != quantities.parse(limits.get(resource)) and is_known(amount):
            view.report(f"{where}: its request of {resource} has no equal limit", "Give the amount in limits= alone.")
    for resource in requests.keys() & limits.keys():
        request, limit = quantities.parse(requests[resource]), quantities.parse(limits[resource])
        if request is not None and limit is not None and request > limit:
            message = f"the {resource} request {requests[resource]!r} is above its limit {limits[resource]!r}"
            view.report(f"{where}: {message}", "Lower the request or raise the limit.")


def _mounts(view: View, container: Json, where: str) -> None:
    mounts = many(container.get("volume_mount"))
    check_unique(view, f"{where}: the mount path", (posixpath.normpath(str(m.get("mount_path"))) for m in mounts))
    for mount in mounts:
        path, sub_path = str(mount.get("mount_path")), str(mount.get("sub_path", ""))
        if is_known(path) and not path.startswith("/"):
            view.report(f"{where}: the mount path {path!r} is not absolute", f"Write '/{path}'.")
        if sub_path.startswith("/") or ".." in sub_path.split("/"):
            view.report(f"{where}: sub_path {sub_path!r} leaves its volume", "Give a relative path with no '..'.")


def _volumes(view: View) -> None:
    for volume in many(view.pod.get("volume")):
        check_name(view, "the volume name", volume.get("name"), DNS_LABEL)
        if size := one(volume.get("empty_dir")).get("size_limit"):
            check_quantities(view, f"volume {volume.get('name')!r}: the size", {"storage": size})
        mode = (one(volume.get("secret")) or one(volume.get("config_map"))).get("default_mode")
        if is_known(mode) and not re.fullmatch(r"0[0-7]{3}", str(mode)):
            view.report(f"volume {volume.get('name')!r} has the mode {mode!r}", "Write it in octal, such as 0o600.")
        elif str(mode).startswith("00"):  # The provider reads it back with fewer digits.
            message = f"volume {volume.get('name')!r} has the mode {mode!r}, which never matches the plan"
            view.report(message, "Let the owner read, as 0o400 or 0o440 do.")


def _empty_blocks(view: View) -> None:
    for block in ("security_context", "affinity"):
        if view.pod.get(block) in ({}, [{}]):
            view.report(f"its pod has an empty {block}, which never matches the plan", "Remove it.")


def _dns_config(view: View) -> None:
    if "dns_config" in view.pod:
        view.report(
            "it sets dns_config, which is ignored once the object exists, because Kyverno owns that field",
            f"To apply a change, replace the object: tofu apply -replace={view.resource.address}.",
            warning=True,
        )
