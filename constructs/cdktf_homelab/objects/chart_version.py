"""The version of a Helm release's chart."""

from __future__ import annotations

import json

from ..environment import Environment
from ..terraform.documents import Json
from ..terraform.templates import is_known


def state_version(body: Json, environment: Environment) -> bool:
    """Give a release of a local folder the version in its Chart.yaml. False if it is left without a version.

    Without one, ``upgrade_install`` makes the provider plan the installed version for ever.
    """
    if "version" not in body:
        chart = body.get("chart", "")
        folder = environment.project / chart.removeprefix(environment.way_to_project + "/")
        if not (is_known(chart) and chart.startswith((".", "/")) and (folder / "Chart.yaml").is_file()):
            return False
        pattern = json.dumps(r"""(?m)^version:\s*["']?([^"'\s]+)""")
        body["version"] = f"${{try(regex({pattern}, file({json.dumps(f'{chart}/Chart.yaml')}))[0], null)}}"
    return True
