"""Finds the libvirt VMs that a plan must replace to have them run as the program says.

The provider never reads back whether a VM runs. A stopped one shows only in a warning from the lookup of its leases or,
if it has a guest agent's channel, as an update. No update of a domain succeeds, because the restart changes its id.
"""

from __future__ import annotations

from ..terraform.documents import Json, dig
from .diagnostics import event_in

_DOMAIN, _LOOKUP = "libvirt_domain", "libvirt_domain_interface_addresses"


def stopped_vms(document: Json, output: str) -> dict[str, str]:
    """The address of each such VM in the output of ``plan -json``, with a note that says why it is replaced."""
    lookups = dig(document, "data", _LOOKUP)
    if not lookups:
        return {}
    suspects = {_suspect(event_in(line)) for line in output.split("\n")}
    found = {}
    for name, domain in dig(document, "resource", _DOMAIN).items():
        address, lookup = f"{_DOMAIN}.{name}", f"{name}_runs"
        if lookup in lookups and domain.get("running") is True and {address, f"data.{_LOOKUP}.{lookup}"} & suspects:
            found[address] = (
                f"The VM {domain['name']} is switched off, or was changed by hand. "
                "A deploy defines it anew and starts it, with the same disks."
            )
    return found


def _suspect(event: Json) -> str | None:
    """The address of a resource that is to be updated, or of a lookup that found its VM stopped."""
    if event.get("type") == "planned_change" and event["change"]["action"] == "update":
        return str(event["change"]["resource"]["addr"])
    warning = dig(event, "diagnostic")
    return warning.get("address") if "domain is not running" in warning.get("detail", "") else None
