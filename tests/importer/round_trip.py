"""Creates objects as kubectl would, imports them, deploys the code, and says what changed."""

import json

from cdktf_homelab.importer.cleaning import clean, without_server_fields
from cdktf_homelab.terraform.gates import is_gate

MAIN = """
import importlib
import os
from pathlib import Path

from cdktf import App
from cdktf_homelab import Site

app = App()
site = Site(app, "home", kubeconfig=os.environ["KUBECONFIG"])
for path in sorted(Path("imported").glob("*.py")):
    importlib.import_module(f"imported.{path.stem}").build(site)
app.synth()
"""


def namespace(name):
    return {"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": name}}


def state_of(api, manifests):
    """Each object as the server has it now, with its UID and without the server's other bookkeeping."""
    found = {}
    for manifest in manifests:
        kind, name, home = manifest["kind"], manifest["metadata"]["name"], manifest["metadata"].get("namespace")
        live = api.get(kind, name, home, api_version=manifest["apiVersion"])
        state = without_server_fields(live) | {"uid": live["metadata"]["uid"]}
        annotations = state["metadata"].pop("annotations", {})
        annotations.pop("deployment.kubernetes.io/revision", None)  # Its controller may not have got to it yet.
        found[home, kind, name] = state | {"annotations": annotations}
    return found


def meaning_of(api, manifests):
    """Each object less its defaults and what the server assigned, by kind and name."""
    found = {}
    for manifest in manifests:
        kind, name, home = manifest["kind"], manifest["metadata"]["name"], manifest["metadata"].get("namespace")
        found[f"{kind} {name}"] = clean(api.get(kind, name, home, api_version=manifest["apiVersion"])).manifest
    return found


def renamed(value, old, new):
    """Code or objects, with some text replaced throughout."""
    return json.loads(json.dumps(value).replace(old, new))


def planned(project, stack):
    """The changes of a fresh plan to objects of the cluster."""
    changes = project.changes(stack)
    return {address: actions for address, actions in changes.items() if not is_gate(address)}
