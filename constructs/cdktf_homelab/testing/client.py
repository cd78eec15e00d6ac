"""A small Kubernetes API client, enough for the sandbox and for the tests that use it."""

import http.client
import json
import ssl
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar
from urllib.parse import quote

Json = dict[str, Any]
T = TypeVar("T")

LOOPBACK = "127.0.0.1"
PATIENCE = 180
"""Seconds to wait for a server. Far more than it needs, unless the machine is overloaded."""

_DISCOVERY = "application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList"


class SandboxError(Exception):
    """The sandbox could not start, or its API server refused a request. The message says why."""


class RequestError(SandboxError):
    """A request failed. `status` is its HTTP status, or 0 if the server did not answer."""

    def __init__(self, message: str, status: int) -> None:
        super().__init__(message)
        self.status = status


def retry(attempt: Callable[[], T], *, seconds: float = PATIENCE, status: int | None = None) -> T:
    """Repeat `attempt` while it raises RequestError (with that `status`, if given), up to a deadline."""
    deadline = time.monotonic() + seconds
    while True:
        try:
            return attempt()
        except RequestError as error:
            if time.monotonic() > deadline or status not in (None, error.status):
                raise
        time.sleep(0.1)


@dataclass(frozen=True)
class Resource:
    """One version of a kind that the server offers."""

    kind: str
    group: str
    version: str
    plural: str
    namespaced: bool

    def path(self, name: str | None = None, namespace: str | None = None) -> str:
        """The path of an object, or of the collection. A named object is in `default` unless told otherwise."""
        parts = ["apis", self.group, self.version] if self.group else ["api", self.version]
        if self.namespaced and (namespace or name):
            parts += ["namespaces", namespace or "default"]
        parts += [self.plural, name] if name else [self.plural]
        return "/" + "/".join(quote(part, safe="") for part in parts)


class Client:
    """Talks to one API server on loopback. Threads may share it."""

    def __init__(self, port: int, certificate: str, token: str) -> None:
        self._port = port
        self._token = token
        self._tls = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        self._tls.load_verify_locations(cadata=certificate)
        self._resources: list[Resource] = []

    def request(
        self,
        method: str,
        path: str,
        body: object = None,
        *,
        content_type: str = "application/json",
        accept: str = "application/json",
    ) -> Json:
        """Send one request, and return the JSON answer (empty if it is not JSON)."""
        headers = {"Authorization": f"Bearer {self._token}", "Content-Type": content_type, "Accept": accept}
        connection = http.client.HTTPSConnection(LOOPBACK, self._port, context=self._tls, timeout=60)
        try:
            connection.request(method, path, None if body is None else json.dumps(body), headers)
            response = connection.getresponse()
            text = response.read().decode(errors="replace")
        except (OSError, http.client.HTTPException) as error:
            raise RequestError(f"{method} {path}: the sandbox does not answer ({error})", 0) from None
        finally:
            connection.close()
        answer: Json = json.loads(text) if "json" in response.getheader("Content-Type", "") else {}
        if response.status >= 400:
            raise RequestError(f"{method} {path}: {answer.get('message', text.strip())}", response.status)
        return answer

    def find(self, method: str, path: str) -> Json | None:
        """Like `request`, but None if there is no such object."""
        try:
            return self.request(method, path)
        except RequestError as error:
            if error.status == 404:
                return None
            raise

    def resource(self, kind: str, api_version: str | None = None) -> Resource:
        """Look up `Kind` or `Kind.group`. A definition that was just applied gets a moment to appear."""
        name, _, group = kind.partition(".")

        def matches(resource: Resource) -> bool:
            served = f"{resource.group}/{resource.version}".removeprefix("/")
            return resource.kind == name and group in ("", resource.group) and api_version in (None, served)

        def look() -> Resource:
            if not any(map(matches, self._resources)):
                self._resources = self._discover()
            for resource in filter(matches, self._resources):
                return resource
            wanted = f"{kind} in {api_version}" if api_version else kind
            raise RequestError(f"The sandbox has no kind {wanted}. Check the spelling, or apply its definition.", 404)

        return retry(look, seconds=5, status=404)

    def apply(self, manifest: Json) -> Json:
        """Create or update an object by server-side apply. For a definition, wait until its kind is served."""
        metadata = manifest.get("metadata", {})
        if not (manifest.get("apiVersion") and manifest.get("kind") and metadata.get("name")):
            raise SandboxError(f"A manifest needs apiVersion, kind and metadata.name. This one is: {manifest}")
        path = self.resource(manifest["kind"], manifest["apiVersion"]).path(metadata["name"], metadata.get("namespace"))
        query = "?fieldManager=homelab-sandbox&force=true"
        applied = self.request("PATCH", path + query, manifest, content_type="application/apply-patch+yaml")
        if manifest["kind"] == "CustomResourceDefinition":
            spec = manifest["spec"]
            retry(lambda: self.request("GET", self.resource(f"{spec['names']['kind']}.{spec['group']}").path()))
        return applied

    def patch(self, path: str, patch: Json | list[Json]) -> Json:
        """Send a list as a JSON patch, and a dict as a merge patch."""
        style = "json" if isinstance(patch, list) else "merge"
        return self.request("PATCH", path, patch, content_type=f"application/{style}-patch+json")

    def _discover(self) -> list[Resource]:
        """Everything served, the core group and preferred versions first."""
        return [
            Resource(
                item["responseKind"]["kind"],
                group["metadata"].get("name", ""),
                version["version"],
                item["resource"],
                item["scope"] == "Namespaced",
            )
            for root in ("/api", "/apis")
            for group in self.request("GET", root, accept=_DISCOVERY)["items"]
            for version in group["versions"]
            for item in version.get("resources", [])
        ]
