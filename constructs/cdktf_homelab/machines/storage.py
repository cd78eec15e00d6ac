"""Storage pools, and the base images in them."""

from __future__ import annotations

import os
import posixpath
import re
from collections.abc import Iterator
from pathlib import Path

from cdktf import TerraformResource
from constructs import Construct

from ..core.arguments import checked
from ..core.component import declare, model_of, report
from ..errors import Fault, SynthError
from ..model.stack import Block
from ..syntax.names import LABEL_NAME, digest
from ..terraform.documents import Json
from ..terraform.templates import has_token, literal
from .hosts import LIBVIRT, Hosted
from .uri import without_password

QCOW2 = {"type": "qcow2"}

_PACKED = (".xz", ".gz", ".zst", ".bz2", ".zip", ".tar")
_OTHER_FORMATS = (".raw", ".iso", ".vmdk", ".vdi", ".vhd", ".vhdx", ".ova")
_URL = re.compile(r"https?://[^\s/?#]+/\S+|file:///.+")


class Template(str):
    """A URL that the library built with Terraform references in it, which must not be escaped."""


def normal_path(path: str) -> str:
    """An absolute path in its one spelling."""
    return posixpath.normpath("/" + path.lstrip("/"))


class StoragePool(Hosted):
    """A folder on the host that holds disks. Destroying the pool leaves the folder alone.

    Args:
        scope: The host, or a construct in its stack.
        name: The pool's name in libvirt.
        path: The folder. Defaults to ``/var/lib/libvirt/images/<name>``. It cannot change later.
        existing: Use a pool that the host already has, such as ``default``, and create nothing.
    """

    @checked
    def __init__(self, scope: Construct, name: str, *, path: str | None = None, existing: bool = False) -> None:
        super().__init__(scope, name, "pool", LABEL_NAME)
        self._block: Block | None = None
        if existing:
            if path is not None:
                report(self, f"path is {path!r}, but an existing pool has its own", "Leave out path= or existing=.")
            return
        if path is not None and not path.startswith("/"):
            report(self, f"path {path!r} is not absolute", "Give the folder's full path on the host.")
        folder = normal_path(path or f"/var/lib/libvirt/images/{name}")
        logical_id = self._claim_name(name)
        if logical_id == name:
            self._claim("pool folder", folder, "Give each pool a folder of its own.")
        # A changed path would plan an update that fails halfway through the apply. Stop at the plan instead.
        unmoved = {
            "condition": f"${{self.target.path == {_quoted(folder)}}}",
            "error_message": "A pool's path cannot change. Restore it, or add a pool with another name.",
        }
        body = {
            "name": literal(name),
            "type": "dir",
            "target": {"path": literal(folder)},
            "destroy": {"delete": False},
            "lifecycle": {"ignore_changes": ["target.path"], "postcondition": [unmoved]},
        }
        self._block = declare(self, "libvirt_pool", logical_id, body, provider=LIBVIRT)

    @property
    def resource(self) -> TerraformResource:
        """The underlying ``libvirt_pool``. An existing pool has none."""
        if self._block is None:
            report(self, "an existing pool has no .resource", "Leave out existing= to have the pool created.")
            raise SynthError(self._location.program.problems)
        return self._twin.resource(self._block)

    def _volume(self, owner: Hosted, logical_id: str, body: Json) -> Block:
        """Declare a volume of ``owner`` in this pool."""
        body = {"pool": self._name_for(owner, self._block), **body}
        block = declare(owner, "libvirt_volume", logical_id, body, provider=LIBVIRT)
        self._precede(block)
        return block


def _quoted(text: str) -> str:
    """``text`` as a string inside a Terraform expression."""
    return '"' + literal(text.replace("\\", "\\\\").replace('"', '\\"')) + '"'


class BaseImage(Hosted):
    """A qcow2 cloud image, uploaded once. The boot disks of VMs are copy-on-write overlays of it.

    Args:
        scope: The host, or a construct in its stack. Only VMs of that stack can use the image.
        name: The image's name.
        url: An ``https://``, ``http://`` or ``file://`` URL, or a path, which starts at the project if it is relative.
            The machine that runs Terraform reads it. A new URL rebuilds every VM on the image.
        pool: Where the image is kept, and by default the disks of its VMs.
        revision: Any text, such as the image's checksum. Change it when the same URL has new content. It is not
            compared with the content.
        frozen: Keep the first upload and the boot disks on it, whatever ``url``, ``revision`` and the VMs'
            ``disk_size`` later say. For systems that upgrade themselves in place.
    """

    @checked
    def __init__(
        self,
        scope: Construct,
        name: str,
        *,
        url: str | Path,
        pool: StoragePool,
        revision: str | None = None,
        frozen: bool = False,
    ) -> None:
        super().__init__(scope, name, "image", LABEL_NAME)
        url = os.fspath(url)
        self._pool, self._frozen = pool, frozen
        for fault in _url_faults(url, revision or "", frozen):
            report(self, *fault)
        # The provider replaces a volume only for a new name, and fails on any other change.
        suffix = "" if frozen else "_" + digest(f"{url}\n{revision or ''}")
        self._file = f"image_{name}{suffix}.qcow2"
        body = {
            "name": literal(self._file),
            "target": {"format": QCOW2},
            "create": {"content": {"url": self._source(url)}},
            "lifecycle": {"ignore_changes": ["create"]},
        }
        self._block = pool._volume(self, f"image_{self._claim_name(name)}", body)

    def _source(self, url: str) -> str:
        if isinstance(url, Template):
            return str.__str__(url)
        if "://" in url or has_token(url):
            return literal(url)
        path = model_of(self).project_path(url)
        return f"${{pathexpand({_quoted(path)})}}" if path.startswith("~") else literal(path)

    @property
    def resource(self) -> TerraformResource:
        """The underlying ``libvirt_volume``."""
        return self._twin.resource(self._block)


def _url_faults(url: str, revision: str, frozen: bool) -> Iterator[Fault]:
    shown = f"url {without_password(url)!r}"
    file = url.partition("?")[0].lower()
    if has_token(url + revision) or isinstance(url, Template):
        if not frozen:
            yield Fault(
                "url or revision is not known at synth, so a change would go unnoticed", "Pass text, or frozen=True."
            )
    elif re.match(r"\w+://[^/]*:[^/]*@", url):
        yield Fault(f"{shown} holds a password, which synth would write out", "Download the image and give its path.")
    elif not url.strip() or (re.match(r"\s|\w+:", url) and not _URL.fullmatch(url)):
        yield Fault(f"{shown} is not valid", "Give an https://, http:// or file:/// URL of a qcow2 image, or a path.")
    if file.endswith(_PACKED):
        yield Fault(f"{shown} is compressed, and the provider does not unpack it", "Use the plain .qcow2 file.")
    elif file.endswith(_OTHER_FORMATS):
        yield Fault(
            f"{shown} is not a qcow2 image", "Use the .qcow2 file, or make one with `qemu-img convert -O qcow2`."
        )
