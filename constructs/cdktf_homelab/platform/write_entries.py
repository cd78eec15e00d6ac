"""Keeps the secret store filled with the entries that are mounted in its pod.

This file is the script of that Deployment, so it uses the standard library alone.
"""

from __future__ import annotations

import json
import os
import signal
import sys
import time
import urllib.error
import urllib.parse
import urllib.request
from pathlib import Path
from typing import Any

Json = dict[str, Any]


def call(path: str, token: str = "", body: Json | None = None) -> Json:
    """One request to the store."""
    request = urllib.request.Request(
        f"{os.environ['STORE_URL']}/v1/{urllib.parse.quote(path)}",
        data=None if body is None else json.dumps(body).encode(),
        headers={"X-Vault-Token": token},
    )
    with urllib.request.urlopen(request, timeout=30) as response:
        return dict(json.loads(response.read() or "{}"))


def write_entry(path: str, wanted: dict[str, str], token: str) -> None:
    """Write a new version only if a value differs. Properties that someone added by hand stay."""
    place = f"{os.environ['MOUNT']}/data/{path}"
    try:
        present = call(place, token)["data"]["data"]
    except urllib.error.HTTPError as error:
        if error.code != 404:
            raise
        present = {}
    if present | wanted != present:
        call(place, token, {"data": present | wanted})
        print(f"Wrote {path}.", flush=True)


def write_all() -> None:
    """``ENTRIES`` names the file that holds each property of each entry."""
    account = Path(os.environ.get("ACCOUNT_FOLDER", "/var/run/secrets/kubernetes.io/serviceaccount"))
    sign_in = {"role": os.environ["ROLE"], "jwt": (account / "token").read_text()}
    token = call("auth/kubernetes/login", body=sign_in)["auth"]["client_token"]
    folder = Path(os.environ["VALUES_FOLDER"])
    for path, files in json.loads(os.environ["ENTRIES"]).items():
        write_entry(path, {name: (folder / file).read_bytes().decode() for name, file in files.items()}, token)
    call("auth/token/revoke-self", token, {})


def main() -> None:
    """Turn ready after the first round. Later rounds fill a store that has lost its volume."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))  # As a container's first process it would ignore that.
    while True:
        try:
            write_all()
        except OSError as error:  # Its text has the status, and no part of a request.
            print(f"The store cannot be written yet: {error}", flush=True)
            time.sleep(3)
        else:
            Path(os.environ["READY_FILE"]).touch()
            time.sleep(60)


if __name__ == "__main__":
    main()
