"""Takes the entries that a site reads from its store out of the secrets file, and has a pod write them there."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from ..core.component import report
from ..kubernetes.app_stack import AppStack
from ..kubernetes.config import ConfigMap, Secret
from ..kubernetes.rbac import ServiceAccount
from ..model.program import Program
from ..model.secrets import SensitiveVariable
from ..model.site import SiteModel
from ..terraform.documents import Json, dig, many
from ..terraform.templates import is_known, unescape
from ..workloads.kinds import Deployment
from ..workloads.probes import Probe
from ..workloads.security import PodSecurity, Security
from ..workloads.volumes import EmptyDir
from .openbao_config import WRITER_ROLE

Entries = dict[str, set[str]]
"""The properties of each entry. One that is only read whole has none."""


def entries_read(program: Program, site: SiteModel) -> Entries:
    """What the site's ExternalSecrets read from its store."""
    found: Entries = {}
    for spec in _external_secrets(program, site):
        places = [dig(item, "remoteRef") for item in many(spec.get("data"))]
        places += [dig(item, "extract") for item in many(spec.get("dataFrom"))]
        for place in places:
            if "key" in place and is_known(json.dumps(place)):
                properties = found.setdefault(unescape(place["key"]), set())
                if "property" in place:
                    properties.add(unescape(place["property"]))
    return found


def _external_secrets(program: Program, site: SiteModel) -> Iterator[Json]:
    for stack in program.stacks.values():
        if stack.site is not site:
            continue
        for block in stack.blocks.values():
            manifest = dig(block.body, "manifest")
            store = dig(manifest, "spec", "secretStoreRef").get("name")
            if manifest.get("kind") == "ExternalSecret" and store == site.secret_store:
                yield dig(manifest, "spec")


def secret_name(path: str, property_: str) -> str:
    """The name of a property in the secrets file. Users' files hold these: never change how they are made."""
    return re.sub(r"\W", "_", f"store_{path}_{property_}", flags=re.ASCII)


def declare_writer(stack: AppStack, entries: Mapping[str, Sequence[str]], *, url: str, mount: str) -> None:
    """Declare the pod that writes ``entries``. A deploy waits for it, so what comes after the stack finds them."""
    places: dict[str, str] = {}
    for path, properties in entries.items():
        for property_ in properties:
            place = f"FromStore({path!r}, {property_!r})"
            if (first := places.setdefault(secret_name(path, property_), place)) != place:
                message = f"{first} and {place} would both be the secret {secret_name(path, property_)}"
                report(stack, message, "Rename one, so that they differ in a letter or digit.")
    values = {name: SensitiveVariable(name, description=place) for name, place in places.items()}
    files = {path: _files(path, properties) for path, properties in entries.items()}
    Deployment(
        stack,
        stack.name,
        image="python:3.13-alpine",
        command=["python", "/app/write_entries.py"],
        env={
            "STORE_URL": url,
            "MOUNT": mount,
            "ROLE": WRITER_ROLE,
            "ENTRIES": json.dumps(files, sort_keys=True),
            "VALUES_FOLDER": "/values",
            "READY_FILE": "/tmp/ready",
        },
        mounts={
            "/app": ConfigMap(
                stack, stack.name, data={"write_entries.py": Path(__file__).with_name("write_entries.py")}
            ),
            "/values": Secret(stack, stack.name, data=values),
            "/tmp": EmptyDir(),
        },
        service_account=ServiceAccount(stack, stack.name),
        readiness=Probe.exec(["test", "-e", "/tmp/ready"], period=3),
        pod_security=PodSecurity(user=65534, non_root=True),
        security=Security(read_only_root=True),
        memory="64Mi",
    )


def _files(path: str, properties: Sequence[str]) -> dict[str, str]:
    return {property_: secret_name(path, property_) for property_ in properties}
