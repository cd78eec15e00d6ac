"""Deletes the CrowdSec agents that cannot register, so that their DaemonSet makes new ones.

After its node has rebooted, an agent registers again under its pod's name, and CrowdSec refuses that name for ever.
This file is the script of a CronJob, so it uses the standard library alone.
"""

from __future__ import annotations

import json
import os
import ssl
import urllib.request
from pathlib import Path
from typing import Any


def call(method: str, rest: str) -> dict[str, Any]:
    """One request about the pods of this namespace."""
    account = Path(os.environ.get("ACCOUNT_FOLDER", "/var/run/secrets/kubernetes.io/serviceaccount"))
    host, port = os.environ["KUBERNETES_SERVICE_HOST"], os.environ["KUBERNETES_SERVICE_PORT"]
    server = f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
    url = f"https://{server}/api/v1/namespaces/{(account / 'namespace').read_text()}/pods{rest}"
    headers = {"Authorization": f"Bearer {(account / 'token').read_text()}"}
    context = ssl.create_default_context(cafile=account / "ca.crt")
    context.verify_flags &= ~ssl.VERIFY_X509_STRICT  # The authorities of many clusters lack an extension it wants.
    request = urllib.request.Request(url, headers=headers, method=method)
    with urllib.request.urlopen(request, context=context, timeout=60) as response:
        return dict(json.load(response))


def main() -> None:
    """Leave alone an agent that only waits for CrowdSec: its first container runs, and has not failed."""
    for pod in call("GET", f"?labelSelector={os.environ['SELECTOR']}")["items"]:
        for status in pod["status"].get("initContainerStatuses", [])[:1]:
            if status["state"].get("waiting", {}).get("reason") == "CrashLoopBackOff":
                call("DELETE", f"/{pod['metadata']['name']}")
                print(f"Deleted {pod['metadata']['name']}.")


if __name__ == "__main__":
    main()
