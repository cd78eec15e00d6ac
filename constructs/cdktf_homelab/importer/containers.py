"""The arguments of a container. What they cannot say is skipped here, and becomes a patch."""

from __future__ import annotations

from typing import Any

from ..passes.checks.pods import floats
from ..terraform.documents import Json, dig, many
from .cleaning import pod_of
from .drafts import Module
from .source import Call, Key, Name, Octal, unless

_TIMING = {
    "delay": "initialDelaySeconds",
    "period": "periodSeconds",
    "timeout": "timeoutSeconds",
    "failures": "failureThreshold",
    "successes": "successThreshold",
}
_EXISTING = {"Secret": "Existing.secret", "ConfigMap": "Existing.config_map", "PersistentVolumeClaim": "Existing.claim"}


def seccomp_of(context: Json) -> str | None:
    """The ``seccomp`` argument of a pod's or a container's security context."""
    profile: str | None = unless(dig(context, "seccompProfile").get("type"), "Localhost")
    return profile


class Containers:
    """Writes the containers of one workload, and gathers what they use."""

    def __init__(self, module: Module, workload: Json) -> None:
        self._module = module
        self._volumes = {volume["name"]: volume for volume in many(pod_of(workload).get("volumes"))}
        templates = many(workload["spec"].get("volumeClaimTemplates"))
        self._templates = {template["metadata"]["name"]: template for template in templates}
        self._mounted: list[str] = []
        """The volumes and claim templates that the arguments make, in the order in which they make them."""
        self.passes_config = False
        self.single_node = False
        """Whether a Deployment with these mounts defaults to ``Recreate``."""

    def volume_order(self) -> list[str]:
        """The names of the volumes, then of the claim templates. Each only if they are mounted in another order."""
        order: list[str] = []
        volumes = [name for name in self._volumes if name not in self._templates]
        for names in (volumes, list(self._templates)):
            live = [name for name in names if name in self._mounted]
            if live != [name for name in self._mounted if name in names]:
                order += live
        return order

    def extra(self, container: Json) -> Call:
        """A sidecar or an init container."""
        return Call("Container", container["name"], **self.options(container))

    def options(self, container: Json) -> Json:
        """A container's image and options."""
        image, ports = container["image"], [_port(port) for port in many(container.get("ports"))]
        first = next((port["containerPort"] for port in many(container.get("ports"))), None)
        single = len(ports) == 1 and isinstance(ports[0], int)
        return {
            "image": image,
            "pull_policy": unless(container["imagePullPolicy"], "Always" if floats(image) else "IfNotPresent"),
            "command": container.get("command"),
            "args": container.get("args"),
            "working_dir": container.get("workingDir"),
            "port" if single else "ports": first if single else ports,
            "env": self._env(container),
            "env_from": [self._env_source(source) for source in many(container.get("envFrom"))],
            "mounts": self._mounts(container),
            **_resources(container),
            "readiness": _action("Probe", dig(container, "readinessProbe"), first),
            "liveness": _action("Probe", dig(container, "livenessProbe"), first),
            "startup": _action("Probe", dig(container, "startupProbe"), first),
            "post_start": _action("Hook", dig(container, "lifecycle", "postStart"), first),
            "pre_stop": _action("Hook", dig(container, "lifecycle", "preStop"), first),
            "security": _security(container["securityContext"]) if "securityContext" in container else None,
            "stdin": container.get("stdin"),
            "tty": container.get("tty"),
        }

    def _object(self, kind: str, name: str, optional: bool | None = None, keys: tuple[str, ...] = ()) -> Name | Call:
        draft = self._module.secret_maker(name) if kind == "Secret" else self._module.construct(kind, name)
        if draft is None or optional or not _has_keys(draft.manifest, keys):
            return Call(_EXISTING[kind], name, optional=optional)
        self.passes_config |= kind == "ConfigMap"
        return draft.variable

    def _env(self, container: Json) -> Json:
        env: Json = {}
        for variable in many(container.get("env")):
            name, source = variable["name"], dig(variable, "valueFrom")
            if not source:
                env[name] = variable.get("value", "")
            elif "fieldRef" in source:
                env[name] = Call("PodField", source["fieldRef"]["fieldPath"])
            elif found := source.get("resourceFieldRef"):
                options = {"divisor": found.get("divisor"), "container": found.get("containerName")}
                env[name] = Call("ResourceField", found["resource"], **options)
            elif found := source.get("secretKeyRef") or source.get("configMapKeyRef"):
                kind = "Secret" if "secretKeyRef" in source else "ConfigMap"
                env[name] = Key(self._object(kind, found["name"], found.get("optional"), (found["key"],)), found["key"])
        return env

    def _env_source(self, source: Json) -> Name | Call:
        found = source.get("secretRef") or source["configMapRef"]
        return self._object("Secret" if "secretRef" in source else "ConfigMap", found["name"], found.get("optional"))

    def _mounts(self, container: Json) -> Json:
        mounts: Json = {}
        for mount in many(container.get("volumeMounts")):
            name = mount["name"]
            volume = {} if name in self._templates else self._volumes.get(name, {})
            files = volume.get("configMap") or volume.get("secret") or {}
            source, own_name = self._source(name, volume)
            if source is None:
                continue
            if name not in self._mounted:
                self._mounted.append(name)
            call = Call(
                "Mount",
                source,
                name=unless(name, own_name),
                sub_path=mount.get("subPath"),
                read_only=mount.get("readOnly"),
                mode=Octal(files["defaultMode"]) if "defaultMode" in files else None,
                items={item["key"]: item["path"] for item in many(files.get("items"))},
                propagation=mount.get("mountPropagation"),
            )
            mounts[mount["mountPath"]] = call if call.options else source
        return mounts

    def _source(self, name: str, volume: Json) -> tuple[Name | Call | None, str | None]:
        """What to mount, and the name that its volume would get."""
        if name in self._templates:
            metadata, spec = self._templates[name]["metadata"], self._templates[name]["spec"]
            marks = {part: metadata.get(part) for part in ("labels", "annotations")}
            return Call("ClaimTemplate", name, **claim_options(spec), **marks), name
        if "emptyDir" in volume:
            memory = volume["emptyDir"].get("medium") == "Memory"
            return Call("EmptyDir", name, in_memory=memory or None, size=volume["emptyDir"].get("sizeLimit")), name
        if found := volume.get("configMap"):
            keys = tuple(item["key"] for item in many(found.get("items")))
            return self._object("ConfigMap", found["name"], found.get("optional"), keys), found["name"]
        if found := volume.get("secret"):
            keys = tuple(item["key"] for item in many(found.get("items")))
            return self._object("Secret", found["secretName"], found.get("optional"), keys), found["secretName"]
        if found := volume.get("persistentVolumeClaim"):
            claim = self._module.construct("PersistentVolumeClaim", found["claimName"])
            self.single_node |= not claim or claim.manifest["spec"]["accessModes"][0].startswith("ReadWriteOnce")
            return self._object("PersistentVolumeClaim", found["claimName"]), found["claimName"]
        return path_source(volume), None


def _has_keys(manifest: Json, keys: tuple[str, ...]) -> bool:
    """Whether a ConfigMap has these keys, or the Secret of an ExternalSecret may have them."""
    if manifest["kind"] != "ExternalSecret":
        return set(keys) <= dig(manifest, "data").keys()
    spec = dig(manifest, "spec")
    if files := dig(spec, "target", "template", "data"):
        return set(keys) <= files.keys()
    return "dataFrom" in spec or set(keys) <= {str(entry.get("secretKey")) for entry in many(spec.get("data"))}


def path_source(volume: Json) -> Call | None:
    """A folder of the node or of an NFS server, in a pod or in a PersistentVolume."""
    if found := volume.get("hostPath"):
        return Call("HostPath", found["path"], type=found.get("type"))
    if found := volume.get("nfs"):
        return Call("NfsShare", server=found["server"], path=found["path"])
    return None


def claim_options(spec: Json) -> Json:
    """What a claim and a claim template share."""
    return {
        "size": spec["resources"]["requests"]["storage"],
        "storage_class": spec.get("storageClassName") or None,
        "access": unless(spec["accessModes"][0], "ReadWriteOnce"),
    }


def _port(port: Json) -> Call | int:
    number: int = port["containerPort"]
    call = Call("Port", number, name=port.get("name"), protocol=port.get("protocol"), node_port=port.get("hostPort"))
    return call if call.options else number


def _resources(container: Json) -> Json:
    requests, limits = (dict(dig(container, "resources", part)) for part in ("requests", "limits"))
    memory = requests.pop("memory", None) if "memory" in limits else None  # The argument sets a limit too.
    return {
        "cpu": requests.pop("cpu", None),
        "cpu_limit": limits.pop("cpu", None),
        "memory": memory,
        "memory_limit": unless(limits.pop("memory", None), memory),
        "requests": requests,
        "limits": limits,
    }


def _action(maker: str, action: Json, first_port: int | None) -> Call | None:
    timing: dict[str, Any] = {argument: action.get(name) for argument, name in _TIMING.items()}
    if found := action.get("exec"):
        return Call(f"{maker}.exec", found["command"], **timing)
    if found := action.get("httpGet"):
        path = found.get("path", "/")
        return Call(
            f"{maker}.http",
            *([] if path == "/" and maker == "Probe" else [path if path.startswith("/") else "/"]),
            port=unless(found["port"], first_port),
            host=found.get("host") if maker == "Probe" else None,
            https=found.get("scheme") == "HTTPS" or None,
            headers={header["name"]: header.get("value", "") for header in many(found.get("httpHeaders"))},
            **timing,
        )
    if maker == "Probe" and (found := action.get("tcpSocket")):
        return Call("Probe.tcp", port=unless(found["port"], first_port), **timing)
    if found := action.get("grpc"):
        return Call("Probe.grpc", port=unless(found["port"], first_port), service=found.get("service"), **timing)
    return None


def _security(context: Json) -> Call:
    added = dig(context, "capabilities").get("add", [])
    escalates = bool(context.get("privileged")) or not {"SYS_ADMIN", "CAP_SYS_ADMIN"}.isdisjoint(added)
    return Call(
        "Security",
        user=context.get("runAsUser"),
        group=context.get("runAsGroup"),
        non_root=context.get("runAsNonRoot"),
        privileged=context.get("privileged"),
        escalation=unless(context.get("allowPrivilegeEscalation", True), escalates),
        read_only_root=context.get("readOnlyRootFilesystem"),
        add_capabilities=added,
        drop_capabilities=dig(context, "capabilities").get("drop"),
        seccomp=seccomp_of(context),
    )
