"""Warnings about pods that Kubernetes accepts, and that then crash, never end or never roll. Each can be waived."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ...model.checks import Check, Finding
from ...objects.namespaces import replicas, whole_number
from ...objects.object import KubeObject
from ...terraform.documents import Json, dig, many, strings
from ...terraform.templates import is_known

_PORT_VARIABLE = re.compile(r"\b[A-Z][A-Z0-9_]*_PORT\b")
_READ_BY_IMAGE = {
    "actual-server": ("ACTUAL_PORT",),
    "immich-machine-learning": ("IMMICH_PORT",),
    "immich-server": ("IMMICH_PORT", "REDIS_PORT", "DB_PORT"),
    "kibana": ("SERVER_PORT",),
    "n8n": ("N8N_PORT",),
    "openldap": ("LDAP_PORT",),
    "paperless-ngx": ("PAPERLESS_PORT",),
    "searxng": ("SEARXNG_PORT",),
}
"""The variables from which well-known images take a port number, by the last part of the image's name."""
_GROUP_MAY_READ, _OTHERS_MAY_READ = 0o040, 0o004


def _job_sidecar(thing: KubeObject) -> Iterator[Finding]:
    names = [repr(container.get("name")) for container in many(thing.pod.get("container"))]
    if thing.kind in ("Job", "CronJob") and len(names) > 1:
        message = f"a run ends only when all its containers have, and nothing stops {' and '.join(names[1:])}"
        fix = "Have a sidecar exit when the work is done, such as when a file appears in a shared EmptyDir."
        yield Finding(message, fix)


def _unreadable_mount(thing: KubeObject) -> Iterator[Finding]:
    pod = dig(thing.pod, "security_context")
    if "fs_group" in pod:  # The kubelet then gives the files to that group, and lets it read them.
        return
    modes = {volume.get("name"): _file_mode(volume) for volume in many(thing.pod.get("volume"))}
    for container in thing.containers:
        context = pod | dig(container, "security_context")
        user = whole_number(context.get("run_as_user"), 0)
        if not user and context.get("run_as_non_root") is not True:
            continue
        # With no group given it comes from the image, and may be root's.
        groups = [context.get("run_as_group", 0), *pod.get("supplemental_groups", ())]
        readable = _OTHERS_MAY_READ | _GROUP_MAY_READ if "0" in map(str, groups) else _OTHERS_MAY_READ
        for mount in many(container.get("volume_mount")):
            mode = modes.get(mount.get("name"))
            if mode is not None and not mode & readable:
                message = (
                    f"the files in {mount.get('mount_path')!r} belong to root and have the mode {mode:04o}, "
                    f"so {container.get('name')!r}, which is not root, cannot read them"
                )
                yield Finding(message, f"Add fs_group={user or 1000} to its PodSecurity, or use mode=0o444.")


def _file_mode(volume: Json) -> int | None:
    mode = (dig(volume, "secret") or dig(volume, "config_map") or dig(volume, "projected")).get("default_mode")
    if isinstance(mode, int):  # A manifest has a number where a typed resource has octal digits.
        return mode
    return int(mode, 8) if mode and re.fullmatch("[0-7]+", mode) else None


def _service_link(thing: KubeObject) -> Iterator[Finding]:
    if thing.pod.get("enable_service_links") is False:
        return
    for container in thing.containers:
        for variable in sorted(_ports_read(container)):
            for service in thing.beside.having(_link_variable, variable):
                if variable not in _variables_set(thing, container):
                    message = (
                        f"{container.get('name')!r} reads {variable}, which Kubernetes sets to 'tcp://...' "
                        f"in each pod that starts once the Service {service.name!r} exists"
                    )
                    yield Finding(message, f"Pass service_links=False, or set {variable} in its env.")


def _ports_read(container: Json) -> set[str]:
    """The variables named like a port that a container is known to read."""
    image = re.split("[:@]", str(container.get("image")).rpartition("/")[2])[0]
    found = set(_READ_BY_IMAGE.get(image, ()))
    for _, text in strings([container.get("command"), container.get("args")]):
        found.update(_PORT_VARIABLE.findall(text))
    return found


def _link_variable(thing: KubeObject) -> list[str]:
    has_address = thing.spec.get("cluster_ip") != "None" and thing.spec.get("type") != "ExternalName"
    return [f"{thing.name.upper().replace('-', '_')}_PORT"] if thing.kind == "Service" and has_address else []


def _variables_set(thing: KubeObject, container: Json) -> set[object]:
    names = {variable.get("name") for variable in many(container.get("env"))}
    for source in many(container.get("env_from")):
        for kind, block in (("ConfigMap", "config_map_ref"), ("Secret", "secret_ref")):
            for other in thing.beside.having(_kind_and_name, (kind, str(dig(source, block).get("name")))):
                names.update(source.get("prefix", "") + key for key in dig(other.fields, "data"))
    return names


def _kind_and_name(thing: KubeObject) -> list[tuple[str, str]]:
    return [(thing.kind, thing.name)]


def _host_port_rollout(thing: KubeObject) -> Iterator[Finding]:
    if thing.kind not in ("Deployment", "DaemonSet") or not _holds_a_node_port(thing):
        return
    strategy = dig(thing.spec, "strategy") or dig(thing.spec, "update_strategy")
    pace = dig(strategy, "rolling_update")
    if strategy.get("type", "RollingUpdate") != "RollingUpdate" or not all(map(is_known, pace.values())):
        return
    if thing.kind == "DaemonSet":
        stuck = str(pace.get("max_surge", 0)) not in ("0", "0%")
    else:
        pods, unavailable = replicas(thing, "min_replicas"), str(pace.get("max_unavailable", "25%"))
        number = whole_number(unavailable.removesuffix("%"), 0)
        may_stop = pods * number // 100 if unavailable.endswith("%") else number
        stuck = pods > 0 and may_stop == 0 and str(pace.get("max_surge")) not in ("0", "0%")
    if stuck:
        message = "an update starts a new pod before it stops an old one, which still holds the node's port"
        yield Finding(message, "Pass max_surge=0 and max_unavailable=1.")


def _holds_a_node_port(thing: KubeObject) -> bool:
    for container in many(thing.pod.get("container")):
        for port in many(container.get("port")):
            if port.get("host_port") or thing.pod.get("host_network") is True:
                return True
    return False


CHECKS = (
    Check("job-sidecar", _job_sidecar, warning=True),
    Check("unreadable-mount", _unreadable_mount, warning=True),
    Check("service-link", _service_link, warning=True),
    Check("host-port-rollout", _host_port_rollout, warning=True),
)
