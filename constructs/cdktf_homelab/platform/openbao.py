"""The secret store's server."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Unpack

from ..core.arguments import checked
from ..core.component import declare, report
from ..core.site import Site
from ..errors import did_you_mean
from ..kubernetes.manifest import Manifest
from ..kubernetes.storage import StorageClass
from ..model.program import Participant
from ..model.recovery import StoreServer
from ..model.secrets import SecretValue
from ..model.stack import StackModel
from ..syntax import quantities
from ..terraform.documents import Json, compact, dig
from ..terraform.providers import KUBERNETES
from ..terraform.templates import literal_tree
from .catalogue import CatalogueService, Chart, ChartOptions, version_of
from .openbao_config import KEY_VARIABLE, Account, Reader, raft_config, unattended_config
from .store_entries import declare_writer, entries_read

_UNSEAL_SECRET = "unseal-key"


class _SealKey(SecretValue):
    """The 32 bytes that the static seal takes, in hexadecimal, from a passphrase of any length."""

    def __init__(self, passphrase: SecretValue) -> None:
        super().__init__("the unseal key")
        self._passphrase = passphrase

    def _expression(self, stack: StackModel, path: str) -> str:
        return f"sha256({self._passphrase._expression(stack, path)})"


class OpenBao(CatalogueService, Participant):
    """OpenBao on one volume. Given an ``unseal_key``, it needs nobody. Otherwise it starts sealed, and is not awaited.

    Its release has ``prevent_destroy``, since deleting its namespace would delete the volume.

    Args:
        scope: The site.
        name: The name of its stack. The pod that fills it goes in ``<name>-entries``.
        storage_class: The class of its volume. Defaults to the cluster's default class.
        size: The size of its volume. It cannot be changed through the chart later.
        unseal_key: A long random string. With it a new server runs on Raft, unseals itself, and sets itself up for
            the ``ExternalSecretsOperator``. The key sits in a Secret on the same cluster, and can never change.
        fill: Writes each ``FromStore("path", "property")`` of the site into the store, from the secret
            ``store_<path>_<property>``. Give paths to fill only those entries. It needs an ``unseal_key``.
        properties: The properties to fill in entries that the program reads whole, by path.
        raft: Runs a new server on Raft even though people unseal it. OpenBao 2.7 has no other storage.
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
        unseal_key: SecretValue | None = None,
        fill: bool | Sequence[str] = False,
        properties: Mapping[str, Sequence[str]] | None = None,
        raft: bool = False,
        **options: Unpack[ChartOptions],
    ) -> None:
        server: Json = {"dataStorage": compact({"size": size, "storageClass": storage_class})}
        if unseal_key:
            key = {"envName": KEY_VARIABLE, "secretName": _UNSEAL_SECRET, "secretKey": "key"}
            # The chart waits for someone to delete the pod, since a restart would seal it.
            server |= {"extraSecretEnvironmentVars": [key], "updateStrategyType": "RollingUpdate"}
        elif raft:
            server["standalone"] = {"config": raft_config()}
        values = {"fullnameOverride": name, "injector": {"enabled": False}, "server": server}
        super().__init__(scope, name, options, values, wait=bool(unseal_key))
        self.url = f"http://{self._site.service_host(name, self.namespace)}:8200"
        self._need_storage(storage_class)
        # Synth cannot see the chart's claim. With this, the lock file guards the release and so its namespace.
        self.release._block.meta["lifecycle"] = {"prevent_destroy": True}
        if (quantities.parse(size) or 0) < 2**20:
            report(self, f"size is {size!r}", "Give a size such as '2Gi'.")
        self._fill, self._properties = fill, properties or {}
        self._reader, self._stores = Reader(), list[Manifest]()
        if unseal_key or raft:
            self._refuse_older_server(sealed=not unseal_key)
        else:
            self._check_file_storage(options)
        if unseal_key:
            self._add_permanent_secret(_UNSEAL_SECRET, {"key": _SealKey(unseal_key)})
            self._location.program.participants.append(self)
            self._location.program.recovers = True
        elif fill:
            report(self, "it cannot be filled unless it sets itself up", "Pass unseal_key= too.")
        if properties and not fill:
            report(self, "it has properties but fills nothing", "Pass fill=True too.")

    def _serve(self, reader: Reader, store: Manifest) -> None:
        self._reader = reader
        self._stores.append(store)
        refilled = self._fill if isinstance(self._fill, bool) else frozenset([*self._fill, *self._properties])
        self._location.program.stores[self._site] = StoreServer(self.url, on_the_cluster=True, refilled=refilled)

    def _declare_late(self) -> None:
        config = unattended_config(
            self._reader,
            server=Account(dig(self._values, "server", "serviceAccount").get("name") or self.name, self.namespace),
            writer=Account(f"{self.name}-entries", self.namespace),
            api_server=f"https://{self._site.service_host('kubernetes', 'default')}",
        )
        self._add_values({"server": {"standalone": {"config": config}}})
        if self._fill and (entries := self._entries()):
            stack = self._sibling("entries")
            declare_writer(stack, entries, url=self.url, mount=self._reader.mount)
            for store in self._stores:
                store._block.stack.comes_after(stack.name, "the store must be filled first")

    def _entries(self) -> dict[str, list[str]]:
        read = entries_read(self._location.program, self._site)
        for path, properties in self._properties.items():
            read.setdefault(path, set()).update(properties)
        entries = {}
        for path in sorted(read if isinstance(self._fill, bool) else {*self._fill, *self._properties}):
            if path not in read:
                fix = did_you_mean(path, sorted(read)) if read else "Remove it."
                report(self, f"fill names {path!r}, which nothing reads", fix)
            elif read[path]:
                entries[path] = sorted(read[path])
            else:
                fix = f"Pass properties={{{path!r}: [...]}}, or write that entry by hand."
                report(self, f"the entry {path!r} is only read whole, so it is not filled", fix, warning=True)
        return entries

    def _refuse_older_server(self, *, sealed: bool) -> None:
        """On another storage or seal, a server that exists would start empty, or not at all."""
        if "config" in dig(self._values, "server", "standalone") and not sealed:
            report(self, "its values replace the configuration that unseals it", "Drop them, or unseal_key.")
        metadata = literal_tree({"name": f"{self.name}-config", "namespace": self.namespace})
        body = {"metadata": metadata}
        live = declare(self.stack, "kubernetes_config_map_v1", "running", body, provider=KUBERNETES, data=True)
        wanted = "raft" if sealed else "static"
        check = {
            "condition": f'${{try(strcontains(one(values({live.address}.data)), "\\"{wanted}\\""), true)}}',
            "error_message": "This OpenBao already runs with another storage or seal. Add a second one under another "
            "name and namespace, and move to that.",
        }
        self.release._block.meta["lifecycle"]["precondition"] = [check]

    def _check_file_storage(self, options: ChartOptions) -> None:
        server = dig(self._values, "server")
        if "config" in dig(server, "standalone") or "ha" in server:
            return
        image = version_of(str(dig(server, "image").get("tag", "")))
        if image >= (2, 7) or (not image and version_of(options.get("version") or "")[:2] > (0, 29)):
            message = "it keeps its data in files, which OpenBao cannot read from version 2.7 on"
            report(
                self, message, "Stay on chart 0.29, or move to a new server with unseal_key= or raft=.", warning=True
            )
