"""Reads the live objects of each edit, without what the server assigns."""

import json
import re
from collections import defaultdict
from dataclasses import dataclass, field

from cdktf_homelab.objects.object import owned_object
from cdktf_homelab.terraform.documents import resources_of
from tests.support import eventually

NAME = re.compile(r"e\d{4}x")
UID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
ASSIGNED = re.compile(
    r"\.status\b.*|\.metadata\.(resourceVersion|generation|creationTimestamp|managedFields|finalizers).*"
    r"|.*\.annotations\.(deprecated\.daemonset|pv\.kubernetes\.io|volume\.(beta\.)?kubernetes\.io).*"
    r"|\.spec\.claimRef\.(resourceVersion|uid|kind|apiVersion)"
    r"|\.spec\.clusterIPs.*"
    r"|\.metadata\.annotations\.force-sync"  # The time at which a wait nudged an ExternalSecret that was slow.
)
PINNED_NODE_PORTS = range(30000, 30086)
"""The server assigns from here only when the rest of its range is full."""


@dataclass
class Live:
    """The objects of one edit."""

    values: dict = field(default_factory=dict)
    uids: dict = field(default_factory=dict)

    def replaced_in(self, later):
        return any(later.uids.get(title, uid) != uid for title, uid in self.uids.items())


def _leaves(value, path=""):
    if isinstance(value, dict) and value:
        for key, item in value.items():
            yield from _leaves(item, f"{path}.{key}")
    elif isinstance(value, list) and value:
        for index, item in enumerate(value):
            yield from _leaves(item, f"{path}[{index}]")
    else:
        yield path, value


def _comparable(path, value):
    chosen_port = path.endswith(("nodePort", "NodePort")) and value not in PINNED_NODE_PORTS
    chosen_address = path == ".spec.clusterIP" and value != "None"
    salted_hash = path.endswith("config-hash") and len(value) == 64
    return "assigned" if chosen_port or chosen_address or salted_hash else value


def kinds_in(document):
    things = filter(None, (owned_object(document, resource) for resource in resources_of(document)))
    return {f"{thing.kind}.{thing.group}".rstrip(".") for thing in things if thing.api_version}


def objects_by_edit(sandbox, kinds):
    """Every object of these kinds with an edit's name in its own."""
    found = defaultdict(Live)
    for kind in kinds:
        for item in sandbox.list(kind):
            metadata = item["metadata"]
            name = NAME.search(metadata["name"])
            # Helm's record of a release, the volumes of `wait_for_claims`, and what an operator made.
            others = metadata["name"].startswith(("sh.helm.", "for-")) or metadata.get("ownerReferences")
            if not name or others or metadata.get("deletionTimestamp"):
                continue
            plain = json.loads(UID.sub("UID", json.dumps(item).replace(name[0], "NAME")))
            title = f"{kind} {plain['metadata']['name']}"
            found[name[0]].uids[title] = metadata["uid"]
            for path, value in _leaves(plain):
                if not ASSIGNED.fullmatch(path):
                    found[name[0]].values[f"{title} {path}"] = _comparable(path, value)
    return found


def differences(edited, fresh, unlike):
    assert fresh.values, "an edit has no live object"
    paths = sorted(path for path in edited.values | fresh.values if not any(part in path for part in unlike))
    pairs = ((path, edited.values.get(path, "absent"), fresh.values.get(path, "absent")) for path in paths)
    return [f"{path} is {got!r}, not {wanted!r}" for path, got, wanted in pairs if got != wanted]


def wait_for_claims(sandbox):
    """Give a volume to each claim of a class "growing...", since only a bound one can grow."""
    claims = sandbox.list("PersistentVolumeClaim")
    claims = [claim for claim in claims if claim["spec"].get("storageClassName", "").startswith("growing")]
    for claim in claims:
        name, namespace = claim["metadata"]["name"], claim["metadata"]["namespace"]
        spec = {
            "storageClassName": claim["spec"]["storageClassName"],
            "capacity": claim["spec"]["resources"]["requests"],
            "accessModes": claim["spec"]["accessModes"],
            "claimRef": {"namespace": namespace, "name": name, "uid": claim["metadata"]["uid"]},
            "hostPath": {"path": "/nowhere"},
        }
        sandbox.apply(
            {"apiVersion": "v1", "kind": "PersistentVolume", "metadata": {"name": f"for-{name}"}, "spec": spec}
        )

    def bound(claim):
        now = sandbox.get("PersistentVolumeClaim", claim["metadata"]["name"], namespace=claim["metadata"]["namespace"])
        return now["status"].get("phase") == "Bound"

    eventually(lambda: all(map(bound, claims)))
