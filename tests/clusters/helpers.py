"""Synthesize clusters in this process."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from cdktf import App

from cdktf_homelab import Clusters, ProxmoxNodes
from cdktf_homelab.model.secrets import SensitiveVariable

Json = dict[str, Any]

EVERYTHING = (Path(__file__).parent / "files" / "everything.yaml").read_text(encoding="utf-8")
SMALL = """\
lab:
  controlplane: {cpu_cores: 2, memory: 2048, disk_size: 10, count: 1}
  worker_nodes: {cpu_cores: 1, memory: 2048, disk_size: 10, count: 2}
"""
PROXMOX = ProxmoxNodes(endpoint="https://pve.example.com:8006", api_token=SensitiveVariable("pve_token"), node="pve1")


def synth(folder: Path, build: Callable[[App], object]) -> dict[str, Json]:
    """Each stack's document. Every call has a lock file of its own."""
    outdir = folder / f"app{len(list(folder.glob('app*')))}" / "cdktf.out"
    outdir.mkdir(parents=True)
    app = App(outdir=str(outdir))
    build(app)
    app.synth()
    return {path.parent.name: json.loads(path.read_text()) for path in outdir.glob("stacks/*/cdk.tf.json")}


def synth_file(
    folder: Path, text: str, then: Callable[[App, Clusters], object] = lambda *_: None, **options: Any
) -> dict[str, Json]:
    """Each stack's document for a clusters file."""
    (folder / "clusters.yaml").write_text(text, encoding="utf-8")
    return synth(folder, lambda app: then(app, Clusters(app, folder / "clusters.yaml", **options)))


def bodies(document: Json) -> dict[str, Json]:
    """Every resource and data source by address, without its comment."""
    return {
        f"{'data.' * (section == 'data')}{type_}.{name}": {key: value for key, value in body.items() if key != "//"}
        for section in ("resource", "data")
        for type_, of_type in document.get(section, {}).items()
        for name, body in of_type.items()
    }
