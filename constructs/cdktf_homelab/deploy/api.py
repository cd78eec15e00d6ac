"""The one client for a live cluster. Objects are plain dicts. Threads may share a client."""

from __future__ import annotations

import builtins
import contextlib
import threading
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple
from urllib.parse import quote

from ..objects.access import kubeconfig_of
from ..objects.kinds import KINDS
from ..terraform.documents import Json
from ..terraform.templates import is_known, unescape
from .api_errors import ApiError, Forbidden, Unreachable
from .project import SynthesizedStack

if TYPE_CHECKING:
    import httpx2

_ONLY_METADATA = "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1"


@dataclass(frozen=True)
class Access:
    """How a cluster is reached."""

    kubeconfig: Path
    context: str | None = None

    @classmethod
    def of(cls, stack: SynthesizedStack) -> Access | None:
        """What the stack's own providers use. None if they name no kubeconfig, as in a stack of machines."""
        found = kubeconfig_of(stack.document)
        if found is None or not all(map(is_known, found)):
            return None
        return cls((stack.folder / Path(unescape(found.path)).expanduser()).resolve(), unescape(found.context) or None)


class _Served(NamedTuple):
    plural: str
    namespaced: bool


class ClusterApi:
    """Reads and edits one cluster. It connects at the first request.

    A ``kind`` is one of Kubernetes' own, such as ``Pod``, unless ``api_version`` is given. Every failure is a
    ``ApiError``.
    """

    def __init__(self, kubeconfig: str | Path, context: str | None = None) -> None:
        self.kubeconfig = Path(kubeconfig).expanduser()
        self.context = context
        self._lock = threading.Lock()
        self._http: httpx2.Client | None = None
        self._served: dict[tuple[str, str], _Served] = {}

    @staticmethod
    def of(stack: SynthesizedStack) -> ClusterApi | None:
        """The client for a stack's cluster, which all stacks on it share. None if it names no kubeconfig."""
        access = Access.of(stack)
        return ClusterApi.shared(access) if access else None

    @staticmethod
    @cache
    def shared(access: Access) -> ClusterApi:
        """The one client for this way to a cluster."""
        return ClusterApi(access.kubeconfig, access.context)

    def check(self) -> str:
        """The server's version. It raises ``Unreachable`` unless the server answers and accepts the credentials."""
        self.request("GET", "/api")  # Unlike /version, it is not open to strangers.
        return str(self.request("GET", "/version")["gitVersion"])

    def list(
        self,
        kind: str,
        namespace: str | None = None,
        *,
        api_version: str = "",
        labels: str = "",
        fields: str = "",
        only_metadata: bool = False,
    ) -> builtins.list[Json]:
        """The objects in one namespace or in all, that match the selectors. Empty for a kind that is not installed."""
        api_version = api_version or _version_of(kind)
        query = {"labelSelector": labels, "fieldSelector": fields, "limit": "500"}
        items: builtins.list[Json] = []
        with _unless_absent():
            path = self._path(kind, api_version, namespace)
            while True:
                page = self._send("GET", path, query, accept=_ONLY_METADATA if only_metadata else "*/*").json()
                items += [item | {"kind": kind, "apiVersion": api_version} for item in page["items"] or ()]
                query["continue"] = page["metadata"].get("continue", "")
                if not query["continue"]:
                    break
        return items

    def get(self, kind: str, name: str, namespace: str | None = None, *, api_version: str = "") -> Json | None:
        """An object, or None if there is none."""
        with _unless_absent():
            return self.request("GET", self._path(kind, api_version, namespace, name))
        return None

    def logs(
        self, pod: str, namespace: str, *, container: str = "", previous: bool = False, lines: int | None = None
    ) -> str:
        """A container's log or its last ``lines``, not redacted. ``previous`` reads the run before the last restart."""
        query = {"container": container, "previous": "true" if previous else "", "tailLines": str(lines or "")}
        return self._send("GET", self._path("Pod", "v1", namespace, pod) + "/log", query).text

    def create(self, manifest: Json) -> Json:
        """Create an object, and return it as stored. If it exists, the error's ``status`` is 409."""
        path = self._path(manifest["kind"], manifest["apiVersion"], manifest["metadata"].get("namespace"))
        return self.request("POST", path, manifest)

    def patch(
        self,
        kind: str,
        name: str,
        patch: Json | builtins.list[Json],
        namespace: str | None = None,
        *,
        api_version: str = "",
    ) -> Json:
        """Change an object, and return it as stored. A dict is a merge patch, and a list is a JSON patch."""
        style = "merge" if isinstance(patch, dict) else "json"
        path = self._path(kind, api_version, namespace, name)
        return dict(self._send("PATCH", path, body=patch, content_type=f"application/{style}-patch+json").json())

    def delete(
        self, kind: str, name: str, namespace: str | None = None, *, api_version: str = "", uid: str = ""
    ) -> None:
        """Start to delete an object and what it owns, if it exists. With ``uid``, a successor of its name is spared."""
        options = {"propagationPolicy": "Background", "preconditions": {"uid": uid} if uid else {}}
        with _unless_absent():
            self.request("DELETE", self._path(kind, api_version, namespace, name), options)

    def request(self, method: str, path: str, body: Json | None = None) -> Json:
        """Any other request whose answer is JSON, such as ``GET /apis``."""
        return dict(self._send(method, path, body=body).json())

    def _path(self, kind: str, api_version: str, namespace: str | None, name: str = "") -> str:
        api_version = api_version or _version_of(kind)
        root = f"/apis/{api_version}" if "/" in api_version else f"/api/{api_version}"
        if (api_version, kind) not in self._served:
            for entry in self.request("GET", root)["resources"]:
                if "/" not in entry["name"]:
                    self._served[api_version, entry["kind"]] = _Served(entry["name"], entry["namespaced"])
        served = self._served.get((api_version, kind))
        if served is None:
            raise ApiError(f"The cluster has no kind {kind} in {api_version}.", 404)
        steps = ["namespaces", namespace] if served.namespaced and namespace else []
        steps += [served.plural, name] if name else [served.plural]
        return "/".join([root, *(quote(step, safe="") for step in steps)])

    def _send(
        self,
        method: str,
        path: str,
        query: dict[str, str] | None = None,
        *,
        body: Any = None,
        content_type: str = "application/json",
        accept: str = "*/*",
    ) -> httpx2.Response:
        import httpx2

        params = {name: value for name, value in (query or {}).items() if value}
        headers = {"Content-Type": content_type, "Accept": accept}
        http = self._connection()
        try:
            response = http.request(method, path, params=params, json=body, headers=headers)
            if response.status_code == 401:  # A plugin's token may have run out, or the file may have been renewed.
                http = self._connection(instead_of=http)
                response = http.request(method, path, params=params, json=body, headers=headers)
        except httpx2.HTTPError as error:
            raise Unreachable(self._silence(http, error)) from None
        if not response.is_success:
            raise self._refusal(http, response)
        return response

    def _connection(self, instead_of: httpx2.Client | None = None) -> httpx2.Client:
        from .connection import connect  # lightkube is slow to import, and most commands never get here.

        with self._lock:
            if self._http is None or self._http is instead_of:
                self._http = connect(self.kubeconfig, self.context)
            return self._http

    def _where(self, http: httpx2.Client) -> str:
        context = f", context {self.context}" if self.context else ""
        return f"{http.base_url.scheme}://{http.base_url.netloc.decode()} ({self.kubeconfig}{context})"

    def _silence(self, http: httpx2.Client, error: Exception) -> str:
        reason = str(error) or "no answer in time"
        if "CERTIFICATE" in reason:
            fix = "Renew the certificate that has expired, or fetch the cluster's kubeconfig again."
            return f"Cannot trust the connection to the cluster at {self._where(http)}: {reason}. {fix}"
        return f"Cannot reach the cluster at {self._where(http)}: {reason}. Check that it is up, and your way to it."

    def _refusal(self, http: httpx2.Client, response: httpx2.Response) -> ApiError:
        status = response.status_code
        try:
            said = " ".join(response.json()["message"].split())
        except (ValueError, LookupError, TypeError):
            said = f"HTTP {status} {response.reason_phrase}"
        if status == 401:
            return Unreachable(
                f"The cluster at {self._where(http)} refuses your credentials: the certificate or token has expired, "
                "or is for another cluster. Fetch a new kubeconfig.",
                status,
            )
        if status == 403:
            return Forbidden(f"The cluster does not allow it: {said}.", status)
        if status in (502, 503, 504):
            return Unreachable(f"The cluster at {self._where(http)} is not ready: {said}.", status)
        return ApiError(f"The cluster answered: {said}.", status)


def _version_of(kind: str) -> str:
    return "v1" if kind == "Event" else KINDS[kind].api_version


@contextlib.contextmanager
def _unless_absent() -> Iterator[None]:
    try:
        yield
    except ApiError as error:
        if error.status != 404:
            raise
