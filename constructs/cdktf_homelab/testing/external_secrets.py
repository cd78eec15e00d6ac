"""A stand-in for the External Secrets operator: it sets the same conditions, and fills Secrets with dummy values."""

import base64
import contextlib
import threading
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import NamedTuple

from cdktf_homelab.testing.client import Client, Json, RequestError, Resource
from cdktf_homelab.testing.definitions import EXTERNAL_SECRETS, SECRET_STORES


class _Ready(NamedTuple):
    status: str
    reason: str
    message: str


_STORE_VALID = _Ready("True", "Valid", "store validated")
_STORE_SEALED = _Ready("False", "InvalidProviderConfig", "unable to create client")
_SYNCED = _Ready("True", "SecretSynced", "secret synced")
_NO_DATA = _Ready("False", "SecretSyncedError", "could not get secret data from provider")
_NOT_WRITTEN = _Ready("False", "SecretSyncedError", "could not update secret")

_MANAGED = "reconcile.external-secrets.io/managed"
_WRITTEN_FOR = "sandbox.cdktf-homelab/written-for"
_KEYS_OF_TYPE = {
    "kubernetes.io/tls": ["tls.crt", "tls.key"],
    "kubernetes.io/dockerconfigjson": [".dockerconfigjson"],
    "kubernetes.io/basic-auth": ["username", "password"],
    "kubernetes.io/ssh-auth": ["ssh-privatekey"],
}


class Operator:
    """Reconciles ClusterSecretStores and ExternalSecrets whenever their definitions exist."""

    def __init__(self, client: Client, *, assume_stores: bool) -> None:
        """With `assume_stores`, a store that nobody has deployed works, so that an app can be deployed alone."""
        self._client = client
        self._assume_stores = assume_stores
        self._sealed = False
        self._lock = threading.Lock()

    @contextlib.contextmanager
    def running(self) -> Iterator[None]:
        """Reconcile in a thread until the block ends."""
        stopped = threading.Event()

        def loop() -> None:
            while not stopped.wait(0.4):
                with self._lock, contextlib.suppress(RequestError):  # The next round tries again.
                    self._reconcile()

        thread = threading.Thread(target=loop, name="sandbox-external-secrets", daemon=True)
        thread.start()
        try:
            yield
        finally:
            stopped.set()
            thread.join()

    def set_sealed(self, sealed: bool) -> None:
        """Seal or unseal every store. The conditions show it by the time this returns."""
        with self._lock:
            self._sealed = sealed
            self._reconcile()

    def _reconcile(self) -> None:
        stores = self._items(SECRET_STORES.path())
        for store in stores:
            self._report(SECRET_STORES, store, _STORE_SEALED if self._sealed else _STORE_VALID)
        wanted = self._items(EXTERNAL_SECRETS.path())
        if not wanted:
            return
        store_names = {store["metadata"]["name"] for store in stores}
        secrets = self._items(f"/api/v1/secrets?labelSelector={_MANAGED}")
        written = {secret["metadata"].get("annotations", {}).get(_WRITTEN_FOR) for secret in secrets}
        for item in wanted:
            store_name = item.get("spec", {}).get("secretStoreRef", {}).get("name")
            if self._sealed or not (self._assume_stores or store_name is None or store_name in store_names):
                ready = _NO_DATA
            else:
                ready = _SYNCED if _revision(item) in written else self._write(item)
            self._report(EXTERNAL_SECRETS, item, ready)

    def _items(self, path: str) -> list[Json]:
        items = (self._client.find("GET", path) or {}).get("items", [])
        return [item for item in items if "deletionTimestamp" not in item["metadata"]]

    def _write(self, item: Json) -> _Ready:
        try:
            if secret := _secret(item):
                self._client.apply(secret)
        except (RequestError, LookupError, TypeError, AttributeError):  # The stand-in definition admits any spec.
            return _NOT_WRITTEN
        return _SYNCED

    def _report(self, resource: Resource, item: Json, ready: _Ready) -> None:
        condition = {"type": "Ready", **ready._asdict()}
        if any(condition.items() <= old.items() for old in item.get("status", {}).get("conditions", [])):
            return
        condition["lastTransitionTime"] = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
        path = resource.path(item["metadata"]["name"], item["metadata"].get("namespace"))
        for target in (f"{path}/status", path):  # A definition may have no status subresource.
            try:
                self._client.patch(target, {"status": {"conditions": [condition]}})
                return
            except RequestError as error:
                if error.status != 404:
                    raise


def _revision(item: Json) -> str:
    return f"{item['metadata']['uid']}/{item['metadata']['generation']}"


def _secret(item: Json) -> Json | None:
    """The Secret that an ExternalSecret asks for, or None if its creation policy makes none."""
    spec, owner = item["spec"], item["metadata"]
    target = spec.get("target", {})
    policy = target.get("creationPolicy", "Owner")
    if policy in ("Merge", "None"):
        return None
    template = target.get("template", {})
    keys = list(template.get("data", {}))
    if not keys or template.get("mergePolicy") == "Merge":
        keys += [entry["secretKey"] for entry in spec.get("data", [])]
    secret_type = template.get("type", "Opaque")
    # Only the real store knows which keys `dataFrom` extracts.
    values = {key: f"sandbox-{key}" for key in [*keys, *_KEYS_OF_TYPE.get(secret_type, [])] or ["placeholder"]}
    if ".dockerconfigjson" in values:
        values[".dockerconfigjson"] = '{"auths": {}}'
    metadata = {
        "name": target.get("name") or owner["name"],
        "namespace": owner["namespace"],
        "labels": {**template.get("metadata", {}).get("labels", {}), _MANAGED: "true"},
        "annotations": {**template.get("metadata", {}).get("annotations", {}), _WRITTEN_FOR: _revision(item)},
    }
    if policy == "Owner":
        reference = {"apiVersion": item["apiVersion"], "kind": item["kind"], "name": owner["name"], "uid": owner["uid"]}
        metadata["ownerReferences"] = [{**reference, "controller": True}]
    data = {key: base64.b64encode(value.encode()).decode() for key, value in values.items()}
    return {"apiVersion": "v1", "kind": "Secret", "metadata": metadata, "type": secret_type, "data": data}
