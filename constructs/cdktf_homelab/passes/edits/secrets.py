"""Lets a Secret's value become empty."""

from __future__ import annotations

from ...objects.object import KubeObject
from ...terraform.expressions import as_expression, is_all_expressions


def send_blank_values(secret: KubeObject) -> None:
    """Send each empty value as ``binary_data``. In ``data``, the provider takes it for "keep the old value"."""
    body = secret.resource.body
    if body.get("type") == "":  # The server reads that as Opaque, and each plan would then replace the Secret.
        del body["type"]
    data, binary = body.get("data"), body.get("binary_data", {})
    if isinstance(data, str) and data != "${null}" and not binary:  # One expression for the whole map.
        entries = f"for key, value in merge({as_expression(data)}) : key => value"
        body["data"] = f'${{{{{entries} if value != ""}}}}'
        body["binary_data"] = f'${{{{{entries} if value == ""}}}}'
    if not isinstance(data, dict) or not isinstance(binary, dict):
        return
    for key, value in list(data.items()):
        if value == "":
            del data[key]
            binary[key] = ""
        elif isinstance(value, str) and is_all_expressions(value) and "random_password." not in value:
            # The provider leaves out a key whose value is null.
            data[key] = f"${{one(compact([{as_expression(value)}]))}}"
            binary[key] = f'${{{as_expression(value)} == "" ? "" : null}}'
    if binary:
        body["binary_data"] = binary
