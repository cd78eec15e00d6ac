"""Health checks and lifecycle hooks."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypedDict, Unpack


class ProbeTiming(TypedDict, total=False):
    """When a probe runs and how its results count."""

    delay: int
    """Seconds before the first run. Defaults to 0."""
    period: int
    """Seconds between runs. Defaults to 10."""
    timeout: int
    """Seconds that one run may take. Defaults to 1."""
    failures: int
    """Failures in a row that count as failed. Defaults to 3."""
    successes: int
    """Successes in a row that count as recovered. Defaults to 1."""


TIMING_FIELDS = {
    "delay": "initial_delay_seconds",
    "period": "period_seconds",
    "timeout": "timeout_seconds",
    "failures": "failure_threshold",
    "successes": "success_threshold",
}


class HandlerSettings(TypedDict, total=False):
    """What the named constructors of probes and hooks are given. It is checked when a container is rendered."""

    command: Sequence[str]
    path: str
    port: int | str | None
    host: str | None
    service: str | None
    https: bool
    headers: Mapping[str, str] | None


@dataclass(frozen=True)
class Probe:
    """A health check. Build one with a named constructor. Its port defaults to the container's first."""

    _handler: str
    _settings: Mapping[str, Any]
    _timing: Mapping[str, Any] = field(default_factory=dict)

    @classmethod
    def http(
        cls,
        path: str = "/",
        *,
        port: int | str | None = None,
        host: str | None = None,
        https: bool = False,
        headers: Mapping[str, str] | None = None,
        **timing: Unpack[ProbeTiming],
    ) -> Probe:
        """Passes when a GET of ``path`` gives a status below 400. ``host`` defaults to the pod's address."""
        return cls("http_get", {"path": path, "port": port, "host": host, "https": https, "headers": headers}, timing)

    @classmethod
    def grpc(cls, port: int | str | None = None, *, service: str | None = None, **timing: Unpack[ProbeTiming]) -> Probe:
        """Passes when the standard gRPC health check says that the server, or its ``service``, is serving."""
        return cls("grpc", {"port": port, "service": service}, timing)

    @classmethod
    def tcp(cls, port: int | str | None = None, **timing: Unpack[ProbeTiming]) -> Probe:
        """Passes when the port accepts a connection."""
        return cls("tcp_socket", {"port": port}, timing)

    @classmethod
    def exec(cls, command: Sequence[str], **timing: Unpack[ProbeTiming]) -> Probe:
        """Passes when the command exits with 0 inside the container."""
        return cls("exec", {"command": command}, timing)


@dataclass(frozen=True)
class Hook:
    """What to do after a container starts or before it stops. Build one with a named constructor."""

    _handler: str
    _settings: Mapping[str, Any]

    @classmethod
    def http(
        cls, path: str, *, port: int | str | None = None, https: bool = False, headers: Mapping[str, str] | None = None
    ) -> Hook:
        """Send a GET for ``path``. The port defaults to the container's first."""
        return cls("http_get", {"path": path, "port": port, "https": https, "headers": headers})

    @classmethod
    def exec(cls, command: Sequence[str]) -> Hook:
        """Run a command inside the container."""
        return cls("exec", {"command": command})
