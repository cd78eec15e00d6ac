"""Gives Traefik the CrowdSec plugin in a way that does not need the Internet at each start.

Traefik downloads its own plugins whenever it starts, and if it cannot, it drops every route that uses one.
"""

from __future__ import annotations

from pathlib import Path

from ..terraform.documents import Json
from .traefik_plugin import manifest

_MODULE = "github.com/maxlerebourg/crowdsec-bouncer-traefik-plugin"
_VERSION = "v1.7.1"
_CHECKSUM = "084e8ae96ba420cd45db4b85a3be0d9505ab7266df5a7f84c0867ae306bd5ba6"
"""Of that version's Go files and manifest, as ``fetch_bouncer.sh`` computes it."""
_VOLUME = "crowdsec-plugin"

_STAND_IN = """\
package crowdsec_bouncer_traefik_plugin

import (
	"context"
	"net/http"
)

type Config struct{}

func CreateConfig() *Config { return &Config{} }

func New(_ context.Context, next http.Handler, _ *Config, _ string) (http.Handler, error) { return next, nil }
"""


def plugin_values() -> Json:
    """The values with which Traefik's chart loads the plugin from a volume."""
    plugin = {
        "moduleName": _MODULE,
        "type": "localPath",
        "volumeName": _VOLUME,
        "subPath": "source",
        "mountPath": f"/plugins-local/src/{_MODULE}",
    }
    return {
        "experimental": {"localPlugins": {"crowdsec": plugin}, "abortOnPluginFailure": True},
        "deployment": {"shareProcessNamespace": True},  # For the container that has Traefik start again.
    }


def deployment_lists() -> dict[str, list[Json]]:
    """What fetches the plugin, by the list under ``deployment`` in the chart's values."""
    return {
        "initContainers": [_fetcher("fetch")],
        "additionalContainers": [_fetcher("watch")],
        "additionalVolumes": [{"name": _VOLUME, "emptyDir": {}}],
    }


def _fetcher(mode: str) -> Json:
    script = Path(__file__).with_name("fetch_bouncer.sh").read_text(encoding="utf-8")
    env = {
        "FOLDER": "/plugin/source",
        "SOURCE": f"https://{_MODULE}/archive/refs/tags/{_VERSION}.tar.gz",
        "CHECKSUM": _CHECKSUM,
        "RETRY": "60",
        "STAND_IN": _STAND_IN,
        "STAND_IN_MANIFEST": manifest(_MODULE),
    }
    return {
        "name": f"{mode}-crowdsec-plugin",
        "image": "alpine:3.22",
        "command": ["sh", "-c", script, "sh", mode],
        "env": [{"name": name, "value": value} for name, value in env.items()],
        "volumeMounts": [{"name": _VOLUME, "mountPath": "/plugin"}],
        "securityContext": {
            "allowPrivilegeEscalation": False,
            "capabilities": {"drop": ["ALL"]},
            "readOnlyRootFilesystem": True,
        },
    }
