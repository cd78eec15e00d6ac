"""Keeps out of a sandbox every stack that could reach anything real."""

from __future__ import annotations

import json
import os
from collections.abc import Collection

from ..environment import IN_SANDBOX, LOCK, LOCK_NAME, SANDBOX, Environment
from ..model.document import Documents, Rendered, StackDocument
from ..model.program import Program
from ..passes.assemble import used_providers
from ..passes.order import Order
from ..terraform import folder
from ..terraform.documents import one
from ..terraform.providers import HELM, KUBERNETES

_HARMLESS = {f"hashicorp/{name}" for name in ("archive", "cloudinit", "http", "local", "null", "random", "time", "tls")}
"""Providers that change nothing beyond this machine."""
_SERVER_VARIABLES = ("KUBE_HOST", "HELM_KUBEAPISERVER")
"""Each names an API server, and wins over the kubeconfig that a provider is given."""
_VARIABLE = IN_SANDBOX.removeprefix("TF_VAR_")
_ONLY_FOR_THE_SITE = {
    "condition": f'${{var.{_VARIABLE} == ""}}',
    "error_message": "This shell is set up for a sandbox, but the stack has since been synthesized for the real site. "
    f"Synthesize it again here. To leave the sandbox, unset {IN_SANDBOX} too.",
}
_ONLY_FOR_A_SANDBOX = {
    "condition": f'${{var.{_VARIABLE} != ""}}',
    "error_message": "This shell is set up for the real site, but the stack has since been synthesized for a sandbox. "
    "Synthesize it again here.",
}


def shell_guard(environment: Environment) -> folder.Configuration:
    """What goes beside each document: ``cdktf deploy`` applies whatever is in the folder when a stack's turn comes."""
    if environment.sandbox and not os.environ.get(IN_SANDBOX):  # The engine could not tell this shell from the site's.
        return {}
    refusal = _ONLY_FOR_A_SANDBOX if environment.sandbox else _ONLY_FOR_THE_SITE
    guard = {"variable": {_VARIABLE: {"default": "", "validation": [refusal]}}}
    return {folder.SHELL_GUARD: json.dumps(guard, indent=2).encode()}


def leave_out(program: Program, documents: Documents, rendered: dict[str, Rendered], order: Order) -> dict[str, str]:
    """The stacks that this synth must not write, each with the reason. There are none outside a sandbox."""
    if not program.environment.sandbox:
        return {}
    for variable in _SERVER_VARIABLES:
        if os.environ.get(variable):
            message = f"{variable} is set, and would send the providers to that server in place of the sandbox"
            program.report(message, f"Unset {variable}.")
    paths = {name: stack.path for name, stack in rendered.items()}
    paths |= {name: document.model.path for name, document in documents.items()}
    expected = {name: "it makes machines or clusters" for name, stack in documents.items() if not stack.model.site}
    reasons = dict(expected)
    for name in sorted(paths.keys() - expected.keys()):
        if name not in documents:
            reasons[name] = "it is an ordinary TerraformStack, with providers and state of its own"
        elif reason := _way_out(documents[name]):
            reasons[name] = reason
    _add_readers(reasons, rendered)
    for name, reason in reasons.items():
        if name in expected:
            continue
        message = f"the sandbox leaves out the stack {name!r}: {reason}"
        if later := sorted(other for other in order if name in order[other] and other not in reasons):
            message += f". What comes after it is applied without it: {', '.join(later)}"
        fix = f"To try its Kubernetes objects, put them in an AppStack of their own. To deploy it, unset {SANDBOX}."
        program.report(message, fix, path=paths[name], warning=True)
    return reasons


def drop_protections(program: Program, documents: Documents, left_out: Collection[str]) -> None:
    """Let ``cdktf destroy`` work in a sandbox, and say so. One that is given a lock file refuses what the site does."""
    sandbox = program.environment.sandbox
    if sandbox is None or program.environment.lock:
        return
    dropped = False
    for name in documents.keys() - left_out:
        for resource in documents[name].resources:
            if resource.body.get("lifecycle", {}).pop("prevent_destroy", None):
                dropped = True
    if dropped:
        message = (
            "the sandbox drops prevent_destroy and has no lock file, so it may delete what the real site would keep"
        )
        program.report(message, f"To rehearse the refusals too, set {LOCK}={sandbox / LOCK_NAME}.", warning=True)


def _way_out(document: StackDocument) -> str | None:
    """How a site's stack could reach past the sandbox, if it could."""
    if modules := document.json.get("module"):
        return f"its module {min(modules)!r} may bring providers of its own"
    offered = document.model.providers.values()
    redirected = {provider.name for provider, config in offered if config and provider in (KUBERNETES, HELM)}
    required = document.json["terraform"]["required_providers"]
    names = {*required, *document.json.get("provider", ()), *used_providers(document.json)}
    for name in sorted(names - redirected - {"terraform"}):
        source = str(one(required.get(name)).get("source", name))
        namespace, type_ = f"hashicorp/{source}".split("/")[-2:]
        if f"{namespace}/{type_}" not in _HARMLESS:
            return f"its provider {name!r} cannot be pointed at the sandbox"
    return None


def _add_readers(reasons: dict[str, str], rendered: dict[str, Rendered]) -> None:
    """Add each stack that reads a value from one that is left out. That state is real, or does not exist."""
    queue = list(reasons)
    for source in queue:
        for name, stack in rendered.items():
            if name not in reasons and source in stack.reads:
                reasons[name] = f"it reads the state of {source!r}, which is left out"
                queue.append(name)


def remove_stale_documents(environment: Environment, written: Collection[str]) -> None:
    """Delete every document that an earlier synth wrote and this one did not: it may target the real site.

    The rest of each folder stays: it may hold state.
    """
    if not environment.sandbox:
        return
    for file in environment.outdir.glob("stacks/*/cdk.tf.json"):
        if file.parent.name not in written:
            folder.write(file.parent, {})
