"""What a gate runs, inside an apply. Its arguments are in the environment: see ``passes/gates.py``."""

from __future__ import annotations

import json
import os
import re
import subprocess
import sys
import time

from ...terraform.gates import Gate
from ..api import ClusterApi
from ..api_errors import ApiError
from ..health.logs import variables_redactor
from ..health.releases import last_revision
from ..health.survey import Ref, Survey
from .wait import POLL, Wait, stranger

_UNITS = {"h": 3600, "m": 60, "s": 1, "ms": 0.001}


def await_rollout(api: ClusterApi, target: Ref, timeout: str) -> list[str]:
    """Wait, and return the lines that say why it failed, if it did. ``timeout`` is a duration such as ``1m30s``."""
    seconds = sum(float(number) * _UNITS[unit] for number, unit in re.findall(r"([\d.]+)(ms|[hms])", timeout))
    wait, deadline, said = Wait(api, target), time.monotonic() + seconds, ""
    redact = variables_redactor()
    while (verdict := wait.look()).obstacles:
        if verdict.hopeless:
            return wait.report(redact)
        if time.monotonic() > deadline and not all(obstacle.only_proof for obstacle in verdict.obstacles):
            return wait.report(redact, f"after {timeout}")
        if wait.progress() != said:
            print(said := wait.progress(), flush=True)
        time.sleep(POLL)
    return []


def claim_name(api: ClusterApi, release: Ref) -> list[str]:
    """Refuse the name of a release that exists and is not ours. Once this has passed, a failed install is ours."""
    if last_revision(Survey(api), release) is None or _in_state(release):
        return []
    return [stranger(release)]


def _in_state(release: Ref) -> bool:
    import psutil

    # The gate's shell has become this process, so its parent is the engine, and this is the stack's folder.
    result = subprocess.run([psutil.Process(os.getppid()).exe(), "state", "pull"], capture_output=True, text=True)
    if result.returncode or not result.stdout.strip():
        return False
    for resource in json.loads(result.stdout).get("resources") or ():
        for instance in resource["instances"] if resource["type"] == "helm_release" else ():
            if (instance["attributes"]["namespace"], instance["attributes"]["name"]) == (
                release.namespace,
                release.name,
            ):
                return True
    return False


def main() -> int:
    api = ClusterApi(os.environ["KUBECONFIG"], os.environ.get("CONTEXT") or None)
    target = Ref(os.environ["KIND"], os.environ["NAMESPACE"], os.environ["NAME"])
    try:
        if os.environ["TASK"] == Gate.CLAIM:
            failure = claim_name(api, target)
        else:
            failure = await_rollout(api, target, os.environ["TIMEOUT"])
    except ApiError as error:
        failure = [str(error)]
    for line in failure:
        print(line)
    return 1 if failure else 0


sys.exit(main())
