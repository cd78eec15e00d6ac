"""A small host on which tests put VMs."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

import pytest
from cdktf import App

from cdktf_homelab import (
    BaseImage,
    CloudInit,
    GuestUser,
    LibvirtHost,
    MachineStack,
    Nic,
    StoragePool,
    SynthError,
    VirtualMachine,
    VirtualNetwork,
)
from stacks.machines import ADMIN_KEY as KEY
from tests.support import require, run

Json = dict[str, Any]

OPS = GuestUser("ops", ssh_keys=[KEY])
URI = "qemu+sshcmd://virt@kvm.example.com/system"


class Lab:
    """The stack "lab", with a pool, a NAT network and an image. Each dict adds arguments to one of them."""

    def __init__(
        self,
        folder: Path,
        *,
        host: Json | None = None,
        pool: Json | None = None,
        network: Json | None = None,
        image: Json | None = None,
    ) -> None:
        self.folder = folder
        folder.mkdir(parents=True, exist_ok=True)
        self.app = App(outdir=str(folder / "cdktf.out"))
        self.stack = MachineStack(self.app, "lab")
        self.host = LibvirtHost(self.stack, "kvm", **{"uri": URI, **(host or {})})
        self.pool = StoragePool(self.host, "vms", **pool or {})
        addresses = {"cidr": "10.9.0.0/24", "dhcp": ("10.9.0.100", "10.9.0.200")}
        self.network = VirtualNetwork(self.host, "net", **addresses | (network or {}))
        self.image = BaseImage(
            self.host, "base", **{"url": "https://example.com/a.qcow2", "pool": self.pool, **(image or {})}
        )

    def vm(self, name: str = "web", *, address: str | None = "10.9.0.10", **options: Any) -> VirtualMachine:
        """Add a usual VM."""
        usual = {
            "image": self.image,
            "nics": [Nic(self.network, address=address)],
            "cloud_init": CloudInit(users=[OPS]),
        }
        return VirtualMachine(self.host, name, **usual | options)

    def other_stack(self, uri: str = URI) -> LibvirtHost:
        """A second stack, by default on the same host."""
        return LibvirtHost(MachineStack(self.app, "other"), "kvm2", uri=uri)

    def synth(self) -> Json:
        """Synthesize, and return the document of "lab"."""
        self.app.synth()
        return self.document("lab")

    def document(self, stack: str) -> Json:
        """A stack's document, after synth."""
        return json.loads((self.folder / "cdktf.out/stacks" / stack / "cdk.tf.json").read_text())

    def dependencies(self, stack: str) -> list[str]:
        """The stacks that come before one, after synth."""
        return json.loads((self.folder / "cdktf.out/manifest.json").read_text())["stacks"][stack]["dependencies"]

    def refusal(self) -> SynthError:
        """The error of a synth that must fail."""
        with pytest.raises(SynthError) as caught:
            self.app.synth()
        return caught.value


def evaluate_seeds(document: Json, folder: Path, **variables: str) -> dict[str, dict[str, str]]:
    """Have OpenTofu compute each VM's user data, meta data, network config and volume name. It needs no provider."""
    resources = document["resource"]
    seeds = {
        name: {key: value for key, value in body.items() if key != "//"}
        | {"volume": resources["libvirt_volume"][f"{name}_cloudinit"]["name"]}
        for name, body in resources["libvirt_cloudinit_disk"].items()
    }
    module = {
        "locals": {name: value for name, value in document["locals"].items() if "_cloudinit" in name},
        "output": {"seeds": {"value": seeds, "sensitive": True}},
        **{section: document[section] for section in ("variable",) if section in document},
    }
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "main.tf.json").write_text(json.dumps(module))
    environment = {f"TF_VAR_{name}": value for name, value in variables.items()}
    run(require("tofu"), "apply", "-auto-approve", "-input=false", cwd=folder, env=environment)
    return json.loads((folder / "terraform.tfstate").read_text())["outputs"]["seeds"]["value"]
