"""The configuration with which OpenBao runs on Raft, unseals itself and sets itself up."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import NamedTuple

KEY_VARIABLE = "UNSEAL_KEY"
WRITER_ROLE = "entries"

_SERVER = """\
ui = true

listener "tcp" {
  tls_disable = 1
  address = "[::]:8200"
  cluster_address = "[::]:8201"
}

storage "raft" {
  path = "/openbao/data"
}
"""
# The id is stored with the data: never change it.
_SEAL = f"""\
seal "static" {{
  current_key_id = "homelab-1"
  current_key = "env://{KEY_VARIABLE}"
}}
"""


class Account(NamedTuple):
    """A Kubernetes service account."""

    name: str
    namespace: str


class Reader(NamedTuple):
    """How External Secrets reads the store."""

    mount: str = "secret"
    role: str = "external-secrets"
    account: Account = Account("external-secrets", "external-secrets")


def raft_config() -> str:
    """For a server that people unseal."""
    return _SERVER


def unattended_config(reader: Reader, *, server: Account, writer: Account, api_server: str) -> str:
    """For a server that needs nobody. It runs the requests once, when its volume is empty."""
    blocks = []
    for name, path, data in _requests(reader, server, writer, api_server):
        settings = "".join(f"      {key} = {json.dumps(value)}\n" for key, value in data.items())
        head = f'  request "{name}" {{\n    operation = "update"\n    path = {json.dumps(path)}\n'
        blocks.append(f"{head}    data = {{\n{settings}    }}\n  }}\n")
    return f'{_SERVER}\n{_SEAL}\ninitialize "homelab" {{\n{"".join(blocks)}}}\n'


def _requests(
    reader: Reader, server: Account, writer: Account, api_server: str
) -> Iterator[tuple[str, str, dict[str, str]]]:
    yield "store", f"sys/mounts/{reader.mount}", {"type": "kv-v2"}
    yield "sign-in", "sys/auth/kubernetes", {"type": "kubernetes"}
    yield "api-server", "auth/kubernetes/config", {"kubernetes_host": api_server}
    entries = f"{reader.mount}/data/*"
    # The root token is revoked after this, so people sign in as the server's own account, from inside its pod.
    roles = {
        "reader": (reader.role, reader.account, entries, ["read"]),
        "writer": (WRITER_ROLE, writer, entries, ["create", "read", "update"]),
        "admin": ("admin", server, "*", ["create", "read", "update", "patch", "delete", "list", "sudo"]),
    }
    for name, (role, account, path, capabilities) in roles.items():
        policy = f"path {json.dumps(path)} {{ capabilities = {json.dumps(capabilities)} }}"
        yield f"{name}-policy", f"sys/policies/acl/{role}", {"policy": policy}
        settings = {
            "bound_service_account_names": account.name,
            "bound_service_account_namespaces": account.namespace,
            "token_policies": role,
            "token_ttl": "1h",
        }
        yield f"{name}-role", f"auth/kubernetes/role/{role}", settings
