"""Builds one stack's Terraform document from its draft, and from Node's rendering if it has one."""

from __future__ import annotations

from ..bridge.bindings import HELM, KUBERNETES
from ..model.backends import backend_block
from ..model.stack import Block, Draft, Resource
from ..terraform.documents import Json, clone, extend, one

CDKTF_VERSION = "0.21.0"
_CROSS_STACK = "cross-stack-reference-input-"


def assemble(draft: Draft, rendered: Json | None = None) -> Json:
    """Set and return ``draft.document``. A stack gives the same document whether or not it moved to Node."""
    draft.document = document = rendered or {}
    for block in draft.blocks.values():
        of_type = document.setdefault("data" if block.data else "resource", {}).setdefault(block.type, {})
        if rendered is None:
            of_type[block.name] = clone(block.body)
        if block.name in of_type:
            _add_meta(block, of_type[block.name])
        else:
            block.place.report(f"{block.address} was renamed through .resource", "Pass logical_id= to the construct.")
    for name, section in clone(draft.sections).items():
        if isinstance(section, dict):
            document[name] = section | document.get(name, {})
        else:
            extend(document, name, section)
    index(draft)
    for resource in draft.resources:
        if "lifecycle" in resource.body:  # An override may write the block as a list.
            resource.body["lifecycle"] = one(resource.body["lifecycle"])
    for step in draft.steps:
        step(draft)
    if draft.program.sandbox:
        for resource in draft.resources:  # Nothing there is worth keeping, and ``cdktf destroy`` should work.
            resource.body.get("lifecycle", {}).pop("prevent_destroy", None)
    _add_providers(draft)
    _add_backend(draft)
    return document


def index(draft: Draft) -> None:
    """Rebuild ``draft.resources`` from the document. A step that adds or removes a resource calls this."""
    draft.resources = [
        Resource(draft, type_, name, body, draft.blocks.get(f"{type_}.{name}"))
        for type_, of_type in draft.document.get("resource", {}).items()
        for name, body in of_type.items()
    ]


def _add_meta(block: Block, body: Json) -> None:
    """Merge the library's meta-arguments with what the user set through ``.resource``."""
    body["//"] = {"metadata": {"path": block.place.path, "uniqueId": block.name}}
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
    return {type_.partition("_")[0] for type_ in types}


def _add_providers(draft: Draft) -> None:
    document = draft.document
    # A configured provider is always written: deleting the last resource that uses it still needs it.
    wanted = used_providers(document) | {name for name, (_, config) in draft.providers.items() if config}
    required = document.setdefault("terraform", {}).setdefault("required_providers", {})
    configured = document.setdefault("provider", {})
    for name, (provider, config) in draft.providers.items():
        configs = [given for given in configured.pop(name, []) if given]  # The user's own, if any.
        if draft.program.sandbox and draft.site and provider in (KUBERNETES, HELM):  # None may reach a real cluster.
            configs = [clone(config) | {"alias": given["alias"]} for given in configs if "alias" in given]
        required.pop(name, None)
        if configs or name in wanted:
            required[name] = {"source": provider.source, "version": provider.version}
            configured[name] = [clone(config), *configs] if all("alias" in given for given in configs) else configs
    if not configured:  # Terraform refuses an empty one.
        del document["provider"]


def _add_backend(draft: Draft) -> None:
    document = draft.document
    terraform = document.setdefault("terraform", {})
    given = terraform.get("backend", {})
    cdktf_default = str(given.get("local", {}).get("path", "")).endswith(f"/terraform.{draft.name}.tfstate")
    if draft.program.sandbox or cdktf_default or not (given or "cloud" in terraform):
        terraform.pop("cloud", None)
        terraform["backend"] = backend_block(draft)
    for name, state in document.get("data", {}).get("terraform_remote_state", {}).items():
        for source in draft.program.drafts.values() if name.startswith(_CROSS_STACK) else ():
            if str(state.get("config", {}).get("path", "")).endswith(f"/terraform.{source.name}.tfstate"):
                [(state["backend"], state["config"])] = backend_block(source).items()
    outputs = document.get("//", {}).get("outputs", {})
    if ours := draft.sections.get("output"):
        outputs.setdefault(draft.name, {}).update({name: name for name in ours})
    metadata = {"backend": next(iter(terraform.get("backend", ["cloud"]))), "stackName": draft.name}
    document["//"] = {"metadata": metadata | {"version": CDKTF_VERSION}, "outputs": outputs}
