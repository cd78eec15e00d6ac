"""Finds what holds data in a Terraform document. It reads only the document, so raw resources count too."""

from __future__ import annotations

import hashlib
import json
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ..objects.object import KubeObject, owned_object
from ..syntax import quantities
from ..terraform.documents import Json, Resource, dig, many, one, resources_of, steps
from ..terraform.references import resolved
from .records import Entry, Kind

KEPT_PASSWORD = re.compile(r"\], (random_password\.[\w-]+)\.result\)")
"""The end of the expression with which an adopted Secret keeps the live value of a generated password."""

_MACHINE_DISK = "homelab_data_disk"
"""The key with which a `terraform_data` stands for a data disk of a physical machine."""
_PASSWORD_DEFAULTS = {
    "length": 0,
    "special": True,
    "lower": True,
    "upper": True,
    "numeric": True,
    "override_special": "",
}
_PASSWORD_MINIMUMS = ("min_lower", "min_upper", "min_numeric", "min_special")
_KEY = "CRYPTO_KEY_VALUE"
_PASSWORD = re.compile(r"\brandom_password\.[\w-]+")
_SOURCE = re.compile(r"\b(?:var|random_password)\.[\w-]+")
_LITERAL_SET = re.compile(r"\$\{toset\((\[.*\])\)\}")
# Lock files name these by their Terraform type, not by their kind.
_RECORDED_BY_TYPE = ("kubernetes_endpoint_slice", "kubernetes_runtime_class", "kubernetes_certificate_signing_request")
_CANDIDATES = (
    "kubernetes_persistent_volume",
    "kubernetes_stateful_set",
    "kubernetes_namespace",
    "kubernetes_secret",
    "kubernetes_manifest",
    "helm_release",
    "libvirt_volume",
    "proxmox_",
    "talos_machine_secrets",
    "github_repository",
    "terraform_data",
)


def holdings(document: Json) -> list[Entry]:
    """The entries of a stack. Every namespace is among them: whether one holds data depends on other stacks too."""
    found: list[Entry] = []
    for resource in resources_of(document):
        entries = holdings_of(document, resource) if resource.type.startswith(_CANDIDATES) else []
        protected = dig(resource.body, "lifecycle").get("prevent_destroy") is True
        if protected and all(entry.kind is Kind.NAMESPACE for entry in entries):
            entries.append(_protected(document, resource))
        for entry in entries:
            found += [replace(entry, address=entry.address + key) for key in _instance_keys(resource.body)]
    if document.get("import"):
        kept = set(KEPT_PASSWORD.findall(json.dumps(document.get("resource", {}).get("kubernetes_secret_v1"))))
        kept |= set(KEPT_PASSWORD.findall(json.dumps(document.get("resource", {}).get("kubernetes_secret"))))
        found += [Entry(address=address, kind=Kind.PASSWORD, name=address) for address in kept]
    sources = {address for entry in found for address in _PASSWORD.findall(entry.fixed.get("source", ""))}
    found = [entry for entry in found if entry.kind is not Kind.PROTECTED or entry.address not in sources]
    return found + [_password(document, address) for address in sources]


def holdings_of(document: Json, resource: Resource) -> list[Entry]:
    """The entries of one resource that its type and arguments give away."""
    address, type_, name, body = resource.address, resource.type, resource.name, resource.body
    if live := owned_object(document, resource):
        return list(_on_cluster(document, address, live, body))
    label = resolved(document, body.get("name")) or name
    if type_ == "libvirt_volume" and not (body.get("create") or body.get("backing_store")):
        return [_libvirt_disk(document, address, label, body)]
    if type_ == "proxmox_virtual_environment_vm":
        return list(_proxmox_disks(document, address, label, body))
    if type_ == "talos_machine_secrets":
        version = "" if _ignores(body, "talos_version") else resolved(document, body.get("talos_version"))
        contract = dig(document, "resource", "terraform_data", "contract").get("input", "")
        return [Entry(address=address, kind=Kind.TALOS_SECRETS, name=name, version=version, contract=str(contract))]
    if type_ == "terraform_data" and isinstance(noted := body.get("input"), dict) and _MACHINE_DISK in noted:
        fixed = _present(selector=str(noted.get("selector", "")))
        return [Entry(address=address, kind=Kind.DATA_DISK, name=str(noted[_MACHINE_DISK]), fixed=fixed)]
    if type_ == "github_repository":
        return [Entry(address=address, kind=Kind.REPOSITORY, name=label)]
    return []


def _on_cluster(document: Json, address: str, live: KubeObject, body: Json) -> Iterator[Entry]:
    def entry(kind: Kind, name: str = live.name, **fields: Any) -> Entry:
        return Entry(address=address, kind=kind, namespace=live.namespace, name=name, **fields)

    spec = dig(body.get("manifest", body), "spec")
    if live.kind == "Namespace":
        yield entry(Kind.NAMESPACE)
    elif live.kind == "PersistentVolumeClaim":
        ignored = _ignores(body, "spec[0].resources[0].requests.storage")
        yield entry(Kind.CLAIM, size_ignored=ignored, **_claim(document, spec))
    elif live.kind == "PersistentVolume":
        size = _size(resolved(document, dig(spec, "capacity").get("storage")))
        yield entry(Kind.VOLUME, size=size, fixed=_volume(document, spec))
    elif live.kind == "StatefulSet":
        for index, template in enumerate(many(spec.get("volume_claim_template") or spec.get("volumeClaimTemplates"))):
            name = f"{live.name}/{resolved(document, dig(template, 'metadata').get('name'))}"
            ignored = _ignores(body, f"spec[0].volume_claim_template[{index}].spec[0].resources[0].requests.storage")
            yield entry(Kind.CLAIM_TEMPLATE, name, size_ignored=ignored, **_claim(document, dig(template, "spec")))
    elif live.resource.type == "helm_release" and _is_longhorn(body):
        yield entry(Kind.LONGHORN)
    elif live.kind == "Secret" and _KEY in dig(body, "data"):
        # Only where the key comes from. Even a digest of a literal key must not reach a file that is committed.
        sources = _SOURCE.findall(str(dig(body, "data")[_KEY]))
        yield entry(Kind.LONGHORN_KEY, fixed=_present(source=" ".join(sources)))
    elif live.kind == "ExternalSecret" and _KEY in json.dumps(spec):
        yield entry(Kind.LONGHORN_KEY, fixed=_present(source=" ".join(_key_in_store(spec))))


def _key_in_store(spec: Json) -> Iterator[str]:
    """The places in the store from which an ExternalSecret takes the Longhorn key, directly or through a template."""
    template = dig(spec, "target", "template", "data").get(_KEY)
    names = {_KEY} if template is None else set(re.findall(r"[\w-]+", str(template)))
    places = [dig(item, "remoteRef") for item in many(spec.get("data")) if item.get("secretKey") in names]
    for place in places or [dig(item, "extract") for item in many(spec.get("dataFrom"))]:
        yield "#".join(str(place[part]) for part in ("key", "property") if part in place)


def _is_longhorn(body: Json) -> bool:
    chart = str(body.get("chart", "")).rstrip("/").rpartition("/")[2]
    named = re.fullmatch(r"longhorn(-v?[\d.]+\.tgz)?", chart) or body.get("name") == "longhorn"
    return bool(named) or "createDefaultDiskLabeledNodes" in str(body.get("values"))


def _claim(document: Json, spec: Json) -> Json:
    modes = _either(spec, "access_modes") or []
    mode = resolved(document, _either(spec, "volume_mode"))
    fixed = _present(
        storage_class=resolved(document, _either(spec, "storage_class_name")),
        access_modes=" ".join(sorted(modes)) if isinstance(modes, list) else str(modes),
        volume=resolved(document, _either(spec, "volume_name")),
        volume_mode="" if mode == "Filesystem" else mode,
        limit=_size(resolved(document, dig(spec, "resources", "limits").get("storage"))),
        selector=_digest(spec.get("selector")),
    )
    return {"size": _size(resolved(document, dig(spec, "resources", "requests").get("storage"))), "fixed": fixed}


def _volume(document: Json, spec: Json) -> dict[str, str]:
    sources = {name: spec[name] for name in ("csi", "nfs", "local", "hostPath", "iscsi") if name in spec}
    mode = resolved(document, _either(spec, "volume_mode"))
    return _present(
        source_digest=_digest(spec.get("persistent_volume_source") or sources),
        storage_class=resolved(document, _either(spec, "storage_class_name")),
        volume_mode="" if mode == "Filesystem" else mode,
    )


def _libvirt_disk(document: Json, address: str, name: str, body: Json) -> Entry:
    capacity, unit = resolved(document, body.get("capacity")), str(body.get("capacity_unit") or "B")
    if unit.lower() not in ("b", "bytes"):  # To libvirt "G" and "GiB" are powers of 1024, and "GB" of 1000.
        capacity += unit[0].upper().replace("K", "k") if unit[1:].upper() == "B" else f"{unit[0].upper()}i"
    disk_format = resolved(document, dig(body, "target", "format").get("type"))
    return Entry(
        address=address,
        kind=Kind.DATA_DISK,
        name=name,
        size=_size(capacity),
        size_ignored=_ignores(body, "capacity"),
        fixed=_present(pool=resolved(document, body.get("pool")), format=disk_format),
    )


def _proxmox_disks(document: Json, address: str, name: str, body: Json) -> Iterator[Entry]:
    place = _present(
        node="" if body.get("migrate") is True else resolved(document, body.get("node_name")),
        vm_id=resolved(document, body.get("vm_id")),
    )
    for disk in many(body.get("disk")):
        if not (resolved(document, disk.get("file_id")) or resolved(document, disk.get("import_from"))):
            size = resolved(document, disk.get("size"))
            label = f"{name}/{disk.get('interface')}"
            yield Entry(address=address, kind=Kind.DATA_DISK, name=label, size=size and _size(f"{size}Gi"), fixed=place)


def _protected(document: Json, resource: Resource) -> Entry:
    address, type_, name, body = resource.address, resource.type, resource.name, resource.body
    if (live := owned_object(document, resource)) and not type_.startswith(_RECORDED_BY_TYPE):
        label = f"{live.kind_in_words}/{live.name}"
        fixed = _secret_sources(body) if live.kind == "Secret" else {}
        return Entry(address=address, kind=Kind.PROTECTED, namespace=live.namespace, name=label, fixed=fixed)
    label = resolved(document, body.get("name")) or name
    if type_ == "libvirt_volume":
        return _libvirt_disk(document, address, label, body)
    return Entry(address=address, kind=Kind.PROTECTED, name=f"{type_}/{label}")


def _secret_sources(body: Json) -> dict[str, str]:
    """Where each key of a Secret gets its value. Nothing of the value itself may reach a file that is committed."""
    data = dig(body, "data")
    return {f"key {key}": " ".join(sorted(set(_SOURCE.findall(str(data[key]))))) or "text" for key in data}


def password_entry(address: str, body: Json) -> Entry:
    """A generated password, from its document or its state. Any change to what is ``fixed`` makes a new one."""
    defaults = _PASSWORD_DEFAULTS | dict.fromkeys(_PASSWORD_MINIMUMS, 0)
    fixed = {name: str(body[name]) for name in defaults if body.get(name) not in (None, defaults[name])}
    keepers = {name: value for name, value in dig(body, "keepers").items() if not name.startswith("homelab_")}
    fixed |= _present(rotation=str(keepers.pop("rotation", "")), keepers=_digest(keepers))
    return Entry(address=address, kind=Kind.GENERATED, name=address, fixed=fixed)


def _password(document: Json, address: str) -> Entry:
    """The generated password behind a Longhorn key. A change to any of its arguments makes a new one."""
    body = document["resource"].get("random_password", {}).get(address.partition(".")[2], {})
    arguments = {key: value for key, value in body.items() if key not in ("//", "lifecycle", "depends_on", "provider")}
    fixed = {key: _digest(value) if isinstance(value, dict) else str(value) for key, value in arguments.items()}
    return Entry(address=address, kind=Kind.LONGHORN_KEY, name=address, fixed=fixed)


def _instance_keys(body: Json) -> list[str]:
    """What follows the address of each instance of a resource. Nothing, unless the instances are known at synth."""
    each = body.get("for_each")
    if isinstance(each, str) and (match := _LITERAL_SET.fullmatch(each)):
        each = re.findall(r'"([^"]*)"', match[1])
    if isinstance(each, dict | list):
        return [f"[{json.dumps(key)}]" for key in each]
    count = body.get("count")
    return [f"[{index}]" for index in range(count)] if isinstance(count, int) else [""]


def _ignores(body: Json, path: str) -> bool:
    ignored = dig(body, "lifecycle").get("ignore_changes", [])
    wanted = steps(path) or ()
    return ignored == "all" or any((entry := steps(item)) and entry == wanted[: len(entry)] for item in ignored)


def _either(spec: Json, name: str) -> Any:
    """An attribute of a typed resource, or of a manifest, which spells it in camel case."""
    first, *rest = name.split("_")
    return spec.get(name, spec.get(first + "".join(map(str.title, rest))))


def _size(text: str) -> str:
    """One spelling for each size, so that respelling changes nothing in the lock file."""
    value = quantities.parse(text)
    if value is None or value.denominator != 1:
        return text
    return quantities.canonical(f"{value // 1024}Ki" if value % 2**20 == 0 else str(value))


def _present(**values: str) -> dict[str, str]:
    return {name: value for name, value in values.items() if value}


def _digest(block: Any) -> str:
    """A short stand-in for a nested block, the same whether it is written as an object or as a list of one."""

    def plain(value: Any) -> Any:
        if isinstance(value, list):
            return plain(value[0]) if len(value) == 1 else [plain(item) for item in value]
        if isinstance(value, dict):
            return {key: plain(item) for key, item in value.items() if item and item != "${null}"}
        return value

    return hashlib.sha256(json.dumps(plain(block), sort_keys=True).encode()).hexdigest()[:12] if one(block) else ""
