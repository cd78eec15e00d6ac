"""Starts a Job from the CronJob task-processor when Forgejo reports work. Runs in the cluster, not at synth."""

import hashlib
import hmac
import json
import os
import ssl
import urllib.request
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

API = "https://kubernetes.default.svc.cluster.local"
ACCOUNT = Path("/var/run/secrets/kubernetes.io/serviceaccount")
LARGEST_BODY = 2**20


def is_signed(body: bytes, signature: str) -> bool:
    """The route is public, so only a request signed with the shared secret counts."""
    secret = os.environ["WEBHOOK_SECRET"].encode()
    expected = hmac.new(secret, body, hashlib.sha256).hexdigest()
    return bool(secret) and hmac.compare_digest(expected.encode(), signature.encode())


def is_work(event: str, payload: dict[str, Any]) -> bool:
    """An issue was opened or reopened, or anyone but the bot commented."""
    if event == "issue_comment":
        return payload.get("action") == "created" and payload.get("sender", {}).get("login") != os.environ["BOT_USER"]
    return event == "issues" and payload.get("action") in ("opened", "reopened")


def batch_api(path: str, body: dict[str, Any] | None = None) -> Any:
    request = urllib.request.Request(
        f"{API}/apis/batch/v1/namespaces/{(ACCOUNT / 'namespace').read_text()}/{path}",
        data=json.dumps(body).encode() if body else None,
        headers={"Authorization": f"Bearer {(ACCOUNT / 'token').read_text()}", "Content-Type": "application/json"},
    )
    context = ssl.create_default_context(cafile=ACCOUNT / "ca.crt")
    with urllib.request.urlopen(request, timeout=10, context=context) as response:
        return json.load(response)


def start_job() -> None:
    spec = batch_api("cronjobs/task-processor")["spec"]["jobTemplate"]["spec"] | {"ttlSecondsAfterFinished": 3600}
    metadata = {"generateName": "task-processor-hook-"}
    batch_api("jobs", {"apiVersion": "batch/v1", "kind": "Job", "metadata": metadata, "spec": spec})


class Handler(BaseHTTPRequestHandler):
    timeout = 10

    def do_POST(self) -> None:
        self.send_response(self.decide())
        self.end_headers()

    def decide(self) -> HTTPStatus:
        length = self.headers.get("Content-Length", "")
        if not length.isdecimal() or int(length) > LARGEST_BODY:
            return HTTPStatus.BAD_REQUEST
        body = self.rfile.read(int(length))
        if not is_signed(body, self.headers.get("X-Forgejo-Signature", "")):
            return HTTPStatus.UNAUTHORIZED
        if not is_work(self.headers.get("X-Forgejo-Event", ""), json.loads(body)):
            return HTTPStatus.NO_CONTENT
        start_job()
        return HTTPStatus.ACCEPTED


if __name__ == "__main__":
    ThreadingHTTPServer(("", 8080), Handler).serve_forever()
