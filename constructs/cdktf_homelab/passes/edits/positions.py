"""Keeps what the cluster chose with the port or container that it belongs to, not with a position in a list."""

from __future__ import annotations

import json
import re

from ...objects.kinds import KINDS
from ...objects.object import KubeObject
from ...terraform.documents import at, dig, many
from ...terraform.expressions import as_expression
from .helpers import Helpers, ignored_paths, lifecycle_of
from .replacement import deletes_its_claims
from .services import OUTSIDE

_IN_CONTAINER = re.compile(r"(?P<container>.*\.(?P<group>(?:init_)?container)\[(?P<index>\d+)\])\.(?P<rest>.+)")


def follow_ports(helpers: Helpers, service: KubeObject) -> None:
    """Give each port the node port that it has now. A new one gets 0, which asks the server for one."""
    spec = dig(service.resource.body, "spec")
    ports = many(spec.get("port"))
    unpinned = [port for port in ports if "port" in port and not port.get("node_port")]
    if spec.get("type") not in OUTSIDE or not unpinned or not service.name:
        return
    metadata = {"name": service.name, "namespace": service.namespace}
    live = helpers.lookup(service, "kubernetes_service_v1", {"metadata": metadata})
    pinned = [port["node_port"] for port in ports if port.get("node_port")]
    for port in unpinned:
        tests = [
            f"port.port == tonumber({as_expression(port['port'])})",
            f"port.protocol == {as_expression(port.get('protocol', 'TCP'))}",
            *(f"port.node_port != tonumber({as_expression(number)})" for number in pinned),
        ]
        found = f"[for port in {live}.spec[0].port : port.node_port if {' && '.join(tests)}]"
        port["node_port"] = f"${{try({found}[0], 0)}}"


def follow_containers(helpers: Helpers, workload: KubeObject) -> None:
    """Tie each ignored attribute of a container to the container's name, and say when an image is not the program's.

    ``ignore_changes`` can only name a position. The images of sidecars, which come and go, are looked up by name
    instead. For any other ignored attribute, the workload is replaced when another container takes the position.
    """
    body = workload.resource.body
    for path in list(ignored_paths(workload)):
        match = _IN_CONTAINER.fullmatch(path)
        container = at(body, match["container"]) if match else None
        if not match or not isinstance(container, dict) or "name" not in container:
            continue
        position = f"{match['group']}{match['index']}"
        is_image = match["rest"] == "image" and "image" in container
        if is_image:
            _note_other_image(helpers, workload, position, path, container["name"], container["image"])
        if is_image and position != "container0" and workload.name:
            lifecycle_of(workload)["ignore_changes"].remove(path)
            live = _live_containers(helpers, workload, match["group"])
            found = f"[for one in {live} : one.image if one.name == {as_expression(container['name'])}]"
            container["image"] = f"${{try({found}[0], {as_expression(container['image'])})}}"
        elif not deletes_its_claims(workload):
            helpers.replace_when_changed(workload, position, container["name"])


def _live_containers(helpers: Helpers, workload: KubeObject, group: str) -> str:
    kind = KINDS[workload.kind]
    query = {
        "api_version": kind.api_version,
        "kind": kind.name,
        "namespace": workload.namespace,
        "field_selector": f"metadata.name={workload.name}",
    }
    live = helpers.lookup(workload, "kubernetes_resources", query)
    return f"{live}.objects[0].{kind.pod_field}.{'containers' if group == 'container' else 'initContainers'}"


def _note_other_image(helpers: Helpers, workload: KubeObject, position: str, path: str, name: str, image: str) -> None:
    running = f"{workload.resource.address}.{path}"
    markers = [reason for reason in lifecycle_of(workload).get("//", "").split("; ") if "image" in reason.lower()]
    owner = f"the drift rule {markers[0]}" if markers else "ignore_changes"
    command = f"kubectl -n {workload.namespace} set image {workload.kind.lower()}/{workload.name} {name}={image}"
    message = (
        f"The container {json.dumps(name)} of the {workload.title} runs ${{{running}}}, not {image}, because of "
        f"{owner.replace('{', '(').replace('}', ')')}. To run the program's image: `{command}`."
    )
    helpers.note(workload, position, f"{running} == {as_expression(image)}", message)
