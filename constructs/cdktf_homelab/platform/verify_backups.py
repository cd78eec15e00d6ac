"""Fails unless each schedule of Velero's, or each volume of Longhorn's, has a recent backup that can be reached.

This file is the script of the backup-verify CronJob, so it uses the standard library alone.
"""

from __future__ import annotations

import json
import os
import ssl
import sys
import urllib.request
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

Json = dict[str, Any]

_LONGHORN = "longhorn.io/v1beta2"


def fetch(plural: str, api: str = "velero.io/v1") -> list[Json]:
    """The objects of one kind in the pod's namespace."""
    account = Path(os.environ.get("ACCOUNT_FOLDER", "/var/run/secrets/kubernetes.io/serviceaccount"))
    host, port = os.environ["KUBERNETES_SERVICE_HOST"], os.environ["KUBERNETES_SERVICE_PORT"]
    server = f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
    request = urllib.request.Request(
        f"https://{server}/apis/{api}/namespaces/{(account / 'namespace').read_text()}/{plural}",
        headers={"Authorization": f"Bearer {(account / 'token').read_text()}"},
    )
    context = ssl.create_default_context(cafile=account / "ca.crt")
    context.verify_flags &= ~ssl.VERIFY_X509_STRICT  # The authorities of many clusters lack an extension it wants.
    with urllib.request.urlopen(request, context=context, timeout=60) as response:
        return list(json.load(response)["items"])


def velero_faults(max_hours: dict[str, int], now: datetime) -> Iterator[str]:
    """What is wrong, given the age that each schedule's newest backup may reach."""
    for location in fetch("backupstoragelocations"):
        if (phase := location.get("status", {}).get("phase", "unchecked")) != "Available":
            yield f"the location {location['metadata']['name']} is {phase}"
    created = {
        schedule["metadata"]["name"]: schedule["metadata"]["creationTimestamp"] for schedule in fetch("schedules")
    }
    backups = fetch("backups")
    for name, hours in max_hours.items():
        if name not in created:
            yield f"the schedule {name} is missing"
            continue
        completed = [
            backup["status"]["completionTimestamp"]
            for backup in backups
            if backup["metadata"].get("labels", {}).get("velero.io/schedule-name") == name
            and backup.get("status", {}).get("phase") == "Completed"
        ]
        # A new schedule has had no turn yet.
        if now - max(map(datetime.fromisoformat, [created[name], *completed])) > timedelta(hours=hours):
            yield f"the schedule {name} has completed no backup in {hours} hours"


def longhorn_faults(max_hours: dict[str, int], now: datetime) -> Iterator[str]:
    """What is wrong, given the age that the newest backup of a volume with each label may reach."""
    for target in fetch("backuptargets", _LONGHORN):
        if not target.get("status", {}).get("available"):
            yield f"the backup target {target['metadata']['name']} is not available"
    for volume in fetch("volumes", _LONGHORN):
        metadata, status = volume["metadata"], volume.get("status", {})
        limits = [hours for label, hours in max_hours.items() if metadata.get("labels", {}).get(label) == "enabled"]
        times = filter(None, [metadata["creationTimestamp"], status.get("lastBackupAt")])
        if limits and now - max(map(datetime.fromisoformat, times)) > timedelta(hours=min(limits)):
            claim = status.get("kubernetesStatus", {})
            name = f"{claim['namespace']}/{claim['pvcName']}" if claim.get("pvcName") else metadata["name"]
            yield f"the volume {name} has had no backup in {min(limits)} hours"


def main(now: datetime) -> int:
    """Print the faults. If there are none, call the heartbeat address."""
    faults = longhorn_faults if os.environ["GROUP"] == "longhorn.io" else velero_faults
    found = list(faults(json.loads(os.environ["MAX_HOURS"]), now))
    print("\n".join(found) or "Every backup is recent.")
    if found:
        return 1
    if heartbeat := os.environ.get("HEARTBEAT_URL"):
        try:
            urllib.request.urlopen(heartbeat.strip(), timeout=30).close()
        except Exception as error:  # Its text may quote the address, which is a secret.
            print(f"The heartbeat failed with {type(error).__name__}.")
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main(datetime.now(UTC)))
