"""Ports of containers, Services and network policies."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Literal

from ..terraform.documents import Json


@dataclass(frozen=True)
class Port:
    """A port of a container or of a Service. A plain number stands for a TCP port."""

    number: int
    """The port's number."""
    _: KW_ONLY
    name: str | None = None
    """Its name."""
    protocol: Literal["TCP", "UDP", "SCTP"] = "TCP"
    """Its protocol."""
    target: int | str | None = None
    """For a Service: the container's port, by number or name. Defaults to the same number, or to the only port."""
    node_port: int | None = None
    """A fixed port on the nodes: a Service's node port, or a container's host port."""


def as_ports(ports: Sequence[int | Port]) -> list[Port]:
    """Ports given in either form."""
    return [port if isinstance(port, Port) else Port(port) for port in ports]


def ports_in(blocks: Sequence[Json], number: str) -> list[Port]:
    """The ports that ``port`` blocks declare. ``number`` is the attribute that holds a port's number."""
    return [Port(block[number], name=block.get("name"), protocol=block.get("protocol", "TCP")) for block in blocks]
