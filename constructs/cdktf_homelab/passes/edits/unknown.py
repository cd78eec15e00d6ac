"""Lets a pod gain its first annotation when the value is known only during the apply."""

from __future__ import annotations

import re

from ...objects.kinds import KINDS
from ...objects.object import KubeObject
from ...terraform.documents import at, dig, one
from ...terraform.expressions import as_expression
from ...terraform.templates import without_escapes

_FROM_A_RESOURCE = re.compile(r"\$\{.*\b[a-z]+_\w+\.[\w-]+\.")


def plan_unknown_annotations(workload: KubeObject) -> None:
    """Make the template's whole ``metadata`` unknown in a plan in which one of its annotations is.

    The provider plans no change for an empty map that gains such a value, as when a workload gets its first Secret,
    and the apply then fails. The dynamic block never yields anything, but the plan cannot know that yet.
    """
    if workload.kind not in ("Deployment", "StatefulSet", "DaemonSet"):
        return
    template = one(at(workload.resource.body, KINDS[workload.kind].pod_attribute.rpartition(".")[0]))
    values = [str(value) for value in dig(template, "metadata", "annotations").values()]
    late = [as_expression(value) for value in values if _FROM_A_RESOURCE.search(without_escapes(value))]
    if late and "dynamic" not in template:
        nothing = f'${{[for hash in [sha256(jsonencode([{", ".join(late)}]))] : hash if hash == ""]}}'
        template["dynamic"] = {"metadata": {"for_each": nothing, "content": {}}}
