"""The secret store, and the operator that copies from it into Secrets."""

from __future__ import annotations

from typing import Unpack

from ..core.arguments import checked
from ..core.component import check_url, depend, report
from ..core.site import Site
from ..kubernetes.manifest import Manifest
from ..kubernetes.storage import StorageClass
from ..model.capabilities import Capability
from ..syntax import quantities
from ..syntax.urls import with_scheme
from ..terraform.documents import compact
from .catalogue import CatalogueService, Chart, ChartOptions


class OpenBao(CatalogueService):
    """OpenBao on one volume. It starts sealed and is not ready until unsealed, so the apply does not wait for it.

    Its release has ``prevent_destroy``, since deleting its namespace would delete the volume.

    Args:
        scope: The site.
        name: The name of its stack.
        storage_class: The class of its volume. Defaults to the cluster's default class.
        size: The size of its volume. It cannot be changed through the chart later.
    """

    _chart = Chart("openbao", "0.29.2", "https://openbao.github.io/openbao-helm", "openbao")

    url: str
    """Its address inside the cluster."""

    @checked
    def __init__(
        self,
        scope: Site,
        name: str = "openbao",
        *,
        storage_class: StorageClass | str | None = None,
        size: str = "2Gi",
        **options: Unpack[ChartOptions],
    ) -> None:
        values = {
            "fullnameOverride": name,
            "injector": {"enabled": False},
            "server": {"dataStorage": compact({"size": size, "storageClass": storage_class})},
        }
        super().__init__(scope, name, options, values, wait=False)
        self.url = f"http://{self._site.service_host(name, self.namespace)}:8200"
        self._need_storage(storage_class)
        # Synth cannot see the chart's claim. With this, the lock file guards the release and so its namespace.
        self.release._block.meta["lifecycle"] = {"prevent_destroy": True}
        if (quantities.parse(size) or 0) < 2**20:
            report(self, f"size is {size!r}", "Give a size such as '2Gi'.")


class ExternalSecretsOperator(CatalogueService):
    """The External Secrets operator and, given a ``server``, the site's ClusterSecretStore.

    Whatever reads the store is held back until the store is Ready, which takes an unsealed server.

    Args:
        scope: The site.
        name: The name of its stack, and of the service account that signs in. The store goes in ``<name>-store``.
        server: An ``OpenBao``, or the address of an OpenBao or Vault server elsewhere.
        mount: The path of its key-value engine, version 2.
        role: The role of its Kubernetes authentication.
        store_timeout: Seconds to wait for the store to become Ready.
    """

    _chart = Chart("external-secrets", "2.9.0", "https://charts.external-secrets.io", "external-secrets")

    @checked
    def __init__(
        self,
        scope: Site,
        name: str = "external-secrets",
        *,
        server: OpenBao | str | None = None,
        mount: str = "secret",
        role: str = "external-secrets",
        store_timeout: int = 120,
        **options: Unpack[ChartOptions],
    ) -> None:
        provides = [Capability.crds("external-secrets.io"), Capability.crds("generators.external-secrets.io")]
        super().__init__(scope, name, options, {"serviceAccount": {"name": name}}, provides=provides)
        if server is None:
            return
        account = {"name": name, "namespace": self.namespace}
        vault = {
            "server": with_scheme(server) if isinstance(server, str) else server.url,
            "path": mount,
            "version": "v2",
            "auth": {"kubernetes": {"mountPath": "kubernetes", "role": role, "serviceAccountRef": account}},
        }
        store = Manifest(
            self._sibling("store"),
            self._site.secret_store,
            api_version="external-secrets.io/v1",
            kind="ClusterSecretStore",
            spec={"provider": {"vault": vault}},
            wait_for="Ready",
            timeout=store_timeout,
        )
        if isinstance(server, str):
            check_url(self, "server", server, path=True)
        else:
            depend(store._block, [server.release], f"the store reads {server.name}")
            if server._site is not self._site:
                fix = "Pass the address at which this cluster reaches it."
                report(self, f"the server {server.name!r} is in the site {server._site.name!r}", fix)
