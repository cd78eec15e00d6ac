"""Builds each stack's Terraform document from its model, and from Node's rendering if it has one."""

from __future__ import annotations

import json
import re

from ..model.document import Documents, Rendered, StackDocument
from ..model.program import Program
from ..model.secrets import secrets_in
from ..model.stack import Block, StackModel
from ..syntax.names import digest
from ..terraform.documents import Json, clone, extend, many, one, strings
from ..terraform.providers import CDKTF_VERSION, HELM, KUBERNETES
from ..terraform.templates import SECRET_MARK, is_known
from .backends import backend_block
from .drift import apply_drift_rules
from .waits import set_waits

_NOT_SETTINGS = ("//", "depends_on", "lifecycle", "provisioner")
_CROSS_STACK = "cross-stack-reference-input-"


def assemble_all(program: Program, rendered: dict[str, Rendered]) -> Documents:
    """The document of every stack of the library's. cdktf has already called ``assemble`` for those in Node."""
    documents = {}
    for name, stack in program.stacks.items():
        if name in rendered and rendered[name].path == stack.path and rendered[name].file.exists():
            documents[name] = StackDocument(stack, json.loads(rendered[name].file.read_bytes()))
        else:
            documents[name] = assemble(program, stack)
    return documents


def assemble(program: Program, stack: StackModel, rendered: Json | None = None) -> StackDocument:
    """A stack's document with its guarantees. It is the same whether or not the stack moved to Node."""
    if rendered:
        _reveal_in_outputs(stack, rendered)
    document = StackDocument(stack, _merged(stack, rendered))
    for resource in document.resources:
        if "lifecycle" in resource.body:  # An override may write the block as a list.
            resource.body["lifecycle"] = one(resource.body["lifecycle"])
    if stack.namespace is not None:
        apply_drift_rules(document)
        set_waits(document)
    for resource in document.resources:
        if block := document.block_of(resource):
            _add_final_settings(block, resource.body, document.json)
    for finish in (*program.finishers.get(None, ()), *program.finishers.get(stack, ())):
        finish(document)
    _add_providers(stack, document.json)
    _add_backend(program, stack, document.json)
    return document


def _reveal_in_outputs(stack: StackModel, rendered: Json) -> None:
    """A sensitive output is the one raw block in which a secret is safe."""

    def replace(match: re.Match[str]) -> str:
        found = secrets_in(match[0])
        # After a "$", Terraform would take the expression for escaped text. The mark stays, and is refused.
        if not found or match.string.endswith("$", 0, match.start()):
            return match[0]
        return f"${{{found[0]._expression(stack, stack.path)}}}"

    for output in rendered.get("output", {}).values():
        if output.get("sensitive") is True and "value" in output:
            output["value"] = json.loads(SECRET_MARK.sub(replace, json.dumps(output["value"])))


def _merged(stack: StackModel, rendered: Json | None) -> Json:
    document = rendered or {}
    for block in stack.blocks.values():
        of_type = document.setdefault("data" if block.data else "resource", {}).setdefault(block.type, {})
        if rendered is None:
            of_type[block.name] = clone(block.body)
        if block.name in of_type:
            _add_meta(block, of_type[block.name])
        else:
            fix = "Pass logical_id= to the construct."
            stack.report(f"{block.address} was renamed through .resource", fix, path=block.path)
    for name, section in clone(stack.sections).items():
        if isinstance(section, dict):
            document[name] = section | document.get(name, {})
        else:
            extend(document, name, section)
    return document


def _add_final_settings(block: Block, body: Json, document: Json) -> None:
    body.update(block.forced)
    if block.default_values:
        body["values"] = [*block.default_values, *body.get("values", ())]
    if block.replacement:
        ignored = {*_NOT_SETTINGS, *block.replacement.in_place, *body.get("lifecycle", {}).get("ignore_changes", ())}
        settings = {key: value for key, value in body.items() if key not in ignored}
        expressions = sorted({text for _, text in strings(settings) if not is_known(text)})
        # The hash is in users' state: computing it in another way would replace their VMs.
        checksum = digest(json.dumps(settings, sort_keys=True), 16)
        trigger = block.replacement.trigger
        document["resource"][trigger.type][trigger.name]["triggers_replace"] = [checksum, *expressions]


def _add_meta(block: Block, body: Json) -> None:
    """Merge the library's meta-arguments with what the user set through ``.resource``."""
    body["//"] = {"metadata": {"path": block.path, "uniqueId": block.name}}
    for key, value in clone(block.meta).items():
        if key == "lifecycle":
            lifecycle = body[key] = one(body.get(key))
            for setting, ours in value.items():
                if isinstance(ours, list):
                    extend(lifecycle, setting, ours)
                else:
                    lifecycle.setdefault(setting, ours)
        elif key == "depends_on":
            extend(body, key, value)
        elif key == "provisioner":
            extend(body, key, value if isinstance(value, list) else [value])
        else:
            body.setdefault(key, value)


def used_providers(document: Json) -> set[str]:
    """The local names of the providers that a document's resources, data sources and removals belong to."""
    types = [*document.get("resource", {}), *document.get("data", {})]
    types += [str(entry.get("from", "")) for entry in document.get("removed", [])]
    return {type_.partition("_")[0] for type_ in types if not type_.startswith("module.")}


def _add_providers(stack: StackModel, document: Json) -> None:
    # A configured provider is always written: deleting the last resource that uses it still needs it.
    wanted = used_providers(document) | {name for name, (_, config) in stack.providers.items() if config}
    required = document.setdefault("terraform", {}).setdefault("required_providers", {})
    configured = document.setdefault("provider", {})
    for name, (provider, config) in stack.providers.items():
        configs = [given for given in many(configured.pop(name, None)) if given]  # The user's own, if any.
        if stack.environment.sandbox and stack.site and provider in (KUBERNETES, HELM):
            # None may reach a real cluster.
            configs = [clone(config) | {"alias": given["alias"]} for given in configs if "alias" in given]
        pinned = required.pop(name, None) or {}  # From an override, or from the user's own provider.
        if isinstance(pinned, str):  # Terraform's short form.
            pinned = {"version": pinned}
        if pinned.get("source") == name:  # How the prebuilt bindings spell the usual source.
            del pinned["source"]
        if configs or pinned or name in wanted:
            required[name] = {"source": provider.source, "version": provider.version} | pinned
        if configs or name in wanted:
            configured[name] = [clone(config), *configs] if all("alias" in given for given in configs) else configs
    if not configured:  # Terraform refuses an empty one.
        del document["provider"]


def _add_backend(program: Program, stack: StackModel, document: Json) -> None:
    terraform = document.setdefault("terraform", {})
    given = terraform.get("backend", {})
    cdktf_default = str(given.get("local", {}).get("path", "")).endswith(f"/terraform.{stack.name}.tfstate")
    if stack.environment.sandbox or cdktf_default or not (given or "cloud" in terraform):
        terraform.pop("cloud", None)
        terraform["backend"] = backend_block(stack)
    for name, state in document.get("data", {}).get("terraform_remote_state", {}).items():
        if not name.startswith(_CROSS_STACK):
            continue
        for source in program.stacks.values():
            if str(state.get("config", {}).get("path", "")).endswith(f"/terraform.{source.name}.tfstate"):
                [(state["backend"], state["config"])] = backend_block(source).items()
    outputs = document.get("//", {}).get("outputs", {})
    if ours := stack.sections.get("output"):
        outputs.setdefault(stack.name, {}).update({name: name for name in ours})
    metadata = {"backend": next(iter(terraform.get("backend", ["cloud"]))), "stackName": stack.name}
    document["//"] = {"metadata": metadata | {"version": CDKTF_VERSION}, "outputs": outputs}
