"""`Sandbox`: a throwaway Kubernetes API server to deploy into."""

import builtins
import contextlib
import hashlib
import os
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from cdktf_homelab.environment import IN_SANDBOX
from cdktf_homelab.testing import admission
from cdktf_homelab.testing.client import Client, SandboxError
from cdktf_homelab.testing.definitions import stand_ins
from cdktf_homelab.testing.external_secrets import Operator
from cdktf_homelab.testing.servers import Servers, claim


@dataclass(frozen=True)
class _Running:
    directory: Path
    servers: Servers
    client: Client
    operator: Operator
    cleanup: contextlib.ExitStack


class Sandbox:
    """A real etcd, API server and controller manager on loopback, for the length of a `with` block.

    It has no nodes, so pods never start. It adds `ndots` to every pod spec as Kyverno does, and stands in for the
    External Secrets operator. The servers also stop if this process is killed.

    Args:
        directory: A new or empty folder for the kubeconfig and the state. A temporary one by default.
        crds: True installs stand-in definitions for External Secrets, Traefik, HTTPRoutes and monitors, so that an app
            can be deployed without the platform beneath it. A list of manifests is installed in their place. False
            starts empty, and an ExternalSecret then gets Ready only once its ClusterSecretStore exists.
    """

    def __init__(
        self, directory: str | os.PathLike[str] | None = None, *, crds: bool | Sequence[Mapping[str, Any]] = True
    ) -> None:
        self._requested_directory = directory
        self._crds = stand_ins() if crds is True else [dict(manifest) for manifest in crds or ()]
        self._state: _Running | None = None

    def __enter__(self) -> Self:
        """Start the servers, and wait until they are ready."""
        if self._state:
            raise SandboxError("This sandbox is already running. Make another Sandbox for a second one.")
        with contextlib.ExitStack() as cleanup:
            folder = self._requested_directory or cleanup.enter_context(tempfile.TemporaryDirectory(prefix="sandbox-"))
            directory = Path(folder).expanduser().resolve()
            servers = cleanup.enter_context(claim(directory))
            client = servers.start()
            for manifest in (*admission.manifests(), *self._crds):
                client.apply(manifest)
            servers.wait(lambda: admission.probe(client))
            operator = Operator(client, assume_stores=bool(self._crds))
            cleanup.enter_context(operator.running())
            self._state = _Running(directory, servers, client, operator, cleanup.pop_all())
        return self

    def __exit__(self, *exception: object) -> None:
        """Stop the servers, and delete their data, the kubeconfig and the state."""
        running, self._state = self._running, None
        running.cleanup.close()

    @property
    def directory(self) -> Path:
        """The folder that holds the kubeconfig and the state."""
        return self._running.directory

    @property
    def kubeconfig(self) -> Path:
        """A kubeconfig with full rights."""
        return self.directory / "kubeconfig"

    @property
    def env(self) -> dict[str, str]:
        """The environment variables that point every `Site`, and `kubectl`, at this sandbox."""
        # Terraform remembers where a stack's state was. In a data folder of its own, it neither stops at the change
        # nor offers to copy state between the sandbox and the real site.
        data = f".terraform-sandbox-{hashlib.sha256(bytes(self.directory)).hexdigest()[:8]}"
        return {
            "HOMELAB_SANDBOX": str(self.directory),
            "KUBECONFIG": str(self.kubeconfig),
            "TF_DATA_DIR": data,
            IN_SANDBOX: "true",
        }

    def get(self, kind: str, name: str, *, namespace: str | None = None) -> dict[str, Any] | None:
        """Read an object, or None if there is none. `kind` is like `Deployment` or `Middleware.traefik.io`."""
        return self._running.client.find("GET", self._path(kind, name, namespace))

    def list(self, kind: str, *, namespace: str | None = None) -> builtins.list[dict[str, Any]]:
        """Read the objects of a kind, in one namespace or in all."""
        return list(self._running.client.request("GET", self._path(kind, None, namespace))["items"])

    def apply(self, manifest: Mapping[str, Any]) -> dict[str, Any]:
        """Create or update an object by server-side apply, and return it as stored."""
        return self._running.client.apply(dict(manifest))

    def patch(
        self,
        kind: str,
        name: str,
        patch: Mapping[str, Any] | Sequence[Mapping[str, Any]],
        *,
        namespace: str | None = None,
        status: bool = False,
    ) -> dict[str, Any]:
        """Change an object, or its `status`, as a controller would. A dict is a merge patch, a list a JSON patch."""
        path = self._path(kind, name, namespace) + ("/status" if status else "")
        return self._running.client.patch(path, dict(patch) if isinstance(patch, Mapping) else list(map(dict, patch)))

    def delete(self, kind: str, name: str, *, namespace: str | None = None) -> None:
        """Delete an object if it exists. One with finalizers, such as a namespace, goes a little later."""
        self._running.client.find("DELETE", self._path(kind, name, namespace))

    def seal(self) -> None:
        """Act as if OpenBao were sealed: no store or ExternalSecret is Ready, and existing Secrets stay."""
        self._running.operator.set_sealed(True)

    def unseal(self) -> None:
        """Undo `seal`."""
        self._running.operator.set_sealed(False)

    @property
    def _running(self) -> _Running:
        if self._state is None:
            raise SandboxError("The sandbox is not running. Use it as `with Sandbox() as sandbox:`.")
        return self._state

    def _path(self, kind: str, name: str | None, namespace: str | None) -> str:
        return self._running.client.resource(kind).path(name, namespace)
