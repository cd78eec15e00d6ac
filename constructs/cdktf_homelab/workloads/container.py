"""Containers, and how one is rendered."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Literal, TypedDict, Unpack

from ..core.arguments import valid_options
from ..core.component import report
from ..kubernetes.config import Existing, Keyed, KeyRef
from ..kubernetes.ports import Port, as_ports
from ..model.secrets import SecretValue, is_secret
from ..passes.checks.pods import floats
from ..syntax.quantities import Quantity, canonical
from ..terraform.documents import Json, compact
from ..terraform.templates import has_token, literal, literal_tree, object_mark
from .probes import TIMING_FIELDS, HandlerSettings, Hook, Probe, ProbeTiming
from .references import References, kind_of, optional
from .security import PodSecurity, Security, container_security_context
from .volumes import Mount, Source, Volumes


@dataclass(frozen=True)
class PodField:
    """An env value that Kubernetes takes from the pod itself."""

    path: str
    """The field, such as ``metadata.name``, ``spec.nodeName`` or ``status.podIP``."""

    def __str__(self) -> str:
        return object_mark(f"pod field {self.path}")


@dataclass(frozen=True)
class ResourceField:
    """An env value that Kubernetes takes from a container's requests or limits, as for ``GOMAXPROCS``."""

    resource: str
    """The amount, such as ``limits.cpu`` or ``requests.memory``."""
    _: KW_ONLY
    divisor: Quantity | None = None
    """The unit of the value, such as ``"1Mi"``. Defaults to whole cores or bytes."""
    container: str | None = None
    """The container that has the amount. Defaults to the one that gets the variable."""

    def __str__(self) -> str:
        return object_mark(f"resource field {self.resource}")


class ContainerOptions(TypedDict, total=False):
    """The options of a container. A workload takes them for its main container."""

    command: Sequence[str]
    """Replaces the image's entry point."""
    args: Sequence[str]
    """Replaces the image's arguments."""
    working_dir: str | None
    """The working folder."""
    pull_policy: Literal["Always", "IfNotPresent", "Never"] | None
    """When the image is pulled. Defaults to ``Always`` for ``latest``, and otherwise to ``IfNotPresent``."""
    port: int | None
    """Its TCP port, when it has just one."""
    ports: Sequence[int | Port]
    """Its ports, with names and protocols."""
    env: Mapping[str, str | int | bool | SecretValue | KeyRef | PodField | ResourceField]
    """Its environment, in order. ``config["key"]`` reads a ConfigMap or Secret. A secret is routed through a Secret."""
    env_from: Sequence[Keyed | Existing]
    """ConfigMaps and Secrets whose keys all become variables."""
    mounts: Mapping[str, Source | Mount]
    """What is mounted at each path. This makes the volume and the dependency."""
    cpu: Quantity | None
    """The CPU that it requests, such as ``"100m"``."""
    cpu_limit: Quantity | None
    """The CPU at which it is throttled."""
    memory: Quantity | None
    """The memory that it requests, and its limit unless ``memory_limit`` is given."""
    memory_limit: Quantity | None
    """The memory at which it is killed."""
    requests: Mapping[str, Quantity]
    """Other requests, such as ``{"ephemeral-storage": "1Gi"}``."""
    limits: Mapping[str, Quantity]
    """Other limits, such as ``{"nvidia.com/gpu": 1}``."""
    readiness: Probe | None
    """While this fails, the pod gets no traffic."""
    liveness: Probe | None
    """When this fails, the container is restarted."""
    startup: Probe | None
    """The other probes wait until this has passed."""
    post_start: Hook | None
    """Runs right after the container starts."""
    pre_stop: Hook | None
    """Runs before the container is stopped."""
    security: Security | None
    """Its security settings."""
    stdin: bool
    """Keep its standard input open."""
    tty: bool
    """Give it a terminal."""


class _Identity(TypedDict):
    name: str
    image: str


class Container:
    """An init container or a sidecar.

    Args:
        name: Its name, unique in the pod.
        image: Its image.
    """

    def __init__(self, name: str, *, image: str, **options: Unpack[ContainerOptions]) -> None:
        self._name, self._image, self._options = name, image, options


def ports_of(options: ContainerOptions) -> list[Port]:
    """The ports of a container."""
    single = options.get("port")
    return as_ports([*([] if single is None else [single]), *options.get("ports", ())])


class ContainerRenderer:
    """Renders the containers of one pod, gathering what they mount and refer to."""

    def __init__(self, references: References, volumes: Volumes, pod_security: PodSecurity) -> None:
        self._references, self._volumes, self._pod_security = references, volumes, pod_security
        self._owner = references.owner

    def extra(self, container: Container, *, init: bool) -> Json:
        """An init container or sidecar, whose options nothing has checked yet."""
        name = str(container._name)
        valid_options(
            self._owner, f"container {name!r}: ", {"name": container._name, "image": container._image}, _Identity
        )
        options: ContainerOptions = valid_options(
            self._owner, f"container {name!r}: ", container._options, ContainerOptions
        )
        if init and any(map(options.get, ("readiness", "liveness", "startup", "post_start", "pre_stop"))):
            report(self._owner, f"the init container {name!r} has a probe or hook", "Remove it, or use sidecars=.")
        return self.render(name, str(container._image), options, serves=not init)

    def render(self, name: str, image: str, options: ContainerOptions, *, serves: bool = True) -> Json:
        """A ``container`` block."""
        ports, security = ports_of(options), options.get("security")
        if serves:
            self._owner._ports += ports
        # Stated, because the API server's default sticks when the tag changes.
        default_policy = None if has_token(image) else "Always" if floats(image) else "IfNotPresent"
        plain = {
            "name": name,
            "image": image,
            "image_pull_policy": options.get("pull_policy") or default_policy,
            "command": options.get("command"),
            "args": options.get("args"),
            "working_dir": options.get("working_dir"),
            "port": [self._port(name, port) for port in ports],
            "readiness_probe": self._probe(name, "readiness", options.get("readiness"), ports),
            "liveness_probe": self._probe(name, "liveness", options.get("liveness"), ports),
            "startup_probe": self._probe(name, "startup", options.get("startup"), ports),
            "lifecycle": compact(
                {
                    "post_start": self._hook(name, "post_start", options.get("post_start"), ports),
                    "pre_stop": self._hook(name, "pre_stop", options.get("pre_stop"), ports),
                }
            ),
            "security_context": security and container_security_context(security, self._pod_security),
            "stdin": options.get("stdin"),
            "tty": options.get("tty"),
        }
        templates = {
            "env": [self._variable(name, key, value) for key, value in options.get("env", {}).items()],
            "env_from": [self._env_source(source) for source in options.get("env_from", ())],
            "volume_mount": [self._volumes.mount(path, given) for path, given in options.get("mounts", {}).items()],
        }
        return {**literal_tree(compact(plain)), **compact(templates), "resources": _resources(options)}

    def _port(self, container: str, port: Port) -> Json:
        if port.target is not None:
            report(self._owner, f"container {container!r}: port {port.number} has a target", "Set that on a Service.")
        fields = {"name": port.name, "protocol": port.protocol, "host_port": port.node_port}
        return compact({"container_port": port.number, **fields})

    def _handler(self, where: str, action: Probe | Hook, ports: list[Port]) -> Json:
        given = dict(action._settings)
        if not str(given.get("path", "/")).startswith(("/", "${")):
            fix = "Start it with '/'. Pass a port as port=."
            report(self._owner, f"{where} has the path {given.pop('path')!r}", fix)
        settings: HandlerSettings = valid_options(self._owner, f"{where}: ", given, HandlerSettings)
        if action._handler == "exec":
            if "command" in settings and not settings["command"]:
                report(self._owner, f"{where} has an empty command", "Pass a list of words.")
            return {"exec": {"command": settings.get("command", ())}}
        port = settings.get("port")
        if port is None and not ports:
            report(self._owner, f"{where} has no port", "Give it port=, or give the container one.")
        target = {"port": str(port if port is not None else ports[0].number if ports else 80)}
        if action._handler == "grpc":
            number = next((found.number for found in ports if found.name == port), port) if port else None
            if isinstance(number, str):
                report(self._owner, f"{where} uses the port {port!r}", "Name one of its ports so, or give a number.")
            fallback = ports[0].number if ports else 80
            return {"grpc": [compact({"port": number or fallback, "service": settings.get("service")})]}
        if action._handler == "tcp_socket":
            return {"tcp_socket": [target]}
        request = {
            "host": settings.get("host"),
            "path": settings.get("path"),
            "scheme": "HTTPS" if settings.get("https") else "HTTP",
            "http_header": [{"name": name, "value": value} for name, value in (settings.get("headers") or {}).items()],
        }
        return {"http_get": compact(request | target)}

    def _hook(self, container: str, argument: str, hook: Hook | None, ports: list[Port]) -> list[Json]:
        return [self._handler(f"container {container!r}: {argument}", hook, ports)] if hook else []

    def _probe(self, container: str, argument: str, probe: Probe | None, ports: list[Port]) -> Json | None:
        if probe is None:
            return None
        where = f"container {container!r}: {argument}"
        block = self._handler(where, probe, ports)
        for setting, value in valid_options(self._owner, f"{where}: ", probe._timing, ProbeTiming).items():
            least = 0 if setting == "delay" else 1
            if isinstance(value, int) and value < least:
                report(self._owner, f"{where} has {setting}={value}", f"Use {least} or more.")
            elif setting == "successes" and argument != "readiness" and value != 1:
                report(self._owner, f"{where} has successes={value}", "Only a readiness probe may need several.")
            block[TIMING_FIELDS[setting]] = value
        return block

    def _variable(
        self, container: str, name: str, value: str | int | SecretValue | KeyRef | PodField | ResourceField
    ) -> Json:
        if isinstance(value, KeyRef):
            self._references.check_env_key(value.source, value.key)
            reference = {"name": self._references.name(value.source, in_env=True), "key": literal(value.key)}
            reference |= optional(value.source)
            source = {"secret_key_ref" if kind_of(value.source) == "Secret" else "config_map_key_ref": reference}
        elif isinstance(value, PodField):
            source = {"field_ref": {"field_path": literal(value.path)}}
        elif isinstance(value, ResourceField):
            # Kubernetes stores no divisor as 0. The provider would send 1, and so restart a workload that it adopts.
            divisor = canonical(value.divisor or 0)
            amount = {"resource": value.resource, "divisor": divisor, "container_name": value.container}
            source = {"resource_field_ref": literal_tree(compact(amount))}
        elif isinstance(value, int):
            return {"name": literal(name), "value": str(value).lower()}
        elif is_secret(value):
            source = self._references.route(f"{container}.{name}", value)
        else:
            return {"name": literal(name), "value": literal(str(value))}
        return {"name": literal(name), "value_from": source}

    def _env_source(self, source: Keyed | Existing) -> Json:
        block = "secret_ref" if kind_of(source) == "Secret" else "config_map_ref"
        return {block: {"name": self._references.name(source, in_env=True), **optional(source)}}


def _resources(options: ContainerOptions) -> Json:
    """Both maps are always stated: only an empty one clears what a live object has."""
    memory, memory_limit = options.get("memory"), options.get("memory_limit")
    requests = {"cpu": options.get("cpu"), "memory": memory, **options.get("requests", {})}
    limits = {
        "cpu": options.get("cpu_limit"),
        "memory": memory if memory_limit is None else memory_limit,
        **options.get("limits", {}),
    }
    return {
        part: {resource: canonical(amount) for resource, amount in amounts.items() if amount is not None}
        for part, amounts in (("requests", requests), ("limits", limits))
    }
