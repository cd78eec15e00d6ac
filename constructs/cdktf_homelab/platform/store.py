"""The operator that copies from the secret store into Secrets."""

from __future__ import annotations

from typing import Unpack

from ..core.arguments import checked
from ..core.component import check_url, depend, report
from ..core.site import Site
from ..kubernetes.manifest import Manifest
from ..model.capabilities import Capability
from ..model.recovery import StoreServer
from ..syntax.urls import with_scheme
from .catalogue import CatalogueService, Chart, ChartOptions
from .openbao import OpenBao
from .openbao_config import Account, Reader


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
            self._location.program.stores[self._site] = StoreServer(server)
        else:
            depend(store._block, [server.release], f"the store reads {server.name}")
            server._serve(Reader(mount, role, Account(name, self.namespace)), store)
            if server._site is not self._site:
                fix = "Pass the address at which this cluster reaches it."
                report(self, f"the server {server.name!r} is in the site {server._site.name!r}", fix)
