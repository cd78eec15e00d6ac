"""Finds the generated passwords that stored data may depend on."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator

from ..objects.object import KubeObject, owned_object
from ..terraform.documents import Json, Resource, dig, many, one, resources_of
from .holdings import password_entry
from .records import Entry, Kind

_REFERENCE = re.compile(r"\b(?:random_password|local)\.[\w-]+")
_LASTING_VOLUMES = ("persistent_volume_claim", "host_path", "nfs", "iscsi")
_STATELESS_GROUPS = ("traefik.io", "external-secrets.io", "cert-manager.io")


def storing_namespaces(objects: Iterable[KubeObject]) -> set[str]:
    """The namespaces in which something may keep data. Synth cannot see what a chart or an operator does."""
    return {thing.namespace for thing in objects if _may_store(thing)} - {""}


def _may_store(thing: KubeObject) -> bool:
    if thing.kind in ("PersistentVolumeClaim", "HelmRelease") or thing.spec.get("volume_claim_template"):
        return True
    if thing.group:
        return thing.group not in _STATELESS_GROUPS
    return any(volume.keys() & _LASTING_VOLUMES for volume in many(thing.pod.get("volume")))


def depended_on(document: Json, entries: list[Entry], storing: set[str], known: Iterable[Entry]) -> list[Entry]:
    """An entry for each such password of a stack that has none yet.

    Args:
        document: The stack's document.
        entries: What else holds data in it.
        storing: The ``storing_namespaces`` of its site.
        known: What the lock file holds for it. A password stays on record, since data may outlast its own entry.
    """
    passwords = {f"random_password.{name}": body for name, body in dig(document, "resource", "random_password").items()}
    if not passwords:
        return []
    if any(entry.kind not in (Kind.NAMESPACE, Kind.PROTECTED) for entry in entries):
        chosen = set(passwords)
    else:
        protected = {entry.resource for entry in entries if entry.kind is Kind.PROTECTED}
        chosen = set()
        for resource in resources_of(document):
            thing = owned_object(document, resource)
            if resource.address in protected or (thing and thing.namespace in storing):
                chosen.update(_used_by(resource, document))
    chosen |= {entry.address for entry in known if entry.kind is Kind.GENERATED}
    recorded = {entry.resource for entry in entries if entry.kind is not Kind.PASSWORD}
    return [password_entry(address, passwords[address]) for address in sorted(chosen & passwords.keys() - recorded)]


def _used_by(resource: Resource, document: Json) -> Iterator[str]:
    """The passwords that a resource reads, directly or through locals."""
    found = _REFERENCE.findall(json.dumps(resource.body))
    for reference in found:  # Grows while it is walked.
        kind, _, name = reference.partition(".")
        if kind == "local":
            more = _REFERENCE.findall(json.dumps(one(document.get("locals")).get(name)))
            found += [other for other in more if other not in found]
        else:
            yield reference
