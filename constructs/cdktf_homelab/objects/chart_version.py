"""The version of a Helm release's chart."""

from __future__ import annotations

import json
import re
import tarfile
import zlib
from pathlib import Path

from ..environment import Environment
from ..terraform.documents import Json
from ..terraform.templates import is_known, literal, unescape

_VERSION = r"""(?m)^version:\s*["']?([^"'\s]+)"""


def state_version(body: Json, environment: Environment) -> bool:
    """Give a release of a local chart the version in its Chart.yaml. False if it is left without a version.

    Without one, ``upgrade_install`` makes the provider plan the installed version for ever.
    """
    if "version" in body:
        return True
    chart = body.get("chart", "")
    if not (is_known(chart) and chart.startswith((".", "/"))):
        return False
    path = environment.project / unescape(chart).removeprefix(environment.way_to_project + "/")
    if (path / "Chart.yaml").is_file():
        file = json.dumps(f"{chart}/Chart.yaml")
        body["version"] = f"${{try(regex({json.dumps(_VERSION)}, file({file}))[0], null)}}"
    elif found := re.search(_VERSION, _packed_description(path)):
        body["version"] = literal(found[1])
    return "version" in body


def _packed_description(archive: Path) -> str:
    """The Chart.yaml of a packed chart. Empty if it cannot be read, which Helm will explain."""
    try:
        with tarfile.open(archive) as packed:
            for member in packed:
                if Path(member.name).parts[1:] == ("Chart.yaml",) and (file := packed.extractfile(member)):
                    return file.read().decode("utf-8-sig", "replace")
    except (OSError, EOFError, tarfile.TarError, zlib.error):
        pass
    return ""
